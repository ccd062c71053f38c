import {once} from 'node:events';
import express from 'express';
import {acceptSockets, agentRoutes} from './agents.js';
import {fromRoot} from './contenders.js';

/** Cross-origin isolation makes `performance.now()` count in steps of 5 µs, not 100. */
const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

const picture = (hue) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="320" height="200"><path d="M0 0h320v200H0z" fill="hsl(${hue} 50% 60%)"/></svg>`;

/** Serves the page and its pictures on loopback, with the `script` and `scenario` of `current`. */
export async function startServer() {
  const current = {};
  const server = express()
    .set('etag', false)
    .use((_request, response, next) => {
      response.set(ISOLATION);
      next();
    })
    .get('/contender.js', (_request, response) => response.type('js').send(current.script))
    .get('/scenario.json', (_request, response) => response.type('json').send(current.scenario))
    .get('/pictures/:number.svg', (request, response) =>
      response.type('svg').send(picture(Number(request.params.number) * 30)),
    )
    .use('/agents', agentRoutes(current))
    .use('/page', express.static(fromRoot('bench/page')))
    .use('/inputs', express.static(fromRoot('bench/inputs')))
    .listen(0, '127.0.0.1');
  acceptSockets(server, current);
  await once(server, 'listening');
  return {
    current,
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close(),
  };
}
