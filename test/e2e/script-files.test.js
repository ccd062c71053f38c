import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {test} from 'node:test';
import {gzipSync} from 'node:zlib';
import {actionContextsOf, serve, STRICT_CSP, useBrowser} from '../support/e2e.js';
import {errorMessagesOf} from '../support/live.js';
import {
  bind,
  invoke,
  labelledButton,
  record,
  setComponents,
  setData,
  surfaceOf,
  template,
} from '../support/messages.js';

const open = useBrowser();

const ROWS = Array.from({length: 3000}, (_, id) => ({id, name: `row ${id}`}));

/** A surface that needs Markdown, the pattern matcher, dates, a long list and a theme. */
const MESSAGES = surfaceOf(
  [
    record('Text', 'intro', {
      text: '**Pick** a [code](https://x.example/)\n\n| a |\n|---|\n| &eacute; |',
    }),
    record('TextField', 'field', {
      label: 'Code',
      value: bind('/code'),
      validationRegexp: '^(?=.*\\d)(?<letter>\\p{L})\\k<letter>[\\w-]+$',
    }),
    labelledButton('Send', {code: bind('/code')}, {variant: 'primary'}),
    record('List', 'list', {children: template('/rows', 'row')}),
    record('Text', 'row', {
      text: invoke('formatString', {
        value: "${name}: ${formatDate(value: ${/day}, format: 'd MMM')}",
      }),
    }),
  ],
  {day: '2027-01-02', rows: ROWS},
  {theme: {primaryColor: '#112233'}},
);

for (const [script, budget] of [
  ['a2ui.js', 175_000],
  ['a2ui-full.js', 420_000],
]) {
  test(`${script} is at most ${budget / 1000} kB gzipped`, () => {
    const code = readFileSync(new URL(`../../dist/${script}`, import.meta.url));
    const size = gzipSync(code, {level: 9}).length;
    assert.ok(size <= budget, `It is ${size} bytes.`);
  });

  test(`${script} works as built, under a strict CSP`, async (t) => {
    const page = await open(
      t,
      await serve(t, {script, headers: {'content-security-policy': STRICT_CSP}}),
    );
    const stream = (input) =>
      page.evaluate(
        (input) => document.querySelector('a2ui-surface').consume(new Response(input)),
        `data: ${JSON.stringify(input)}\n\n`,
      );
    await stream(MESSAGES);
    await page.getByRole('cell', {name: 'é'}).waitFor();
    assert.equal(
      await page.getByRole('button').evaluate((button) => getComputedStyle(button).backgroundColor),
      'rgb(17, 34, 51)',
    );

    await page.getByLabel('Code').fill('ab1');
    await page.getByLabel('Code').press('Enter');
    await page.getByText('This is not in the expected format.').waitFor();
    await page.getByLabel('Code').fill('ßß-1');
    await stream([
      setData('/', {day: '2027-03-04', rows: ROWS}),
      setComponents([record('Icon', 'x', {name: 'stra'})]),
    ]);
    await page.getByRole('button').click();
    await page.keyboard.press('End');
    await page
      .getByText(/^row 29\d\d: 4 Mar$/)
      .first()
      .waitFor();

    assert.deepEqual(await actionContextsOf(page), [{code: 'ßß-1'}]);
    assert.deepEqual(await errorMessagesOf(page), [
      '"name" cannot be "stra"; did you mean "star"?',
    ]);
    assert.deepEqual(
      page.problems.filter((problem) => !problem.includes('"stra"')),
      [],
    );
  });
}

test('the documented state of a surface has its names in a2ui.js', async (t) => {
  const page = await open(t, await serve(t, {script: 'a2ui.js'}));
  const messages = surfaceOf([record('Text', 'root', {text: bind('/name')})], {name: 'Ada'});
  const state = await page.evaluate((messages) => {
    const {engine} = document.querySelector('a2ui-surface');
    engine.process(messages);
    const {id, root, data} = engine.surfaces.get('main');
    return {id, root: {id: root.id, type: root.type}, data: data.value};
  }, messages);
  assert.deepEqual(state, {id: 'main', root: {id: 'root', type: 'Text'}, data: {name: 'Ada'}});
});

test('a second, different script is not used, and says so', async (t) => {
  const page = await open(
    t,
    await serve(t, {
      script: 'a2ui.js',
      body: '<script src="/a2ui.js"></script><script src="/a2ui-full.js"></script>',
    }),
  );
  assert.deepEqual(page.problems, [
    'a2ui: a2ui-full.js is not used, because a2ui.js was loaded first. Load only one of them.',
  ]);
  assert.equal(await page.evaluate(() => A2UI.extendedCatalog), undefined);
});
