import {expect, fixture, nextFrame, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import '../../src/entries/chat.ts';
import {Engine} from '../../src/entries/index.ts';
import {find, findAll, visibleText} from '../support/dom.js';
import {
  bind,
  createSurface,
  deleteSurface,
  labelledButton,
  record,
  setComponents,
  surfaceOf,
} from '../support/messages.js';
import {click, type} from '../support/surface.js';

const form = () =>
  surfaceOf(
    [
      record('TextField', 'name', {label: 'Name', value: bind('/name')}),
      labelledButton('Save', {name: bind('/name')}),
    ],
    {name: ''},
  );
const never = () => new Promise(() => {});

/** A chat whose agent gives one of `answers` to each turn. */
async function start(...answers) {
  const outer = await fixture('<div><a2ui-chat></a2ui-chat></div>');
  const chat = outer.firstElementChild;
  const [turns, errors] = [[], []];
  outer.addEventListener('a2ui-error', (event) => event.preventDefault(errors.push(event.detail)));
  chat.transport = {send: async (turn, inbox) => answers[turns.push(turn) - 1]?.(inbox, turn)};
  await chat.updateComplete;
  const part = (name) => find(chat, `[part~=${name}]`);
  const say = (text) => chat.send(text).then(() => chat.updateComplete);
  return {outer, chat, turns, errors, part, say, log: () => visibleText(part('log'))};
}

describe('<a2ui-chat>', () => {
  it("sends on Enter, and shows the person's words as they are and the agent's as markdown", async () => {
    const {chat, turns, part} = await start((inbox) =>
      ['**bo', 'ld** [x](javascript:alert(1))'].forEach((text) => inbox.text(text)),
    );
    await type(part('message-box'), '**a**');
    for (const step of [{down: 'Shift'}, {press: 'Enter'}, {up: 'Shift'}]) await sendKeys(step);
    await sendKeys({type: '<b>'});
    await sendKeys({press: 'Enter'});
    await waitUntil(() => find(chat, 'strong'));
    expect([turns[0].text, part('user-message').textContent, part('message-box').value]).to.eql([
      '**a**\n<b>',
      '**a**\n<b>',
      '',
    ]);
    expect([findAll(chat, 'strong').map(visibleText), find(chat, 'a[href]')]).to.eql([
      ['bold'],
      undefined,
    ]);
  });

  it("keeps the agent's line breaks", async () => {
    const {chat, say} = await start((inbox) => inbox.text('One\nTwo'));
    await say('Hi');
    const words = find(chat, 'a2ui-text');
    const lines = new Range();
    lines.selectNodeContents(words.shadowRoot.firstChild);
    expect(new Set([...lines.getClientRects()].map(({top}) => top)).size).to.equal(2);
  });

  it('keeps words and surfaces in order, and drops a deleted surface', async () => {
    const {say, log} = await start(
      (inbox) => {
        inbox.text('Before');
        inbox.messages(form());
        inbox.text('After');
      },
      (inbox) => inbox.messages(deleteSurface()),
    );
    await say('Hi');
    expect(log()).to.equal('Hi Before Name Save After');
    await say('Done');
    expect(log()).to.equal('Hi Before After Done');
  });

  it('keeps a message that failed, and sends it again only when asked', async () => {
    const {say, log, part, turns, errors} = await start(
      () => Promise.reject(new Error('Offline')),
      (inbox) => inbox.text('Hello'),
    );
    await say('Hi');
    expect([log(), turns.length, errors[0].code]).to.eql([
      'Hi This was not sent. Try again',
      1,
      'SEND_FAILED',
    ]);
    await click(part('retry'));
    await waitUntil(() => log() === 'Hi Hello');
  });

  it('stops an answer, keeps what has come, and marks a waiting message as not sent', async () => {
    const {chat, log, part, turns, errors} = await start((inbox) => never(inbox.text('So far')));
    chat.send('Hi');
    await waitUntil(() => log().includes('So far'));
    chat.send('More');
    await click(part('stop'));
    await waitUntil(() => !chat.busy && part('send'));
    expect([log(), turns.map(({signal}) => signal.aborted), errors]).to.eql([
      'Hi So far More This was not sent. Try again',
      [true],
      [],
    ]);
  });

  it("says so when the agent's surface could not be created, until the agent puts it right", async () => {
    let mend;
    const {say, log} = await start(
      (inbox) =>
        inbox.messages([
          createSurface({catalogId: 'unknown'}),
          setComponents([record('Divider', 'root')]),
        ]),
      (inbox) => new Promise((resolve) => (mend = () => resolve(inbox.messages(form())))),
    );
    await say('Hi');
    await waitUntil(() => mend);
    expect(log()).to.equal('Hi This content could not be displayed.');
    mend();
    await waitUntil(() => log() === 'Hi Name Save');
  });

  it('is saved as JSON without drafts, and goes on when restored', async () => {
    const first = await start((inbox) => inbox.messages(form(), inbox.text('A form')));
    await first.say('Hi');
    await type(find(first.chat, 'input'), 'Draft');
    first.chat.transport.session = {id: 7};
    const saved = JSON.stringify(first.chat.save());
    expect(saved).not.to.contain('Draft');
    expect(JSON.stringify(first.chat.save({drafts: true}))).to.contain('Draft');

    const {chat, log, turns} = await start();
    chat.restore(JSON.parse(saved));
    await chat.updateComplete;
    expect([log(), chat.transport.session, turns]).to.eql(['Hi A form Name Save', {id: 7}, []]);
    await click(find(chat, '[part~=button]'));
    await waitUntil(() => turns[0]?.replies[0].action.name === 'Save');
    expect(() => chat.restore({messages: [{role: 'king', text: ''}]})).to.throw('Saved message 0');
    expect(log()).to.equal('Hi A form Name Save');
  });

  it('makes few elements for a flood of texts, and refuses a text past the limit', async () => {
    const {chat, say, errors} = await start((inbox) => {
      for (let index = 0; index < 2000; index++) inbox.text(`Line ${index}`, String(index));
      for (let index = 0; index < 3; index++) inbox.text('x'.repeat(200), 'long');
    });
    chat.engine = new Engine({limits: {text: 100}});
    await say('Hi');
    expect(findAll(chat, 'a2ui-text')).to.have.length(100);
    expect(chat.save().messages.at(-1).text).to.match(/Line 1999$/);
    expect(errors.map(({code}) => code)).to.eql(['LIMIT_EXCEEDED']);
  });

  it('starts afresh with another agent', async () => {
    const {chat, say, log} = await start((inbox) => inbox.messages(form()));
    await say('Hi');
    chat.transport = {send: never};
    await chat.updateComplete;
    expect([log(), chat.engine.surfaces.size]).to.eql(['', 0]);
  });

  it('scrolls to the newest exchange, and not past its start', async () => {
    const long = (inbox) => inbox.text('A line\n\n'.repeat(60));
    const {chat, say, part} = await start(long, long);
    await say('One');
    await say('Two');
    await nextFrame().then(nextFrame);
    const offset =
      findAll(chat, '[part=user-message]')[1].getBoundingClientRect().top -
      part('log').getBoundingClientRect().top;
    expect(offset).to.be.within(0, 30);
  });

  it('lets the page style its surfaces, and passes axe', async () => {
    const {outer, chat, say} = await start(
      (inbox) => inbox.messages(form(), inbox.text('A [link](https://example.com)')),
      () => Promise.reject(new Error('No')),
    );
    outer.append(
      Object.assign(document.createElement('style'), {
        textContent: 'a2ui-chat::part(button) { letter-spacing: 3px }',
      }),
    );
    await say('Hi');
    await say('Again');
    expect(getComputedStyle(find(chat, '[part~=button]')).letterSpacing).to.equal('3px');
    await expect(chat).to.be.accessible();
  });
});
