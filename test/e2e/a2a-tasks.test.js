// The life of an A2A task, in both bindings: how it ends, is stopped, and is picked up again.
import assert from 'node:assert/strict';
import {test} from 'node:test';
import express from 'express';
import {a2aAgent} from '../support/a2a-agent.js';
import {eventAgent, status, toolCall, words} from '../support/adk-agent.js';
import {assertClean, serve, useBrowser} from '../support/e2e.js';
import {
  converse,
  errorMessagesOf,
  gate,
  idle,
  nameForm,
  press,
  say,
  sees,
  transcriptOf,
  until,
} from '../support/live.js';

const open = useBrowser();
const chatWith = async (t, handle) =>
  open(t, await serve(t, {body: '<a2ui-chat agent="/agent"></a2ui-chat>', handle}));

/** Lets a test cut the first stream. */
function withCuttableStream(agent) {
  const responses = [];
  const app = express().use((request, response, next) => {
    if (request.get('accept') === 'text/event-stream') responses.push(response);
    next();
  }, agent);
  return Object.assign(app, {cut: () => responses[0].destroy()});
}

for (const binding of ['JSONRPC', 'HTTP+JSON']) {
  for (const version of ['1.0', '0.3']) {
    const options = {binding, version};

    test(`Stop cancels the task over ${binding} ${version}`, async (t) => {
      const agent = a2aAgent(async (reply) => {
        reply.status('Working.');
        await gate();
      }, options);
      const page = await chatWith(t, agent);
      await say(page, 'Go');
      await sees(page, 'Working.');
      await press(page, 'Stop');
      await until(() => agent.cancelled.length === 1);
    });

    test(`a dropped stream over ${binding} ${version} ends with a task that has come to wait`, async (t) => {
      const dropped = gate();
      const agent = a2aAgent(async (reply) => {
        reply.status('Looking.');
        await dropped;
        app.cut();
        reply.end('INPUT_REQUIRED', 'Which day?');
      }, options);
      const app = withCuttableStream(agent);
      const page = await chatWith(t, app);
      await say(page, 'Go');
      await sees(page, 'Looking.');
      dropped.open();
      await idle(page);
      assert.deepEqual(await transcriptOf(page), ['Go', 'Looking.', 'Which day?']);
      assert.deepEqual(await errorMessagesOf(page), []);
    });

    for (const endsMeanwhile of [false, true]) {
      test(`a dropped stream over ${binding} ${version} is picked up ${endsMeanwhile ? 'after' : 'before'} its task ends`, async (t) => {
        const dropped = gate();
        const agent = a2aAgent(async (reply) => {
          reply.artifact(['One']);
          await dropped;
          app.cut();
          reply.artifact([' two'], {append: true});
          if (!endsMeanwhile) await sees(page, 'One two');
          reply.artifact([' three'], {append: true});
        }, options);
        const app = withCuttableStream(agent);
        const page = await chatWith(t, app);
        await say(page, 'Go');
        await sees(page, 'One');
        dropped.open();
        await idle(page);
        assert.deepEqual(await transcriptOf(page), ['Go', 'One two three']);
        assert.deepEqual(await errorMessagesOf(page), []);
        assert.equal(agent.requests.filter(({message}) => message).length, 1);
      });
    }
  }
}

for (const version of ['1.0', '0.3']) {
  for (const streaming of [true, false]) {
    test(`a conversation over HTTP+JSON ${version}, ${streaming ? '' : 'not '}streamed`, async (t) => {
      const agent = a2aAgent(
        (reply, count) =>
          count === 1
            ? reply.end('INPUT_REQUIRED', 'A form.', nameForm())
            : reply.artifact(['Saved.']),
        {binding: 'HTTP+JSON', version, streaming},
      );
      const page = await chatWith(t, agent);
      await converse(page, 'Go');
      await page.getByLabel('Name').fill('Ada');
      await press(page, 'Save');
      await sees(page, 'Saved.');
      assert.deepEqual(await transcriptOf(page), ['Go', 'A form.', '[main]', 'Saved.']);
      assert.match(JSON.stringify(agent.requests[1].message), /"context":\{"name":"Ada"\}/);
      await assertClean(page);
    });
  }
}

for (const [state, parts, shown] of [
  ['rejected', [words('We are closed.')], 'We are closed.'],
  ['canceled', [words('The shop called it off.')], 'The shop called it off.'],
  ['auth-required', [words('Connect your calendar.')], 'Connect your calendar.'],
  ['auth-required', [toolCall], 'The agent needs you to sign in before it can go on.'],
]) {
  test(`a task that is ${state} shows "${shown}"`, async (t) => {
    const page = await chatWith(
      t,
      eventAgent(() => [status(state, parts)]),
    );
    await converse(page, 'Hi');
    await sees(page, shown);
  });
}

test('an action that needs a sign-in is not marked as sent, and can be raised again', async (t) => {
  const answers = [
    ['COMPLETED', nameForm()],
    ['AUTH_REQUIRED', 'Sign in first.'],
    ['COMPLETED', 'Saved.'],
  ];
  const agent = a2aAgent((reply, count) => reply.end(...answers[count - 1]));
  const page = await chatWith(t, agent);
  await converse(page, 'Go');
  await press(page, 'Save');
  await sees(page, 'This was not completed.');
  await page.getByRole('button', {name: 'Save'}).press('Enter');
  await sees(page, 'Saved.');
  const [, first, second] = agent.requests.map(({message}) => message);
  assert.notEqual(second.messageId, first.messageId);
  assert.ok(second.taskId);
  assert.equal(await page.getByText('This was not completed.').count(), 0);
});

for (const [transport, body] of [
  ['JSONRPC', {jsonrpc: '2.0', error: {code: -32602, message: 'Too *long*.'}}],
  ['HTTP+JSON', {error: {code: 400, status: 'INVALID_ARGUMENT', message: 'Too *long*.'}}],
]) {
  test(`a ${transport} error under HTTP 400 shows its cause`, async (t) => {
    const card = {url: '/rpc', preferredTransport: transport};
    const agent = express()
      .get('/agent/.well-known/agent-card.json', (_, response) => response.json(card))
      .use('/rpc', (_, response) => response.status(400).json(body));
    const page = await chatWith(t, agent);
    await converse(page, 'Hi');
    await sees(page, 'Too *long*.');
    await sees(page, 'This was not sent.');
    assert.match((await errorMessagesOf(page))[0], /Too \*long\*/);
  });
}
