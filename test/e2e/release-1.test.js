// What the first release stored still opens, and can be carried on with.
import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, it} from 'node:test';
import * as kit from 'a2ui-surface/agent';
import express from 'express';
import {Keyv} from 'keyv';
import {startModel} from '../support/agent.js';
import {serve, STRICT_CSP, useBrowser} from '../support/e2e.js';
import {executorApp} from '../support/executor-app.js';
import {bind, event, invoke, record, setComponents, surfaceOf} from '../support/messages.js';

const open = useBrowser();

const FIXTURES = join(import.meta.dirname, '../fixtures/release-1');
const fixture = (name) => JSON.parse(readFileSync(join(FIXTURES, name), 'utf8'));

const errorsOf = (page) => page.evaluate(() => window.errors);
const contextsOf = (page) => page.evaluate(() => window.actions.map(({context}) => context));
const press = (page, name) => page.getByRole('button', {name, exact: true}).click();
const show = (page, messages) =>
  page.evaluate((input) => document.querySelector('a2ui-surface').process(input), messages);
const say = (page, text) =>
  page.evaluate((words) => document.querySelector('a2ui-chat').send(words), text);

/** A chat that has restored `saved`, and talks to /agent through `A2UI[transport]`. */
async function restoreChat(t, saved, transport, handle) {
  const page = await open(t, await serve(t, {body: '<a2ui-chat></a2ui-chat>', handle}));
  await page.evaluate(
    (given) => {
      const chat = document.querySelector('a2ui-chat');
      chat.transport = A2UI[given.transport]('/agent');
      chat.restore(given.saved);
    },
    {saved, transport},
  );
  return page;
}

async function expectSales(page) {
  await page.getByText('412', {exact: true}).waitFor();
  await page.getByRole('cell', {name: 'Roadster'}).waitFor();
  await page.getByRole('cell', {name: 'Tandem'}).waitFor();
}

describe('a saved chat, and the conversation that its executor stored', () => {
  const saved = fixture('chat-a2a.json');
  const storedEntries = fixture('conversations.json');
  const storedHistory = JSON.parse(storedEntries[0][1]).value.history;

  async function resume(t, chat = saved) {
    const {model, requests} = await startModel(t, 'Your return is booked.');
    const entries = new Map(storedEntries);
    const actions = [];
    const agent = executorApp(kit, {
      catalogs: [kit.extendedCatalog, kit.basicCatalog],
      store: new Keyv({store: entries}),
      respond(turn) {
        actions.push(...turn.actions);
        return turn.generate({model});
      },
    });
    return {page: await restoreChat(t, chat, 'a2a', agent), requests, entries, actions};
  }

  it('shows the words, the surfaces and the draft', async (t) => {
    const {page} = await resume(t);
    for (const {text} of saved.messages.filter((message) => message.text)) {
      await page.getByText(text.replaceAll('**', ''), {exact: true}).waitFor();
    }
    await expectSales(page);
    assert.equal(await page.getByLabel('Order').inputValue(), 'A-17');
    assert.deepEqual(await errorsOf(page), []);
    assert.deepEqual(page.problems, []);
  });

  it('saves again all that it was given', async (t) => {
    const {page} = await resume(t);
    const again = await page.evaluate(() =>
      document.querySelector('a2ui-chat').save({drafts: true}),
    );
    assert.deepEqual(again, {...saved, version: 2});
  });

  it("accepts the waiting form's action, and goes on with the history", async (t) => {
    const {page, requests, entries, actions} = await resume(t);
    await press(page, 'Return');
    await page.getByText('Your return is booked.').waitFor();
    assert.equal(actions.length, 1);
    assert.deepEqual(actions[0].context, {order: 'A-17', refund: 20});

    const conversation = requests[0].filter(({role}) => role !== 'system');
    assert.deepEqual(conversation.slice(0, -1), storedHistory);
    assert.match(conversation.at(-1).content, /A-17/);
    assert.equal(entries.size, 1, 'The turn belongs to the stored conversation.');

    await say(page, 'Thank you');
    const next = requests[1].filter(({role}) => role !== 'system');
    assert.deepEqual(next.slice(0, conversation.length), conversation);
  });

  it('refuses an action that the stored form could not have raised', async (t) => {
    const edited = JSON.parse(JSON.stringify(saved).replace('"refund":20', '"refund":900'));
    const {page, actions} = await resume(t, edited);
    await press(page, 'Return');
    await page.getByText('That was not accepted.').waitFor();
    assert.deepEqual(actions, []);
  });
});

describe("a saved chat's session", () => {
  /** An agent that lists the bodies of its requests, and answers each with `answer`. */
  function scriptedAgent(answer) {
    const bodies = [];
    const card = {url: '/agent', capabilities: {}};
    const app = express()
      .get('/agent/.well-known/agent-card.json', (_, response) => response.json(card))
      .post('/agent', express.json(), ({body}, response) => {
        bodies.push(body);
        response.json(answer);
      });
    return {app, bodies};
  }

  it('takes up a waiting A2A task, and does not repeat what the task had said', async (t) => {
    const saved = fixture('chat-a2a-task.json');
    const {contextId, task} = saved.session;
    const agentSays = (messageId, text) => ({messageId, role: 'agent', parts: [{text}]});
    const {app, bodies} = scriptedAgent({
      result: {
        id: task.id,
        contextId,
        history: [agentSays(task.seen.messageIds[0], 'Which size?')],
        artifacts: [{artifactId: 'ui', parts: [{text: 'We have two frames.'}]}],
        status: {state: 'completed', message: agentSays('last', 'It is on its way.')},
      },
    });
    const page = await restoreChat(t, saved, 'a2a', app);
    await say(page, 'Large');
    await page.getByText('It is on its way.').waitFor();
    assert.equal(bodies[0].params.message.contextId, contextId);
    assert.equal(bodies[0].params.message.taskId, task.id);
    assert.equal(await page.getByText('Which size?').count(), 1);
    assert.equal(await page.getByText('We have two frames.').count(), 1);
  });

  it('goes on with an AG-UI thread', async (t) => {
    const saved = fixture('chat-ag-ui.json');
    const {app, bodies} = scriptedAgent({type: 'RUN_FINISHED'});
    const page = await restoreChat(t, saved, 'agUi', app);
    await say(page, 'And a lamp');
    assert.equal(bodies[0].threadId, saved.session.threadId);
    assert.deepEqual(bodies[0].state, {basket: ['bell']});
    assert.deepEqual(
      bodies[0].messages.map(({content}) => content),
      ['Add a bell', 'The bell is in your basket.', 'And a lamp'],
    );
    assert.deepEqual(await errorsOf(page), []);
  });

  it('goes on with an HTTP conversation', async (t) => {
    const saved = fixture('chat-http.json');
    const {app, bodies} = scriptedAgent([]);
    const page = await restoreChat(t, saved, 'http', app);
    await say(page, 'And a lamp');
    assert.equal(bodies[0].conversationId, saved.session);
    assert.deepEqual(await errorsOf(page), []);
  });
});

describe('a snapshot', () => {
  const cases = [
    {file: 'snapshot.json', city: 'Bern', note: 'None', rider: 'Ada'},
    {file: 'snapshot-drafts.json', city: 'Basel', note: 'Ring twice', rider: 'Grace'},
  ];

  /** The order of the records in a message means nothing. */
  function withSortedRecords(messages) {
    const byId = (a, b) => a.id.localeCompare(b.id);
    return JSON.parse(JSON.stringify(messages), (key, value) =>
      key === 'components' ? value.sort(byId) : value,
    );
  }

  async function openSnapshot(t, file) {
    const page = await open(t, await serve(t));
    await page.evaluate(() => {
      window.engine = new A2UI.Engine();
      document.querySelector('a2ui-surface').engine = window.engine;
    });
    await show(page, fixture(file));
    return page;
  }

  for (const {file, city, note, rider} of cases) {
    it(`${file} shows each surface, and their buttons send its values`, async (t) => {
      const page = await openSnapshot(t, file);
      await expectSales(page);
      assert.deepEqual(await page.getByText(/^Stop /).allTextContents(), ['Stop nine', 'Stop two']);
      assert.equal(await page.getByLabel('City').inputValue(), city);
      assert.equal(await page.getByLabel('Note').inputValue(), note);
      assert.equal(await page.getByLabel('Rider').inputValue(), rider);
      for (const name of ['Travel', 'Order', 'Save']) await press(page, name);
      assert.deepEqual(await contextsOf(page), [{city}, {note, last: 'Pedal'}, {rider}]);
      assert.deepEqual(await errorsOf(page), []);
    });

    it(`${file} gives the same snapshot again, with the hole in its array`, async (t) => {
      const page = await openSnapshot(t, file);
      const again = await page.evaluate(() => window.engine.snapshot());
      assert.deepEqual(withSortedRecords(again), withSortedRecords(fixture(file)));
    });
  }
});

it('a store of layouts is still used, and each is asked for once more', async (t) => {
  const {model} = await startModel(t, '<a2ui>surface("main")\nroot = Text($/balance)</a2ui>');
  const entries = new Map(fixture('layouts.json'));
  const cache = new kit.LayoutCache({model, store: new Keyv({store: entries})});
  const question = {
    kind: 'balance',
    catalog: kit.basicCatalog,
    example: {main: {balance: 1}},
    values: () => ({main: {balance: 75}}),
  };
  // That release had its prompt in the key.
  assert.equal((await cache.answer(question)).modelCalls, 1);

  const [[, storedByRelease], [key]] = entries;
  entries.set(key, storedByRelease);
  const {source, messages} = await cache.answer(question);
  assert.equal(source, 'cache');
  const text = record('Text', 'root', {text: bind('/balance')});
  assert.deepEqual(messages, surfaceOf([text], {balance: 75}));
});

describe('a compiled catalog, under a2ui.js and the strict CSP', () => {
  const MAIN = `
    import schema from './shop.compiled.mjs';

    class Offer extends HTMLElement {
      #button = document.createElement('button');
      constructor() {
        super();
        this.#button.addEventListener('click', () => A2UI.emit(this, 'a2ui-activate'));
        this.attachShadow({mode: 'open'}).append(this.#button, document.createElement('slot'));
      }
      set title(text) {
        this.#button.textContent = text;
      }
    }
    const functions = {shout: ({value}) => String(value).toUpperCase()};
    A2UI.registerCatalog(
      A2UI.defineCatalog({schema, extends: A2UI.basicCatalog, elements: {Offer}, functions}),
    );
  `;
  const offer = (props) =>
    record('Offer', 'root', {
      title: invoke('shout', {value: bind('/name')}),
      code: 'BK-7',
      until: '2027-03-01',
      category: {name: 'Bells', parent: {name: bind('/department')}},
      children: ['detail'],
      action: event('take', {name: bind('/name')}),
      ...props,
    });

  async function openOffer(t) {
    const origin = await serve(t, {
      script: 'a2ui.js',
      body: '<a2ui-surface></a2ui-surface><script type="module" src="/main.js"></script>',
      headers: {'content-security-policy': STRICT_CSP},
      handle: express()
        .get('/main.js', (_, response) => response.type('js').end(MAIN))
        .use(express.static(FIXTURES)),
    });
    const page = await open(t, origin);
    const {catalogId} = fixture('shop-catalog.json');
    const records = [offer(), record('Text', 'detail', {text: 'Made of brass'})];
    await show(page, surfaceOf(records, {name: 'bell', department: 'Parts'}, {catalogId}));
    return page;
  }

  it('draws its component with children, calls its function and raises its action', async (t) => {
    const page = await openOffer(t);
    await page.getByText('Made of brass').waitFor();
    await press(page, 'BELL');
    assert.deepEqual(await contextsOf(page), [{name: 'bell'}]);

    const element = page.getByRole('button', {name: 'BELL'});
    const propOf = (name) =>
      element.evaluate((button, key) => button.getRootNode().host[key], name);
    assert.equal(await propOf('tone'), 'plain');
    assert.deepEqual(await propOf('category'), {name: 'Bells', parent: {name: 'Parts'}});
    assert.deepEqual(page.problems, []);
  });

  it('rejects what its document forbids', async (t) => {
    const page = await openOffer(t);
    const faults = [
      {props: {code: 'bk-7'}, path: 'code'},
      {props: {code: 'BK-1234567'}, path: 'code'},
      {props: {tone: 'loud'}, path: 'tone'},
      {props: {until: 'tomorrow'}, path: 'until'},
      {props: {category: {parent: {name: 7}}}, path: 'category/parent/name'},
      {props: {title: invoke('shout', {})}, path: 'title/args/value'},
      {props: {price: 3}, path: 'price'},
    ];
    for (const {props} of faults) await show(page, setComponents([offer(props)]));
    assert.deepEqual(
      (await errorsOf(page)).map(({code, path}) => `${code} ${path}`),
      faults.map(({path}) => `VALIDATION_FAILED /components/0/${path}`),
    );
  });
});
