import assert from 'node:assert/strict';
import {test} from 'node:test';
import express from 'express';
import {a2aAgent, A2UI_TYPE, extensionUri} from '../support/a2a-agent.js';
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
  until,
} from '../support/live.js';
import {
  BASIC_ID,
  createSurface,
  deleteSurface,
  record,
  setComponents,
} from '../support/messages.js';

const open = useBrowser();
const CHAT = '<a2ui-chat agent="/agent"></a2ui-chat>';
const chatWith = async (t, handle, body = CHAT) => open(t, await serve(t, {body, handle}));
const repliesOf = ({message}) => message.parts.flatMap(({data}) => data ?? []);

for (const version of ['1.0', '0.3']) {
  for (const streaming of [true, false]) {
    test(`holds a conversation over A2A ${version}, ${streaming ? 'streamed' : 'not streamed'}, and applies nothing twice`, async (t) => {
      const [create, ...rest] = nameForm({sendDataModel: true});
      const agent = a2aAgent(
        (reply, count) => {
          if (count === 1) {
            reply.status('Here is a form.', create);
            reply.artifact([rest[0]]);
            reply.artifact([rest.slice(1)], true);
            reply.end('INPUT_REQUIRED', 'Fill it in.');
          } else if (count === 2) {
            reply.end('COMPLETED', 'Saved.', note('Receipt'));
          }
        },
        {version, streaming},
      );
      const page = await chatWith(t, agent);
      await say(page, 'Hello');
      await page.getByLabel('Name').fill('Ada');
      await press(page, 'Save');
      await sees(page, 'Receipt');
      await say(page, 'Thanks');
      await idle(page);

      assert.deepEqual(await transcriptOf(page), [
        'Hello',
        'Here is a form.',
        '[main]',
        'Fill it in.',
        'Saved.',
        '[note]',
        'Thanks',
      ]);
      assert.deepEqual([await errorsOf(page), page.problems], [[], []]);
      const [first, second, third] = agent.requests;
      assert.equal(agent.requests.length, 3);
      assert.equal(
        first.method,
        {'1.0': ['SendMessage', 'SendStreamingMessage'], 0.3: ['message/send', 'message/stream']}[
          version
        ][Number(streaming)],
      );
      assert.equal(
        first.headers[version === '1.0' ? 'a2a-extensions' : 'x-a2a-extensions'],
        extensionUri('v0.9'),
      );
      for (const {message} of agent.requests)
        assert.ok(
          message.metadata.a2uiClientCapabilities['v0.9'].supportedCatalogIds.includes(BASIC_ID),
        );
      assert.deepEqual(
        repliesOf(second).map(({action}) => [action.name, action.context]),
        [['Save', {name: 'Ada'}]],
      );
      assert.equal(Array.isArray(second.message.parts[0].data), version === '1.0');
      assert.equal(second.message.parts[0].metadata.mimeType, A2UI_TYPE);
      assert.deepEqual(second.message.metadata.a2uiClientDataModel.surfaces, {main: {name: 'Ada'}});
      assert.ok(second.message.taskId && second.message.contextId);
      assert.deepEqual(
        [third.message.contextId, third.message.taskId],
        [second.message.contextId, undefined],
      );
    });
  }
}

test('picks the newest shared version, and inlines a custom catalog only where the card accepts that', async (t) => {
  const accepting = a2aAgent(() => {}, {
    offers: ['v0.9', 'v0.9.1', 'v7'],
    params: {acceptsInlineCatalogs: true},
  });
  const plain = a2aAgent(() => {}, {path: '/plain'});
  const page = await chatWith(
    t,
    express().use(accepting, plain),
    `${CHAT}<a2ui-chat agent="/plain"></a2ui-chat><a2ui-chat agent="/plain" text-only></a2ui-chat>`,
  );
  await page.evaluate(async () => {
    A2UI.registerCatalog(
      A2UI.defineCatalog({
        schema: {catalogId: 'shop', components: {Rating: {type: 'object'}}},
        extends: A2UI.basicCatalog,
      }),
    );
    for (const chat of document.querySelectorAll('a2ui-chat')) await chat.send('Hi');
  });
  const capabilities = ({message}) => message.metadata.a2uiClientCapabilities?.['v0.9'];
  assert.equal(accepting.requests[0].headers['a2a-extensions'], extensionUri('v0.9.1'));
  const shop = capabilities(accepting.requests[0]).inlineCatalogs.find(
    ({catalogId}) => catalogId === 'shop',
  );
  assert.ok(shop.components.Rating && shop.components.Text);
  assert.equal(capabilities(plain.requests[0]).inlineCatalogs, undefined);
  assert.deepEqual(
    [plain.requests[1].message.metadata, plain.requests[1].headers['a2a-extensions']],
    [{}, undefined],
  );
});

test('a restored conversation goes on with its waiting task, and repeats nothing', async (t) => {
  const agent = a2aAgent((reply, count) => {
    if (count > 1) return reply.end('COMPLETED', 'Saved.');
    reply.artifact([nameForm()]);
    return reply.end('INPUT_REQUIRED', 'Fill it in.');
  });
  const page = await chatWith(t, agent);
  await say(page, 'Hello');
  await idle(page);
  const saved = await page.locator('a2ui-chat').evaluate((chat) => JSON.stringify(chat.save()));
  await page.reload();
  await page.locator('a2ui-chat').evaluate((chat, text) => chat.restore(JSON.parse(text)), saved);
  await press(page, 'Save');
  await sees(page, 'Saved.');
  assert.deepEqual(
    [await transcriptOf(page), await errorsOf(page)],
    [['Hello', '[main]', 'Fill it in.', 'Saved.'], []],
  );
  assert.ok(agent.requests[1].message.taskId);
});

test("two agents on one engine cannot touch each other's surfaces, nor see each other's data", async (t) => {
  const first = a2aAgent((reply) => reply.status(nameForm({sendDataModel: true})));
  const second = a2aAgent(
    (reply, count) => count === 1 && reply.status([deleteSurface(), ...note('Mine')]),
    {path: '/second'},
  );
  const page = await chatWith(
    t,
    express().use(first, second),
    '<a2ui-provider><a2ui-surface id="a"></a2ui-surface></a2ui-provider>',
  );
  await page.evaluate(async () => {
    document.querySelector('#a').transport = A2UI.a2a('/agent');
    document.querySelector('a2ui-provider').transport = A2UI.a2a('/second');
    await document.querySelector('#a').send('Form, please');
  });
  await page.getByLabel('Name').fill('Secret');
  await page.evaluate(() => document.querySelector('a2ui-provider').send('Hi'));
  await until(() => second.requests.length === 2);
  await sees(page, 'Mine');
  assert.equal(await page.getByLabel('Name').inputValue(), 'Secret');
  assert.match(repliesOf(second.requests[1])[0].error.message, /belongs to another sender/);
  assert.doesNotMatch(JSON.stringify(second.requests), /Secret/);
  assert.equal(first.requests.length, 1);
});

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
  await say(page, 'Go');
  await until(async () => (await errorsOf(page)).length === 2);
  assert.equal(await page.getByText(/could not be displayed/).count(), 0);
  halfway.open();
  await sees(page, 'Body');
  await idle(page);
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
  await say(page, 'Go');
  await until(() => agent.requests.length === 4);
  await idle(page);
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
    if (count === 1) return reply.status(nameForm());
    await slow;
    return count === 2 ? reply.end('FAILED', 'The database is away.') : reply.status('Saved.');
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
  const event = (parts) =>
    `data: ${JSON.stringify({jsonrpc: '2.0', id: 1, result: {kind: 'message', role: 'agent', parts}})}\n\n`;
  const dropped = gate();
  const page = await chatWith(
    t,
    express()
      .get('/.well-known/agent-card.json', (_, response) =>
        response.json({url: '/rpc', capabilities: {streaming: true}}),
      )
      .post('/rpc', async (_, response) => {
        response
          .type('text/event-stream')
          .write(
            event([
              {data: {value: [create]}, metadata: {mimeType: 'application/json+a2ui'}},
              {data: update, mimeType: A2UI_TYPE},
              {data: deleteSurface({surfaceId: 'note'})},
            ]) + event([{text: 'Never finished'}]).slice(0, -20),
          );
        await dropped;
        response.destroy();
      }),
  );
  await say(page, 'Go');
  await sees(page, 'Kept');
  dropped.open();
  await sees(page, 'The answer was cut off.');
  await sees(page, 'Kept');
  assert.deepEqual(
    (await errorsOf(page)).map(({code}) => code),
    ['STREAM_FAILED'],
  );
});

test('asks again for a task that an agent without streaming is still working on', async (t) => {
  const methods = [];
  const task = (state, parts) => ({
    kind: 'task',
    id: 't',
    contextId: 'c',
    status: {state},
    artifacts: [{artifactId: 'a', parts}],
  });
  const page = await chatWith(
    t,
    express()
      .get('/agent/.well-known/agent-card.json', (_, response) => response.json({url: '/rpc'}))
      .post('/rpc', express.json(), ({body}, response) =>
        response.json({
          result:
            methods.push(body.method) === 1
              ? task('working', [{text: 'One'}])
              : task('completed', [{text: 'One'}, {text: ' two'}]),
        }),
      ),
  );
  await say(page, 'Go');
  await idle(page);
  assert.deepEqual(
    [methods, await transcriptOf(page)],
    [
      ['message/send', 'tasks/get'],
      ['Go', 'One two'],
    ],
  );
});

test("neither a card nor a redirect takes the host's headers to another origin", async (t) => {
  const tokens = [];
  const other = await serve(t, {
    handle(request, response) {
      if (request.method === 'POST') tokens.push(request.headers['x-token']);
      response
        .writeHead(200, {'access-control-allow-origin': '*', 'access-control-allow-headers': '*'})
        .end('{"result":{"message":{"parts":[{"text":"Hi"}]}}}');
    },
  });
  const app = express()
    .post('/moved', (_, response) => response.redirect(307, `${other}/rpc`))
    .use(
      a2aAgent(() => {}, {url: `${other}/rpc`}),
      a2aAgent(() => {}, {path: '/redirecting', url: '/moved'}),
    );
  const page = await chatWith(t, app, '<a2ui-surface></a2ui-surface>');
  const attempt = (url, options) =>
    page.evaluate(
      ([url, options]) => {
        const surface = Object.assign(document.querySelector('a2ui-surface'), {
          transport: A2UI.a2a(url, {headers: {'x-token': 'secret'}, ...options}),
        });
        return surface.send('Hi').then(
          () => 'sent',
          ({message}) => message,
        );
      },
      [url, options],
    );
  assert.match(await attempt('/agent'), /trustedOrigins/);
  assert.match(await attempt('/redirecting'), /redirect/);
  assert.deepEqual(tokens, []);
  assert.equal(await attempt('/agent', {trustedOrigins: [other]}), 'sent');
  assert.deepEqual(tokens, ['secret']);
});

const rpcAgent = (events) =>
  express()
    .get('/agent/.well-known/agent-card.json', (_, response) =>
      response.json({url: '/rpc', capabilities: {streaming: true}}),
    )
    .post('/rpc', (_, response) => response.type('text/event-stream').end(events));
const working = `data: ${JSON.stringify({jsonrpc: '2.0', result: {taskId: 't', status: {state: 'working', message: {parts: [{text: 'So far'}]}}}})}\n\n`;
const rpcError = `event: error\ndata: ${JSON.stringify({jsonrpc: '2.0', id: '0'.repeat(64), error: {code: -32603, message: 'Out of quota'}})}\n\n`;

for (const [name, events, cause] of [
  ['ends before its task does', working, /still under way/],
  ['has an error event', working + rpcError, /Out of quota/],
]) {
  test(`a stream that ${name} is reported with its cause`, async (t) => {
    const page = await chatWith(t, rpcAgent(events));
    await page.locator('a2ui-chat').evaluate((chat) => chat.send('Hi'));
    const errors = await errorsOf(page);
    assert.deepEqual(
      [await transcriptOf(page), errors.map(({code}) => code)],
      [['Hi', 'So far'], ['STREAM_FAILED']],
    );
    assert.match(errors[0].message, cause);
  });
}

test('an answer whose result is null is a failed send', async (t) => {
  const page = await chatWith(t, rpcAgent('{"jsonrpc": "2.0", "result": null}'));
  await page.locator('a2ui-chat').evaluate((chat) => chat.send('Hi'));
  assert.match((await errorsOf(page))[0].message, /no JSON-RPC result/);
});
