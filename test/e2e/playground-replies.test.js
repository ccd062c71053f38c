// A model's reply in the playground: read, judged and streamed.
import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {test} from 'node:test';
import {fileURLToPath} from 'node:url';
import {press} from '../support/live.js';
import {
  create,
  jsonLines,
  marks,
  openFile,
  paste,
  rootText,
  see,
  settle,
  update,
  usePlayground,
  violations,
} from '../support/playground.js';

const {openPlayground} = usePlayground();
const COMMAND = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));

const fenced = (text, language = '') =>
  `Here it is:\n\n\`\`\`${language}\n${text}\n\`\`\`\nAnything else?`;
const tagged = (text) =>
  `Here it is: {as asked}.\n<a2ui-json>\n${text}\n</a2ui-json>\nAnything else?`;
const indented = (value) => JSON.stringify(value, null, 2);

test('a pasted reply shows, however it is wrapped', async (t) => {
  const page = await openPlayground(t);
  const messages = (words) => [create, rootText(words)];
  const forms = {
    tags: (words) => tagged(indented(messages(words))),
    fence: (words) => fenced(indented(messages(words)), 'json'),
    'tags in a fence': (words) => fenced(`<a2ui-json>${jsonLines(...messages(words))}</a2ui-json>`),
    'indented lines': (words) => jsonLines(...messages(words)).replace(/^/gm, '    '),
    'indented objects': (words) => messages(words).map(indented).join('\n'),
    'a trailing comma': (words) => tagged(indented(messages(words)).replace(/\n]$/, ',\n]')),
    notation: (words) => `Here.\n<a2ui>\nroot = Card("${words}")\n</a2ui>`,
    'notation in a fence': (words) => fenced(`root = Card("${words}")`),
    'bare statements': (words) => `words = Text("${words}")\nroot = Card(words)`,
  };
  for (const [name, form] of Object.entries(forms)) {
    await paste(page, form(`From ${name}.`));
    await see(page.surface, `From ${name}.`);
    assert.doesNotMatch(await page.textContent('#verdict'), /error/, name);
  }
  assert.deepEqual(page.problems, []);
});

test('a reply in the notation binds to the tool results that are given beside it', async (t) => {
  const page = await openPlayground(t);
  await paste(page, '<a2ui>\nroot = DataTable($/orders, ["item"])\n</a2ui>');
  await page.getByRole('button', {name: /paste that under Tool results/}).click();
  await paste(page, '{"orders": [{"item": lamp}]}');
  await see(page.locator('#problems'), /Results, line 1.*not valid JSON/s);
  assert.deepEqual(await page.editor.locator('.cm-lintRange-error').allTextContents(), ['lamp']);
  assert.deepEqual(await violations(page), []);
  await paste(page, '{"orders": [{"item": "Desk lamp"}]}');
  await see(page.surface, 'Desk lamp');
  assert.equal(await page.textContent('#verdict'), 'Valid');
  await page.reload();
  await see(page.surface, 'Desk lamp');
});

const column = (...children) => ({id: 'root', component: 'Column', children});
const text = (id, more) => ({id, component: 'Text', text: 'Hi', ...more});

test('it lists what the command lists, each at its place', async (t) => {
  const page = await openPlayground(t);
  const several = [
    create,
    update(column('a', 'b'), text('a', {variant: 'huge'}), text('b', {colour: 'red'})),
  ];
  const cases = {
    'child.jsonl': [jsonLines(create, update(column('titel'), text('title'))), ['"titel"']],
    'root.jsonl': [jsonLines(create, update(text('top'))), []],
    'twice.jsonl': [jsonLines(create, update(column('a'), text('a'), text('a'))), ['"id":"a"']],
    'several.json': [indented(several), ['"variant": "huge"', '"colour": "red"']],
    'several.txt': [tagged(jsonLines(...several)), ['"variant":"huge"', '"colour":"red"']],
    'several.md': [fenced(jsonLines(...several)), ['"variant":"huge"', '"colour":"red"']],
    'notation.txt': [
      '<a2ui>\nroot = Card([a, b])\na = Bagde("x")\nb = Icon("mial")\n</a2ui>',
      ['Bagde'],
    ],
    'unsent.txt': ['root = Card([TextField("Name", $/name), Button("Go", Event("go", {}))])', []],
  };
  for (const [name, [input, expectedMarks]] of Object.entries(cases)) {
    const {stdout} = spawnSync(process.execPath, [COMMAND, 'validate', '--json', '-'], {input});
    const findings = JSON.parse(stdout);
    assert.ok(findings.length, name);
    await openFile(page, name, input);
    const items = await page.locator('#problems li:not(.hint)').allTextContents();
    assert.equal(items.length, findings.length, name);
    for (const {severity, message: words} of findings) {
      assert.ok(
        items.some((item) => item.includes(words) && item.includes(severity)),
        `${name}: ${words}`,
      );
    }
    const marked = [...(await marks(page)), ...(await marks(page, 'warning'))].join('');
    for (const mark of expectedMarks) assert.ok(marked.includes(mark), `${name}: ${marked}`);
  }
  assert.deepEqual(await violations(page), []);
});

test('strict mode refuses a slip and lenient mode repairs it, however it is wrapped', async (t) => {
  const page = await openPlayground(t);
  const button = {id: 'root', component: 'Button', child: {text: 'Search'}, action: 'search'};
  const json = indented([create, update(button)]);
  for (const [name, reply] of Object.entries({json, md: fenced(json), txt: tagged(json)})) {
    await openFile(page, `button.${name}`, reply);
    await page.getByLabel('Validation').selectOption('strict');
    await see(page.surface, 'could not be displayed');
    await see(page.locator('#problems'), 'the agent kit repair this');
    assert.ok((await marks(page)).includes('"child"'), name);
    await page.getByLabel('Validation').selectOption('lenient');
    await page.surface.getByRole('button', {name: 'Search'}).waitFor();
  }
});

test('a blank preview has a sentence, and only a problem with data asks for results', async (t) => {
  const page = await openPlayground(t);
  await paste(page, jsonLines(create, update(text('top'))));
  await page.locator('#blank', {hasText: 'say why'}).waitFor();
  await paste(page, '<a2ui>\nroot = Column([TextField("Name", $/name), Button("Se');
  await see(page.locator('#problems'), 'cut off');
  assert.equal(await page.locator('#problems .hint').count(), 0);
});

test('a reply that is cut off, or has no messages, does not leave the last preview standing', async (t) => {
  const page = await openPlayground(t);
  await paste(page, 'I cannot help with that.');
  await see(page.locator('#blank'), 'The problems under the text say why.');
  await paste(page, `Here.\n<a2ui-json>${jsonLines(create, rootText('Hi')).slice(0, -9)}`);
  await see(page.locator('#problems'), 'cut off');
  assert.equal(await page.surface.getByRole('button').count(), 0);
});

/** Streams on a clock that stands still, but for `until`, which runs it to when a locator shows. */
async function startStream(page) {
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, 'Stream');
  const until = async (locator) => {
    for (let steps = 0; !(await locator.count()); steps++) {
      assert.ok(steps < 50, `The stream never showed ${locator}.`);
      await page.clock.runFor(100);
    }
  };
  return {until, finish: () => until(page.locator('#stream[aria-pressed=false]'))};
}

const FILLER = `${'word '.repeat(150)}last`;
const field = (id) => ({id, component: 'TextField', label: id, value: {path: `/${id}`}});
const FORMS = {
  JSON: jsonLines(
    create,
    update(
      column('Name', 'City', 'end'),
      field('Name'),
      field('City'),
      text('end', {text: FILLER}),
    ),
    {
      version: 'v0.9.1',
      updateDataModel: {surfaceId: 's', value: {Name: 'Sam Sample', City: 'Leeds'}},
    },
  ),
  'the notation': `<a2ui>
root = Column([TextField("Name", $/name), TextField("City", $/city), "${FILLER}"])
$/name = "Sam Sample"
$/city = "Leeds"
</a2ui>`,
};

for (const [name, form] of Object.entries(FORMS)) {
  test(`people can type throughout a stream of ${name}, and its end erases nothing`, async (t) => {
    const page = await openPlayground(t, '', {fakeClock: true});
    await openFile(page, 'form.txt', form);
    const [person, city] = ['Name', 'City'].map((label) => page.surface.getByLabel(label));
    await city.fill('York');
    const {until, finish} = await startStream(page);
    await until(city);
    assert.equal(await page.surface.getByText('last').count(), 0);

    await page.editor.press('ControlOrMeta+End');
    await page.keyboard.type('\n\n');
    await page.clock.runFor(200);
    await person.pressSequentially('Alex');
    assert.equal(await page.getAttribute('#stream', 'aria-pressed'), 'true');
    await finish();
    await page.clock.resume();
    await settle(page);
    await page.keyboard.type(' Example');
    assert.deepEqual(
      [await person.inputValue(), await city.inputValue()],
      ['Alex Example', 'York'],
    );
    assert.equal(await page.editor.locator('.cm-line').count(), form.split('\n').length + 2);
    assert.deepEqual(page.problems, []);
  });
}

test('an edit during a stream shows at its end, and stepping back to the start loses no entry', async (t) => {
  const page = await openPlayground(t, '', {fakeClock: true});
  await openFile(page, 'form.txt', FORMS.JSON);
  await page.surface.getByLabel('City').fill('York');
  const {finish} = await startStream(page);
  await paste(page, FORMS.JSON.replace('"label":"City"', '"label":"Town"'));
  await finish();
  await page.clock.resume();
  await page.getByLabel('Messages applied').press('Home');
  await page.locator('#blank').waitFor();
  await page.getByLabel('Messages applied').press('End');
  assert.equal(await page.surface.getByLabel('Town').inputValue(), 'York');
});
