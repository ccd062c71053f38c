import assert from 'node:assert/strict';
import {once} from 'node:events';
import {createServer} from 'node:http';
import {test} from 'node:test';
import express from 'express';
import {WebSocketServer} from 'ws';
import {assertClean, originOf, outlastMove, serve, STRICT_CSP, useBrowser} from '../support/e2e.js';
import {
  converse,
  errorCodesOf,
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
  until,
  untilErrors,
} from '../support/live.js';

const NORMAL_CLOSURE = 1000;

const open = useBrowser();
const sendHi = (page) => page.locator('a2ui-surface').evaluate((surface) => surface.send('Hi'));
const asLines = (messages) => messages.map((message) => `${JSON.stringify(message)}\n`).join('');

test('HTTP: a conversation under a strict CSP', async (t) => {
  const requests = [];
  const answers = [
    `Here you are.\n<a2ui-json>${JSON.stringify(nameForm({sendDataModel: true}))}</a2ui-json>\nAnything else?`,
    note('From events')
      .map((message) => `data: ${JSON.stringify(message)}\n\n`)
      .join(''),
    '',
  ];
  const handle = express().post('/talk', express.json(), ({headers, body}, response) => {
    const answer = answers[requests.length];
    requests.push({headers, body});
    response.type('text/plain').end(answer);
  });
  const page = await open(
    t,
    await serve(t, {
      body: '<a2ui-chat></a2ui-chat>',
      headers: {'content-security-policy': STRICT_CSP},
      handle,
    }),
  );
  await page.locator('a2ui-chat').evaluate((chat) => {
    chat.transport = A2UI.http('/talk', {headers: async () => ({authorization: 'Bearer t'})});
  });
  await say(page, 'Hi');
  await page.getByLabel('Name').fill('Ada');
  await press(page, 'Save');
  await say(page, 'Bye');
  await idle(page);

  await t.test('takes any framing back, raw model text included', async () => {
    // "Bye" may come before or after the answer to the action.
    const texts = (await transcriptOf(page)).filter((text) => text !== 'Bye');
    assert.deepEqual(
      texts.map((text) => text.trim()),
      ['Hi', 'Here you are.', '[main]', 'Anything else?', '[note]'],
    );
    await assertClean(page);
  });

  await t.test('sends words and actions in order', () => {
    const sent = requests.map(({body}) => body.text ?? body.messages[0].action.name);
    assert.deepEqual(sent, ['Hi', 'Save', 'Bye']);
  });

  await t.test('sends the data model along with words', () => {
    assert.deepEqual(requests[2].body.metadata.a2uiClientDataModel.surfaces, {main: {name: 'Ada'}});
  });

  await t.test("sends the host's headers and the same conversation id each time", () => {
    for (const {headers, body} of requests) {
      assert.equal(headers.authorization, 'Bearer t');
      assert.equal(body.conversationId, requests[0].body.conversationId);
    }
  });
});

test('HTTP: gets the actions of a surface that came from src, and sends nothing again by itself', async (t) => {
  const bodies = [];
  const handle = express()
    .get('/form', (_, response) => response.json(nameForm()))
    .post('/talk', express.json(), ({body}, response) => {
      bodies.push(body);
      if (bodies.length === 1) response.sendStatus(503);
      else response.json(note('Saved'));
    });
  const page = await open(
    t,
    await serve(t, {body: '<a2ui-surface src="/form"></a2ui-surface>', handle}),
  );
  await page.getByLabel('Name').fill('Ada');
  await setTransport(page, 'http', '/talk');
  await press(page, 'Save');
  await sees(page, 'This was not sent.');
  assert.match((await errorsOf(page))[0].message, /503/);
  assert.equal(bodies.length, 1);
  assert.equal(await page.getByLabel('Name').inputValue(), 'Ada');
  await press(page, 'Try again');
  await sees(page, 'Saved');
});

test('HTTP: text that cannot be read is reported in the version that the agent speaks', async (t) => {
  const replies = [];
  const handle = express().post('/talk', express.json(), ({body}, response) => {
    replies.push(...body.messages);
    const answer = '{"beginRendering": {"surfaceId": "main", "root": "top"}}\n{"broken": nope}';
    response.end(body.text ? answer : '');
  });
  const page = await open(t, await serve(t, {handle}));
  await setTransport(page, 'http', '/talk');
  await sendHi(page);
  await until(() => replies.length);
  // A v0.8 message has no version key.
  assert.deepEqual(Object.keys(replies[0]), ['error']);
  assert.equal(replies[0].error.code, 'INVALID_JSON');
});

test('HTTP: words show, as JSON or as events', async (t) => {
  const answers = [
    ['json', JSON.stringify({text: 'Plain.', messages: note('Card')})],
    ['text/event-stream', 'Trace: 1\ndata: In \n\ndata: tokens.\n\n'],
    ['text/event-stream', 'data\n\ndata: {"text":"As "}\n\ndata: {"text":"JSON."}\n\n'],
  ];
  const handle = express().post('/talk', (_, response) => {
    const [type, body] = answers.shift();
    response.type(type).end(body);
  });
  const page = await open(t, await serve(t, {body: '<a2ui-chat></a2ui-chat>', handle}));
  await setTransport(page, 'http', '/talk');
  for (const text of ['1', '2', '3']) await converse(page, text);
  assert.deepEqual(await transcriptOf(page), [
    '1',
    'Plain.',
    '[note]',
    '2',
    'In tokens.',
    '3',
    'As JSON.',
  ]);
  await assertClean(page);
});

test('HTTP: a login page in place of the answer is a failed send', async (t) => {
  const handle = (_, response) =>
    response.writeHead(200, {'content-type': 'text/html'}).end('<!doctype html><h1>Sign in</h1>');
  const page = await open(t, await serve(t, {handle}));
  await setTransport(page, 'http', '/talk');
  await assert.rejects(sendHi(page), /a web page/);
});

test('src: a request that stays open', async (t) => {
  const responses = [];
  const closed = [];
  const handle = ({url}, response) => {
    responses.push(response);
    response.on('close', () => closed.push(url));
    response.writeHead(200, {'content-type': 'application/jsonl'});
    response.write(asLines(note(`From ${url} ${responses.length}`)));
  };
  const body = '<a2ui-surface src="/a"></a2ui-surface>';
  const page = await open(t, await serve(t, {body, script: 'a2ui.js', handle}), {fakeClock: true});
  const surface = await page.locator('a2ui-surface').elementHandle();
  await sees(page, 'From /a 1');

  await t.test('is kept by an element that is moved', async () => {
    await surface.evaluate((element) => document.body.append(element));
    await outlastMove(page);
    responses[0].write(asLines(note('Still listening', 'later')));
    await sees(page, 'Still listening');
    assert.equal(responses.length, 1);
    assert.deepEqual(closed, []);
  });

  await t.test('is aborted by a new src', async () => {
    await surface.evaluate((element) => element.setAttribute('src', '/b'));
    await sees(page, 'From /b 2');
    await until(() => closed.includes('/a'));
  });

  await t.test(
    'is aborted when the element is detached, and made again on its return',
    async () => {
      await surface.evaluate((element) => element.remove());
      await outlastMove(page);
      await until(() => closed.includes('/b'));
      await surface.evaluate((element) => document.body.append(element));
      await sees(page, 'From /b 3');
    },
  );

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
  await untilErrors(page, 1);
  await sees(page, 'Kept');
  assert.deepEqual(await errorCodesOf(page), ['STREAM_FAILED']);
});

test('src: an empty response is reported, unless it says that there is nothing to show', async (t) => {
  const othersRead = gate();
  const handle = express()
    .get('/none', (_, response) => response.status(204).end())
    .get('/list', (_, response) => response.end('[]'))
    .get('/empty', (_, response) => othersRead.then(() => response.end()))
    .get('/blank', (_, response) => othersRead.then(() => response.end(' \n')));
  const body = ['none', 'list', 'empty', 'blank']
    .map((path) => `<a2ui-surface src="/${path}"></a2ui-surface>`)
    .join('');
  const page = await open(t, await serve(t, {body, handle, script: 'a2ui.js'}));
  // The two that must be reported come last, so a report of the others would be there by then.
  await page.waitForFunction(() =>
    ['/none', '/list'].every((path) => performance.getEntriesByName(location.origin + path).length),
  );
  othersRead.open();
  await untilErrors(page, 2);
  assert.deepEqual((await errorMessagesOf(page)).sort(), [
    'Loading "/blank" failed: The response is empty.',
    'Loading "/empty" failed: The response is empty.',
  ]);
});

test('the small build names the full one', async (t) => {
  const page = await open(t, await serve(t, {script: 'a2ui.js'}));
  const surface = page.locator('a2ui-surface');

  await t.test('for model text', async () => {
    await surface.evaluate((element) =>
      element.consume(new Response('Sure! <a2ui-json>[]</a2ui-json>')),
    );
    assert.match((await errorsOf(page))[0].message, /a2ui-full\.js/);
  });

  await t.test('for a transport', async () => {
    const assigning = surface.evaluate((element) => {
      element.transport = {send() {}};
    });
    await assert.rejects(assigning, /a2ui-full\.js/);
  });
});

test('WebSocket: connects again after a drop, keeps what was typed, and closes with its element', async (t) => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const sockets = [];
  const frames = [];
  let refusalsLeft = 0;
  function verifyClient() {
    if (refusalsLeft === 0) return true;
    refusalsLeft--;
    return false;
  }
  new WebSocketServer({server, verifyClient}).on('connection', (socket) => {
    sockets.push(socket);
    socket.on('message', (data) => {
      frames.push(JSON.parse(data));
      socket.send(JSON.stringify({text: 'Saved.'}));
    });
    socket.send(JSON.stringify([...nameForm(), ...note(`Connection ${sockets.length}`)]));
  });
  t.after(() => sockets.forEach((socket) => socket.terminate()));
  const page = await open(t, await serve(t, {body: '<a2ui-chat></a2ui-chat>'}));
  await setTransport(page, 'webSocket', originOf(t, server), {backoff: {first: 10}});
  await page.getByLabel('Name').fill('Ada');
  refusalsLeft = 3;
  sockets[0].terminate();
  await sees(page, 'Connection 2');
  await press(page, 'Save');
  await sees(page, 'Saved.');
  assert.deepEqual(
    frames.map(({messages}) => messages[0].action.context),
    [{name: 'Ada'}],
  );
  assert.deepEqual(await errorCodesOf(page), ['STREAM_FAILED']);
  const closed = once(sockets[1], 'close');
  await page.evaluate(() => document.querySelector('a2ui-chat').remove());
  const [closeCode] = await closed;
  assert.equal(closeCode, NORMAL_CLOSURE);
});
