import {once} from 'node:events';
import {pipeline} from 'node:stream/promises';
import {createOpenAICompatible} from '@ai-sdk/openai-compatible';
import {createNodeHandler, extendedCatalog} from 'a2ui-surface/agent';
import express from 'express';
import {fromRoot} from '../lib/contenders.js';

/** The addresses in a reply are made up, so nothing may load from them. */
const ONLY_LOOPBACK = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'";

const event = (choice) => `data: ${JSON.stringify({choices: [{index: 0, ...choice}]})}\n\n`;

async function* completionOf(tokens) {
  for await (const content of tokens) yield event({delta: {content}});
  yield `${event({delta: {}, finish_reason: 'stop'})}data: [DONE]\n\n`;
}

/** A model that replays its first answer, and has nothing to say to a repair call. */
function modelRoute(turn) {
  return (_request, response) => {
    turn.modelCalls++;
    const tokens = turn.modelCalls === 1 ? turn.replay : [];
    return pipeline(completionOf(tokens), response.type('text/event-stream'));
  };
}

function agentRoute({data}, origin) {
  const model = createOpenAICompatible({name: 'replay', baseURL: `${origin}/model`})('replay');
  return createNodeHandler({
    catalogs: [extendedCatalog],
    respond: (turn) => turn.stream({model, data}),
  });
}

/** Serves one `turn` on loopback: the page, the model, the agent, and the reply as plain text. */
export async function serveTurn(contender, turn) {
  const app = express();
  const server = app.listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  app
    .use((_request, response, next) => {
      response.set('Content-Security-Policy', ONLY_LOOPBACK);
      next();
    })
    .use('/page', express.static(fromRoot('bench/page')))
    .get('/contender.js', (_request, response) => response.type('js').send(contender.script))
    .get('/contender.css', (_request, response) => response.type('css').send(contender.styles))
    .get('/text', (_request, response) => pipeline(turn.replay, response.type('text/event-stream')))
    .post('/model/chat/completions', modelRoute(turn))
    .post('/agent', agentRoute(turn, origin));
  return {origin, close: () => server.close()};
}
