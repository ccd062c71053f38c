import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {after, before, test} from 'node:test';
import axe from 'axe-core';
import {examples} from '../../demo/examples/index.js';
import {startDemoServer} from '../../demo/server.js';
import {assertClean, transitionsEnded, useBrowser} from '../support/e2e.js';
import {errorsOf, press} from '../support/live.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const basic = JSON.parse(read('catalogs/basic/catalog.json'));
const extended = JSON.parse(read('catalogs/extended/catalog.json'));
const textOf = ({id, generate, file = `${id}.json`}) =>
  generate?.() ?? read(`demo/examples/${file}`);

const create = {version: 'v0.9.1', createSurface: {surfaceId: 's', catalogId: basic.catalogId}};
const update = (...components) => ({
  version: 'v0.9.1',
  updateComponents: {surfaceId: 's', components},
});
const rootText = (text, more) => update({id: 'root', component: 'Text', text, ...more});
const jsonLines = (...messages) => messages.map((message) => JSON.stringify(message)).join('\n');

const open = useBrowser();
let server;
before(async () => {
  server = await startDemoServer();
});
after(() => server.close());

async function openPlayground(t, id = '', options = {viewport: {width: 1440, height: 900}}) {
  const hash = id ? `#${id}` : '';
  const page = await open(t, `http://127.0.0.1:${server.address().port}/${hash}`, options);
  await page.locator('#verdict:not(:empty)').waitFor();
  return Object.assign(page, {surface: page.locator('a2ui-surface')});
}

const see = (scope, text) => scope.filter({hasText: text}).waitFor();
const settle = (page) =>
  page.surface.evaluate((surface) =>
    surface.updateComplete.then(() => new Promise(requestAnimationFrame)),
  );

async function visit(page, {id, title}) {
  await page.evaluate((hash) => location.assign(hash), `#${id}`);
  await page.locator('#title').getByText(title, {exact: true}).waitFor();
  await settle(page);
}

async function write(page, text) {
  await page.locator('.cm-content').focus();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

async function openFile(page, name, text) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Open')]);
  await chooser.setFiles({name, mimeType: 'application/json', buffer: Buffer.from(text)});
  await see(page.locator('#title'), name);
  await settle(page);
}

/** The underlined text of each problem. */
const marks = (page) => page.locator('.cm-lintRange-error').allTextContents();

async function violations(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const found = await page.evaluate(() =>
    window.axe.run({preload: false, resultTypes: ['violations']}),
  );
  return found.violations.flatMap(({id, nodes}) => nodes.map(({target}) => `${id}: ${target}`));
}

const allExamples = examples.map(textOf).join('\n');

test('the examples use every component', () => {
  const names = Object.keys({...basic.components, ...extended.components});
  const unused = names.filter((name) => !allExamples.includes(`"component": "${name}"`));
  assert.deepEqual(unused, []);
});

test('the examples use every function', () => {
  const isUsed = (name) =>
    allExamples.includes(`"call": "${name}"`) || allExamples.includes(`\${${name}(`);
  const unused = Object.keys(basic.functions).filter((name) => !isUsed(name));
  assert.deepEqual(unused, []);
});

test('every example but the faulty one renders without an error, and fits a phone', async (t) => {
  const page = await openPlayground(t, '', {viewport: {width: 360, height: 740}});
  for (const example of examples.filter(({id}) => id !== 'faulty')) {
    await page.getByRole('combobox', {name: 'Example'}).selectOption(example.id);
    await visit(page, example);
    await page.surface.getByRole('heading').or(page.surface.getByRole('table')).first().waitFor();
    assert.equal(await page.textContent('#verdict'), 'Valid', example.id);
    for (const selector of ['html', '#canvas']) {
      const overflow = await page
        .locator(selector)
        .evaluate((box) => box.scrollWidth - box.clientWidth);
      assert.equal(overflow, 0, `${example.id} overflows ${selector}`);
    }
    for (const [url] of textOf(example).matchAll(/\/examples\/media\/[\w.-]+/g)) {
      assert.ok(read(`demo${url}`));
    }
  }
  await assertClean(page);
});

test('typing shows in the data model, and an action in the log', async (t) => {
  const page = await openPlayground(t);
  await page.getByLabel('Booked for').fill('Alex Example');
  await see(page.locator('#data'), '"Alex Example"');
  await press(page, 'Reserve');
  assert.match(await page.getByRole('log').textContent(), /reserve.*"guest": "Alex Example"/s);
  await press(page, 'Clear');
  assert.equal(await page.getByRole('log').textContent(), '');
});

test('edits render live, and what was typed survives them, broken ones too, until Reset', async (t) => {
  const page = await openPlayground(t);
  const original = textOf(examples[0]);
  await page.getByLabel('Booked for').fill('Alex Example');
  await write(page, original.slice(0, -20));
  await page.locator('#paused').waitFor();
  assert.equal(await page.getByLabel('Booked for').inputValue(), 'Alex Example');
  await write(page, original.replace('"Slider"', '"Slide"'));
  await see(page.locator('#problems'), 'Slide');
  await write(page, original.replace('Booked for', 'Guest'));
  assert.equal(await page.getByLabel('Guest').inputValue(), 'Alex Example');
  await page.getByLabel('Validation').selectOption('lenient');
  await settle(page);
  assert.equal(await page.getByLabel('Guest').inputValue(), 'Alex Example');

  await page.getByRole('link', {name: 'Ferry times'}).click();
  await see(page.surface, 'North Quay');
  await page.goBack();
  await page.getByLabel('Guest').waitFor();
  await press(page, 'Reset');
  assert.equal(await page.getByLabel('Booked for').inputValue(), 'Sam Sample');
});

test('each fault is marked at its place, in every form of input', async (t) => {
  const page = await openPlayground(t);
  const messages = [create, rootText('Fine', {variant: 'h1'}), rootText('Hi', {variant: 'huge'})];
  const cases = {
    'list.json': [JSON.stringify(messages, null, 1), '"variant": "huge"'],
    'wrapped.json': [JSON.stringify({messages}), '"variant":"huge"'],
    'lines.jsonl': [jsonLines(...messages).replaceAll('\n', '\r\n\r\n'), '"variant":"huge"'],
    'one.json': [jsonLines(rootText('Hi')), '"surfaceId":"s"'],
    'missing.jsonl': [jsonLines(create, rootText()), '{"id":"root","component":"Text"}'],
    'escaped.jsonl': [jsonLines(create, rootText('Hi', {'a/b': 1})), '"a/b":1'],
    'kind.json': ['{"createSurfce": {}}', '"createSurfce"'],
    'not-a-message.json': ['[null]', 'null'],
    'comma.json': ['[\n{"deleteSurface": {"surfaceId": "s" "x": 1}}\n]', '"x"'],
    'unindented.json': [`[${jsonLines(create)},\n{"version": nope}]`, 'nope'],
    'word.jsonl': [`${jsonLines(create)}\n{"version": nope}\n${jsonLines(rootText('Hi'))}`, 'nope'],
    'cut.jsonl': [`{"version": "v0.9",\n${jsonLines(create)}`, ','],
    'url.jsonl': [
      jsonLines(create, update({id: 'root', component: 'Image', url: 'about:blank'})),
      '{"id":"root","component":"Image","url":"about:blank"}',
    ],
    'v0.8.json': [
      '{"surfaceUpdate": {"surfaceId": "s", "components": [{"id": "a", "component": {"Divider": {"axis": "up"}}}]}}',
      '"axis": "up"',
    ],
    '1.0.json': [
      textOf({id: 'film-night'}).replace('"component": "Card"', '"component": "Crad"'),
      '"component": "Crad"',
    ],
  };
  for (const [name, [text, marked]] of Object.entries(cases)) {
    await openFile(page, name, text);
    await see(page.locator('#verdict'), '1 problem');
    assert.equal((await marks(page)).join(''), marked, name);
  }
  await page.locator('#problems button').click();
  assert.equal(await page.evaluate(() => String(getSelection())), '"component": "Crad"');
  assert.deepEqual(page.problems, []);
});

test('lenient mode shows what strict mode rejects, with the same faults', async (t) => {
  const page = await openPlayground(t, 'faulty');
  await see(page.surface, 'Friday lunch');
  assert.equal(await page.textContent('#verdict'), '4 problems');
  assert.equal(await page.surface.getByRole('radio').count(), 0);
  await page.getByLabel('Validation').selectOption('lenient');
  await page.getByRole('radio', {name: 'Ramen'}).waitFor();
  assert.equal(await page.textContent('#verdict'), '4 problems');
  await page.getByLabel('Validation').selectOption('strict');
  await page.getByRole('radio', {name: 'Ramen'}).waitFor({state: 'detached'});
});

test('a stream can be stepped through and played', async (t) => {
  const page = await openPlayground(t, 'day-out');
  await page.getByLabel('Messages applied').press('Home');
  await page.locator('#blank').waitFor();
  for (let step = 0; step < 3; step++) await press(page, 'Next message');
  await see(page.surface, 'Looking for ideas');
  assert.equal(await page.textContent('#step'), '3 of 10 · updateDataModel');
  assert.equal(
    (await page.locator('.current-message').allTextContents()).join(''),
    read('demo/examples/day-out.jsonl').split('\n')[2],
  );
  await press(page, 'Previous message');
  await page.surface.filter({hasNotText: 'Looking for ideas'}).waitFor();
  await page.getByLabel('Messages applied').fill('8');
  await press(page, 'Play the messages');
  await see(page.surface, 'Keep this plan');
  assert.equal(await page.getAttribute('#play', 'aria-pressed'), 'false');
});

test('Stream shows a message before it is complete, and ends with a working surface', async (t) => {
  const page = await openPlayground(t);
  await openFile(
    page,
    'long.jsonl',
    jsonLines(
      create,
      update(
        {id: 'root', component: 'Column', children: ['first', 'last']},
        {id: 'first', component: 'Text', text: 'First word'},
        {id: 'last', component: 'Text', text: `${'word '.repeat(250)}last`},
      ),
    ),
  );
  await press(page, 'Stream');
  await page.surface.filter({hasText: 'First word', hasNotText: 'last'}).waitFor();
  await page.locator('#stream[aria-pressed=false]').waitFor();
  await see(page.locator('a2ui-surface:not([inert])'), 'word last');
  assert.deepEqual(await errorsOf(page), []);
});

test('a dropped file opens, unless it lands on a FileUpload, which keeps it in the page', async (t) => {
  const page = await openPlayground(t, 'repair-request');
  async function drop(target, file) {
    const dataTransfer = await page.evaluateHandle(({name, type, text}) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name, {type}));
      return transfer;
    }, file);
    await target.dispatchEvent('drop', {dataTransfer});
  }
  const picture = {
    name: 'chain.svg',
    type: 'image/svg+xml',
    text: read('demo/examples/media/coach.svg'),
  };
  await drop(page.getByText('or drop here'), picture);
  await see(page.locator('#data'), '"chain.svg"');
  await press(page, 'Ask for a quote');
  await see(page.getByRole('log'), '"blob:');
  const messages = {name: 'hello.jsonl', text: jsonLines(create, rootText('Dropped'))};
  await drop(page.locator('.cm-content'), messages);
  await see(page.surface, 'Dropped');
  assert.equal(await page.textContent('#title'), 'hello.jsonl');
  assert.equal(await page.textContent('#verdict'), 'Valid');
});

test('the long list reaches its last row with few rows built', async (t) => {
  const page = await openPlayground(t, 'parts-store');
  await see(page.surface, 'P-00001');
  await see(page.locator('#data'), '9950 more');
  await page.locator('#canvas').press('End');
  await see(page.surface, 'P-10000');
  assert.ok((await page.locator('a2ui-button').count()) < 500);
});

test('the switches change the theme, the scheme, the width and the language', async (t) => {
  const page = await openPlayground(t);
  const style = (name) =>
    page.locator('a2ui-card').evaluate((card, property) => getComputedStyle(card)[property], name);
  const backgrounds = [await style('backgroundColor')];
  await press(page, 'Dark mode');
  for (const theme of ['default', 'paper', 'pop', 'terminal']) {
    await page.getByLabel('Theme').selectOption(theme);
    backgrounds.push(await style('backgroundColor'));
  }
  assert.equal(new Set(backgrounds).size, 5);
  await page.getByLabel('Width').selectOption('phone');
  assert.equal((await page.surface.boundingBox()).width, 360);
  await page.getByLabel('Language').selectOption('de');
  await see(page.surface, '18 Juni');
  await page.getByLabel('Language').selectOption('ar-EG');
  await see(page.surface, 'يونيو');
  assert.equal(await style('direction'), 'rtl');
});

test('Tab leads through the whole page, past the editor', async (t) => {
  const page = await openPlayground(t);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  const reached = [];
  while (reached.at(-1) !== 'actions' && reached.length < 50) {
    await page.keyboard.press('Tab');
    const focused = await page.evaluate(() => {
      const {id, name, role, localName} = document.activeElement;
      return id || name || role || localName;
    });
    reached.push(focused);
  }
  assert.deepEqual(
    [...new Set(reached)],
    [
      'theme',
      'width',
      'language',
      'validation',
      'canvas',
      'a2ui-surface',
      'play',
      'previous',
      'next',
      'position',
      'stream',
      'reset',
      'open',
      'textbox',
      'data',
      'clear',
      'actions',
    ],
  );
});

test('the page passes axe in light and dark, and on a phone', async (t) => {
  const page = await openPlayground(t, 'faulty');
  await press(page, 'Order');
  assert.deepEqual(await violations(page), []);
  await press(page, 'Dark mode');
  await transitionsEnded(page);
  assert.deepEqual(await violations(page), []);
  await page.setViewportSize({width: 360, height: 740});
  await visit(page, examples[0]);
  assert.deepEqual(await violations(page), []);
});

test('plain.html works from disk', async (t) => {
  const page = await open(t, new URL('../../demo/plain.html', import.meta.url).href);
  await page.getByLabel('To', {exact: true}).fill('Alex Example');
  await see(page.locator('a2ui-surface'), 'Dear Alex Example, greetings from the harbour!');
  await press(page, 'Send');
  assert.deepEqual(JSON.parse(await page.textContent('main > output')).context, {
    to: 'Alex Example',
    picture: 'harbour',
  });
  assert.deepEqual(await violations(page), []);
  assert.deepEqual(page.problems, []);
});

test('the editor takes an answer in the notation, and underlines the line of a fault', async (t) => {
  const page = await openPlayground(t);
  await write(page, '<a2ui>\nroot = Card(["Parcel", Badge("On its way")])\n</a2ui>');
  await page.surface.getByText('On its way').waitFor();
  await see(page.locator('#verdict'), 'Valid');
  await write(page, '<a2ui>\nroot = Card(part)\npart = Bagde("x")\n</a2ui>');
  await see(page.locator('#problems'), 'did you mean "Badge"');
  assert.equal((await marks(page)).join(''), 'part = Bagde("x")');
});
