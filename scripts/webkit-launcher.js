// Runs web-test-runner in WebKitGTK, over W3C WebDriver.
// Needs Debian's webkit2gtk-driver and a display (xvfb-run).
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {createServer} from 'node:net';
import {setTimeout as sleep} from 'node:timers/promises';
import {onPath} from './find-browser.js';

const POLL_MS = 100;
const MOST_POLLS = 100;
/** GTK counts clicks by the clock, and a surface ignores the second of a double click. */
const DOUBLE_CLICK_MS = 550;

const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: ' ',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
};

const keyAction = (type, key) => ({type, value: KEYS[key] ?? key});
const keyPress = (key) => [keyAction('keyDown', key), keyAction('keyUp', key)];
const mouseMove = (x, y) => ({type: 'pointerMove', x, y, duration: 0});
const mouseAction = (type, {button = 'left'}) => ({
  type,
  button: ['left', 'middle', 'right'].indexOf(button),
});

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const {port} = server.address();
  await once(server.close(), 'close');
  return port;
}

export class WebKitLauncher {
  name = 'WebKitGTK';
  // The runner's input commands work only with launcher types that they know,
  // so `getPage` answers as Puppeteer's does.
  type = 'puppeteer';
  #driver;
  #base;
  #started;
  #pages = new Map();
  #lastClickTime = 0;

  async #request(method, path, body) {
    const response = await fetch(this.#base + path, {method, body: body && JSON.stringify(body)});
    const {value} = await response.json();
    if (!response.ok) {
      throw new Error(`WebDriver refused ${method} ${path}: ${value.error}. ${value.message}`);
    }
    return value;
  }

  /** The driver announces nothing when it is ready, so it is asked until it answers. */
  async #waitForDriver() {
    for (let poll = 0; poll <= MOST_POLLS; poll++) {
      const status = await this.#request('GET', '/status').catch(() => undefined);
      if (status) return;
      await sleep(POLL_MS);
    }
    throw new Error('WebKitWebDriver did not start.');
  }

  async #start() {
    const path = onPath('WebKitWebDriver');
    if (!path) throw new Error('WebKitWebDriver is not on the PATH. Install webkit2gtk-driver.');
    if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      throw new Error('WebKitGTK needs a display. Run under xvfb-run.');
    }
    const port = await freePort();
    this.#driver = spawn(path, [`--port=${port}`], {stdio: 'ignore'});
    this.#base = `http://127.0.0.1:${port}`;
    await this.#waitForDriver();
    const {sessionId, capabilities} = await this.#request('POST', '/session', {capabilities: {}});
    this.#base += `/session/${sessionId}`;
    this.version = capabilities.browserVersion;
    await this.setViewport({width: 800, height: 600});
  }

  /** One WebDriver command, in the browser that the first of them starts. */
  async command(method, path, body) {
    this.#started ??= this.#start();
    await this.#started;
    return this.#request(method, path, body);
  }

  async setViewport({width, height}) {
    const script = 'return [outerWidth - innerWidth, outerHeight - innerHeight]';
    const [frameWidth, frameHeight] = await this.#request('POST', '/execute/sync', {
      script,
      args: [],
    });
    await this.#request('POST', '/window/rect', {
      width: width + frameWidth,
      height: height + frameHeight,
    });
  }

  getPage() {
    const perform = (type, actions) =>
      this.command('POST', '/actions', {actions: [{type, id: type, actions}]});
    const keys = (...actions) => perform('key', actions);
    const pointer = (...actions) => perform('pointer', actions);
    return {
      setViewport: (size) => this.setViewport(size),
      keyboard: {
        down: (key) => keys(keyAction('keyDown', key)),
        up: (key) => keys(keyAction('keyUp', key)),
        press: (key) => keys(...keyPress(key)),
        type: (text) => keys(...[...text].flatMap(keyPress)),
      },
      mouse: {
        move: (x, y) => pointer(mouseMove(x, y)),
        down: (options) => pointer(mouseAction('pointerDown', options)),
        up: (options) => pointer(mouseAction('pointerUp', options)),
        click: async (x, y, options) => {
          await sleep(Math.max(0, this.#lastClickTime + DOUBLE_CLICK_MS - performance.now()));
          await pointer(
            mouseMove(x, y),
            mouseAction('pointerDown', options),
            mouseAction('pointerUp', options),
          );
          this.#lastClickTime = performance.now();
        },
      },
    };
  }

  async startSession(id, url) {
    this.#pages.set(id, url);
    await this.command('POST', '/url', {url});
  }

  startDebugSession(id, url) {
    return this.startSession(id, url);
  }

  isActive(id) {
    return this.#pages.has(id);
  }

  getBrowserUrl(id) {
    return this.#pages.get(id);
  }

  async stopSession(id) {
    this.#pages.delete(id);
    return {};
  }

  async stop() {
    try {
      if (this.version) await this.#request('DELETE', '');
    } finally {
      this.#driver?.kill();
    }
  }
}
