// An obscured value reaches `respond`, and neither a model nor a store.
import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import fc from 'fast-check';
import {basicCatalog, generateUi, LayoutCache, validateAction} from '../../src/entries/agent.ts';
import {actionOf, block, startModel} from '../support/agent.js';
import {note} from '../support/live.js';
import {bind, invoke, labelledButton, record, setData, surfaceOf} from '../support/messages.js';
import {actionPart, faultyStore, startShop} from '../support/shop.js';

const PASSWORD = 'hunter"<2&hunter';
const LEAK = /hunter/i;

const loginForm = (context = {login: bind('/login')}, password = '') =>
  surfaceOf(
    [
      record('TextField', 'user', {label: 'User', value: bind('/login/user')}),
      record('TextField', 'password', {
        label: 'Password',
        variant: 'obscured',
        value: bind('/login/password'),
      }),
      labelledButton('Enter', context),
    ],
    {login: {user: '', password}},
  );
const login = (password = PASSWORD) => actionOf('Enter', {login: {user: 'Ada', password}});

async function shopWithLogin(t, onPay, onWords = () => 'Hello.') {
  const {store, entries} = faultyStore();
  const shop = await startShop(t, {
    store,
    onPay: (turn) => onPay(turn, store),
    onWords: (turn) => (turn.text === 'Form' ? [{messages: loginForm()}] : onWords(turn)),
  });
  await shop.send('Form');
  return {...shop, stored: () => JSON.stringify([...entries])};
}

describe('the executor', () => {
  it('hands a password to respond, and to no prompt or store', async (t) => {
    const {model, requests} = await startModel(t, 'First.', 'Second.');
    const shop = await shopWithLogin(
      t,
      (turn) =>
        turn.generate({
          model,
          system: JSON.stringify(turn.actions[0].data),
          check: () => (requests.length === 1 ? [`Do not use ${PASSWORD}.`] : []),
        }),
      (turn) => turn.generate({model}),
    );
    await shop.send(actionPart(login()));
    await shop.send('Thanks');
    assert.equal(shop.turns[1].actions[0].context.login.password, PASSWORD);
    assert.match(JSON.stringify(requests[2]), /Ada/);
    assert.doesNotMatch(JSON.stringify(requests), LEAK);
    assert.doesNotMatch(shop.stored(), LEAK);
  });

  it('stores an answer that echoes one masked, and repeats it with an empty field', async (t) => {
    const shop = await shopWithLogin(t, () => [
      {text: `Not ${PASSWORD}.`},
      {messages: [setData('/login/password', PASSWORD), ...note(`Was ${PASSWORD}`)]},
    ]);
    await shop.send(actionPart(login()), {id: 'login'});
    assert.doesNotMatch(shop.stored(), LEAK);
    const repeat = await shop.send(actionPart(login()), {id: 'login'});
    assert.deepEqual(repeat.messages[0], setData('/login/password', ''));
  });

  for (const password of ['root', 'Button', 'Enter', 'e']) {
    it(`keeps a form working that it sends again after the password "${password}"`, async (t) => {
      const shop = await shopWithLogin(t, () => [{messages: loginForm().slice(1)}]);
      await shop.send(actionPart(login(password)));
      assert.equal((await shop.send(actionPart(login()))).outcome, undefined);
    });
  }

  it("keeps one out of the SDK's task when respond throws", async (t) => {
    const shop = await shopWithLogin(t, () => Promise.reject(new Error('Down')));
    const {task} = await shop.send(actionPart(login()));
    assert.doesNotMatch(JSON.stringify(task), LEAK);
  });

  it('masks one for a layout cache and a generateUi that respond calls itself', async (t) => {
    const layout = surfaceOf([record('Text', 'root', {text: bind('/word')})]);
    const {model, requests} = await startModel(t, block(layout));
    const shop = await shopWithLogin(t, async (_, store) => {
      await generateUi({model, catalog: basicCatalog, prompt: PASSWORD});
      const example = {main: {word: PASSWORD}};
      const question = {kind: PASSWORD, catalog: basicCatalog, example, values: () => example};
      const {source} = await new LayoutCache({model, store}).answer(question);
      return source;
    });
    assert.equal((await shop.send(actionPart(login()))).text, 'model');
    assert.doesNotMatch(JSON.stringify(requests) + shop.stored(), LEAK);
  });

  it('does not store one that the agent filled in', async (t) => {
    const fillIn = () => [{messages: [setData('/login/password', PASSWORD)]}];
    const shop = await shopWithLogin(t, undefined, fillIn);
    assert.equal((await shop.send('Fill')).messages.length, 1);
    assert.doesNotMatch(shop.stored(), LEAK);
  });
});

describe('without the executor', () => {
  it('validateAction lists a password, and what the context computes from one', () => {
    const computed = invoke('formatString', {value: 'key:${/login/password}'});
    const {action} = validateAction(actionOf('Enter', {key: 'key:1234'}), {
      sent: loginForm({key: computed}),
    });
    assert.deepEqual(action.secrets, ['key:1234']);
    assert.deepEqual(validateAction(login(), {sent: loginForm()}).action.secrets, [PASSWORD]);
  });

  it('generateUi masks those of its actions, in the prompt and the history', async (t) => {
    const {model, requests} = await startModel(t, 'Welcome.');
    const {action} = validateAction(login(), {sent: loginForm()});
    const prompt = JSON.stringify(action.data);
    const {history} = await generateUi({model, catalog: basicCatalog, prompt, actions: [action]});
    assert.match(history[0].content, /raised this action.*Ada/);
    assert.doesNotMatch(JSON.stringify([requests, history]), LEAK);
  });

  it('generateUi masks those in what was sent', async (t) => {
    const {model, requests} = await startModel(t, 'Welcome.');
    const sent = loginForm(undefined, PASSWORD);
    await generateUi({model, catalog: basicCatalog, prompt: JSON.stringify(sent), sent});
    assert.doesNotMatch(JSON.stringify(requests), LEAK);
  });
});

describe('a marker in a password, on generated forms', () => {
  const word = fc.stringMatching(/^[a-z]{2,6}$/);
  const forms = fc.record({
    keys: fc.uniqueArray(word, {minLength: 1, maxLength: 3}),
    password: fc.string({unit: 'grapheme', maxLength: 4}).map((rest) => `hunter2${rest}x`),
    carries: fc.constantFrom('field', 'model', 'template'),
    echo: fc.constantFrom('none', 'words', 'data', 'record'),
  });

  function formFor({keys, password, carries}) {
    const path = `/${keys.join('/')}`;
    const nest = (leaf) => keys.reduceRight((inner, key) => ({[key]: inner}), leaf);
    const [expression, value] = {
      field: [bind(path), password],
      model: [bind(`/${keys[0]}`), nest(password)[keys[0]]],
      template: [invoke('formatString', {value: `ada:\${${path}}`}), `ada:${password}`],
    }[carries];
    const input = record('TextField', 'pw', {label: 'P', variant: 'obscured', value: bind(path)});
    return {
      messages: surfaceOf([input, labelledButton('Enter', {secret: expression})], nest('')),
      action: actionOf('Enter', {secret: value}),
    };
  }

  /** The agent gives back the text as it was sent, which a template has made longer. */
  function echoOf({echo, carries, password: typed}) {
    const password = carries === 'template' ? `ada:${typed}` : typed;
    return {
      none: [],
      words: [{text: `Not ${password}.`}],
      data: [{messages: [setData('/LAST', password)]}],
      record: [{messages: note(`Was ${password}`)}],
    }[echo];
  }

  it('reaches respond, and no prompt or store', async (t) => {
    const runs = 25;
    const {model, requests} = await startModel(t, ...Array(2 * runs).fill('Fine.'));
    const check = async (given) => {
      const {messages, action} = formFor(given);
      const {store, entries} = faultyStore();
      const shop = await startShop(t, {
        store,
        onPay: async (turn) => [...(await turn.generate({model})).parts, ...echoOf(given)],
        onWords: (turn) => (turn.text === 'Form' ? [{messages}] : turn.generate({model})),
      });
      await shop.send('Form');
      await shop.send(actionPart(action));
      await shop.send('Thanks');
      assert.deepEqual(shop.turns[1].actions[0].context, action.action.context);
      assert.deepEqual(shop.errors, []);
      assert.doesNotMatch(JSON.stringify([requests, [...entries]]), LEAK);
    };
    await fc.assert(fc.asyncProperty(forms, check), {seed: 1, numRuns: runs, endOnFailure: true});
  });
});
