import assert from 'node:assert/strict';
import {test} from 'node:test';
import express from 'express';
import {
  behindMiddleware,
  connectByUrl,
  CONNECTIONS,
  sse,
  toolCall,
  words,
} from '../support/ag-ui.js';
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
  transcriptOf,
} from '../support/live.js';
import {bind, labelledButton, record, template} from '../support/messages.js';

const open = useBrowser();
const chatWith = async (t, handle) =>
  open(t, await serve(t, {body: '<a2ui-chat></a2ui-chat>', handle}));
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

for (const [kind, connect] of CONNECTIONS) {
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

for (const [kind, connect] of CONNECTIONS) {
  test(`the middleware's model draws with the page's catalog, given ${kind}`, async (t) => {
    const inputs = [];
    const components = [
      record('Column', 'root', {children: ['shown', 'hidden']}),
      record('Badge', 'shown', {text: 'Shipped'}),
      record('Badge', 'hidden', {text: 'Lost', visible: false}),
    ];
    const script = () => toolCall('c', 'render_a2ui', {surfaceId: 'status', components});
    const page = await chatWith(t, behindMiddleware(script, inputs));
    await connect(page);
    await converse(page, 'Where is it?');
    await sees(page, 'Shipped');
    assert.equal(await page.getByText('Lost').count(), 0);
    assert.deepEqual(await errorsOf(page), []);
    assert.ok(inputs[0].context.some(({value}) => value.includes('"StatCard"')));
  });

  test(`a misfit patch, a snapshot, hidden roles and reasoning, given ${kind}`, async (t) => {
    const inputs = [];
    const form = {
      id: 'f',
      role: 'activity',
      activityType: 'a2ui-surface',
      content: {a2ui_operations: nameForm()},
    };
    const first = ({messages}) => [
      {type: 'STATE_DELTA', delta: [{op: 'replace', path: '/step', value: 1}]},
      {type: 'REASONING_MESSAGE_CHUNK', messageId: 'r', delta: 'Thinking.'},
      {type: 'REASONING_ENCRYPTED_VALUE', subtype: 'message', entityId: 'r', encryptedValue: 'x1'},
      {type: 'TEXT_MESSAGE_CHUNK', messageId: 'd', role: 'developer', delta: 'Be brief.'},
      ...words('streamed', 'One.'),
      {
        type: 'MESSAGES_SNAPSHOT',
        messages: [
          ...messages,
          {id: 's', role: 'system', content: 'Be kind.'},
          {id: 'stored', role: 'assistant', content: 'One.'},
          {id: 'two', role: 'assistant', content: 'Two.'},
          form,
        ],
      },
    ];
    const second = ({messages}) => [
      {
        type: 'MESSAGES_SNAPSHOT',
        messages: [...messages, form, {id: 'n', role: 'assistant', content: 'Saved.'}],
      },
    ];
    const script = (input) => (inputs.length === 1 ? first : second)(input);
    const body = '<a2ui-chat persist="thread"></a2ui-chat>';
    const page = await open(t, await serve(t, {body, handle: behindMiddleware(script, inputs)}));
    await connect(page);
    await converse(page, 'Hi');
    await page.getByLabel('Name').fill('Ada');
    await page.reload();
    await connect(page);
    await press(page, 'Save');
    await sees(page, 'Saved.');
    await idle(page);
    assert.deepEqual(await transcriptOf(page), ['Hi', 'One.', 'Two.', '[main]', 'Saved.']);
    assert.equal(await page.getByLabel('Name').inputValue(), 'Ada');
    assert.equal(inputs[1].messages.find(({role}) => role === 'reasoning').encryptedValue, 'x1');
    assert.deepEqual(await errorsOf(page), []);
  });
}
