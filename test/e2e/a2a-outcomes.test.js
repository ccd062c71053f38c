// What the A2A client makes of each way in which an agent can say no, and of large data models.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import * as kit from 'a2ui-surface/agent';
import express from 'express';
import {assertClean, serve, useBrowser} from '../support/e2e.js';
import {executorApp} from '../support/executor-app.js';
import {press, say, sees} from '../support/live.js';
import {bind, labelledButton, record, surfaceOf} from '../support/messages.js';

const open = useBrowser();
const chatWith = async (t, handle) =>
  open(t, await serve(t, {body: '<a2ui-chat agent="/agent"></a2ui-chat>', handle}));

const NOT_SENT = 'This was not sent.';
const NO_ANSWER = 'No answer came';
const task = (state) => ({result: {id: 'task', status: {state}}});
const error = (code) => ({error: {code, message: 'No.'}});

/** An agent that answers each request with the next of `bodies`. */
const rpcAgent = (bodies) =>
  express()
    .get('/agent/.well-known/agent-card.json', (_, response) => response.json({url: '/rpc'}))
    .post('/rpc', (_, response) => response.json({jsonrpc: '2.0', ...bodies.shift()}));

for (const [name, agent, notice] of [
  ['has no card', express(), NOT_SENT],
  ['finds the parameters invalid', rpcAgent([error(-32602)]), NOT_SENT],
  ['rejects the task', rpcAgent([task('rejected')]), NOT_SENT],
  ['has an internal error', rpcAgent([error(-32603)]), NO_ANSWER],
  ['fails the task', rpcAgent([task('failed')]), NO_ANSWER],
  ['cancels the task', rpcAgent([task('canceled')]), NO_ANSWER],
  ['rejects a task that it has begun', rpcAgent([task('working'), task('rejected')]), NO_ANSWER],
  ['loses a task that it has begun', rpcAgent([task('working'), error(-32001)]), NO_ANSWER],
]) {
  test(`the page says "${notice}" if the agent ${name}`, async (t) => {
    const page = await chatWith(t, agent);
    await say(page, 'Hi');
    await sees(page, notice);
  });
}

function tableAgent(rowCount) {
  const rows = Array.from({length: rowCount}, (_, id) => ({
    id,
    customer: `Customer ${id}`,
    address: `${id * 7} Long Street, Belgavi`,
    status: 'Waiting for the courier',
  }));
  const records = [
    record('TextField', 'name', {label: 'Name', value: bind('/name')}),
    labelledButton('Save'),
  ];
  const form = surfaceOf(records, {name: '', rows}, {sendDataModel: true});
  return executorApp(kit, {
    catalogs: [kit.basicCatalog],
    respond({text, actions: [action]}) {
      if (action) return `Saved ${action.data.name}.`;
      return text === 'Form' ? [{messages: form}] : 'Still here.';
    },
  });
}

for (const [rowCount, limit] of [
  [1200, '100kb'],
  [20_000, '10mb'],
]) {
  test(`a data model of ${rowCount} rows goes with an action to a server that takes ${limit}`, async (t) => {
    const page = await chatWith(t, express().use(express.json({limit}), tableAgent(rowCount)));
    await say(page, 'Form');
    await page.getByLabel('Name').fill('Ada');
    await press(page, 'Save');
    await sees(page, 'Saved Ada.');
    await assertClean(page);
  });
}

test("a data model of 20,000 rows stops no later words, under the SDK's own limit", async (t) => {
  const page = await chatWith(t, tableAgent(20_000));
  await say(page, 'Form');
  await page.getByLabel('Name').waitFor();
  await say(page, 'Hello?');
  await sees(page, 'Still here.');
  assert.deepEqual(page.problems, []);
});
