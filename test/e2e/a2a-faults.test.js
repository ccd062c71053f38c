// A2A agents that send faulty messages, fail, or break off.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import express from 'express';
import {a2aAgent, A2UI_TYPE, repliesOf} from '../support/a2a-agent.js';
import {serve, useBrowser} from '../support/e2e.js';
import {
  converse,
  errorCodesOf,
  errorsOf,
  gate,
  nameForm,
  note,
  press,
  say,
  sees,
  transcriptOf,
  untilErrors,
} from '../support/live.js';
import {createSurface, deleteSurface, record, setComponents} from '../support/messages.js';

const open = useBrowser();
const chatWith = async (t, handle) =>
  open(t, await serve(t, {body: '<a2ui-chat agent="/agent"></a2ui-chat>', handle}));

const STREAMING_CARD = {url: '/rpc', capabilities: {streaming: true}};
const rpcEvent = (body) => `data: ${JSON.stringify({jsonrpc: '2.0', ...body})}\n\n`;

/** An agent that answers every message with exactly this text. */
const rpcAgent = (events) =>
  express()
    .get('/agent/.well-known/agent-card.json', (_, response) => response.json(STREAMING_CARD))
    .post('/rpc', (_, response) => response.type('text/event-stream').end(events));

test('a stream with passing faults ends in the right state, shows no fallback, and sends the agent no error', async (t) => {
  const halfway = gate();
  const root = (...children) => record('Column', 'root', {children});
  const agent = a2aAgent(
    async (reply) => {
      reply.status(createSurface());
      reply.status(setComponents([root('loading_title'), record('Spinner', 'loading_title')]));
      reply.status(setComponents([root('title'), record('Text', 'tit')]));
      await halfway;
      reply.status(
        setComponents([
          root('title', 'loading_body'),
          record('Text', 'title', {text: 'Ti'}),
          record('Row', 'loading_body', {children: []}),
        ]),
      );
      reply.status(
        setComponents([
          root('title', 'body'),
          record('Text', 'title', {text: 'Title'}),
          record('Text', 'body', {text: 'Body'}),
        ]),
      );
    },
    {version: '0.3'},
  );
  const page = await chatWith(t, agent);
  const conversation = converse(page, 'Go');
  await untilErrors(page, 2);
  assert.equal((await errorsOf(page)).length, 2);
  assert.equal(await page.getByText(/could not be displayed/).count(), 0);
  halfway.open();
  await conversation;
  await sees(page, 'Body');
  await sees(page, 'Title');
  assert.equal(agent.requests.length, 1);
});

test('an agent that answers each error with another fault hears of three, without the data model', async (t) => {
  const agent = a2aAgent((reply, count) =>
    reply.status([
      ...(count === 1 ? nameForm({sendDataModel: true}) : []),
      setComponents([record('Nope', 'x')]),
    ]),
  );
  const page = await chatWith(t, agent);
  await converse(page, 'Go');
  assert.equal(agent.requests.length, 4);
  for (const request of agent.requests.slice(1)) {
    assert.deepEqual(
      repliesOf(request).map(({error}) => error.code),
      ['VALIDATION_FAILED'],
    );
    assert.equal(request.message.metadata.a2uiClientDataModel, undefined);
  }
});

test('a button is busy while its action is in flight, and a failed task offers a retry with the form intact', async (t) => {
  const slow = gate();
  const agent = a2aAgent(async (reply, count) => {
    if (count === 1) {
      reply.status(nameForm());
      return;
    }
    await slow;
    if (count === 2) reply.end('FAILED', 'The database is away.');
    else reply.status('Saved.');
  });
  const page = await chatWith(t, agent);
  await say(page, 'Go');
  await page.getByLabel('Name').fill('Ada');
  await page.getByRole('button', {name: 'Save'}).dblclick();
  await page.locator('button[aria-busy]').waitFor();
  slow.open();
  await sees(page, 'Try again');
  assert.match((await errorsOf(page))[0].message, /The database is away/);
  assert.equal(agent.requests.length, 2);
  await press(page, 'Try again');
  await sees(page, 'Saved.');
  assert.deepEqual(repliesOf(agent.requests[2])[0].action.context, {name: 'Ada'});
});

test('reads each spelling of a data part, and keeps them when the connection drops mid-message', async (t) => {
  const [create, update] = note('Kept');
  const messageEvent = (parts) =>
    rpcEvent({id: 1, result: {kind: 'message', role: 'agent', parts}});
  const whole = messageEvent([
    {data: {value: [create]}, metadata: {mimeType: 'application/json+a2ui'}},
    {data: update, mimeType: A2UI_TYPE},
    // With no media type this is not A2UI, so it deletes nothing.
    {data: deleteSurface({surfaceId: 'note'})},
  ]);
  const cutOff = messageEvent([{text: 'Never finished'}]).slice(0, -20);
  const dropped = gate();
  const agent = express()
    .get('/.well-known/agent-card.json', (_, response) => response.json(STREAMING_CARD))
    .post('/rpc', async (_, response) => {
      response.type('text/event-stream').write(whole + cutOff);
      await dropped;
      response.destroy();
    });
  const page = await chatWith(t, agent);
  await say(page, 'Go');
  await sees(page, 'Kept');
  dropped.open();
  await sees(page, 'The answer was cut off.');
  await sees(page, 'Kept');
  assert.deepEqual(await errorCodesOf(page), ['STREAM_FAILED']);
});

const status = {state: 'working', message: {messageId: 'm', parts: [{text: 'So far'}]}};
const working = rpcEvent({result: {taskId: 't', status}});
const outOfQuota = rpcEvent({id: '0'.repeat(64), error: {code: -32603, message: 'Out of quota'}});

for (const [name, events, cause] of [
  ['ends before its task does', working, /still under way/],
  ['has an error event', `${working}event: error\n${outOfQuota}`, /Out of quota/],
]) {
  test(`a stream that ${name} is reported with its cause`, async (t) => {
    const page = await chatWith(t, rpcAgent(events));
    await converse(page, 'Hi');
    assert.deepEqual(await transcriptOf(page), ['Hi', 'So far']);
    assert.deepEqual(await errorCodesOf(page), ['STREAM_FAILED']);
    assert.match((await errorsOf(page))[0].message, cause);
  });
}

test('an answer whose result is null is a failed send', async (t) => {
  const page = await chatWith(t, rpcAgent('{"jsonrpc": "2.0", "result": null}'));
  await converse(page, 'Hi');
  assert.match((await errorsOf(page))[0].message, /no result/);
});
