import assert from 'node:assert/strict';
import {once} from 'node:events';
import {createServer} from 'node:http';
import {test} from 'node:test';
import express from 'express';
import {WebSocketServer} from 'ws';
import {originOf, serve, STRICT_CSP, useBrowser} from '../support/e2e.js';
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

const open = useBrowser();

test('HTTP: takes any framing back, raw model text included, under a strict CSP', async (t) => {
  const requests = [];
  const answers = [
    `Here you are.\n<a2ui-json>${JSON.stringify(nameForm({sendDataModel: true}))}</a2ui-json>\nAnything else?`,
    note('From events')
      .map((message) => `data: ${JSON.stringify(message)}\n\n`)
      .join(''),
    '',
  ];
  const handle = express().post('/talk', express.json(), ({headers, body}, response) =>
    response.type('text/plain').end(answers[requests.push({headers, body}) - 1]),
  );
  const page = await open(
    t,
    await serve(t, {
      body: '<a2ui-chat></a2ui-chat>',
      headers: {'content-security-policy': STRICT_CSP},
      handle,
    }),
  );
  await page.evaluate(
    () =>
      void (document.querySelector('a2ui-chat').transport = A2UI.http('/talk', {
        headers: async () => ({authorization: 'Bearer t'}),
      })),
  );
  await say(page, 'Hi');
  await page.getByLabel('Name').fill('Ada');
  await press(page, 'Save');
  await say(page, 'Bye');
  await idle(page);
  assert.deepEqual(
    (await transcriptOf(page)).filter((text) => text !== 'Bye').map((text) => text.trim()),
    ['Hi', 'Here you are.', '[main]', 'Anything else?', '[note]'],
  );
  assert.deepEqual(
    requests.map(({body}) => body.text ?? body.messages[0].action.name),
    ['Hi', 'Save', 'Bye'],
  );
  assert.deepEqual(requests[2].body.metadata.a2uiClientDataModel.surfaces, {main: {name: 'Ada'}});
  assert.equal(
    new Set(requests.map(({headers, body}) => `${headers.authorization} ${body.conversationId}`))
      .size,
    1,
  );
  assert.deepEqual([await errorsOf(page), page.problems], [[], []]);
});

test('HTTP: gets the actions of a surface that came from src, and sends nothing again by itself', async (t) => {
  const bodies = [];
  const handle = express()
    .get('/form', (_, response) => response.json(nameForm()))
    .post('/talk', express.json(), ({body}, response) =>
      bodies.push(body) === 1 ? response.sendStatus(503) : response.json(note('Saved')),
    );
  const page = await open(
    t,
    await serve(t, {body: '<a2ui-surface src="/form"></a2ui-surface>', handle}),
  );
  await page.getByLabel('Name').fill('Ada');
  await page.evaluate(
    () => void (document.querySelector('a2ui-surface').transport = A2UI.http('/talk')),
  );
  await press(page, 'Save');
  await sees(page, 'This was not sent.');
  assert.match((await errorsOf(page))[0].message, /503/);
  assert.deepEqual([bodies.length, await page.getByLabel('Name').inputValue()], [1, 'Ada']);
  await press(page, 'Try again');
  await sees(page, 'Saved');
});

test('HTTP: text that cannot be read is reported in the version that the agent speaks', async (t) => {
  const replies = [];
  const handle = express().post('/talk', express.json(), ({body}, response) => {
    replies.push(...body.messages);
    response.end(
      body.text && '{"beginRendering": {"surfaceId": "main", "root": "top"}}\n{"broken": nope}',
    );
  });
  const page = await open(t, await serve(t, {handle}));
  await page
    .locator('a2ui-surface')
    .evaluate((element) => Object.assign(element, {transport: A2UI.http('/talk')}).send('Hi'));
  await until(() => replies.length);
  assert.deepEqual([Object.keys(replies[0]), replies[0].error.code], [['error'], 'INVALID_JSON']);
});

test('HTTP: a login page in place of the answer is a failed send', async (t) => {
  const handle = (_, response) =>
    response.writeHead(200, {'content-type': 'text/html'}).end('<!doctype html><h1>Sign in</h1>');
  const page = await open(t, await serve(t, {handle}));
  await assert.rejects(
    page
      .locator('a2ui-surface')
      .evaluate((element) => Object.assign(element, {transport: A2UI.http('/talk')}).send('Hi')),
    /a web page/,
  );
});

test('src: a new one aborts the request, a moved element keeps it, and a detached one fetches again', async (t) => {
  const [opened, closed] = [[], []];
  const handle = (request, response) => {
    opened.push(request.url);
    response.on('close', () => closed.push(request.url));
    response.writeHead(200, {'content-type': 'application/jsonl'}).write(
      note(`From ${request.url} ${opened.length}`)
        .map((message) => `${JSON.stringify(message)}\n`)
        .join(''),
    );
  };
  const page = await open(
    t,
    await serve(t, {body: '<a2ui-surface src="/a"></a2ui-surface>', script: 'a2ui.js', handle}),
  );
  const surface = await page.locator('a2ui-surface').elementHandle();
  await sees(page, 'From /a 1');
  await surface.evaluate((element) => document.body.append(element));
  await surface.evaluate(() => new Promise((resolve) => setTimeout(resolve, 150)));
  assert.deepEqual([opened, closed], [['/a'], []]);
  await surface.evaluate((element) => element.setAttribute('src', '/b'));
  await sees(page, 'From /b 2');
  await surface.evaluate((element) => element.remove());
  await until(() => closed.length === 2);
  await surface.evaluate((element) => document.body.append(element));
  await sees(page, 'From /b 3');
  assert.deepEqual(await errorsOf(page), []);
});

test('src: a connection dropped mid-message keeps what was complete, and is reported once', async (t) => {
  const shown = gate();
  const handle = async (_, response) => {
    response
      .writeHead(200)
      .write(JSON.stringify([...note('Kept'), ...note('Lost', 'other')]).slice(0, -20));
    await shown;
    response.destroy();
  };
  const page = await open(
    t,
    await serve(t, {body: '<a2ui-surface src="/ui"></a2ui-surface>', handle}),
  );
  await sees(page, 'Kept');
  shown.open();
  await until(async () => (await errorsOf(page)).length);
  await sees(page, 'Kept');
  assert.deepEqual(
    (await errorsOf(page)).map(({code}) => code),
    ['STREAM_FAILED'],
  );
});

test('src: an empty response is reported, unless it says that there is nothing to show', async (t) => {
  const handle = ({url}, response) =>
    response.writeHead(url === '/none' ? 204 : 200).end({'/blank': ' \n', '/list': '[]'}[url]);
  const body = ['none', 'list', 'empty', 'blank']
    .map((path) => `<a2ui-surface src="/${path}"></a2ui-surface>`)
    .join('');
  const page = await open(t, await serve(t, {body, handle, script: 'a2ui.js'}));
  await page.waitForLoadState('networkidle');
  await until(async () => (await errorsOf(page)).length > 1);
  assert.deepEqual(
    (await errorsOf(page)).map(({message}) => message).sort(),
    ['blank', 'empty'].map((path) => `Loading "/${path}" failed: The response is empty.`),
  );
});

test('the small build names the full one for model text and for transports', async (t) => {
  const page = await open(t, await serve(t, {script: 'a2ui.js'}));
  const surface = page.locator('a2ui-surface');
  await surface.evaluate((element) =>
    element.consume(new Response('Sure! <a2ui-json>[]</a2ui-json>')),
  );
  assert.match((await errorsOf(page))[0].message, /a2ui-full\.js/);
  await assert.rejects(
    surface.evaluate((element) => void (element.transport = {send() {}})),
    /a2ui-full\.js/,
  );
});

test('WebSocket: connects again after a drop, keeps what was typed, and closes with its element', async (t) => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const [sockets, frames] = [[], []];
  let refusals = 0;
  new WebSocketServer({server, verifyClient: () => refusals-- <= 0}).on('connection', (socket) => {
    sockets.push(socket);
    socket.on('message', (data) => {
      frames.push(JSON.parse(data));
      socket.send(JSON.stringify({text: 'Saved.'}));
    });
    socket.send(JSON.stringify([...nameForm(), ...note(`Connection ${sockets.length}`)]));
  });
  t.after(() => sockets.forEach((socket) => socket.terminate()));
  const page = await open(t, await serve(t, {body: '<a2ui-chat></a2ui-chat>'}));
  await page.evaluate(
    (url) =>
      void (document.querySelector('a2ui-chat').transport = A2UI.webSocket(url, {
        backoff: {first: 10},
      })),
    originOf(t, server),
  );
  await page.getByLabel('Name').fill('Ada');
  refusals = 3;
  sockets[0].terminate();
  await sees(page, 'Connection 2');
  await press(page, 'Save');
  await sees(page, 'Saved.');
  assert.deepEqual(
    frames.map(({messages}) => messages[0].action.context),
    [{name: 'Ada'}],
  );
  assert.deepEqual(
    (await errorsOf(page)).map(({code}) => code),
    ['STREAM_FAILED'],
  );
  const closed = once(sockets[1], 'close');
  await page.evaluate(() => document.querySelector('a2ui-chat').remove());
  assert.equal((await closed)[0], 1000);
});
