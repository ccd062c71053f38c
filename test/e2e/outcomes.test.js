// What the page says of each way in which a real connection can fail.
import assert from 'node:assert/strict';
import {once} from 'node:events';
import {createServer} from 'node:http';
import {test} from 'node:test';
import express from 'express';
import {WebSocketServer} from 'ws';
import {actionContextsOf, originOf, serve, useBrowser} from '../support/e2e.js';
import {idle, nameForm, note, press, say, sees, setTransport, until} from '../support/live.js';
import {bind, labelledButton, record, setData, surfaceOf} from '../support/messages.js';

const NOT_SENT = 'This was not sent.';
const NO_ANSWER = 'No answer came.';
const CHAT = '<a2ui-chat persist="case"></a2ui-chat>';

const open = useBrowser();
const show = (page, messages) =>
  page.locator('a2ui-chat').evaluate((chat, input) => chat.process(input), messages);
const retry = (page) => page.getByRole('button', {name: 'Try again'}).click();

/** The first request fails in the way given, and later ones are answered. */
async function startHttp(t, fail) {
  const bodies = [];
  const handle = express().post('/talk', express.json(), ({body}, response) => {
    bodies.push(body);
    if (bodies.length === 1) fail(response);
    else response.type('text/plain').end('Done');
  });
  const page = await open(t, await serve(t, {body: CHAT, handle}));
  await setTransport(page, 'http', '/talk');
  return {page, bodies};
}

const httpFailures = [
  ['401', NOT_SENT, (response) => response.sendStatus(401)],
  ['503', NOT_SENT, (response) => response.sendStatus(503)],
  ['a login page', NOT_SENT, (response) => response.send('<!doctype html><title>Sign in</title>')],
  ['500', NO_ANSWER, (response) => response.sendStatus(500)],
  ['504', NO_ANSWER, (response) => response.sendStatus(504)],
  ['JSON of another kind', NO_ANSWER, (response) => response.json({error: 'quota'})],
  ['half a message', NO_ANSWER, (response) => response.type('json').end('[{"createSurf')],
];

for (const [name, words, fail] of httpFailures) {
  test(`HTTP: after ${name} the page says "${words}", and a retry has the same id`, async (t) => {
    const {page, bodies} = await startHttp(t, fail);
    await say(page, 'Hi');
    await sees(page, words);
    await retry(page);
    await sees(page, 'Done');
    assert.deepEqual(bodies, [bodies[0], bodies[0]]);
  });
}

test('HTTP: offline, nothing is sent', async (t) => {
  const {page} = await startHttp(t, () => {});
  await page.context().setOffline(true);
  await say(page, 'Hi');
  await sees(page, NOT_SENT);
});

test('HTTP: a reload in the middle of an action keeps the form, and retries that action', async (t) => {
  const {page, bodies} = await startHttp(t, () => {});
  await show(page, nameForm());
  await page.getByLabel('Name').fill('Ada');
  await press(page, 'Save');
  await until(() => bodies.length);
  await page.reload();
  await setTransport(page, 'http', '/talk');
  await sees(page, NO_ANSWER);
  assert.equal(await page.getByLabel('Name').inputValue(), 'Ada');
  await retry(page);
  await sees(page, 'Done');
  assert.deepEqual(bodies[1], bodies[0]);
});

async function startSocket(t, onTurn, options) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const turns = [];
  const sockets = new WebSocketServer({server}).on('connection', (socket) => {
    socket.on('message', (data) => onTurn(socket, turns.push(JSON.parse(data))));
  });
  t.after(() => sockets.clients.forEach((socket) => socket.terminate()));
  const page = await open(t, await serve(t, {body: CHAT}));
  await setTransport(page, 'webSocket', originOf(t, server), {backoff: {first: 10}, ...options});
  return {page, turns, sockets};
}

test('WebSocket: a close before the answer is "no answer", and a retry has the same id', async (t) => {
  const onTurn = (socket, count) =>
    count === 1 ? socket.terminate() : socket.send('{"text":"Done"}');
  const {page, turns} = await startSocket(t, onTurn);
  await say(page, 'Hi');
  await sees(page, NO_ANSWER);
  assert.equal(await page.locator('[part~=notice]').count(), 1);
  await retry(page);
  await sees(page, 'Done');
  assert.equal(turns[1].messageId, turns[0].messageId);
});

test('WebSocket: a close in the middle of an answer says that it was cut off', async (t) => {
  const {page, sockets} = await startSocket(t, (socket) => socket.send('{"text":"So far"}'));
  await page.clock.setFixedTime(0);
  await say(page, 'Hi');
  await sees(page, 'So far');
  await idle(page);
  sockets.clients.forEach((socket) => socket.terminate());
  await sees(page, 'The answer was cut off.');
});

test("WebSocket: a ping, or another surface's news, is no answer if the socket then drops", async (t) => {
  const {page} = await startSocket(t, (socket) => {
    socket.send('{"type":"ping"}');
    socket.send(JSON.stringify(setData('/time', 1, {surfaceId: 'note'})), () => socket.terminate());
  });
  await show(page, [...nameForm(), ...note('Clock')]);
  await press(page, 'Save');
  await sees(page, NO_ANSWER);
});

test('WebSocket: a refresh long after an answer in words leaves a draft alone', async (t) => {
  const {page, sockets} = await startSocket(t, (socket) => socket.send('{"text":"Thanks"}'));
  await page.clock.install();
  const field = record('TextField', 'name', {label: 'Name', value: bind('/name')});
  await show(page, surfaceOf([field, labelledButton('Like')], {name: ''}));
  await page.getByLabel('Name').fill('Ada');
  await press(page, 'Like');
  await sees(page, 'Thanks');
  await page.clock.fastForward(5000);
  const refresh = JSON.stringify([setData('/', {name: '', online: 2}), ...note('Refreshed')]);
  sockets.clients.forEach((socket) => socket.send(refresh));
  await sees(page, 'Refreshed');
  assert.equal(await page.getByLabel('Name').inputValue(), 'Ada');
});

test('a double click reaches a quick agent once, over HTTP and over a WebSocket', async (t) => {
  const answer = JSON.stringify([setData('/status', 'paid'), ...note('Paid')]);
  const overHttp = await startHttp(t, (response) => response.type('json').end(answer));
  const overSocket = await startSocket(t, (socket) => socket.send(answer));
  for (const {page} of [overHttp, overSocket]) {
    await show(page, nameForm());
    await press(page, 'Save');
    await sees(page, 'Paid');
    await page.mouse.down({clickCount: 2});
    await page.mouse.up({clickCount: 2});
    assert.equal((await actionContextsOf(page)).length, 1);
  }
});

test('WebSocket: a silent server is "no answer" after the timeout', async (t) => {
  const {page} = await startSocket(t, () => {}, {timeout: 50});
  await say(page, 'Hi');
  await sees(page, NO_ANSWER);
});

test('WebSocket: an empty list is an answer, and the form then shows as sent', async (t) => {
  const {page, turns} = await startSocket(t, (socket) => socket.send('[]'));
  await show(page, nameForm());
  await press(page, 'Save');
  await page.locator('[aria-description=Sent]').click();
  await sees(page, 'This has been sent already.');
  assert.equal(turns.length, 1);
});
