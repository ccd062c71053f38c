// Real servers on loopback, and a real browser on the built files.
import assert from 'node:assert/strict';
import {once} from 'node:events';
import {readFileSync} from 'node:fs';
import {createServer} from 'node:http';
import {after, before} from 'node:test';
import {launchChrome} from '../../scripts/find-browser.js';

export const STRICT_CSP = "default-src 'self'; require-trusted-types-for 'script'";

/** Well beyond the time for which a detached element counts as only being moved. */
const LONG_ABSENCE_MS = 1000;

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
 * Starts a server for one test, and gives its origin. It serves /a2ui.js, /a2ui-full.js and a page
 * at / that has `body` and loads `script`. Other requests go to `handle`, such as an Express app.
 */
export async function serve(
  t,
  {body = '<a2ui-surface></a2ui-surface>', script = 'a2ui-full.js', headers, handle} = {},
) {
  const head = `<!doctype html><html lang="en"><title>Test</title><script src="/${script}"></script>`;
  const server = createServer((request, response) => {
    const {method, url} = request;
    if (/^\/a2ui(-full)?\.js$/.test(url)) {
      response.writeHead(200, {'content-type': 'text/javascript'});
      response.end(readScript(url.slice(1)));
    } else if (url === '/favicon.ico') {
      response.writeHead(204).end();
    } else if (url === '/' && method === 'GET') {
      response.writeHead(200, {'content-type': 'text/html; charset=utf-8', ...headers});
      response.end(`${head}<main>${body}</main>`);
    } else if (handle) {
      handle(request, response);
    } else {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return originOf(t, server);
}

const isRemote = ({protocol, hostname}) => protocol.startsWith('http') && hostname !== '127.0.0.1';

/** Runs in the page. */
function recordSurfaceEvents() {
  window.actions = [];
  window.errors = [];
  addEventListener('a2ui-action', ({detail}) => window.actions.push(detail));
  addEventListener('a2ui-error', ({detail}) => window.errors.push(detail));
}

/**
 * Starts one browser for a test file, and gives `open(t, url, options)`, which resolves to a page.
 * `page.problems` lists console errors and uncaught exceptions, and the page's globals `actions`
 * and `errors` list what surfaces raised. The options are those of a Playwright context, plus
 * `fakeClock`, which lets the test move time on through `page.clock`.
 */
export function useBrowser(args) {
  let browser;
  before(async () => {
    browser = await launchChrome(args);
  });
  after(() => browser.close());

  return async (t, url, {fakeClock = false, ...options} = {}) => {
    const context = await browser.newContext({locale: 'en-US', ...options});
    t.after(() => context.close());
    await context.route(isRemote, (route) => route.abort());
    await context.addInitScript(recordSurfaceEvents);
    if (fakeClock) await context.clock.install();

    const page = await context.newPage();
    page.setDefaultTimeout(15000);
    page.problems = [];
    page.on('pageerror', (error) => page.problems.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error') page.problems.push(message.text());
    });
    await page.goto(url);
    return page;
  };
}

/** Asserts that no surface has raised an error, and that the console has none. */
export async function assertClean(page) {
  assert.deepEqual(await page.evaluate(() => window.errors), []);
  assert.deepEqual(page.problems, []);
}

/** The context of each action that the page's surfaces have raised. */
export const actionContextsOf = (page) =>
  page.evaluate(() => window.actions.map(({context}) => context));

/** Moves a fake clock on until a detached element would count as having left the page. */
export const outlastMove = (page) => page.clock.runFor(LONG_ABSENCE_MS);

/** Resolves once no CSS transition runs, in the document or in any shadow root. */
export const transitionsEnded = (page) =>
  page.locator('*').evaluateAll(async (elements) => {
    const roots = [document, ...elements.flatMap(({shadowRoot}) => shadowRoot ?? [])];
    const running = () =>
      roots
        .flatMap((root) => root.getAnimations())
        .filter((animation) => animation instanceof CSSTransition);
    // A transition of an inherited colour can start another one further down.
    while (running().length) await Promise.allSettled(running().map(({finished}) => finished));
  });
