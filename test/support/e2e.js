// Real servers on loopback, and a real browser on the built files.
import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {after, before} from 'node:test';
import {launchChrome} from '../../scripts/find-browser.js';

export const STRICT_CSP = "default-src 'self'; require-trusted-types-for 'script'";

const readScript = (name) => readFileSync(new URL(`../../dist/${name}`, import.meta.url));

/** The origin of a listening server, which is closed when the test `t` ends. */
export function originOf(t, server) {
  t.after(() => {
    server.closeAllConnections();
    server.close();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * Starts a server for one test, and gives its origin. It serves /a2ui.js, /a2ui-full.js and a page at / that has `body`
 * and loads `script`. Other requests go to `handle`, which may be an Express app.
 */
export async function serve(
  t,
  {body = '<a2ui-surface></a2ui-surface>', script = 'a2ui-full.js', headers, handle} = {},
) {
  const server = createServer((request, response) => {
    if (/^\/a2ui(-full)?\.js$/.test(request.url))
      return response
        .writeHead(200, {'content-type': 'text/javascript'})
        .end(readScript(request.url.slice(1)));
    if (request.url === '/favicon.ico') return response.writeHead(204).end();
    if (request.url !== '/' || request.method !== 'GET')
      return handle ? handle(request, response) : response.writeHead(404).end();
    return response
      .writeHead(200, {'content-type': 'text/html; charset=utf-8', ...headers})
      .end(
        `<!doctype html><html lang="en"><title>Test</title><script src="/${script}"></script><main>${body}</main>`,
      );
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return originOf(t, server);
}

/**
 * Starts one browser for a test file, and gives `open(t, url, options)`. On the page that this resolves to, `page.problems`
 * lists console errors and uncaught exceptions, and the globals `actions` and `errors` list what surfaces raised.
 */
export function useBrowser(args) {
  let browser;
  before(async () => (browser = await launchChrome(args)));
  after(() => browser.close());
  return async (t, url, options) => {
    const context = await browser.newContext({locale: 'en-US', ...options});
    t.after(() => context.close());
    await context.route(
      ({protocol, hostname}) => protocol.startsWith('http') && hostname !== '127.0.0.1',
      (route) => route.abort(),
    );
    await context.addInitScript(() => {
      Object.assign(window, {actions: [], errors: []});
      addEventListener('a2ui-action', ({detail}) => window.actions.push(detail));
      addEventListener('a2ui-error', ({detail}) => window.errors.push(detail));
    });
    const page = Object.assign(await context.newPage(), {problems: []});
    page.setDefaultTimeout(15000);
    page.on('pageerror', (error) => page.problems.push(error.message));
    page.on(
      'console',
      (message) => message.type() === 'error' && page.problems.push(message.text()),
    );
    await page.goto(url);
    return page;
  };
}
