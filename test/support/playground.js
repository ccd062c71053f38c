// The playground, on the demo server and in a real browser.
import {readFileSync} from 'node:fs';
import {after, before} from 'node:test';
import axe from 'axe-core';
import {startDemoServer} from '../../demo/server.js';
import {useBrowser} from './e2e.js';
import {press} from './live.js';

export const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
export const basic = JSON.parse(read('catalogs/basic/catalog.json'));
export const extended = JSON.parse(read('catalogs/extended/catalog.json'));
export const textOf = ({id, generate, file = `${id}.json`}) =>
  generate?.() ?? read(`demo/examples/${file}`);

export const create = {
  version: 'v0.9.1',
  createSurface: {surfaceId: 's', catalogId: basic.catalogId},
};
export const update = (...components) => ({
  version: 'v0.9.1',
  updateComponents: {surfaceId: 's', components},
});
export const rootText = (text, more) => update({id: 'root', component: 'Text', text, ...more});
export const jsonLines = (...messages) =>
  messages.map((message) => JSON.stringify(message)).join('\n');

/** Waits for the playground in `page`, and gives the page a `surface` and the `editor` that shows. */
export async function ready(page) {
  await page.locator('#verdict:not(:empty)').waitFor();
  const editor = page.getByRole('tabpanel').locator('.cm-content');
  return Object.assign(page, {surface: page.locator('a2ui-surface'), editor});
}

/** Starts a server and a browser for a test file. `openPlayground` takes the address's fragment. */
export function usePlayground() {
  const open = useBrowser();
  let server;
  before(async () => {
    server = await startDemoServer();
  });
  after(() => server.close());

  async function openPlayground(t, fragment = '', options = {}) {
    const url = `http://127.0.0.1:${server.address().port}/${fragment && `#${fragment}`}`;
    const permissions = ['clipboard-read', 'clipboard-write'];
    return ready(
      await open(t, url, {viewport: {width: 1440, height: 900}, permissions, ...options}),
    );
  }
  return {open, openPlayground};
}

export const see = (scope, text) => scope.filter({hasText: text}).waitFor();

export const settle = (page) =>
  page.surface.evaluate((surface) =>
    surface.updateComplete.then(() => new Promise(requestAnimationFrame)),
  );

export async function visit(page, {id, title}) {
  await page.evaluate((hash) => location.assign(hash), `#${id}`);
  await page.locator('#title').getByText(title, {exact: true}).waitFor();
  await settle(page);
}

async function selectAll(page) {
  await page.editor.focus();
  await page.keyboard.press('ControlOrMeta+a');
}

/** Types over the text that shows. */
export async function write(page, text) {
  await selectAll(page);
  await page.keyboard.insertText(text);
}

export async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await selectAll(page);
  await page.keyboard.press('ControlOrMeta+v');
}

export async function openFile(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open')]);
  await chooser.setFiles({name, mimeType: 'application/json', buffer: Buffer.from(text)});
  await see(page.locator('#title'), name);
  await settle(page);
}

/** The underlined text of each error, or of each problem of another severity. */
export const marks = (page, severity = 'error') =>
  page.locator(`.cm-lintRange-${severity}`).allTextContents();

export async function violations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(() =>
    window.axe.run({preload: false, resultTypes: ['violations']}),
  );
  return found.violations.flatMap(({id, nodes}) => nodes.map(({target}) => `${id}: ${target}`));
}
