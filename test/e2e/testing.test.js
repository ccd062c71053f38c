// Does the same things to a surface with `a2ui-surface/testing` and in a browser.
import assert from 'node:assert/strict';
import {mkdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import {render} from 'a2ui-surface/testing';
import {samples} from '../support/doc-samples.js';
import {assertClean, serve, useBrowser} from '../support/e2e.js';
import {
  basket,
  extended,
  field,
  options,
  orders,
  required,
  sendAll,
  text,
  wizard,
} from '../support/headless.js';
import {bind, event, invoke, labelledButton, record, setData} from '../support/messages.js';
import {ROOT, run} from '../support/package.js';

const open = useBrowser();
const TIME_ZONE = 'Europe/Berlin';
const example = (name) => readFileSync(join(ROOT, `demo/examples/${name}.json`), 'utf8');
const exactly = (name) => ({name, exact: true});

// Each step says what it is to a screen, and to a page.
const step = (onScreen, onPage) => ({onScreen, onPage});
const fill = (label, entry, onPage, row) =>
  step(
    (screen) => screen.fill(label, entry, {row}),
    async (page) => {
      const scope = row ? page.locator('a2ui-row', {hasText: row}) : page;
      await onPage(scope.getByLabel(label, {exact: true}).first(), page);
      await page.locator('h1').click();
    },
  );
const type = (label, entry, row) => fill(label, entry, (box) => box.fill(String(entry)), row);
const tick = (label, entry = true) => fill(label, entry, (box) => box.setChecked(entry));
const select = (label, entry) => fill(label, entry, (box) => box.selectOption({label: entry}));
const pick = (label, entry, clicks) =>
  fill(label, entry, async (group) => {
    for (const name of clicks) await group.getByLabel(name, {exact: true}).click({force: true});
  });
const press = (label, {row, role = 'button'} = {}) =>
  step(
    (screen) => screen.press(label, {row}),
    (page) => {
      const scope = row ? page.locator('a2ui-row', {hasText: row}) : page;
      return scope.getByRole(role, exactly(label)).click();
    },
  );
const apply = (messages) =>
  step(
    (screen) => screen.apply(messages),
    (page) =>
      page.locator('a2ui-surface').evaluate((surface, all) => surface.process(all), messages),
  );

const cities = invoke('if', {
  condition: invoke('equals', {a: bind('/Country'), b: 'norway'}),
  then: ['Oslo'],
  else: ['Rome'],
});

const CASES = {
  'the contact form': {
    messages: example('contact'),
    steps: [
      press('Send'),
      type('Name', '  Ada '),
      type('Email', 'ada'),
      press('Send'),
      type('Email', 'ada@example.com'),
      select('Subject', 'Billing'),
      type('Message', 'One\nTwo '),
      press('Send'),
    ],
  },
  'the refund in steps': {
    messages: example('refund-steps'),
    steps: [
      press('Next'),
      tick('Kettle, €39.90'),
      press('Next'),
      select('Why are you asking for a refund?', 'Other'),
      press('Next'),
      type('Details', 'Too loud'),
      press('Next'),
      press('Confirm refund'),
    ],
  },
  'an address with fields that come and go': {
    messages: example('shipping-address'),
    steps: [
      tick('This is a business address'),
      type('Company', 'Acme'),
      press('Save address'),
      tick('This is a business address', false),
      press('Save address'),
    ],
    isNeverSent: true,
  },
  'the cabin': {
    messages: example('cabin-booking'),
    steps: [
      type('Nights', 5),
      pick('Extras', ['Dog bed', 'Canoe'], ['Sauna', 'Dog bed']),
      press('Reserve'),
    ],
  },
  'numbers as Germans type them': {
    locale: 'de',
    messages: extended([
      field('NumberField', 'Zahl', {max: 2000, step: 0.5}),
      field('TextField', 'Text', {variant: 'number'}),
      sendAll(),
    ]),
    steps: [
      type('Zahl', '1.200,5'),
      type('Text', '0,50'),
      press('Send'),
      type('Zahl', '10-20'),
      type('Text', '1.5'),
      press('Send'),
      type('Zahl', '2.500'),
      press('Send'),
      type('Zahl', ''),
      type('Text', ''),
      press('Send'),
    ],
  },
  'dates, bounds and a time that the clocks skip': {
    messages: extended(
      [
        field('DateTimeInput', 'Start'),
        field('DateTimeInput', 'Day', {enableDate: true, min: '2030-01-01'}),
        sendAll(),
      ],
      {Start: '2030-01-01T09:00:00Z'},
    ),
    steps: [
      type('Start', '2030-03-31T02:30'),
      type('Day', '2029-12-31'),
      press('Send'),
      type('Start', '2030-07-01T12:15'),
      type('Day', '2030-01-02'),
      press('Send'),
    ],
  },
  'a choice that its options stop offering': {
    messages: extended(
      [
        field('Select', 'Country', {options: options('Norway', 'Italy')}),
        field('Select', 'City', {options: cities}),
        field('Rating', 'Stars'),
        sendAll(),
      ],
      {Country: 'norway'},
    ),
    steps: [
      select('City', 'Oslo'),
      pick('Stars', 4, ['4 stars']),
      press('Send'),
      select('Country', 'Italy'),
      press('Send'),
    ],
  },
  'rows of a list, and answers': {
    messages: basket([
      {id: 1, name: 'Lamp', count: 1},
      {id: 2, name: 'Dock', count: 1},
    ]),
    steps: [
      type('Count', '12', 'Dock'),
      press('Update', {row: 'Dock'}),
      type('Count', '4', 'Dock'),
      apply([
        setData('/items', [
          {id: 2, name: 'Dock', count: 1},
          {id: 1, name: 'Lamp', count: 1},
        ]),
      ]),
      press('Update', {row: 'Dock'}),
      apply([setData('/items/0/count', 1)]),
      press('Update', {row: 'Dock'}),
    ],
  },
  'a sorted table': {
    messages: orders(),
    steps: [
      press('Refund: Order 1'),
      tick('Select Order 12'),
      tick('Select Order 1'),
      press('Ship'),
      apply([setData('/orders', [{id: 1, name: 'Order 1', total: 5}])]),
      press('Ship'),
    ],
  },
  'steps with one that is hidden': {
    messages: wizard(),
    steps: [
      press('Next'),
      type('Name', 'Ada'),
      press('Next'),
      press('Book'),
      type('City', 'Oslo'),
      apply([setData('/Name', '')]),
      press('Book'),
      type('Name', 'Bo'),
      press('Next'),
      press('Book'),
    ],
  },
  'a tab that a press opens, a dialog, and a change': {
    messages: extended([
      record('Tabs', 'panels', {
        tabs: [
          {title: 'One', child: 'On-field'},
          {title: 'Two', child: 'Name-field'},
        ],
      }),
      field('Switch', 'On', {onChange: event('flip', {on: bind('/On')})}),
      field('TextField', 'Name', {checks: required('/Name')}),
      record('Modal', 'modal', {trigger: 'more', content: 'Send'}),
      text('more', 'More'),
      labelledButton('Send', {name: bind('/Name')}),
    ]),
    steps: [
      tick('On'),
      press('More'),
      press('Send'),
      type('Name', 'Ada'),
      press('One', {role: 'tab'}),
      press('More'),
      press('Send'),
    ],
  },
};

const withoutTime = ({timestamp: _, ...action}) => action;

for (const [name, {messages, steps, locale = 'en', isNeverSent = false}] of Object.entries(CASES)) {
  test(`${name}: each step gives the browser's actions and messages`, async (t) => {
    const body = `<h1>Outside</h1><a2ui-surface lang="${locale}"></a2ui-surface>`;
    const page = await open(
      t,
      await serve(t, {body, handle: (_, response) => response.writeHead(204).end()}),
      {timezoneId: TIME_ZONE},
    );
    const screen = render([], {locale, timeZone: TIME_ZONE});
    const actions = [];
    for (const [index, {onScreen, onPage}] of [apply(messages), ...steps].entries()) {
      const result = onScreen(screen);
      await onPage(page);
      await page.locator('a2ui-surface').evaluate(async (surface) => {
        // A field that was left by a click shows its messages in a later task.
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        await surface.updateComplete;
      });
      if (!result) continue;
      if (result.action) actions.push(withoutTime(result.action));
      const inBrowser = {
        actions: (await page.evaluate(() => window.actions)).map(withoutTime),
        // Playwright finds a component's own messages before those of its children.
        messages: (await page.locator('[part~=message]:visible').allInnerTexts()).sort(),
      };
      const shown = result.messages.map((message) => message.text).sort();
      assert.deepEqual({index, actions, messages: shown}, {index, ...inBrowser});
    }
    assert.equal(actions.length === 0, isNeverSent);
    await assertClean(page);
  });
}

test('the samples in docs/testing.md run, and print what it says', async () => {
  const folder = join(ROOT, 'build/testing-samples');
  const file = join(folder, 'sample.js');
  const ofPage = samples.filter(({page}) => page === 'docs/testing.md');
  const scripts = ofPage.filter(({language}) => language === 'js');
  mkdirSync(folder, {recursive: true});
  const printed = [];
  for (const {code} of scripts) {
    writeFileSync(file, code);
    printed.push(await run(folder, process.execPath, file));
  }
  assert.ok(
    printed.some((output) =>
      output.includes(ofPage.find(({language}) => language === 'text').code.trim()),
    ),
  );
});
