import assert from 'node:assert/strict';
import {execFileSync} from 'node:child_process';
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {test} from 'node:test';
import express from 'express';
import {samples} from '../support/doc-samples.js';
import {actionContextsOf, serve, STRICT_CSP, useBrowser} from '../support/e2e.js';
import {errorsOf} from '../support/live.js';
import {bind, labelledButton, record, setComponents, surfaceOf} from '../support/messages.js';

const open = useBrowser();

const COMMAND = join(import.meta.dirname, '../../dist/src/cli/main.js');
const CATALOG = {
  catalogId: 'https://shop.example/catalog/v1',
  components: {
    Stepper: {
      type: 'object',
      properties: {
        value: {$ref: 'https://a2ui.org/specification/v0_9/common_types.json#/$defs/DynamicNumber'},
        step: {type: 'integer', minimum: 1, default: 2},
        unit: {type: 'string', pattern: '^[a-z]+$', maxLength: 5},
      },
      required: ['value'],
      additionalProperties: false,
    },
  },
};
const MAIN = `
  import schema from './catalog.compiled.js';

  class Stepper extends HTMLElement {
    constructor() {
      super();
      this.addEventListener('click', () => A2UI.emit(this, 'a2ui-input', {value: this.count + this.step}));
    }
    set value(count) {
      this.count = count;
      this.textContent = 'Count ' + count;
    }
  }
  A2UI.registerCatalog(A2UI.defineCatalog({schema, extends: A2UI.basicCatalog, elements: {Stepper}}));
`;

test('a catalog from "a2ui compile" works with the small build under the strict CSP', async (t) => {
  const folder = mkdtempSync(join(tmpdir(), 'a2ui-catalog-'));
  t.after(() => rmSync(folder, {recursive: true}));
  writeFileSync(join(folder, 'catalog.json'), JSON.stringify(CATALOG));
  writeFileSync(join(folder, 'main.js'), MAIN);
  execFileSync(process.execPath, [COMMAND, 'compile', 'catalog.json'], {cwd: folder});

  const page = await open(
    t,
    await serve(t, {
      script: 'a2ui.js',
      body: '<a2ui-surface></a2ui-surface><script type="module" src="/main.js"></script>',
      headers: {'content-security-policy': STRICT_CSP},
      handle: express().use(express.static(folder)),
    }),
  );
  const send = (messages) =>
    page.evaluate((input) => document.querySelector('a2ui-surface').process(input), messages);

  await t.test('it renders, takes its defaults and writes back', async () => {
    const records = [
      record('Stepper', 'stepper', {value: bind('/count'), unit: 'kg'}),
      labelledButton('Send', {count: bind('/count')}),
    ];
    await send(surfaceOf(records, {count: 3}, {catalogId: CATALOG.catalogId}));
    await page.getByText('Count 3').click();
    await page.getByRole('button', {name: 'Send'}).click();
    assert.deepEqual(await actionContextsOf(page), [{count: 5}]);
    assert.deepEqual(page.problems, []);
  });

  await t.test('its validators reject what the document forbids', async () => {
    await send(
      [{step: 0}, {unit: 'KG'}, {unit: 'kilograms'}].map((props) =>
        setComponents([record('Stepper', 'stepper', {value: 1, ...props})]),
      ),
    );
    const errors = await errorsOf(page);
    assert.deepEqual(
      errors.map(({path}) => path),
      ['/components/0/step', '/components/0/unit', '/components/0/unit'],
    );
    for (const {code} of errors) assert.equal(code, 'VALIDATION_FAILED');
    await page.getByText('Count 5').waitFor();
  });

  await t.test('a document that is not compiled is refused, with the remedy', async () => {
    await assert.rejects(
      page.evaluate((schema) => A2UI.defineCatalog({schema}), CATALOG),
      /a2ui compile/,
    );
  });
});

test('the first sample of docs/catalogs.md works as it is written', async (t) => {
  const firstSample = (language) =>
    samples.find((sample) => sample.page === 'docs/catalogs.md' && sample.language === language)
      .code;
  const code = firstSample('js');
  const messages = firstSample('json');
  assert.ok(code.trim().split('\n').length < 20);
  const page = await open(t, await serve(t));
  await page.addScriptTag({
    content: code.replace(/^import (.*) from 'a2ui-surface';/, 'const $1 = A2UI;'),
  });
  await page.evaluate((input) => document.querySelector('a2ui-surface').process(input), messages);
  await page.getByRole('button', {name: '3 likes'}).click();
  await page.getByRole('button', {name: '4 likes'}).waitFor();
  assert.deepEqual(page.problems, []);
});
