import assert from 'node:assert/strict';
import {test} from 'node:test';
import {A2UIMiddleware} from '@ag-ui/a2ui-middleware';
import {AbstractAgent} from '@ag-ui/client';
import {build} from 'esbuild';
import express from 'express';
import {Observable} from 'rxjs';
import {serve, useBrowser} from '../support/e2e.js';
import {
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
const body = '<a2ui-chat></a2ui-chat>';
const sse = (event) => `data: ${JSON.stringify(event)}\n\n`;
const words = (messageId, ...deltas) => [
  {type: 'TEXT_MESSAGE_START', messageId, role: 'assistant'},
  ...deltas.map((delta) => ({type: 'TEXT_MESSAGE_CONTENT', messageId, delta})),
  {type: 'TEXT_MESSAGE_END', messageId},
];

/** Runs `script(input)`, a generator of events, behind the real middleware. */
function behindMiddleware(script, inputs) {
  class Scripted extends AbstractAgent {
    run(input) {
      inputs.push(input);
      return new Observable(
        (observer) =>
          void (async () => {
            const ids = {threadId: input.threadId, runId: input.runId};
            observer.next({type: 'RUN_STARTED', ...ids});
            for await (const event of script(input)) observer.next(event);
            observer.next({type: 'RUN_FINISHED', ...ids});
            observer.complete();
          })(),
      );
    }
  }
  return express().post('/run', express.json(), (request, response) => {
    response.type('text/event-stream');
    new A2UIMiddleware({injectA2UITool: true})
      .run(request.body, new Scripted())
      .subscribe({next: (event) => response.write(sse(event)), complete: () => response.end()});
  });
}

const CONNECT = {
  'a URL': (page) =>
    page.evaluate(() => void (document.querySelector('a2ui-chat').transport = A2UI.agUi('/run'))),
  async 'an agent from @ag-ui/client'(page) {
    const {outputFiles} = await build({
      stdin: {contents: 'export {HttpAgent} from "@ag-ui/client"', resolveDir: import.meta.dirname},
      bundle: true,
      write: false,
      globalName: 'AgUi',
    });
    await page.addScriptTag({content: outputFiles[0].text});
    await page.evaluate(
      () =>
        void (document.querySelector('a2ui-chat').transport = A2UI.agUi(
          new window.AgUi.HttpAgent({url: '/run'}),
        )),
    );
  },
};

for (const [kind, connect] of Object.entries(CONNECT)) {
  test(`given ${kind}, typed input survives the middleware's growing snapshots, and an action starts a run`, async (t) => {
    const typed = gate();
    const inputs = [];
    const args = JSON.stringify({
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
    const cut = args.indexOf('Coffee');
    const page = await open(
      t,
      await serve(t, {
        body,
        handle: behindMiddleware(async function* script() {
          if (inputs.length > 1) return yield* words('thanks', 'Saved.');
          yield* words('intro', 'Your ', 'order:');
          yield {type: 'TOOL_CALL_START', toolCallId: 'c1', toolCallName: 'render_a2ui'};
          yield {type: 'TOOL_CALL_ARGS', toolCallId: 'c1', delta: args.slice(0, cut)};
          await typed;
          yield {type: 'TOOL_CALL_ARGS', toolCallId: 'c1', delta: args.slice(cut)};
          yield {type: 'TOOL_CALL_END', toolCallId: 'c1'};
        }, inputs),
      }),
    );
    await connect(page);
    await say(page, 'Order');
    await sees(page, 'Tea');
    await page.getByLabel('Name').fill('Ada');
    typed.open();
    await sees(page, 'Coffee');
    await press(page, 'Save');
    await sees(page, 'Saved.');
    await idle(page);

    assert.deepEqual(await transcriptOf(page), ['Order', 'Your order:', '[order]', 'Saved.']);
    assert.deepEqual(await errorsOf(page), []);
    assert.deepEqual(inputs[1].forwardedProps.a2uiAction.userAction.context, {name: 'Ada'});
    assert.equal(inputs[1].threadId, inputs[0].threadId);
    assert.deepEqual(
      inputs[1].messages.slice(0, 2).map(({content}) => content),
      ['Order', 'Your order:'],
    );
    assert.ok(inputs[1].messages.some(({toolCalls}) => toolCalls?.[0].function.arguments === args));

    await page.locator('a2ui-chat').evaluate(async (chat) => {
      const saved = JSON.stringify(chat.save());
      chat.reset();
      await chat.send('Afresh');
      chat.restore(JSON.parse(saved));
      await chat.send('Back');
    });
    assert.deepEqual(
      inputs[2].messages.map(({content}) => content),
      ['Afresh'],
    );
    assert.deepEqual(
      inputs.map(({threadId}) => threadId === inputs[0].threadId),
      [true, true, false, true],
    );
    assert.deepEqual(
      [0, -1].map((index) => inputs[3].messages.at(index).content),
      ['Order', 'Back'],
    );
  });
}

test('a failed run is retried without saying the same twice, and deltas patch the last snapshot', async (t) => {
  const inputs = [];
  const activity = {messageId: 'a', activityType: 'a2ui-surface'};
  const page = await open(
    t,
    await serve(t, {
      body,
      handle: express().post('/run', express.json(), (request, response) => {
        const events =
          inputs.push(request.body) === 1
            ? [{type: 'RUN_ERROR', message: 'No quota.'}]
            : [
                {
                  type: 'ACTIVITY_SNAPSHOT',
                  ...activity,
                  content: {a2ui_operations: [...note('Before'), ...nameForm()]},
                },
                {
                  type: 'ACTIVITY_DELTA',
                  ...activity,
                  patch: [
                    {
                      op: 'replace',
                      path: '/a2ui_operations/1/updateComponents/components/1/text',
                      value: 'After',
                    },
                    ...[4, 3, 2].map((index) => ({
                      op: 'remove',
                      path: `/a2ui_operations/${index}`,
                    })),
                  ],
                },
                {type: 'RUN_FINISHED'},
              ];
        response.type('text/event-stream').end(events.map(sse).join(''));
      }),
    }),
  );
  await CONNECT['a URL'](page);
  await say(page, 'Hi');
  await press(page, 'Try again');
  await sees(page, 'After');
  await idle(page);
  assert.equal(await page.getByText(/Before|Name/).count(), 0);
  assert.deepEqual(
    inputs[1].messages.map(({content}) => content),
    ['Hi'],
  );
  assert.deepEqual(
    (await errorsOf(page)).map(({message}) => message),
    ['The message was not sent: The run failed: No quota.'],
  );
});

test('chunks without an id go on with their message, and a run that failed stays failed', async (t) => {
  const events = [
    {type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: 'Hel'},
    {type: 'TEXT_MESSAGE_CHUNK', delta: 'lo'},
    {type: 'RUN_ERROR', message: 'No quota.'},
    {type: 'RUN_FINISHED'},
  ];
  const page = await open(
    t,
    await serve(t, {body, handle: (_, response) => response.end(events.map(sse).join(''))}),
  );
  await CONNECT['a URL'](page);
  await page.locator('a2ui-chat').evaluate((chat) => chat.send('Hi'));
  assert.deepEqual(await transcriptOf(page), ['Hi', 'Hello']);
  assert.match((await errorsOf(page))[0].message, /No quota/);
});
