import {expect, fixture, nextFrame, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import '../../src/entries/chat.ts';
import {Engine, NotSentError} from '../../src/entries/index.ts';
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

const formAfter = (text) => (inbox) => {
  inbox.text(text);
  inbox.messages(form());
};

/** A chat whose agent gives one of `answers` to each turn. */
async function start(...answers) {
  const outer = await fixture('<div><a2ui-chat></a2ui-chat></div>');
  const chat = outer.firstElementChild;
  const turns = [];
  const errors = [];
  outer.addEventListener('a2ui-error', (event) => {
    errors.push(event.detail);
    event.preventDefault();
  });
  chat.transport = {
    async send(turn, inbox) {
      const answer = answers[turns.length];
      turns.push(turn);
      await answer?.(inbox);
    },
  };
  await chat.updateComplete;
  const part = (name) => find(chat, `[part~=${name}]`);
  const say = (text) => chat.send(text).then(() => chat.updateComplete);
  return {outer, chat, turns, errors, part, say, log: () => visibleText(part('log'))};
}

describe('<a2ui-chat>', () => {
  it("sends on Enter, and shows the person's words as they are", async () => {
    const {turns, part} = await start();
    await type(part('message-box'), '**a**');
    await sendKeys({down: 'Shift'});
    await sendKeys({press: 'Enter'});
    await sendKeys({up: 'Shift'});
    await sendKeys({type: '<b>'});
    await sendKeys({press: 'Enter'});
    await waitUntil(() => turns.length && part('user-message'));
    expect(turns[0].text).to.equal('**a**\n<b>');
    expect(part('user-message').textContent).to.equal('**a**\n<b>');
    expect(part('message-box').value).to.equal('');
  });

  it("shows only the agent's words as markdown, and without unsafe links", async () => {
    const {chat, say} = await start((inbox) => {
      inbox.text('**bo');
      inbox.text('ld** [x](javascript:alert(1))');
    });
    await say('**a**');
    await waitUntil(() => find(chat, 'strong'));
    expect(findAll(chat, 'strong').map(visibleText)).to.eql(['bold']);
    expect(findAll(chat, 'a[href]')).to.have.length(0);
  });

  it("keeps the agent's line breaks", async () => {
    const {chat, say} = await start((inbox) => inbox.text('One\nTwo'));
    await say('Hi');
    const words = find(chat, 'a2ui-text');
    const lines = new Range();
    lines.selectNodeContents(words.shadowRoot.firstChild);
    const tops = new Set([...lines.getClientRects()].map(({top}) => top));
    expect(tops.size).to.equal(2);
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
      () => Promise.reject(new NotSentError('Offline')),
      (inbox) => inbox.text('Hello'),
    );
    await say('Hi');
    expect(log()).to.equal('Hi This was not sent. Try again');
    expect(turns).to.have.length(1);
    expect(errors[0].code).to.equal('SEND_FAILED');
    await click(part('retry'));
    await waitUntil(() => log() === 'Hi Hello');
  });

  it('stops an answer, keeps what has come, and marks a waiting message as not sent', async () => {
    const {chat, log, part, turns, errors} = await start((inbox) => {
      inbox.text('So far');
      return never();
    });
    chat.send('Hi');
    await waitUntil(() => log().includes('So far'));
    chat.send('More');
    await click(part('stop'));
    await waitUntil(() => !chat.busy && part('send'));
    expect(log()).to.equal(
      'Hi So far The answer was stopped. Try again More This was not sent. Try again',
    );
    expect(turns).to.have.length(1);
    expect(turns[0].signal.aborted).to.be.true;
    expect(errors).to.eql([]);
  });

  it("says so when the agent's surface could not be created, until the agent puts it right", async () => {
    const mended = Promise.withResolvers();
    const {say, log, turns} = await start(
      (inbox) =>
        inbox.messages([
          createSurface({catalogId: 'unknown'}),
          setComponents([record('Divider', 'root')]),
        ]),
      async (inbox) => {
        await mended.promise;
        inbox.messages(form());
      },
    );
    await say('Hi');
    await waitUntil(() => turns.length === 2);
    expect(log()).to.equal('Hi This content could not be displayed.');
    mended.resolve();
    await waitUntil(() => log() === 'Hi Name Save');
  });

  it('is saved without drafts, unless they are asked for', async () => {
    const {chat, say} = await start(formAfter('A form'));
    await say('Hi');
    await type(find(chat, 'input'), 'Draft');
    expect(JSON.stringify(chat.save())).not.to.contain('Draft');
    expect(JSON.stringify(chat.save({drafts: true}))).to.contain('Draft');
  });

  it('goes on when it is restored from JSON', async () => {
    const first = await start(formAfter('A form'));
    await first.say('Hi');
    first.chat.transport.session = {id: 7};
    const saved = JSON.stringify(first.chat.save());

    const {chat, log, turns} = await start();
    chat.restore(JSON.parse(saved));
    await chat.updateComplete;
    expect(log()).to.equal('Hi A form Name Save');
    expect(chat.transport.session).to.eql({id: 7});
    expect(turns).to.eql([]);
    await click(find(chat, '[part~=button]'));
    await waitUntil(() => turns[0]?.replies[0].action.name === 'Save');
  });

  it('refuses to restore a malformed conversation, and keeps its own', async () => {
    const {chat, say, log} = await start(formAfter('A form'));
    await say('Hi');
    expect(() => chat.restore({messages: [{role: 'king', text: ''}]})).to.throw('Saved message 0');
    await chat.updateComplete;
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
    expect(log()).to.equal('');
    expect(chat.engine.surfaces.size).to.equal(0);
  });

  it('scrolls to the newest exchange, and not past its start', async () => {
    const long = (inbox) => inbox.text('A line\n\n'.repeat(60));
    const {chat, say, part} = await start(long, long);
    await say('One');
    await say('Two');
    // The log scrolls when its new size is observed, which is at the end of the next frame.
    await nextFrame();
    await nextFrame();
    const topOf = (element) => element.getBoundingClientRect().top;
    const newest = findAll(chat, '[part=user-message]')[1];
    expect(topOf(newest) - topOf(part('log'))).to.be.within(0, 30);
  });

  describe('when a long answer grows', () => {
    /** Where the log is, and its end, after the person has scrolled to `top` and more has come. */
    async function afterGrowth(top) {
      const {chat, say, part} = await start((inbox) => inbox.text('A line\n\n'.repeat(60)));
      const log = part('log');
      const twoFrames = () => nextFrame().then(nextFrame);
      await say('One');
      await twoFrames();
      log.scrollTop = top;
      await twoFrames();
      chat.process(form());
      await chat.updateComplete;
      await twoFrames();
      return {top: log.scrollTop, end: log.scrollHeight - log.clientHeight};
    }

    it('leaves a person who is reading it where they are', async () => {
      const {top} = await afterGrowth(300);
      expect(top).to.be.closeTo(300, 1);
    });

    it('takes along a person who has read to its end', async () => {
      const {top, end} = await afterGrowth(100_000);
      expect(top).to.be.closeTo(end, 1);
    });
  });

  it('lets the page style its surfaces', async () => {
    const {outer, chat, say} = await start(formAfter('A form'));
    const style = document.createElement('style');
    style.textContent = 'a2ui-chat::part(button) { letter-spacing: 3px }';
    outer.append(style);
    await say('Hi');
    expect(getComputedStyle(find(chat, '[part~=button]')).letterSpacing).to.equal('3px');
  });

  it('passes axe with a link, a form and a failed message', async () => {
    const {chat, say} = await start(formAfter('A [link](https://example.com)'), () =>
      Promise.reject(new Error('No')),
    );
    await say('Hi');
    await say('Again');
    await expect(chat).to.be.accessible();
  });
});
