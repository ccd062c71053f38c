// An agent on loopback, and a client of it that reads each event as it comes.
import {randomUUID} from 'node:crypto';
import {DefaultRequestHandler, InMemoryTaskStore} from '@a2a-js/sdk/server';
import {jsonRpcHandler, UserBuilder} from '@a2a-js/sdk/server/express';
import {EventSourceParserStream} from 'eventsource-parser/stream';
import express from 'express';
import * as kit from '../../src/entries/agent.ts';
import {listen} from './agent.js';
import {BASIC_ID} from './messages.js';

export const CAPABILITIES = {a2uiClientCapabilities: {'v0.9.1': {supportedCatalogIds: [BASIC_ID]}}};

function metadataOf({capabilities = CAPABILITIES, unanswered, surfaceIds, language}) {
  return {
    ...capabilities,
    a2uiSurfaceDelivery: {unanswered, surfaceIds, language, readsParts: true},
  };
}

function postJson(url, body, headers) {
  const init = {method: 'POST', headers: {'content-type': 'application/json', ...headers}};
  return fetch(url, {...init, body: JSON.stringify(body)});
}

async function* eventsOf(response) {
  if (!response.headers.get('content-type').includes('event-stream')) {
    yield await response.json();
    return;
  }
  const text = response.body.pipeThrough(new TextDecoderStream());
  for await (const {data} of text.pipeThrough(new EventSourceParserStream())) {
    yield JSON.parse(data);
  }
}

/** `read(json)` gives an `event`, its `pieces`, and whether it says that the turn `isAnswered`. */
async function follow(response, {onProgress, stopIf}, read) {
  const answer = {events: [], texts: [], messages: [], isAnswered: false};
  const texts = new Map();
  for await (const json of eventsOf(response)) {
    const {event, pieces, isAnswered} = read(json);
    answer.events.push(event);
    answer.isAnswered = isAnswered;
    for (const {id, text, messages = []} of pieces) {
      if (text) texts.set(id, (texts.get(id) ?? '') + text);
      answer.messages.push(...[messages].flat());
    }
    answer.texts = [...texts.values()];
    onProgress?.(answer);
    if (await stopIf?.(answer)) break;
  }
  return answer;
}

function withErrors(options) {
  const errors = [];
  return {errors, options: {onError: (error) => errors.push(error.message), ...options}};
}

/** Gives `send(textOrAction, options)`, and the `errors` that reached `onError`. */
export async function overHttp(t, given) {
  const {errors, options} = withErrors(given);
  const origin = await listen(t, kit.createNodeHandler(options));
  const talk = randomUUID();
  async function send(content, more = {}) {
    const {id: messageId = randomUUID(), conversationId = talk} = more;
    const said = typeof content === 'string' ? {text: content} : {messages: [content]};
    const body = {conversationId, messageId, ...said, metadata: metadataOf(more)};
    const response = await postJson(origin, body);
    if (!response.ok) return {isAnswered: false};
    return follow(response, more, (event) => ({
      event,
      pieces: [event],
      isAnswered: event.outcome === 'answered',
    }));
  }
  return {send, errors};
}

function readResult({result}) {
  const {artifact, parts, status} =
    result.artifactUpdate ?? result.statusUpdate ?? result.message ?? result;
  const pieces = (artifact?.parts ?? parts ?? []).map(({text, data}, index) => ({
    id: artifact?.artifactId ?? index,
    text,
    messages: data,
  }));
  return {event: result, pieces, isAnswered: Boolean(parts) || /completed/i.test(status?.state)};
}

/** The same through the real A2A SDK. It also gives `call(method, params)`. */
export async function overA2a(t, given, {isLegacy = false, streams = true} = {}) {
  const {errors, options} = withErrors(given);
  const card = {
    capabilities: {streaming: true, extensions: kit.agentCardExtensions(options)},
    supportedInterfaces: ['1.0', '0.3'].map((protocolVersion) => ({
      protocolBinding: 'JSONRPC',
      protocolVersion,
    })),
  };
  const handler = jsonRpcHandler({
    requestHandler: new DefaultRequestHandler(
      card,
      new InMemoryTaskStore(),
      kit.createExecutor(options),
    ),
    userBuilder: UserBuilder.noAuthentication,
    legacyCompat: {enabled: true},
  });
  const origin = await listen(t, express().use(handler));
  const call = (method, params) =>
    postJson(
      origin,
      {jsonrpc: '2.0', id: 1, method, params},
      isLegacy ? {} : {'A2A-Version': '1.0'},
    );
  const methods = isLegacy
    ? ['message/send', 'message/stream']
    : ['SendMessage', 'SendStreamingMessage'];

  async function send(content, more = {}) {
    const part =
      typeof content === 'string'
        ? {kind: 'text', text: content}
        : {kind: 'data', data: content, metadata: {mimeType: 'application/a2ui+json'}};
    const message = {
      ...(isLegacy ? {kind: 'message', role: 'user'} : {role: 'ROLE_USER'}),
      messageId: more.id ?? randomUUID(),
      contextId: 'talk',
      parts: [part],
      metadata: metadataOf(more),
    };
    return follow(await call(methods[Number(streams)], {message}), more, readResult);
  }
  return {send, call, errors};
}
