import assert from 'node:assert/strict';
import {test} from 'node:test';
import {examples} from '../../demo/examples/index.js';
import {actionContextsOf, assertClean, transitionsEnded} from '../support/e2e.js';
import {errorsOf, press} from '../support/live.js';
import {
  basic,
  create,
  extended,
  jsonLines,
  marks,
  openFile,
  read,
  rootText,
  see,
  settle,
  textOf,
  update,
  usePlayground,
  violations,
  visit,
  write,
} from '../support/playground.js';

const {open, openPlayground} = usePlayground();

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
    'not-a-message.json': ['[null]', '[null]'],
    'ellipsis.json': ['[\n{"deleteSurface": {"surfaceId": "s" ...}}\n]', '...'],
    'unindented.json': [
      `[${jsonLines(create)},${jsonLines(rootText('Hi'))},\n{"version": nope}]`,
      'nope',
    ],
    'word.jsonl': [`${jsonLines(create)}\n{"version": nope}\n${jsonLines(rootText('Hi'))}`, 'nope'],
    'cut.jsonl': [`{"version": "v0.9",\n${jsonLines(create, rootText('Hi'))}`, ','],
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
    await see(page.locator('#verdict'), /^1 error/);
    assert.equal((await marks(page)).join(''), marked, name);
  }
  await page.locator('#problems .error button').click();
  assert.equal(await page.evaluate(() => String(getSelection())), '"component": "Crad"');
  assert.deepEqual(page.problems, []);
});

test('a missing comma, which a page mends, is a warning at its place', async (t) => {
  const page = await openPlayground(t);
  await openFile(
    page,
    'comma.txt',
    jsonLines(create, rootText('Hi')).replace(',"text"', ' "text"'),
  );
  await see(page.locator('#verdict'), /^1 warning/);
  assert.deepEqual(await marks(page, 'warning'), ['"text"']);
});

test('lenient mode shows what strict mode rejects, with the same faults', async (t) => {
  const page = await openPlayground(t, 'faulty');
  await see(page.surface, 'Friday lunch');
  assert.equal(await page.textContent('#verdict'), '4 errors');
  assert.equal(await page.surface.getByRole('radio').count(), 0);
  await page.getByLabel('Validation').selectOption('lenient');
  await page.getByRole('radio', {name: 'Ramen'}).waitFor();
  assert.equal(await page.textContent('#verdict'), '4 errors');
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
  await see(page.surface, 'word last');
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
  await drop(page.editor, messages);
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
  await page.getByLabel('Arrival').fill('2099-06-18');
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
      'new',
      'open',
      'download',
      'share',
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
      'inspect',
      'stream',
      'text-tab',
      'undo',
      'redo',
      'reset',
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

test('the editor takes an answer in the notation, and underlines a fault', async (t) => {
  const page = await openPlayground(t);
  await write(page, '<a2ui>\nroot = Card(["Parcel", Badge("On its way")])\n</a2ui>');
  await page.surface.getByText('On its way').waitFor();
  await see(page.locator('#verdict'), 'Valid');
  await write(page, '<a2ui>\nroot = Card(part)\npart = Bagde("x")\n</a2ui>');
  await see(page.locator('#problems'), 'did you mean "Badge"');
  assert.equal((await marks(page)).join(''), 'Bagde');
});

test('the first example’s button is in view at 1280 × 800', async (t) => {
  const page = await openPlayground(t, '', {viewport: {width: 1280, height: 800}});
  await page.surface.getByRole('img').evaluate((image) => image.decode());
  const button = await page.getByRole('button', {name: 'Reserve'}).boundingBox();
  const canvas = await page.locator('#canvas').boundingBox();
  assert.ok(button.y + button.height <= Math.min(800, canvas.y + canvas.height));
});

/** Presses a button, which must be held back with `message`. */
async function assertHeldBack(page, button, message) {
  await press(page, button);
  await see(page.surface, message);
  assert.deepEqual(await actionContextsOf(page), []);
}

test('the examples’ checks say what is wrong', async (t) => {
  const page = await openPlayground(t, 'membership');
  const ages = {17: '18 or older', 121: '120 or less', 30.5: 'whole years'};
  for (const [age, message] of Object.entries(ages)) {
    await page.getByLabel('Age', {exact: true}).fill(age);
    await assertHeldBack(page, 'Join', message);
    if (age !== '17') assert.equal(await page.surface.getByText('18 or older').count(), 0);
  }
  await visit(page, {id: 'repair-request', title: 'Repair request'});
  await page.getByLabel('Drop-off').fill('');
  await assertHeldBack(page, 'Ask for a quote', 'Choose when you will bring the bike.');
});

test('a booking is in the future, whatever the day', async (t) => {
  const page = await openPlayground(t);
  await page.clock.setFixedTime(new Date(2041, 1, 20, 23, 30));
  await page.reload();
  const bookings = [
    ['cabin-booking', 'Arrival', 'Reserve', '2041-03-06', '2041-02-19'],
    ['repair-request', 'Drop-off', 'Ask for a quote', '2041-02-23T08:30', '2020-05-01T08:30'],
  ];
  for (const [id, label, button, offered, past] of bookings) {
    await visit(
      page,
      examples.find((example) => example.id === id),
    );
    await page.evaluate(() => window.actions.splice(0));
    const field = page.getByLabel(label);
    assert.equal(await field.inputValue(), offered);
    await field.fill(past);
    await assertHeldBack(page, button, /or later/);
    await field.fill(offered);
    await press(page, button);
    await see(page.getByRole('log'), offered);
  }
});

test('every example with a date moves it with the day', () => {
  const stale = examples.filter((each) => /\d{4}-\d\d-\d\d/.test(textOf(each)) && !each.today);
  assert.deepEqual(stale, []);
});
