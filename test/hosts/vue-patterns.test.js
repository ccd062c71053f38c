// The ways in which Vue hands state to an element, beyond those that demo/vue uses.
import assert from 'node:assert/strict';
import {it} from 'node:test';
import {fileURLToPath} from 'node:url';
import {assertClean, outlastMove, serve, useBrowser} from '../support/e2e.js';
import {sees} from '../support/live.js';

const open = useBrowser();
const VUE = fileURLToPath(import.meta.resolve('vue/dist/vue.global.js'));
const BOUND = '<a2ui-surface :messages="list" />';

const say = (value) => ({updateDataModel: {surfaceId: 's', path: '/words', value}});
const start = [
  {
    createSurface: {
      surfaceId: 's',
      catalogId: 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json',
    },
  },
  {
    updateComponents: {
      surfaceId: 's',
      components: [
        {id: 'root', component: 'Column', children: ['words', 'note']},
        {id: 'words', component: 'Text', text: {path: '/words'}},
        {id: 'note', component: 'TextField', label: 'Note', value: {path: '/form/note'}},
      ],
    },
  },
  {updateDataModel: {surfaceId: 's', value: {words: 'First', form: {note: ''}}}},
];

/** Runs in the page. Mounts `template` over the global `state`. */
function mountApp({template, list}) {
  const {createApp, reactive} = window.Vue;
  window.state = reactive({
    list,
    isShown: true,
    isOff: false,
    order: ['a', 'b'],
    engine: undefined,
  });
  const app = createApp({
    template,
    setup: () => window.state,
    components: {Kept: {template: '<div><slot /></div>'}},
  });
  app.config.compilerOptions.isCustomElement = (tag) => tag.startsWith('a2ui-');
  app.mount('main');
}

/**
 * Calls `drive(page, change)` on an app with this template. `change(...statements)` runs code in
 * the page, in one task. With `isLate`, the renderer is not loaded.
 */
function vueTest(title, template, drive, {isLate = false, fakeClock = false} = {}) {
  it(title, async (t) => {
    const origin = await serve(t, {
      script: isLate ? 'empty.js' : 'a2ui.js',
      body: '',
      handle: (request, response) => response.end(),
    });
    const page = await open(t, origin, {fakeClock});
    page.on('console', (message) => {
      if (message.type() === 'warning') page.problems.push(message.text());
    });
    await page.addScriptTag({path: VUE});
    await page.evaluate(mountApp, {template, list: start});
    if (!isLate) await sees(page, 'First');
    const change = (...statements) => page.evaluate(`(() => {${statements.join(';')}})()`);
    await drive(page, change);
    await assertClean(page);
  });
}

const json = JSON.stringify;

vueTest('follows a list that is replaced', BOUND, async (page, change) => {
  await change(`state.list = [...state.list, ${json(say('Second'))}]`);
  await sees(page, 'Second');
  await change('state.list = null');
  await page.getByLabel('Note').waitFor({state: 'detached'});
});

vueTest(
  'follows a list that is changed in place, and keeps what was typed',
  BOUND,
  async (page, change) => {
    await page.getByLabel('Note').fill('Mine');
    await change(`state.list.push(${json(say('Pushed'))})`);
    await sees(page, 'Pushed');
    await change(`state.list[3] = ${json(say('Swapped'))}`);
    await sees(page, 'Swapped');
    await change('state.list.pop()');
    await sees(page, 'First');
    assert.equal(await page.getByLabel('Note').inputValue(), 'Mine');
    await change('state.list.length = 0');
    await page.getByLabel('Note').waitFor({state: 'detached'});
  },
);

vueTest('has applied a push when updateComplete resolves', BOUND, async (page) => {
  const words = await page.locator('a2ui-surface').evaluate(async (surface, message) => {
    window.state.list.push(message);
    await surface.updateComplete;
    return JSON.stringify(surface.engine.snapshot());
  }, say('Pushed'));
  assert.match(words, /Pushed/);
});

vueTest(
  'sees a message that was edited in place once the list is assigned again',
  BOUND,
  async (page, change) => {
    await change(
      "state.list[2].updateDataModel.value.words = 'Edited'",
      'state.list = [...state.list]',
    );
    await sees(page, 'Edited');
  },
);

vueTest("never writes to Vue's state", BOUND, async (page) => {
  await page.getByLabel('Note').fill('Mine');
  assert.equal(await page.evaluate('JSON.stringify(state.list)'), json(start));
});

vueTest('takes read-only and frozen state', BOUND, async (page, change) => {
  await change(`state.list = Vue.readonly([...state.list, ${json(say('Read-only'))}])`);
  await sees(page, 'Read-only');
  await page.getByLabel('Note').fill('One');
  await change(
    `state.list = JSON.parse(${json(json([...start, say('Frozen')]))}, (key, value) => Object.freeze(value))`,
  );
  await sees(page, 'Frozen');
  await page.getByLabel('Note').fill('Two');
});

vueTest(
  'takes an engine that is kept in reactive state',
  '<a2ui-surface :engine="engine" :messages="list" />',
  async (page, change) => {
    await change(
      'state.list = []',
      'state.engine = new A2UI.Engine()',
      `state.engine.process(${json([...start, say('Shared')])})`,
    );
    await sees(page, 'Shared');
    await change(`state.engine.process(${json(say('Again'))})`);
    await sees(page, 'Again');
  },
);

vueTest(
  'starts afresh under v-if',
  '<a2ui-surface v-if="isShown" :messages="list" />',
  async (page, change) => {
    await page.getByLabel('Note').fill('Mine');
    await change('state.isShown = false');
    await page.getByLabel('Note').waitFor({state: 'detached'});
    await change(`state.list.push(${json(say('Meanwhile'))})`, 'state.isShown = true');
    await sees(page, 'Meanwhile');
    assert.equal(await page.getByLabel('Note').inputValue(), '');
  },
);

vueTest(
  'catches up when KeepAlive brings it back',
  `<KeepAlive><Kept v-if="isShown">${BOUND}</Kept></KeepAlive>`,
  async (page, change) => {
    await page.getByLabel('Note').fill('Mine');
    await change('state.isShown = false');
    await page.getByLabel('Note').waitFor({state: 'detached'});
    await outlastMove(page);
    await change(`state.list.push(${json(say('Meanwhile'))})`);
    await change('state.isShown = true');
    await sees(page, 'Meanwhile');
    assert.equal(await page.getByLabel('Note').inputValue(), 'Mine');
  },
  {fakeClock: true},
);

vueTest(
  'keeps its state when v-for reorders it',
  '<a2ui-surface v-for="key in order" :key="key" :messages="list" />',
  async (page, change) => {
    await page.getByLabel('Note').first().fill('A');
    await page.getByLabel('Note').last().fill('B');
    await change('state.order.reverse()');
    assert.deepEqual(
      await page.getByLabel('Note').evaluateAll((fields) => fields.map(({value}) => value)),
      ['B', 'A'],
    );
  },
);

vueTest(
  'binds attributes',
  '<a2ui-provider :messages="list" :disabled="isOff"><a2ui-surface surface-id="s" /></a2ui-provider>',
  async (page, change) => {
    await change('state.isOff = true');
    await page.getByRole('textbox', {disabled: true}).waitFor();
    await change('state.isOff = false');
    await page.getByRole('textbox', {disabled: false}).waitFor();
  },
);

vueTest(
  'finds properties that were bound before it was defined',
  '<a2ui-surface :messages.prop="list" />',
  async (page, change) => {
    await page.addScriptTag({url: '/a2ui.js'});
    await page.getByText('First').waitFor();
    await change(`state.list = [...state.list, ${json(say('Second'))}]`);
    await sees(page, 'Second');
  },
  {isLate: true},
);
