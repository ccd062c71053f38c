// What becomes of the answer to an interrupt when its run does not finish.
import {expect, fixture, waitUntil} from '@open-wc/testing';
import {agUi} from '../../src/transports/ag-ui/ag-ui.ts';
import '../../src/entries/chat.ts';
import {find, findAll, visibleText} from '../support/dom.js';
import {type} from '../support/surface.js';

const CHARGE = {id: 'charge', reason: 'confirmation', message: 'Charge?'};
const NO_ANSWER = 'No answer came. This may have gone through. Try again';
const resolved = (payload, interruptId = 'charge') => ({interruptId, status: 'resolved', payload});
const cancelled = (interruptId = 'charge') => ({interruptId, status: 'cancelled'});

// Each of these is one run of the agent.
const run =
  (...events) =>
  () =>
    new Response(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
const asks = (...interrupts) =>
  run({type: 'RUN_FINISHED', outcome: {type: 'interrupt', interrupts}});
const finishes = run({type: 'RUN_FINISHED'});
const refuses = run({type: 'RUN_STARTED'}, {type: 'RUN_ERROR'});
const breaks = run({type: 'TOOL_CALL_START', toolCallId: 'pay'}, {type: 'RUN_ERROR'});
const isDown = () => new Response('', {status: 503});
const stalls = () => new Promise(() => {});

/** A chat whose agent gives `runs` in order. `resumes` has that of each run. */
async function start(...runs) {
  const chat = await fixture('<a2ui-chat></a2ui-chat>');
  const resumes = [];
  const fetch = async (_, {body}) => runs[resumes.push(JSON.parse(body).resume) - 1]();
  chat.addEventListener('a2ui-error', (event) => event.preventDefault());
  chat.transport = agUi('/run', {fetch});
  const buttons = (name) => findAll(chat, 'button').filter((each) => visibleText(each) === name);
  async function settled() {
    await waitUntil(() => !chat.busy);
    await chat.updateComplete;
  }
  return {
    chat,
    resumes,
    buttons,
    settled,
    log: () => visibleText(find(chat, '[part~=log]')),
    say: (text) => chat.send(text).then(settled),
    press(name, index = 0) {
      buttons(name).at(index).click();
      return settled();
    },
  };
}

async function afterQuestion(...runs) {
  const page = await start(...runs);
  await page.say('Pay');
  return page;
}

describe('an approval whose run has failed', () => {
  for (const [name, failure] of Object.entries({breaks, refuses})) {
    it(`goes with no later words, nor their retry, if the run ${name}`, async () => {
      const page = await afterQuestion(asks(CHARGE), failure, refuses, refuses, refuses, finishes);
      await page.press('Approve');
      expect(page.log()).to.equal(`Pay Charge? Approved ${NO_ANSWER}`);
      await page.say('no');
      await page.press('Try again', -1);
      await page.say('yes');
      await page.say('No, do not charge me');
      expect(page.resumes.slice(2)).to.eql([undefined, [cancelled()], undefined, [cancelled()]]);
    });
  }

  it('is sent by its own retry, also after other words have failed', async () => {
    const page = await afterQuestion(asks(CHARGE), breaks, refuses, finishes);
    await page.press('Approve');
    await page.say('Hello');
    await page.press('Try again');
    expect(page.resumes.slice(1)).to.eql([[resolved(true)], undefined, [resolved(true)]]);
    expect(page.log()).to.contain('Charge? Approved Hello');
  });

  it('stays in doubt, with no retry, once the conversation has gone on', async () => {
    const page = await afterQuestion(asks(CHARGE), breaks, finishes);
    await page.press('Approve');
    await page.say('Well?');
    expect(page.log()).to.equal(
      'Pay Charge? Approved The agent did not confirm this. It may have gone through. Well?',
    );
  });

  it('allows no second answer after Stop or a reload', async () => {
    const page = await afterQuestion(asks(CHARGE), stalls);
    page.buttons('Approve')[0].click();
    await waitUntil(() => page.resumes.length === 2);
    const reloaded = await start(finishes);
    reloaded.chat.restore(page.chat.save({drafts: true}));
    page.chat.stop();
    for (const each of [page, reloaded]) {
      await each.settled();
      expect(each.log()).to.equal(`Pay Charge? Approved ${NO_ANSWER}`);
    }
    await reloaded.press('Try again');
    expect(reloaded.resumes).to.eql([[resolved(true)]]);
    expect(reloaded.log()).to.equal('Pay Charge? Approved');
  });
});

describe('an approval that was not sent', () => {
  it('opens its card again, and is named by its notice', async () => {
    const page = await afterQuestion(asks(CHARGE), isDown, finishes);
    await page.press('Approve');
    expect(page.log()).to.equal('Pay Charge? Decline Approve Approve This was not sent. Try again');
    await page.press('Try again');
    expect(page.resumes.at(-1)).to.eql([resolved(true)]);
    expect(page.log()).to.equal('Pay Charge? Approved');
  });

  for (const [way, decline, log] of [
    ['typed', (page) => page.say('no'), 'Pay Charge? Declined no'],
    ['pressed', (page) => page.press('Decline'), 'Pay Charge? Declined'],
  ]) {
    it(`gives way, with its notice, to a ${way} refusal`, async () => {
      const page = await afterQuestion(asks(CHARGE), isDown, finishes);
      await page.press('Approve');
      await decline(page);
      expect(page.resumes.at(-1)).to.eql([resolved(false)]);
      expect(page.log()).to.equal(log);
    });
  }
});

describe('words', () => {
  it("cancel an approval that waits for another card's answer", async () => {
    const page = await afterQuestion(asks(CHARGE, {...CHARGE, id: 'tip'}), finishes);
    await page.press('Approve');
    await page.say('no');
    expect(page.resumes.at(-1)).to.eql([cancelled(), cancelled('tip')]);
    expect(page.log()).to.equal('Pay Charge? Not answered Charge? Not answered no');
  });

  it('do not answer a card that came while they waited, even in a retry', async () => {
    const page = await start(asks(CHARGE), isDown, finishes);
    await Promise.all([page.say('Pay'), page.say('ok')]);
    await page.press('Try again');
    expect(page.resumes.slice(1)).to.eql([[cancelled()], [cancelled()]]);
  });

  it('do not answer, in a retry, a card that came after their first try', async () => {
    const page = await start(isDown, asks(CHARGE), finishes);
    await page.say('yes');
    await page.say('Pay');
    await page.press('Try again');
    expect(page.resumes.at(-1)).to.eql([cancelled()]);
  });

  it('give their own answer again in a retry', async () => {
    const page = await afterQuestion(asks(CHARGE), isDown, breaks, finishes);
    await page.say('yes');
    await page.press('Try again');
    await page.press('Try again');
    expect(page.resumes.slice(1)).to.eql(Array(3).fill([resolved(true)]));
  });
});

it('a form that the agent refuses opens again with its entry, and saves no password', async () => {
  const responseSchema = {type: 'string', format: 'password'};
  const page = await afterQuestion(asks({id: 'pin', responseSchema}), refuses, finishes);
  await type(find(page.chat, 'input'), 'x7q');
  await page.press('Submit');
  expect(JSON.stringify(page.chat.save({drafts: true}))).not.to.contain('x7q');
  await type(find(page.chat, 'input'), 'z');
  await page.press('Submit');
  expect(page.resumes.slice(1)).to.eql([[resolved('x7q', 'pin')], [resolved('x7qz', 'pin')]]);
  expect(page.buttons('Try again')).to.eql([]);
});
