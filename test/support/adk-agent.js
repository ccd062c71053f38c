// An A2A 0.3 agent that sends scripted events, and the orders in which Google's ADK sends them.
import {randomUUID} from 'node:crypto';
import express from 'express';
import {extensionUri} from './a2a-agent.js';

export const words = (text, metadata) => ({kind: 'text', text, metadata});
export const thought = (text) => words(text, {adk_thought: true});
export const ui = (messages) =>
  messages.map((data) => ({kind: 'data', data, metadata: {mimeType: 'application/json+a2ui'}}));
export const toolCall = {kind: 'data', data: {name: 'f'}, metadata: {adk_type: 'function_call'}};

export function status(state, parts, metadata) {
  const message = parts && {kind: 'message', role: 'agent', messageId: randomUUID(), parts};
  return {kind: 'status-update', status: {state, message}, metadata};
}
export const working = (...texts) => texts.map((text) => status('working', [words(text)]));
export const artifact = (parts, {artifactId = randomUUID(), append = false} = {}) => ({
  kind: 'artifact-update',
  artifact: {artifactId, parts},
  append,
});

/** One response of a model: its `tokens`, if it streams, and then the whole of it. */
export const response = (tokens, whole = [words(tokens.join(''))], author = 'root') => ({
  tokens: tokens.map((token) => [typeof token === 'string' ? words(token) : token]),
  whole,
  metadata: {adk_author: author, adk_event_id: randomUUID()},
});

/** The default executor: a status for each event, and the last of them again as an artifact. */
export const byStatuses = (...responses) => [
  status('submitted'),
  status('working'),
  ...responses.flatMap(({tokens, whole, metadata}) =>
    [...tokens, whole].map((parts) => status('working', parts, metadata)),
  ),
  artifact(responses.at(-1).whole),
  status('completed'),
];

/** The newer executor: an artifact for each response, which the whole then replaces. */
export const byArtifacts = (...responses) => [
  status('working'),
  ...responses.flatMap(({tokens, whole, metadata: {adk_event_id: artifactId}}) => [
    ...tokens.map((parts, index) => artifact(parts, {artifactId, append: index > 0})),
    artifact(whole, {artifactId}),
  ]),
  status('completed'),
];

/** The task that the SDK makes of these events for a client that does not stream. */
function taskOf(events) {
  const artifacts = events.flatMap((event) => event.artifact ?? []);
  const statuses = events.flatMap((event) => event.status ?? []);
  return {
    kind: 'task',
    status: statuses.pop(),
    history: statuses.flatMap(({message}) => message ?? []),
    artifacts: [...new Map(artifacts.map((each) => [each.artifactId, each])).values()],
  };
}

/** Answers its nth request with `script(n)`. `app.requests` lists their bodies. */
export function eventAgent(script, {streaming = true} = {}) {
  const card = {url: '/rpc', capabilities: {streaming, extensions: [{uri: extensionUri('v0.9')}]}};
  const app = Object.assign(express(), {requests: []});
  return app
    .get('/agent/.well-known/agent-card.json', (_, reply) => reply.json(card))
    .post('/rpc', express.json(), ({body}, reply) => {
      const events = script(app.requests.push(body));
      const id = `task-${app.requests.length}`;
      const rpc = (result) => ({jsonrpc: '2.0', id: body.id, result: {contextId: 'c', ...result}});
      if (!streaming) return reply.json(rpc({id, ...taskOf(events)}));
      const lines = events.map(
        (event) => `data: ${JSON.stringify(rpc({taskId: id, ...event}))}\n\n`,
      );
      return reply.type('text/event-stream').end(lines.join(''));
    });
}
