import assert from 'node:assert/strict';
import {test} from 'node:test';
import express from 'express';
import {
  a2aAgent,
  A2UI_TYPE,
  extensionsHeader,
  extensionUri,
  repliesOf,
} from '../support/a2a-agent.js';
import {assertClean, serve, useBrowser} from '../support/e2e.js';
import {
  errorsOf,
  idle,
  nameForm,
  note,
  press,
  say,
  sees,
  setTransport,
  transcriptOf,
  until,
} from '../support/live.js';
import {BASIC_ID, deleteSurface} from '../support/messages.js';

const open = useBrowser();
const CHAT = '<a2ui-chat agent="/agent"></a2ui-chat>';
const chatWith = async (t, handle, body = CHAT) => open(t, await serve(t, {body, handle}));

const METHODS = [
  {version: '1.0', streaming: true, method: 'SendStreamingMessage'},
  {version: '1.0', streaming: false, method: 'SendMessage'},
  {version: '0.3', streaming: true, method: 'message/stream'},
  {version: '0.3', streaming: false, method: 'message/send'},
];

function askForName(reply, count) {
  const [create, components, data] = nameForm({sendDataModel: true});
  if (count === 1) {
    reply.status('Here is a form.', create);
    reply.artifact([components]);
    reply.artifact([[data]], {append: true});
    reply.end('INPUT_REQUIRED', 'Fill it in.');
  } else if (count === 2) {
    reply.end('COMPLETED', 'Saved.', note('Receipt'));
  }
}

for (const {version, streaming, method} of METHODS) {
  test(`a conversation over A2A ${version}, ${streaming ? 'streamed' : 'not streamed'}`, async (t) => {
    const agent = a2aAgent(askForName, {version, streaming});
    const page = await chatWith(t, agent);
    await say(page, 'Hello');
    await page.getByLabel('Name').fill('Ada');
    await press(page, 'Save');
    await sees(page, 'Receipt');
    await say(page, 'Thanks');
    await idle(page);
    const [hello, save, thanks] = agent.requests;

    await t.test('shows each part once, in order', async () => {
      assert.deepEqual(await transcriptOf(page), [
        'Hello',
        'Here is a form.',
        '[main]',
        'Fill it in.',
        'Saved.',
        '[note]',
        'Thanks',
      ]);
      await assertClean(page);
    });

    await t.test(`makes one request a turn, by ${method}`, () => {
      assert.equal(agent.requests.length, 3);
      assert.equal(hello.method, method);
    });

    await t.test('announces the extension and the basic catalog', () => {
      assert.equal(hello.headers[extensionsHeader(version)], extensionUri('v0.9'));
      for (const {message} of agent.requests) {
        const {supportedCatalogIds} = message.metadata.a2uiClientCapabilities['v0.9'];
        assert.ok(supportedCatalogIds.includes(BASIC_ID));
      }
    });

    await t.test('sends the action in a data part, with the data model', () => {
      const replies = repliesOf(save);
      assert.equal(replies.length, 1);
      assert.equal(replies[0].action.name, 'Save');
      assert.deepEqual(replies[0].action.context, {name: 'Ada'});
      const [part] = save.message.parts;
      assert.deepEqual(part.data, replies[0], 'The Python SDK drops a list.');
      assert.equal(part.metadata.mimeType, A2UI_TYPE);
      assert.deepEqual(save.message.metadata.a2uiClientDataModel.surfaces, {main: {name: 'Ada'}});
    });

    await t.test('names the task only while it waits, and keeps the context', () => {
      assert.ok(save.message.taskId);
      assert.ok(save.message.contextId);
      assert.equal(thanks.message.taskId, undefined);
      assert.equal(thanks.message.contextId, save.message.contextId);
    });
  });
}

test('what a chat announces', async (t) => {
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
    const schema = {catalogId: 'shop', components: {Rating: {type: 'object'}}};
    A2UI.registerCatalog(A2UI.defineCatalog({schema, extends: A2UI.basicCatalog}));
    for (const chat of document.querySelectorAll('a2ui-chat')) await chat.send('Hi');
  });
  const [toAccepting] = accepting.requests;
  const [toPlain, textOnly] = plain.requests;
  const inlinedIn = ({message}) => message.metadata.a2uiClientCapabilities['v0.9'].inlineCatalogs;

  await t.test('is the newest version that both sides have', () => {
    assert.equal(toAccepting.headers['a2a-extensions'], extensionUri('v0.9.1'));
  });

  await t.test('has a custom catalog inline only where the card accepts that', () => {
    const shop = inlinedIn(toAccepting).find(({catalogId}) => catalogId === 'shop');
    assert.ok(shop.components.Rating);
    assert.ok(shop.components.Text);
    assert.equal(inlinedIn(toPlain), undefined);
  });

  await t.test('is nothing with text-only', () => {
    assert.deepEqual(textOnly.message.metadata, {});
    assert.equal(textOnly.headers['a2a-extensions'], undefined);
  });
});

test('a restored conversation goes on with its waiting task, and repeats nothing', async (t) => {
  const agent = a2aAgent((reply, count) => {
    if (count === 1) {
      reply.artifact([nameForm()]);
      reply.end('INPUT_REQUIRED', 'Fill it in.');
    } else {
      reply.end('COMPLETED', 'Saved.');
    }
  });
  const page = await chatWith(t, agent);
  await say(page, 'Hello');
  await idle(page);
  const saved = await page.locator('a2ui-chat').evaluate((chat) => JSON.stringify(chat.save()));
  await page.reload();
  await page.locator('a2ui-chat').evaluate((chat, text) => chat.restore(JSON.parse(text)), saved);
  await press(page, 'Save');
  await sees(page, 'Saved.');
  assert.deepEqual(await transcriptOf(page), ['Hello', '[main]', 'Fill it in.', 'Saved.']);
  assert.deepEqual(await errorsOf(page), []);
  assert.ok(agent.requests[1].message.taskId);
});

test("two agents on one engine cannot touch each other's surfaces, nor see each other's data", async (t) => {
  const first = a2aAgent((reply) => reply.status(nameForm({sendDataModel: true})));
  const second = a2aAgent(
    (reply, count) => {
      if (count === 1) reply.status([deleteSurface(), ...note('Mine')]);
    },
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

test('asks again for a task that an agent without streaming is still working on', async (t) => {
  const methods = [];
  const task = (state, parts) => ({
    kind: 'task',
    id: 't',
    contextId: 'c',
    status: {state},
    artifacts: [{artifactId: 'a', parts}],
  });
  const agent = express()
    .get('/agent/.well-known/agent-card.json', (_, response) => response.json({url: '/rpc'}))
    .post('/rpc', express.json(), ({body}, response) => {
      methods.push(body.method);
      const result =
        methods.length === 1
          ? task('working', [{text: 'One'}])
          : task('completed', [{text: 'One'}, {text: ' two'}]);
      response.json({result});
    });
  const page = await chatWith(t, agent);
  await say(page, 'Go');
  await idle(page);
  assert.deepEqual(methods, ['message/send', 'tasks/get']);
  assert.deepEqual(await transcriptOf(page), ['Go', 'One two']);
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
  async function sendTo(url, options) {
    await setTransport(page, 'a2a', url, {headers: {'x-token': 'secret'}, ...options});
    await page.locator('a2ui-surface').evaluate((surface) => surface.send('Hi'));
  }
  await assert.rejects(sendTo('/agent'), /trustedOrigins/);
  await assert.rejects(sendTo('/redirecting'), /redirect/);
  assert.deepEqual(tokens, []);
  await sendTo('/agent', {trustedOrigins: [other]});
  assert.deepEqual(tokens, ['secret']);
});
