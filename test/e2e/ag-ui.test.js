import assert from 'node:assert/strict';
import {test} from 'node:test';
import {A2UIMiddleware} from '@ag-ui/a2ui-middleware';
import {AbstractAgent} from '@ag-ui/client';
import {build} from 'esbuild';
import express from 'express';
import {from} from 'rxjs';
import {serve, useBrowser} from '../support/e2e.js';
import {
  converse,
  errorMessagesOf,
  errorsOf,
  gate,
  idle,
  nameForm,
  note,
  press,
  say,
  sees,
  setTransport,
  transcriptOf,
} from '../support/live.js';
import {bind, labelledButton, record, template} from '../support/messages.js';

const open = useBrowser();
const chatWith = async (t, handle) =>
  open(t, await serve(t, {body: '<a2ui-chat></a2ui-chat>', handle}));
const sse = (event) => `data: ${JSON.stringify(event)}\n\n`;
const words = (messageId, ...deltas) => [
  {type: 'TEXT_MESSAGE_START', messageId, role: 'assistant'},
  ...deltas.map((delta) => ({type: 'TEXT_MESSAGE_CONTENT', messageId, delta})),
  {type: 'TEXT_MESSAGE_END', messageId},
];

/** Runs `script()`, a generator of events, behind the real middleware. Fills `inputs`. */
function behindMiddleware(script, inputs) {
  async function* wholeRun({threadId, runId}) {
    yield {type: 'RUN_STARTED', threadId, runId};
    yield* script();
    yield {type: 'RUN_FINISHED', threadId, runId};
  }
  class Scripted extends AbstractAgent {
    run(input) {
      inputs.push(input);
      return from(wholeRun(input));
    }
  }
  return express().post('/run', express.json(), (request, response) => {
    response.type('text/event-stream');
    new A2UIMiddleware({injectA2UITool: true})
      .run(request.body, new Scripted())
      .subscribe({next: (event) => response.write(sse(event)), complete: () => response.end()});
  });
}

const connectByUrl = (page) => setTransport(page, 'agUi', '/run');

async function connectByClient(page) {
  const {outputFiles} = await build({
    stdin: {contents: 'export {HttpAgent} from "@ag-ui/client"', resolveDir: import.meta.dirname},
    bundle: true,
    write: false,
    globalName: 'AgUi',
  });
  await page.addScriptTag({content: outputFiles[0].text});
  await page.locator('a2ui-chat').evaluate((chat) => {
    chat.transport = A2UI.agUi(new window.AgUi.HttpAgent({url: '/run'}));
  });
}

const contentsOf = ({messages}) => messages.map(({content}) => content);

const TOOL_ARGS = JSON.stringify({
  surfaceId: 'order',
  components: [
    record('Column', 'root', {children: ['name', 'list', 'Save']}),
    record('TextField', 'name', {label: 'Name', value: bind('/name')}),
    record('List', 'list', {children: template('/items', 'item')}),
    record('Text', 'item', {text: bind('title')}),
    ...labelledButton('Save', {name: bind('/name')}),
  ],
  data: {items: [{title: 'Tea'}, {title: 'Coffee'}]},
});

/** Streams the order form, and holds back its second item until `resumed` resolves. */
async function* orderEvents(resumed) {
  const cut = TOOL_ARGS.indexOf('Coffee');
  yield* words('intro', 'Your ', 'order:');
  yield {type: 'TOOL_CALL_START', toolCallId: 'c1', toolCallName: 'render_a2ui'};
  yield {type: 'TOOL_CALL_ARGS', toolCallId: 'c1', delta: TOOL_ARGS.slice(0, cut)};
  await resumed;
  yield {type: 'TOOL_CALL_ARGS', toolCallId: 'c1', delta: TOOL_ARGS.slice(cut)};
  yield {type: 'TOOL_CALL_END', toolCallId: 'c1'};
}

for (const [kind, connect] of [
  ['a URL', connectByUrl],
  ['an agent from @ag-ui/client', connectByClient],
]) {
  test(`a conversation through the middleware, given ${kind}`, async (t) => {
    const typed = gate();
    const inputs = [];
    const script = () => (inputs.length === 1 ? orderEvents(typed) : words('thanks', 'Saved.'));
    const page = await chatWith(t, behindMiddleware(script, inputs));
    await connect(page);
    await say(page, 'Order');
    await sees(page, 'Tea');
    await page.getByLabel('Name').fill('Ada');
    typed.open();
    await sees(page, 'Coffee');
    await press(page, 'Save');
    await sees(page, 'Saved.');
    await idle(page);
    const [order, save] = inputs;
    const chat = page.locator('a2ui-chat');
    const saved = await chat.evaluate((element) => JSON.stringify(element.save()));

    await t.test('shows each part once, in order', async () => {
      assert.deepEqual(await transcriptOf(page), ['Order', 'Your order:', '[order]', 'Saved.']);
      assert.deepEqual(await errorsOf(page), []);
    });

    await t.test('keeps typed input through the growing snapshots, for the action', () => {
      assert.deepEqual(save.forwardedProps.a2uiAction.userAction.context, {name: 'Ada'});
    });

    await t.test('runs the action in the same thread, with the history', () => {
      assert.equal(save.threadId, order.threadId);
      assert.deepEqual(contentsOf(save).slice(0, 2), ['Order', 'Your order:']);
      assert.ok(
        save.messages.some(({toolCalls}) => toolCalls?.[0].function.arguments === TOOL_ARGS),
      );
    });

    await t.test('starts a new thread when it is reset', async () => {
      await chat.evaluate((element) => element.reset());
      await converse(page, 'Afresh');
      assert.equal(inputs.length, 3);
      assert.deepEqual(contentsOf(inputs[2]), ['Afresh']);
      assert.notEqual(inputs[2].threadId, order.threadId);
    });

    await t.test('goes back to its thread when it is restored', async () => {
      await chat.evaluate((element, json) => element.restore(JSON.parse(json)), saved);
      await converse(page, 'Back');
      assert.equal(inputs.length, 4);
      assert.equal(inputs[3].threadId, order.threadId);
      assert.equal(contentsOf(inputs[3]).at(0), 'Order');
      assert.equal(contentsOf(inputs[3]).at(-1), 'Back');
    });
  });
}

test('a failed run is retried without saying the same twice, and deltas patch the last snapshot', async (t) => {
  const activity = {messageId: 'a', activityType: 'a2ui-surface'};
  const content = {a2ui_operations: [...note('Before'), ...nameForm()]};
  const patch = [
    {op: 'replace', path: '/a2ui_operations/1/updateComponents/components/1/text', value: 'After'},
    ...[4, 3, 2].map((index) => ({op: 'remove', path: `/a2ui_operations/${index}`})),
  ];
  const failure = [{type: 'RUN_ERROR', message: 'No quota.'}];
  const success = [
    {type: 'ACTIVITY_SNAPSHOT', ...activity, content},
    {type: 'ACTIVITY_DELTA', ...activity, patch},
    {type: 'RUN_FINISHED'},
  ];
  const inputs = [];
  const agent = express().post('/run', express.json(), (request, response) => {
    inputs.push(request.body);
    const events = inputs.length === 1 ? failure : success;
    response.type('text/event-stream').end(events.map(sse).join(''));
  });
  const page = await chatWith(t, agent);
  await connectByUrl(page);
  await say(page, 'Hi');
  await press(page, 'Try again');
  await sees(page, 'After');
  await idle(page);
  assert.equal(await page.getByText(/Before|Name/).count(), 0);
  assert.deepEqual(contentsOf(inputs[1]), ['Hi']);
  assert.deepEqual(await errorMessagesOf(page), [
    'The message got no answer: The run failed: No quota.',
  ]);
});

test('chunks without an id go on with their message, and a run that failed stays failed', async (t) => {
  const events = [
    {type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: 'Hel'},
    {type: 'TEXT_MESSAGE_CHUNK', delta: 'lo'},
    {type: 'RUN_ERROR', message: 'No quota.'},
    {type: 'RUN_FINISHED'},
  ];
  const page = await chatWith(t, (_, response) => response.end(events.map(sse).join('')));
  await connectByUrl(page);
  await converse(page, 'Hi');
  assert.deepEqual(await transcriptOf(page), ['Hi', 'Hello']);
  assert.match((await errorsOf(page))[0].message, /No quota/);
});
