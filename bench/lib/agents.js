// Loopback agents that answer anything with the input of the current scenario's first step,
// each in its own wire format.
import express from 'express';
import {WebSocketServer} from 'ws';

const asEvents = (response, events) =>
  response.type('text/event-stream').send(events.map((event) => `data: ${event}\n\n`).join(''));

function inputOf(current) {
  current.input ??= JSON.parse(current.scenario).steps[0].input;
  return current.input;
}

export const agentRoutes = (current) =>
  express
    .Router()
    .post('/http', (_request, response) => response.type('json').send(inputOf(current)))
    .post('/a2a', (_request, response) =>
      asEvents(response, [
        `{"jsonrpc":"2.0","id":1,"result":{"message":{"messageId":"m","role":"ROLE_AGENT","parts":[{"mediaType":"application/a2ui+json","data":${inputOf(current)}}]}}}`,
      ]),
    )
    .post('/agUi', (_request, response) =>
      asEvents(response, [
        '{"type":"RUN_STARTED"}',
        `{"type":"ACTIVITY_SNAPSHOT","messageId":"m","activityType":"a2ui-surface","content":{"a2ui_operations":${inputOf(current)}}}`,
        '{"type":"RUN_FINISHED"}',
      ]),
    );

export function acceptSockets(server, current) {
  new WebSocketServer({server}).on('connection', (socket) =>
    socket.on('message', () => socket.send(inputOf(current))),
  );
}
