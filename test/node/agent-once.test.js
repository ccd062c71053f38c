// The executor acts on each message once, and tells its client what it knows.
import assert from 'node:assert/strict';
import {randomUUID} from 'node:crypto';
import {once} from 'node:events';
import {describe, it} from 'node:test';
import {createOpenAICompatible} from '@ai-sdk/openai-compatible';
import {NotSentError} from '../../src/entries/agent.ts';
import {actionOf, listen, startModel} from '../support/agent.js';
import {gate, note, until} from '../support/live.js';
import {deleteSurface, setData} from '../support/messages.js';
import {skipWithoutRedis, startRedis} from '../support/redis.js';
import {actionPart, faultyStore, paidNotice, PAY, payForm, startShop} from '../support/shop.js';

const fail = (message) => () => Promise.reject(new Error(message));
const hang = () => new Promise(() => {});
const paysAfter = (promise) => () => promise.then(paidNotice);

async function shopWithForm(t, options) {
  const shop = await startShop(t, options);
  await shop.send('Form');
  return shop;
}

/** Sends a message, and drops the connection once `respond` has it. Gives that turn. */
async function sendAndStop(shop, content, options) {
  const count = shop.turns.length;
  const stopper = new AbortController();
  const sending = shop.send(content, {...options, signal: stopper.signal});
  await until(() => shop.turns.length > count);
  stopper.abort();
  await assert.rejects(sending, {name: 'AbortError'});
  const turn = shop.turns.at(-1);
  await until(() => turn.signal.aborted);
  return turn;
}

describe('a repeated message id', {concurrency: true}, () => {
  it('gets the same answer, although that answer removed the button', async (t) => {
    const shop = await shopWithForm(t);
    const first = await shop.send(PAY, {id: 'pay'});
    await shop.send(actionPart(actionOf('Other', {})));
    assert.deepEqual(await shop.send(PAY, {id: 'pay'}), first);
    assert.equal(shop.payments(), 1);
    assert.equal(shop.turns[1].messageId, 'pay');
  });

  it('waits for the first while that is running', async (t) => {
    const bank = gate();
    const shop = await shopWithForm(t, {onPay: paysAfter(bank)});
    const answers = Promise.all([1, 2, 3].map(() => shop.send(PAY, {id: 'pay'})));
    await until(shop.payments);
    bank.open();
    for (const {text} of await answers) assert.equal(text, 'Paid.');
    assert.equal(shop.payments(), 1);
  });

  it('is known without a context id, and only for its own user', async (t) => {
    const shop = await startShop(t);
    const options = {id: randomUUID(), contextId: '', user: 'ada'};
    const [first, second] = await Promise.all([1, 2].map(() => shop.send('Form', options)));
    assert.deepEqual(second, first);
    assert.equal(shop.turns.length, 1);
    const other = await shop.send('Form', {...options, user: 'bob'});
    assert.notEqual(other.contextId, first.contextId);
  });

  it('does not join strangers who both count their ids from 1', async (t) => {
    const shop = await startShop(t);
    const first = await shop.send('Hi', {id: '1', contextId: ''});
    const second = await shop.send('Hi', {id: '1', contextId: ''});
    assert.notEqual(second.contextId, first.contextId);
  });

  it('keeps a client that missed its first answer in one conversation', async (t) => {
    const shop = await startShop(t);
    const id = randomUUID();
    const first = await shop.send('Form', {id, contextId: ''});
    const second = await shop.send('Hello?', {contextId: '', delivery: {unanswered: [id]}});
    assert.equal(second.contextId, first.contextId);
    assert.equal(shop.turns[1].request.contextId, first.contextId);
  });

  it('does not run an action again after respond threw, and says so', async (t) => {
    const shop = await shopWithForm(t, {onPay: fail('Bank')});
    const first = await shop.send(PAY, {id: 'pay'});
    const second = await shop.send(PAY, {id: 'pay'});
    assert.equal(shop.payments(), 1);
    assert.deepEqual([first.outcome, second.outcome], ['unknown', 'unknown']);
    assert.match(second.text, /may or may not have gone through/);
    assert.deepEqual(shop.errors, ['Bank']);
  });

  it('runs words again after their model call failed', async (t) => {
    const {model} = await startModel(t, 401, 'Hello.');
    const shop = await startShop(t, {onWords: (turn) => turn.generate({model})});
    assert.equal((await shop.send('Hi', {id: 'hi'})).state, 'TASK_STATE_FAILED');
    assert.equal((await shop.send('Hi', {id: 'hi'})).text, 'Hello.');
  });

  it('runs an action again if respond allowed that', async (t) => {
    const {model} = await startModel(t, 401, 'Noted.');
    const shop = await shopWithForm(t, {
      async onPay(turn) {
        await turn.allowRetry();
        return turn.generate({model});
      },
    });
    assert.equal((await shop.send(PAY, {id: 'pay'})).outcome, undefined);
    assert.equal((await shop.send(PAY, {id: 'pay'})).text, 'Noted.');
  });

  it('is rejected, and runs again, if respond says that it did nothing', async (t) => {
    const shop = await shopWithForm(t, {onPay: () => Promise.reject(new NotSentError('Closed'))});
    assert.equal((await shop.send(PAY, {id: 'pay'})).state, 'TASK_STATE_REJECTED');
    await shop.send(PAY, {id: 'pay'});
    assert.equal(shop.payments(), 2);
  });
});

describe('a stopped turn', {concurrency: true}, () => {
  it('aborts its model call, and is no error', async (t) => {
    const calls = [];
    const baseURL = await listen(t, (_, response) => calls.push(once(response, 'close')));
    const model = createOpenAICompatible({name: 'silent', baseURL})('test-model');
    const shop = await startShop(t, {onWords: (turn) => turn.generate({model})});
    const stopper = new AbortController();
    const sending = shop.send('Hi', {signal: stopper.signal});
    await until(() => calls.length);
    stopper.abort();
    await assert.rejects(sending);
    await calls[0];
    await shop.send(PAY);
    assert.deepEqual(shop.errors, []);
  });

  it('holds up no later turn, even if respond goes on', async (t) => {
    const shop = await startShop(t, {onWords: ({text}) => (text === 'Slow' ? hang() : 'Quick.')});
    await sendAndStop(shop, 'Slow');
    assert.equal((await shop.send('Next')).text, 'Quick.');
  });

  it("is known from the client's next message if the connection stays open", async (t) => {
    const shop = await startShop(t, {
      onWords: ({text, signal}) => (text === 'Slow' ? once(signal, 'abort').then(() => '') : 'Hi.'),
    });
    const slow = shop.send('Slow', {id: 'slow'});
    await until(() => shop.turns.length);
    assert.equal((await shop.send('Next', {delivery: {unanswered: ['slow']}})).text, 'Hi.');
    await slow;
  });

  const removesForm = (ready) => async (turn) => {
    if (turn.text === 'Form') return [{messages: payForm()}];
    await ready?.(turn);
    return [{messages: [deleteSurface()]}];
  };

  it('leaves the form that its answer would have removed', async (t) => {
    const shop = await shopWithForm(t, {onWords: removesForm(({signal}) => once(signal, 'abort'))});
    await sendAndStop(shop, 'Cancel');
    assert.equal((await shop.send(PAY)).text, 'Paid.');
  });

  it('does so too if the answer was lost on its way, and tells the model so', async (t) => {
    const {model, requests} = await startModel(t, 'Paid.');
    const onPay = (turn) => turn.generate({model});
    const shop = await shopWithForm(t, {onWords: removesForm(), onPay});
    await shop.send('Never mind', {id: 'lost'});
    assert.equal((await shop.send(PAY, {delivery: {unanswered: ['lost']}})).text, 'Paid.');
    assert.match(JSON.stringify(requests), /Never mind.*saw no whole answer/);
  });

  for (const id of ['pay', 'another id']) {
    it(`gives its answer to the same press under "${id}", which then counts`, async (t) => {
      const bank = gate();
      const shop = await shopWithForm(t, {onPay: paysAfter(bank)});
      await sendAndStop(shop, PAY, {id: 'pay'});
      bank.open();
      assert.equal((await shop.send(PAY, {id})).text, 'Paid.');
      assert.equal((await shop.send(PAY)).outcome, 'refused');
      assert.equal(shop.payments(), 1);
    });
  }
});

describe('a store that fails', {concurrency: true}, () => {
  for (const [method, fault, cause] of [
    ['get', fail('Down'), /Down/],
    ['set', fail('Down'), /Down/],
    ['get', hang, /did not answer/],
    ['set', hang, /did not answer/],
  ]) {
    it(`in ${method} with ${cause} rejects the turn, and keeps the conversation`, async (t) => {
      const {store, faults} = faultyStore();
      const shop = await shopWithForm(t, {store, talk: randomUUID()});
      faults[method] = () => {
        delete faults[method];
        return fault();
      };
      assert.equal((await shop.send(PAY, {id: 'pay'})).state, 'TASK_STATE_REJECTED');
      assert.match(shop.errors[0], cause);
      assert.equal((await shop.send(PAY, {id: 'pay'})).text, 'Paid.');
      assert.equal(shop.payments(), 1);
    });
  }

  it('after respond has acted loses neither the answer nor its record', async (t) => {
    const {store, faults} = faultyStore();
    const shop = await shopWithForm(t, {
      store,
      onPay() {
        faults.set = fail('Down');
        return paidNotice();
      },
    });
    assert.equal((await shop.send(PAY, {id: 'pay'})).text, 'Paid.');
    assert.deepEqual(shop.errors, ['Down']);
    assert.equal((await shop.send(PAY, {id: 'pay'})).text, 'Paid.');
    delete faults.set;
    const other = await startShop(t, {store});
    assert.equal((await other.send(PAY, {id: 'pay'})).text, 'Paid.');
    assert.equal(shop.payments() + other.payments(), 1);
  });

  it('with a write that lands late keeps the newer conversation', async (t) => {
    const {store, faults} = faultyStore();
    const shop = await shopWithForm(t, {store, talk: randomUUID()});
    const late = gate();
    faults.set = () => {
      delete faults.set;
      return late;
    };
    await shop.send(PAY, {id: 'pay'});
    await shop.send(PAY, {id: 'pay'});
    late.open();
    assert.equal((await shop.send(PAY, {id: 'pay'})).text, 'Paid.');
    assert.equal(shop.payments(), 1);
  });
});

describe('two servers on one Redis', {...skipWithoutRedis, concurrency: true}, () => {
  async function startPair(t, options) {
    const {connect} = await startRedis(t);
    return Promise.all([1, 2].map(() => startShop(t, {...options, store: connect()})));
  }

  it('act once on a message that reaches both at the same moment', async (t) => {
    const shops = await startPair(t);
    const talk = async () => {
      const opening = {id: randomUUID(), contextId: ''};
      const [{contextId}] = await Promise.all(shops.map(({send}) => send('Form', opening)));
      const answers = await Promise.all(shops.map(({send}) => send(PAY, {id: 'pay', contextId})));
      for (const {text} of answers) assert.equal(text, 'Paid.');
    };
    await Promise.all(Array.from({length: 10}, talk));
    assert.equal(shops[0].turns.length + shops[1].turns.length, 20);
  });

  it("keep each other's updates", async (t) => {
    const shops = await startPair(t, {
      onWords: ({text}) => [{messages: payForm({surfaceId: text})}],
      onPay: () => 'Paid.',
    });
    const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
    await Promise.all(ids.map((id, index) => shops[index % 2].send(id)));
    for (const surfaceId of ids) {
      assert.equal((await shops[0].send(payOn(surfaceId))).text, 'Paid.');
    }
  });

  it('report a command that Redis refuses', async (t) => {
    const store = (await startRedis(t)).connect();
    const shop = await shopWithForm(t, {store});
    await store.store.client.configSet('maxmemory', '1');
    assert.equal((await shop.send(PAY)).state, 'TASK_STATE_REJECTED');
    assert.match(shop.errors[0], /OOM/);
    await store.store.client.configSet('maxmemory', '0');
    assert.equal((await shop.send(PAY)).text, 'Paid.');
  });
});

function payOn(surfaceId) {
  const {version, action} = actionOf('Pay', {amount: 20});
  return actionPart({version, action: {...action, surfaceId}});
}

describe('an old form', {concurrency: true}, () => {
  it('goes on working after 60 newer surfaces', async (t) => {
    const notes = Array.from({length: 60}, (_, index) => note('Hi', `note${index}`)).flat();
    const shop = await startShop(t, {onWords: () => [{messages: [...payForm(), ...notes]}]});
    await shop.send('Form');
    assert.equal((await shop.send(PAY)).text, 'Paid.');
  });

  it('that is lost is refused in a plain sentence, and not created over', async (t) => {
    const shop = await startShop(t);
    const refusal = await shop.send(PAY);
    assert.equal(refusal.outcome, 'refused');
    assert.match(refusal.text, /This form has expired/);
    const {messages} = await shop.send('Form');
    assert.notEqual(messages[0].createSurface.surfaceId, 'main');
  });

  it('that is lost stays apart from the new one, which respond knows by its own id', async (t) => {
    const shop = await startShop(t, {onPay: () => [{messages: [setData('/paid', true)]}]});
    const {messages} = await shop.send('Form', {delivery: {surfaceIds: ['main']}});
    const {surfaceId} = messages[0].createSurface;
    assert.equal((await shop.send(PAY)).outcome, 'refused');
    const answer = await shop.send(payOn(surfaceId));
    assert.equal(shop.turns[1].actions[0].surfaceId, 'main');
    assert.deepEqual(answer.messages, [setData('/paid', true, {surfaceId})]);
  });
});
