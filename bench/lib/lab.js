import {cpus, totalmem, type} from 'node:os';
import puppeteer from 'puppeteer-core';
import {CHROME_FLAGS, findChrome} from '../../scripts/find-browser.js';
import {Random} from '../inputs/random.js';
import {machineIsQuiet} from './quiet.js';
import {startServer} from './server.js';

const VIEWPORT = {width: 1280, height: 800};
const TIME_LIMIT_S = 60;

class TooSlow extends Error {
  constructor(timeLimitS) {
    super(`It took over ${timeLimitS} s.`);
    this.timeLimitS = timeLimitS;
  }
}

/** A browser and a server, which give each measurement a fresh page. */
export class Lab {
  static async open() {
    // Watching the network would have the page report each picture that it loads, on the clock.
    const browser = await puppeteer.launch({
      executablePath: findChrome(),
      args: CHROME_FLAGS,
      defaultViewport: VIEWPORT,
      networkEnabled: false,
    });
    return Object.assign(new Lab(), {
      browser,
      version: (await browser.version()).split('/')[1],
      server: await startServer(),
    });
  }

  get environment() {
    const hardware = `${cpus()[0].model}, ${cpus().length} cores, ${Math.round(totalmem() / 2 ** 30)} GB, ${type()}`;
    return `${hardware}; headless Chromium ${this.version} at ${VIEWPORT.width}x${VIEWPORT.height}`;
  }

  /** A scenario as the text that every contender is given. */
  generate(makeScenario, seed) {
    return Buffer.from(
      JSON.stringify(makeScenario({random: new Random(seed), origin: this.server.origin})),
    );
  }

  /**
   * Prepares `scenario` in a page with a process, cache and JIT of its own, and returns what
   * `meter({page, devtools})` reads from it. Any error in the page fails the measurement.
   */
  async measure(contender, scenario, meter, timeLimitS = TIME_LIMIT_S) {
    Object.assign(this.server.current, {
      script: Buffer.from(contender.script),
      scenario,
      input: undefined,
    });
    const context = await this.browser.createBrowserContext();
    let timer;
    try {
      const page = await context.newPage();
      const failure = new Promise((_resolve, reject) => {
        timer = setTimeout(() => reject(new TooSlow(timeLimitS)), timeLimitS * 1000);
        page.on('pageerror', reject);
        page.on('console', (message) => {
          if (message.type() === 'error') reject(new Error(message.text()));
        });
      });
      return await Promise.race([failure, this.#read(page, meter)]);
    } finally {
      clearTimeout(timer);
      await context.close();
    }
  }

  async #read(page, meter) {
    await page.goto(`${this.server.origin}/page/`);
    await page.evaluate(() => globalThis.driver.prepare());
    const devtools = await page.createCDPSession();
    await machineIsQuiet();
    return meter({page, devtools});
  }

  async close() {
    await this.browser.close();
    this.server.close();
  }
}
