// An app's own components on a surface. The same cases run in Angular, React and Vue.
import assert from 'node:assert/strict';
import {join} from 'node:path';
import {before, describe, it} from 'node:test';
import {build} from 'esbuild';
import {actionContextsOf, assertClean, serve, useBrowser} from '../support/e2e.js';
import {
  bind,
  event,
  invoke,
  labelledButton,
  record,
  setComponents,
  setData,
  surfaceOf,
  template,
} from '../support/messages.js';

const open = useBrowser(['--js-flags=--expose-gc']);
const FILES = {angular: 'angular.js', react: 'react.jsx', vue: 'vue.js'};
/** A reset like Tailwind's, and rules for the app's own classes. */
const CSS = `* { margin: 0; padding: 0; border: 0 solid } .tag { color: rgb(1, 2, 3) }
  .panel { display: grid; padding: 7px }`;

const required = (path) => [
  {condition: invoke('required', {value: bind(path)}), message: 'Fill this in'},
];
const field = (label, path, type = 'Field') =>
  record(type, label, {label, value: bind(path), checks: required(path)});
const send = labelledButton('Send', {name: bind('/name')}, {variant: 'primary'});
const tag = (id, label = id) => record('Tag', id, {label});
const panel = (id, children, more) => record('Panel', id, {label: id, children, ...more});
const modal = (content) => [
  record('Modal', 'modal', {trigger: 'opener', content}),
  record('Text', 'opener', {text: 'Open'}),
];
const rowsOf = (...names) => names.map((name) => ({id: name, name}));

const target = (page) => page.locator('main a2ui-chat, main a2ui-surface').first();
const apply = (page, ...messages) =>
  target(page).evaluate(async (element, list) => {
    element.process(list);
    await element.updateComplete;
  }, messages);
const press = (page, name) => page.getByRole('button', {name, exact: true}).click();
const hasFocus = (locator) => locator.and(locator.page().locator(':focus')).waitFor();
const styleOf = (locator, name) =>
  locator.evaluate((element, property) => getComputedStyle(element)[property], name);
const countTags = (page, count) => page.waitForFunction((n) => window.tags.count === n, count);
const tagsInOrder = (page) =>
  page
    .locator('.tag')
    .evaluateAll((tags) =>
      tags
        .toSorted((a, b) => a.getBoundingClientRect().y - b.getBoundingClientRect().y)
        .map(({textContent}) => textContent.split(' ')[0]),
    );

/** Keeps Tab in the dialog as libraries do, by the tab stops that the document's own tree has. */
function trapFocus(dialog) {
  dialog.addEventListener('keydown', (key) => {
    const stops = [...dialog.querySelectorAll('*')].filter(({tabIndex}) => tabIndex >= 0);
    if (key.shiftKey) stops.reverse();
    if (key.key !== 'Tab' || document.activeElement !== stops.at(-1)) return;
    key.preventDefault();
    stops[0].focus();
  });
}

async function bundle(file, mode) {
  const {outputFiles} = await build({
    entryPoints: [join(import.meta.dirname, '../fixtures/adapted', file)],
    bundle: true,
    write: false,
    format: 'esm',
    jsx: 'automatic',
    alias: {vue: 'vue/dist/vue.esm-bundler.js'},
    define: {'process.env.NODE_ENV': JSON.stringify(mode)},
  });
  return outputFiles[0].contents;
}

for (const [framework, file] of Object.entries(FILES)) {
  describe(`components of ${framework}`, () => {
    const scripts = {};
    before(async () => {
      for (const mode of ['development', 'production']) scripts[mode] = await bundle(file, mode);
    });

    async function show(
      t,
      records,
      data,
      {view = 'surface', mode = 'development', fakeClock} = {},
    ) {
      const script = scripts[mode];
      const handle = ({url}, response) => {
        const isPage = url === '/page';
        response.setHeader('content-type', isPage ? 'text/html' : 'text/javascript');
        const head = `<!doctype html><html lang="en"><style>${CSS}</style>`;
        response.end(
          isPage ? `${head}<main></main><script type="module" src="/app.js"></script>` : script,
        );
      };
      const page = await open(t, `${await serve(t, {handle})}/page`, {fakeClock});
      await page.waitForFunction('window.app');
      await page.evaluate((shown) => window.app.show(shown), view);
      await target(page).waitFor({state: 'attached'});
      await apply(page, ...surfaceOf(records, data, {catalogId: 'own'}));
      return page;
    }

    it("have the app's context and the page's CSS, which stays off the built-ins", async (t) => {
      const page = await show(t, [
        panel('Outer', ['card'], {footer: 'foot'}),
        record('Card', 'card', {child: 'Inner'}),
        panel('Inner', ['Hello']),
        tag('Hello'),
        record('Text', 'foot', {text: 'The end'}),
      ]);
      // updateComplete has resolved, so nothing here waits.
      assert.deepEqual(await page.locator('.tag').allInnerTexts(), ['Hello for Ada in Inner']);
      assert.equal(await page.locator('footer').getByText('The end').count(), 1);
      assert.equal(await styleOf(page.locator('.tag'), 'color'), 'rgb(1, 2, 3)');
      assert.equal(await styleOf(page.locator('a2ui-card'), 'paddingTop'), '20px');
      await page.evaluate(() => window.app.show('surface', 'Bo'));
      await page.getByText('Hello for Bo in Inner').waitFor();
      await assertClean(page);
    });

    it('keep the caret and the spaces of what is typed in the middle', async (t) => {
      const page = await show(t, [field('Name', '/name'), send], {name: 'Ada Lace'});
      await page.getByText('Name', {exact: true}).click();
      await page.keyboard.press('Home');
      for (const key of Array(4).fill('ArrowRight')) await page.keyboard.press(key);
      await page.keyboard.type('of Love');
      await page.keyboard.press('Shift+Enter');
      assert.deepEqual(await actionContextsOf(page), []);
      await page.keyboard.press('Enter');
      assert.deepEqual(await actionContextsOf(page), [{name: 'Ada of LoveLace'}]);
      await assertClean(page);
    });

    for (const type of ['Field', 'Noted']) {
      it(`a failing ${type} gets the focus, and its message shows once`, async (t) => {
        const page = await show(t, [field('Name', '/name', type), send]);
        await press(page, 'Send');
        await hasFocus(page.getByLabel('Name'));
        await page.getByText('Fill this in').waitFor();
        await page.keyboard.type('Bo');
        await page.getByText('Fill this in').waitFor({state: 'detached'});
        await press(page, 'Send');
        assert.deepEqual(await actionContextsOf(page), [{name: 'Bo'}]);
        await assertClean(page);
      });
    }

    it('hold built-in fields, which are checked when left and revealed when they fail', async (t) => {
      const page = await show(t, [
        panel('Details', ['fields']),
        record('Column', 'fields', {children: ['Name', 'City']}),
        field('Name', '/name', 'TextField'),
        record('TextField', 'City', {label: 'City', value: bind('/city')}),
        send,
      ]);
      await page.getByLabel('Name').focus();
      await page.keyboard.press('Tab');
      await page.getByText('Fill this in').waitFor();
      await page.keyboard.type('Oslo');
      await press(page, 'Fold Details');
      await page.getByLabel('City').waitFor({state: 'detached'});
      await press(page, 'Send');
      await hasFocus(page.getByLabel('Name'));
      assert.equal(await page.getByLabel('City').inputValue(), 'Oslo');
      await page.keyboard.type('Bo\n');
      assert.deepEqual(await actionContextsOf(page), [{name: 'Bo'}]);
      await assertClean(page);
    });

    it('are busy and then sent, and send once on a double click', async (t) => {
      const pay = record('Press', 'pay', {label: 'Pay', variant: 'primary', action: event('pay')});
      const page = await show(t, [pay]);
      await page.evaluate(() => {
        const answer = Promise.withResolvers();
        window.answer = answer.resolve;
        addEventListener('a2ui-action', (raised) => raised.waitUntil(answer.promise));
      });
      await page.getByText('Pay').dblclick();
      await page.locator('[data-busy=true]').waitFor();
      await page.evaluate('answer()');
      await page.locator('[data-sent=true]').waitFor();
      await target(page).evaluate(
        (surface) => Object.assign(surface, {disabled: true}).updateComplete,
      );
      assert.ok(await page.getByText('Pay').isDisabled());
      assert.equal((await actionContextsOf(page)).length, 1);
      await assertClean(page);
    });

    it('work in a Modal, where Enter presses only its own button', async (t) => {
      const page = await show(t, [
        modal('Form'),
        panel('Form', ['Name', 'Send']),
        field('Name', '/name'),
        send,
        labelledButton('Other', {}, {variant: 'primary'}),
      ]);
      await press(page, 'Open');
      await page.getByLabel('Name').pressSequentially('Bo\n');
      assert.deepEqual(await actionContextsOf(page), [{name: 'Bo'}]);
      await assertClean(page);
    });

    it('can show their children outside the surface', async (t) => {
      const page = await show(t, [
        record('Overlay', 'root', {children: ['Name', 'Hi', 'Send']}),
        field('Name', '/name', 'TextField'),
        tag('Hi'),
        send,
      ]);
      const dialog = page.locator('body > [role=dialog]');
      await dialog.getByLabel('Name').pressSequentially('Bo\n');
      assert.deepEqual(await actionContextsOf(page), [{name: 'Bo'}]);
      assert.equal(
        await styleOf(dialog.getByRole('button'), 'backgroundColor'),
        'rgb(47, 84, 217)',
      );
      await dialog.getByText('Hi for Ada').waitFor();
      await assertClean(page);
    });

    it("let a dialog's focus trap go round their built-in children", async (t) => {
      const page = await show(t, [
        record('Overlay', 'root', {children: ['top', 'foot']}),
        record('Column', 'top', {children: ['One', 'Two', 'Three']}),
        record('Column', 'foot', {children: ['Four', 'Five']}),
        field('Two', '/two'),
        ['One', 'Three', 'Four', 'Five'].map((name) => field(name, `/${name}`, 'TextField')),
      ]);
      await page.getByRole('dialog').evaluate(trapFocus);
      await page.getByLabel('One').focus();
      const round = ['Two', 'Three', 'Four', 'Five'];
      for (const [key, names] of [
        ['Tab', round],
        ['Shift+Tab', round.toReversed()],
      ]) {
        for (const name of [...names, 'One']) {
          await page.keyboard.press(key);
          await hasFocus(page.getByLabel(name));
        }
      }
    });

    it('show a failure inside their dialog, and close that for a field outside', async (t) => {
      const page = await show(
        t,
        [field('Name', '/name'), record('Overlay', 'dialog', {children: ['Send']}), send],
        {name: 'Bo'},
      );
      await page.evaluate(() => {
        addEventListener('a2ui-action', (raised) => raised.waitUntil(Promise.reject(new Error())));
      });
      await press(page, 'Send');
      await page.getByRole('dialog').getByText('No answer came').waitFor();
      await page.getByLabel('Name').fill('');
      await page.getByRole('dialog').getByRole('button', {name: /^Send/}).first().click();
      await page.getByRole('dialog').waitFor({state: 'detached'});
      await hasFocus(page.getByLabel('Name'));
    });

    it('answer by the names that a mapping gives, and a cleared number is null', async (t) => {
      const count = record('Count', 'count', {label: 'Count', value: bind('/name')});
      const page = await show(t, [count, send], {name: 3});
      await press(page, 'Clear 3');
      await press(page, 'Send');
      assert.deepEqual(await actionContextsOf(page), [{name: null}]);
      await assertClean(page);
    });

    it('open a Modal again with no word of having sent', async (t) => {
      const page = await show(
        t,
        [
          record('Modal', 'root', {trigger: 'opener', content: 'Hi'}),
          record('Press', 'opener', {label: 'Open', action: event('open')}),
          tag('Hi'),
        ],
        undefined,
        {fakeClock: true},
      );
      await page.evaluate(() => {
        addEventListener('a2ui-action', (raised) => raised.waitUntil(Promise.resolve()));
      });
      await page.getByText('Open').press('Space');
      await page.locator('[data-sent=true]').waitFor();
      await page.keyboard.press('Escape');
      await page.clock.runFor(2000);
      await page.getByText('Open').press('Space');
      await page.getByText('Hi for Ada').waitFor();
      assert.equal(await page.locator('[part=notice]').count(), 0);
    });

    if (framework === 'react') {
      it('give a failing field the focus in a panel that opens late', async (t) => {
        const late = record('Late', 'late', {children: ['Name']});
        const page = await show(t, [late, field('Name', '/name'), send]);
        await press(page, 'Send');
        await hasFocus(page.getByLabel('Name'));
      });

      it("work as a library's select does", async (t) => {
        const page = await show(t, [field('Size', '/name', 'Picker'), send]);
        await page.getByRole('combobox').press('Space');
        await hasFocus(page.getByRole('listbox'));
        await apply(page);
        assert.equal(await page.getByText('Fill this in').count(), 0);
        await page.keyboard.press('Escape');
        await press(page, 'Send');
        await hasFocus(page.getByRole('combobox'));
        await page.locator('em', {hasText: 'Fill this in'}).waitFor();
        assert.equal(await page.getByText('Fill this in').count(), 1);
      });

      it('keep a Modal open on the Escape that closes their list', async (t) => {
        const page = await show(t, [modal('Size'), field('Size', '/name', 'Picker')]);
        await press(page, 'Open');
        await page.getByRole('combobox').press('Space');
        await page.keyboard.press('Escape');
        await page.getByRole('combobox', {expanded: false}).waitFor();
        await page.keyboard.press('Escape');
        await page.getByRole('dialog').waitFor({state: 'hidden'});
      });
    }

    it("follow a template's rows, and keep the focus and the draft of one that moves", async (t) => {
      const page = await show(
        t,
        [
          record('List', 'root', {children: template('/rows', 'row')}),
          record('Panel', 'row', {label: bind('name'), children: ['name', 'note']}),
          tag('name', bind('name')),
          record('Field', 'note', {label: bind('name'), value: bind('note')}),
        ],
        {rows: rowsOf('A', 'B', 'C')},
      );
      const note = page.getByRole('textbox', {name: 'A'});
      await note.pressSequentially('Dra');
      await apply(page, setData('/rows', rowsOf('D', 'C', 'A')));
      await page.keyboard.type('ft');
      assert.equal(await note.inputValue(), 'Draft');
      assert.deepEqual(await tagsInOrder(page), ['D', 'C', 'A']);
      await countTags(page, 3);
      await assertClean(page);
    });

    it('are built a window at a time in a long list', async (t) => {
      const rows = Array.from({length: 5000}, (_, index) => ({name: `No.${index}`}));
      const list = record('List', 'root', {children: template('/rows', 'row')});
      const page = await show(t, [list, tag('row', bind('name'))], {rows});
      await page.waitForFunction(() => {
        scrollTo(0, document.body.scrollHeight);
        return document.querySelector('main').textContent.includes('No.4999');
      });
      assert.ok((await page.evaluate('tags.count')) < 300);
      await assertClean(page);
    });

    it('take down only themselves when they throw', async (t) => {
      const bomb = (id, armed) => record('Bomb', id, {armed});
      const page = await show(t, [
        panel('root', ['early', 'late', 'Hi']),
        bomb('early', true),
        bomb('late', bind('/armed')),
        tag('Hi'),
      ]);
      await page.getByText('Quiet').waitFor();
      await apply(page, setData('/armed', true));
      await page.locator('a2ui-placeholder').nth(1).waitFor();
      await page.evaluate(() => window.app.show('surface', 'Bo'));
      await page.getByText('Hi for Bo').waitFor();
      const errors = await page.evaluate('errors');
      assert.deepEqual(
        errors.map(({code, message}) => [code, /Bomb failed: Boom/.test(message)]),
        Array(2).fill(['COMPONENT_FAILED', true]),
      );
      await apply(page, setData('/armed', false));
      await page.getByText('Quiet').waitFor();
    });

    it('are unmounted and collected when their records or their surface go', async (t) => {
      const records = [panel('Box', ['One']), tag('One'), tag('Two'), tag('Three')];
      // In development, React keeps the stack of each render, and the objects on it.
      const page = await show(t, records, undefined, {mode: 'production'});
      await countTags(page, 3);
      await apply(page, setComponents([record('Column', 'root', {children: ['Three']})]));
      await countTags(page, 1);
      // React keeps the tree of the render before the last.
      await apply(page, setComponents([record('Column', 'root', {children: ['Three', 'Two']})]));
      await page.waitForFunction(() => {
        window.gc();
        return new Set(window.tags.nodes.flatMap((node) => node.deref() ?? [])).size === 2;
      });
      await page.evaluate(() => window.app.show('nothing'));
      await countTags(page, 0);
      await assertClean(page);
    });

    it('show in a chat, and inside a plain element in the page', async (t) => {
      const records = [
        record('Plain', 'plain', {children: ['Hi']}),
        tag('Hi'),
        field('Name', '/name'),
        send,
      ];
      const page = await show(t, records, undefined, {view: 'chat'});
      assert.equal(await styleOf(page.getByText('Hi for Ada'), 'color'), 'rgb(1, 2, 3)');
      await press(page.getByRole('log'), 'Send');
      await hasFocus(page.getByLabel('Name'));
      await page.keyboard.type('Bo\n');
      assert.deepEqual(await actionContextsOf(page), [{name: 'Bo'}]);
      await apply(page, {version: 'v0.9.1', deleteSurface: {surfaceId: 'main'}});
      await countTags(page, 0);
      assert.equal(await page.getByLabel('Name').count(), 0);
    });

    if (framework === 'vue') {
      it('follow a reactive list that is changed in place, with no polling', async (t) => {
        const page = await show(t, [tag('Before')]);
        await apply(page, {version: 'v0.9.1', deleteSurface: {surfaceId: 'main'}});
        const messages = surfaceOf([tag('Hi', bind('/word'))], {word: 'One'}, {catalogId: 'own'});
        await page.evaluate((list) => {
          const {setTimeout} = window;
          window.delays = [];
          window.setTimeout = (task, delay) => window.delays.push(delay) && setTimeout(task, delay);
          window.app.state.messages = list;
        }, messages);
        await page.getByText('One for Ada').waitFor();
        await page.evaluate(() => {
          const {messages: list} = window.app.state;
          list.push({updateDataModel: {surfaceId: 'main', path: '/word', value: 'Two'}});
        });
        await page.getByText('Two for Ada').waitFor();
        await page.evaluate("app.state.messages.at(-1).updateDataModel.value = 'Three'");
        await page.getByText('Three for Ada').waitFor();
        // The bare element looks every 50 ms.
        assert.ok(!(await page.evaluate('delays')).includes(50));
        await assertClean(page);
      });
    }

    it('say what they need in a bare element', async (t) => {
      const page = await show(t, [tag('Hi')], undefined, {view: 'bare'});
      await page.locator('a2ui-placeholder').waitFor();
      const [{message}] = await page.evaluate('errors');
      assert.match(message, new RegExp(`Use A2uiSurface from "a2ui-surface/${framework}"`));
    });
  });
}
