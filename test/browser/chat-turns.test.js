import {expect, fixture, waitUntil} from '@open-wc/testing';
import {emulateMedia, sendKeys} from '@web/test-runner-commands';
import '../../src/entries/chat.ts';
import {basicCatalog, defineCatalog, Engine, registerCatalog} from '../../src/entries/index.ts';
import {focusedElement} from '../../src/util/dom/focus.ts';
import {find, findAll, visibleText} from '../support/dom.js';
import {manualAgent} from '../support/manual-agent.js';
import {
  BASIC_ID,
  bind,
  createSurface,
  deleteSurface,
  labelledButton,
  record,
  setComponents,
  surfaceOf,
} from '../support/messages.js';
import {click, type} from '../support/surface.js';

const form = (variant = 'shortText', options) =>
  surfaceOf(
    [
      record('TextField', 'order', {label: 'Order', value: bind('/order'), variant}),
      labelledButton('Find', {order: bind('/order')}, {variant: 'primary'}),
    ],
    {order: ''},
    options,
  );
const confirmation = setComponents([record('Text', 'root', {text: 'Found it'})]);

async function start(attributes = '') {
  const outer = await fixture(`<div><a2ui-chat ${attributes}></a2ui-chat></div>`);
  const chat = outer.firstElementChild;
  const agent = manualAgent();
  const errors = [];
  outer.addEventListener('a2ui-error', (event) => {
    errors.push(event.detail);
    event.preventDefault();
  });
  chat.transport = agent.transport;
  await chat.updateComplete;
  const part = (name) => find(chat, `[part~=${name}]`);
  const log = () => visibleText(part('log'));
  return {
    ...agent,
    chat,
    errors,
    part,
    log,
    field: () => find(chat, 'input'),
    submit: () => click(part('button-primary')),
    /** Resolves to the turn. */
    say(text) {
      chat.send(text);
      return agent.turn(agent.turns.length + 1);
    },
    async settled() {
      await waitUntil(() => !chat.busy);
      await chat.updateComplete;
    },
  };
}

async function startWithForm(attributes, messages = form()) {
  const page = await start(attributes);
  (await page.say('Hi')).answer(messages);
  await page.settled();
  return page;
}

describe('a date with a zone', () => {
  it('keeps it when the chat is restored in the middle of an edit', async () => {
    const arrival = record('DateTimeInput', 'at', {label: 'Arrival', value: bind('/at')});
    const send = labelledButton('Book', {at: bind('/at')}, {variant: 'primary'});
    const first = await startWithForm(
      '',
      surfaceOf([arrival, send], {at: '2027-03-14T02:00+05:45'}),
    );
    const pick = ({field}, value) => {
      field().value = value;
      field().dispatchEvent(new Event('input'));
    };
    pick(first, '');
    const page = await start();
    page.chat.restore(first.chat.save({drafts: true}));
    await waitUntil(page.field);
    pick(page, '2027-03-15T18:00');
    await page.submit();
    expect((await page.turn(1)).context.at).to.equal('2027-03-15T18:00+05:45');
  });
});

describe('a printed chat', () => {
  it('shows the whole conversation', async function () {
    // Only Chromium lets a test pretend to print.
    if (!globalThis.chrome) this.skip();
    const lines = record('Text', 'root', {text: 'Line\n'.repeat(100)});
    const page = await startWithForm('style="height: 20rem"', surfaceOf([lines]));
    await emulateMedia({media: 'print'});
    const {scrollHeight} = page.part('log');
    const {offsetHeight} = page.chat;
    await emulateMedia({media: 'screen'});
    expect(offsetHeight).to.be.at.least(scrollHeight);
  });
});

describe('the order of a conversation', () => {
  const replacements = {
    'replaces its root': [confirmation],
    'replaces what its root holds': [
      setComponents([
        record('Text', 'order', {text: 'Found'}),
        record('Text', 'Find', {text: 'it'}),
      ]),
    ],
    'creates it again': [deleteSurface(), createSurface(), confirmation],
  };
  for (const [how, messages] of Object.entries(replacements)) {
    it(`puts a surface last when an answer ${how}, and keeps the focus there`, async () => {
      const page = await startWithForm();
      await page.submit();
      const first = await page.turn(2);
      first.inbox.text('I cannot find that order');
      first.answer();
      await page.settled();
      await type(page.field(), '7');
      await sendKeys({press: 'Enter'});
      (await page.turn(3)).answer(messages);
      await page.settled();
      expect(page.log()).to.equal('Hi I cannot find that order Found it');
      expect(page.chat.shadowRoot.activeElement?.localName).to.equal('a2ui-surface');
    });
  }

  it('leaves a surface in its place when an answer only updates it', async () => {
    const page = await startWithForm();
    (await page.say('Rename it')).answer(
      setComponents([record('Text', 'Find-label', {text: 'Go'})]),
    );
    await page.settled();
    expect(page.log()).to.equal('Hi Order Go Rename it');
  });

  it('puts a surface last when the page replaces it in answer to an action', async () => {
    const page = await startWithForm();
    (await page.say('Hello?')).answer();
    page.chat.addEventListener('a2ui-action', (event) => {
      event.preventDefault();
      event.waitUntil(Promise.resolve().then(() => page.chat.process(confirmation)));
    });
    await page.submit();
    await waitUntil(() => page.log() === 'Hi Hello? Found it');
  });

  it('keeps two answers that come at once apart', async () => {
    const page = await start();
    const one = await page.say('One');
    const two = await page.say('Two');
    for (const piece of ['a', 'b', 'c']) {
      one.inbox.text(piece);
      two.inbox.text(piece.toUpperCase());
    }
    await page.chat.updateComplete;
    expect(page.log()).to.equal('One Two abc ABC');
  });
});

describe('an answer that does not come whole', () => {
  it('is asked for again under the same id, and takes the place of its first half', async () => {
    const page = await start();
    const first = await page.say('Hi');
    first.inbox.text('Here is');
    first.inbox.messages(form());
    first.drop();
    await page.settled();
    expect(page.log()).to.contain('The answer was cut off.');
    await click(page.part('retry'));
    const retry = await page.turn(2);
    retry.inbox.text('Here is the form');
    retry.answer(form());
    await page.settled();
    expect(retry.id).to.equal(first.id);
    expect(page.log()).to.equal('Hi Here is the form Order Find');
    expect(page.errors.map(({code}) => code)).to.deep.equal(['STREAM_FAILED']);
  });

  it('is a failure if it cannot be read, and is not reported to the agent', async () => {
    const page = await start();
    (await page.say('Hi')).answer({error: 'quota'});
    await page.settled();
    expect(page.log()).to.contain('No answer came.');
    expect((await page.say('Hello?')).text).to.equal('Hello?');
    expect(page.turns).to.have.length(2);
  });

  it('is cut off if it ends inside a message, though its response is complete', async () => {
    const page = await start();
    const turn = await page.say('Hi');
    await turn.inbox.read(new Response(JSON.stringify(form()).slice(0, -20)));
    turn.answer();
    await page.settled();
    expect(page.log()).to.contain('The answer was cut off. Try again');
    expect((await page.say('Hello?')).text).to.equal('Hello?');
  });

  it('says that it was stopped, also when that leaves nothing of it', async () => {
    const page = await start();
    (await page.say('Hi')).inbox.messages(createSurface());
    page.chat.stop();
    await page.settled();
    expect(page.log()).to.equal('Hi The answer was stopped. Try again');
  });

  it('is never "not sent" when an action is stopped', async () => {
    const page = await startWithForm();
    await page.submit();
    await page.turn(2);
    page.chat.stop();
    await waitUntil(() => page.part('notice'));
    expect(page.log()).to.contain('No answer came.');
    expect(findAll(page.chat, '[part~=retry]')).to.have.length(1);
  });

  it('gets its retry from the chat when it has deleted the form', async () => {
    const page = await startWithForm();
    await page.submit();
    const first = await page.turn(2);
    first.inbox.messages(deleteSurface());
    first.drop();
    await page.settled();
    await click(page.part('retry'));
    const retry = await page.turn(3);
    expect(retry.id).to.equal(first.id);
    expect(retry.messages).to.deep.equal(first.messages);
    expect(focusedElement()).to.equal(page.part('message-box'));
  });
});

describe('a password that the agent gives back', () => {
  async function signIn(password, messages = form('obscured')) {
    const page = await startWithForm('', messages);
    await type(page.field(), password);
    await page.submit();
    return {page, turn: await page.turn(2)};
  }
  const other = (data, text = 'Welcome') =>
    surfaceOf([record('Text', 'root', {text})], data, {surfaceId: 'other', sendDataModel: true});

  it('is in no saved chat and no later data model, wherever it stands', async () => {
    const {page, turn} = await signIn('hunter2');
    turn.inbox.text('Not hunter2.');
    turn.answer(other({copy: 'hunter2', log: 'Tried hunter2'}, 'You typed hunter2'));
    await page.settled();
    expect(JSON.stringify(page.chat.save({drafts: true}))).not.to.contain('hunter2');
    expect(JSON.stringify((await page.say('Thanks')).dataModel)).not.to.contain('hunter2');
  });

  it("is taken out of a transport's log of the action, even as a PIN", async () => {
    const {page, turn} = await signIn('4711');
    page.transport.session = {log: [`Context: ${JSON.stringify(turn.context)}`]};
    turn.answer();
    await page.settled();
    expect(page.transport.session).to.deep.equal({log: ['Context: {"order":"•••"}']});
  });

  it('does not hide a value that the agent had written before', async () => {
    const {page, turn} = await signIn('London', [...form('obscured'), ...other({city: 'London'})]);
    turn.answer();
    await page.settled();
    const {surfaces} = (await page.say('Thanks')).dataModel.a2uiClientDataModel;
    expect(surfaces.other).to.deep.equal({city: 'London'});
  });
});

describe('persist', () => {
  const PERSIST = 'persist="case"';
  const stored = () => sessionStorage.getItem('a2ui-chat:case');
  beforeEach(() => sessionStorage.clear());

  function reload({chat}) {
    chat.remove();
    return start(PERSIST);
  }

  it('keeps a half-filled form and the message box', async () => {
    const before = await startWithForm(PERSIST);
    await type(before.field(), 'A-1');
    await type(before.part('message-box'), 'And also');
    const page = await reload(before);
    expect(page.field().value).to.equal('A-1');
    expect(page.part('message-box').value).to.equal('And also');
    expect(page.turns).to.deep.equal([]);
  });

  it('keeps a message that was not sent, and its retry', async () => {
    const before = await start(PERSIST);
    const first = await before.say('Hi');
    first.refuse();
    await before.settled();
    const page = await reload(before);
    expect(page.log()).to.equal('Hi This was not sent. Try again');
    await click(page.part('retry'));
    expect((await page.turn(1)).id).to.equal(first.id);
    expect(page.log()).to.equal('Hi');
  });

  it('keeps the mark on a form that was sent', async () => {
    const before = await startWithForm(PERSIST);
    await before.submit();
    (await before.turn(2)).answer();
    await waitUntil(() => find(before.chat, '.mark.sent'));
    const page = await reload(before);
    await page.submit();
    await waitUntil(() => page.log().includes('This has been sent already.'));
    expect(page.turns).to.deep.equal([]);
  });

  it('has an action before it is sent, and retries one that was under way', async () => {
    const before = await startWithForm(PERSIST);
    await before.submit();
    const first = await before.turn(2);
    expect(stored()).to.contain(first.id);
    const page = await reload(before);
    expect(page.log()).to.contain('No answer came.');
    await click(page.part('retry'));
    const retry = await page.turn(1);
    expect(retry.id).to.equal(first.id);
    expect(retry.messages).to.deep.equal(first.messages);
  });

  it('never holds a password, so one that is typed again is a new action', async () => {
    const before = await startWithForm(PERSIST, form('obscured', {sendDataModel: true}));
    await type(before.field(), 'hunter2');
    await before.submit();
    const first = await before.turn(2);
    const page = await reload(before);
    expect(stored()).not.to.contain('hunter2');
    expect(page.part('retry')).to.equal(undefined);
    await type(page.field(), 'hunter2');
    await page.submit();
    const retry = await page.turn(1);
    expect(retry.id).not.to.equal(first.id);
    expect(retry.context).to.deep.equal({order: 'hunter2'});
  });

  it("retries with the first try's data model, whatever was typed since", async () => {
    const before = await startWithForm(PERSIST, form('shortText', {sendDataModel: true}));
    await type(before.field(), '10');
    await before.submit();
    const first = await before.turn(2);
    first.refuse();
    await before.settled();
    await type(before.field(), '999');
    const page = await reload(before);
    await click(page.part('retry'));
    expect((await page.turn(1)).dataModel).to.deep.equal(first.dataModel);
  });

  it('opens another conversation for another key', async () => {
    const page = await startWithForm(PERSIST);
    page.chat.persist = 'other';
    await page.chat.updateComplete;
    expect(page.log()).to.equal('');
    page.chat.persist = 'case';
    await page.chat.updateComplete;
    expect(page.log()).to.equal('Hi Order Find');
  });

  it('keeps a surface whose catalog is registered only later', async () => {
    const before = await startWithForm(PERSIST);
    await type(before.field(), 'A-1');
    before.chat.remove();
    sessionStorage.setItem('a2ui-chat:case', stored().replace(BASIC_ID, 'late'));
    const page = await reload(await start(PERSIST));
    registerCatalog(defineCatalog({extends: basicCatalog, schema: {catalogId: 'late'}}));
    await waitUntil(() => page.field()?.value === 'A-1');
    expect(page.errors).to.deep.equal([]);
  });

  it('reports a catalog that is still missing when the conversation goes on', async () => {
    (await startWithForm(PERSIST)).chat.remove();
    sessionStorage.setItem('a2ui-chat:case', stored().replace(BASIC_ID, 'never'));
    const page = await start();
    page.chat.persist = 'case';
    await page.chat.updateComplete;
    expect(page.errors).to.deep.equal([]);
    void page.chat.send('More');
    expect(page.errors.map(({message}) => message)).to.deep.equal([
      'A saved surface is lost, since the catalog "never" is not registered.',
    ]);
  });

  it('goes on in an engine that is assigned later', async () => {
    const page = await reload(await startWithForm(PERSIST));
    page.chat.engine = new Engine();
    await page.chat.updateComplete;
    expect(page.log()).to.equal('Hi Order Find');
  });

  it('reports what it cannot read, and starts afresh', async () => {
    sessionStorage.setItem('a2ui-chat:case', '{"version": 9, "messages": []}');
    const page = await start();
    page.chat.persist = 'case';
    await page.chat.updateComplete;
    expect(page.errors[0].code).to.equal('STORAGE_FAILED');
    expect(page.errors[0].message).to.contain('format 9');
  });
});
