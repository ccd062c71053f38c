// Our executor, asked as the A2UI project's sample clients ask.
import assert from 'node:assert/strict';
import {randomUUID} from 'node:crypto';
import {it} from 'node:test';
import {AgentCard} from '@a2a-js/sdk';
import {DefaultRequestHandler, InMemoryTaskStore} from '@a2a-js/sdk/server';
import {agentCardHandler, jsonRpcHandler} from '@a2a-js/sdk/server/express';
import express from 'express';
import * as kit from '../../src/entries/agent.ts';
import {A2UI_TYPE, extensionUri} from '../support/a2a-agent.js';
import {bind, labelledButton, record, surfaceOf} from '../support/messages.js';
import {listen} from '../support/agent.js';

const catalogs = [kit.extendedCatalog, kit.basicCatalog];
const field = (more) => record('TextField', 'word', {label: 'Word', value: bind('/word'), ...more});
const form = (more) =>
  surfaceOf([field(more), labelledButton('Save', {word: bind('/word')})], {word: ''});

const messagesIn = (parts) => parts.flatMap(({data}) => data ?? []);
const textIn = (parts) => parts.map(({text}) => text ?? '').join('');

function pressIn(parts, word = 'Ada') {
  const {surfaceId} = messagesIn(parts)[0].createSurface;
  const timestamp = new Date().toISOString();
  const action = {name: 'Save', surfaceId, sourceComponentId: 'Save', timestamp, context: {word}};
  return {kind: 'data', data: {version: 'v0.9', action}, metadata: {mimeType: A2UI_TYPE}};
}

async function start(t, respond) {
  const card = AgentCard.fromJSON({
    name: 'Test',
    capabilities: {streaming: true, extensions: kit.agentCardExtensions({catalogs})},
    supportedInterfaces: ['1.0', '0.3'].map((protocolVersion) => ({
      url: '/rpc',
      protocolBinding: 'JSONRPC',
      protocolVersion,
    })),
  });
  const executor = kit.createExecutor({catalogs, respond});
  const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), executor);
  const legacyCompat = {enabled: true};
  const userBuilder = async (request) => ({userName: request.get('user')});
  const origin = await listen(
    t,
    express()
      .use('/card', agentCardHandler({agentCardProvider: requestHandler, legacyCompat}))
      .use('/rpc', jsonRpcHandler({requestHandler, userBuilder, legacyCompat})),
  );

  /** It sends no capabilities and no context id, and gives the parts that a sample would read. */
  async function send(content, {streams, messageId = randomUUID(), user = ''} = {}) {
    const part = typeof content === 'string' ? {kind: 'text', text: content} : content;
    const hint = {kind: 'data', data: {useStreaming: false}};
    const message = {kind: 'message', role: 'user', messageId, parts: [part, hint]};
    const method = streams ? 'message/stream' : 'message/send';
    const response = await fetch(new URL('/rpc', origin), {
      method: 'POST',
      headers: {'content-type': 'application/json', 'X-A2A-Extensions': extensionUri('v0.9'), user},
      body: JSON.stringify({jsonrpc: '2.0', id: 1, method, params: {message}}),
    });
    return (await response.text())
      .match(/\{.*\}/g)
      .map((json) => JSON.parse(json).result)
      .filter(({kind}) => kind === (streams ? 'status-update' : 'task'))
      .flatMap(({status}) => status.message?.parts ?? []);
  }
  return {origin, send};
}

/** Shows a form for any words, and notes each press with the words that began its conversation. */
async function startForms(t) {
  const openings = new Map();
  const presses = [];
  const agent = await start(t, async ({text, actions: [action], conversationId, send}) => {
    if (action) {
      presses.push([openings.get(conversationId), action.surfaceId, action.context.word]);
      return [{text: 'Saved.'}, {messages: surfaceOf([field()], {word: ''}, {surfaceId: 'next'})}];
    }
    openings.set(conversationId, text);
    await send('A form.');
    return [{messages: form()}];
  });
  return {...agent, presses};
}

it('has a 0.3 card', async (t) => {
  const {origin} = await startForms(t);
  const card = await (await fetch(new URL('/card', origin))).json();
  assert.equal(card.url, '/rpc');
  assert.match(card.protocolVersion, /^0\.3/);
  assert.ok(card.capabilities.extensions.some(({uri}) => uri === extensionUri('v0.9')));
});

for (const streams of [false, true]) {
  it(`answers in statuses, and takes a press with no context id, ${streams ? '' : 'not '}streamed`, async (t) => {
    const {send, presses} = await startForms(t);
    const first = await send('first', {streams});
    const second = await send('second', {streams});
    assert.equal(textIn(first), 'A form.');
    assert.deepEqual(kit.validateMessages(messagesIn(first)), []);
    assert.equal(textIn(await send(pressIn(second, 'B'), {streams})), 'Saved.');
    assert.equal(textIn(await send(pressIn(first, 'A'), {streams})), 'Saved.');
    assert.deepEqual(presses, [
      ['second', 'main', 'B'],
      ['first', 'main', 'A'],
    ]);
  });
}

it('gives the basic catalog to a client that sends only the header', async (t) => {
  const {send} = await start(t, ({catalog}) => catalog.id);
  assert.equal(textIn(await send('Hi')), kit.basicCatalog.id);
});

it('acts once on a press that is sent twice, also if its part has no type', async (t) => {
  const {send, presses} = await startForms(t);
  const press = {...pressIn(await send('Hi')), metadata: undefined};
  const messageId = randomUUID();
  const answers = await Promise.all([send(press, {messageId}), send(press, {messageId})]);
  assert.deepEqual(answers.map(textIn), ['Saved.', 'Saved.']);
  assert.equal(presses.length, 1);
});

it("refuses a press on another user's form, or on one that is named by its plain id", async (t) => {
  const {send, presses} = await startForms(t);
  await send(pressIn(await send('Hi', {user: 'ada'})), {user: 'bob'});
  await send(pressIn([{data: form()[0]}]), {user: 'ada'});
  assert.deepEqual(presses, []);
});

it('keeps an obscured value out of the task', async (t) => {
  const {send} = await start(t, ({actions: [action]}) =>
    action ? `Got ${action.context.word}.` : [{messages: form({variant: 'obscured'})}],
  );
  const answer = textIn(await send(pressIn(await send('Hi'), 'hunter2-hunter2')));
  assert.match(answer, /^Got /);
  assert.doesNotMatch(answer, /hunter2/);
});
