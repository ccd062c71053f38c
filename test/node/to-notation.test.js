import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {describe, it} from 'node:test';
import fc from 'fast-check';
import {headlessCatalogs} from '../../catalogs/headless.ts';
import {
  basicCatalog,
  createSurface,
  deleteSurface,
  extendedCatalog,
  toNotation,
  updateComponents,
  updateDataModel,
} from '../../src/entries/agent.ts';
import {AnswerReader} from '../../src/notation/answer-reader.ts';
import {readInput} from '../../src/protocol/framing/read-input.ts';
import {DEFAULT_LIMITS} from '../../src/protocol/limits.ts';
import {isObject} from '../../src/util/json.ts';
import {drawable, start} from '../support/engine.js';

const CATALOGS = [extendedCatalog, ...headlessCatalogs];
const DRAWABLE = CATALOGS.map(drawable);
const EXAMPLES = new URL('../../demo/examples/', import.meta.url);

const bind = (path) => ({path});
const call = (name, args) => ({call: name, args});
const event = (name, context) => ({event: {name, context}});

/** The messages for a tree whose children are nested records. */
function surfaceOf(tree, data = {}) {
  const records = [];
  const flatten = (value) => {
    if (Array.isArray(value)) return value.map(flatten);
    if (typeof value !== 'object' || !value) return value;
    const id = value.component && (records.length ? `r-${records.length}` : 'root');
    const object = id ? {id} : {};
    if (id) records.push(object);
    for (const key of Object.keys(value)) object[key] = flatten(value[key]);
    return id ?? object;
  };
  flatten(tree);
  return [
    createSurface('main', extendedCatalog),
    updateComponents('main', records),
    updateDataModel('main', '/', data),
  ];
}

/** The reader gives an input with no data its empty value, which shows as none does. */
const withoutIdsAndBlanks = (value) =>
  JSON.parse(
    JSON.stringify(value, (key, member) => {
      const isBlank = [false, '', null].includes(member) || member?.length === 0;
      return isBlank || ['id', 'child', 'sourceComponentId', 'timestamp'].includes(key)
        ? undefined
        : member;
    }),
  );

/** What a client shows, and what it sends when each button is pressed. */
function behaviourOf(messages) {
  const client = start(structuredClone(messages), {catalogs: DRAWABLE});
  const shown = client.outline();
  const seen = new Map();
  for (const {id, plan} of client.nodes()) {
    seen.set(id, (seen.get(id) ?? -1) + 1);
    const action = plan.actions?.get('action');
    if (action && !action.call) client.press(id, seen.get(id));
  }
  return withoutIdsAndBlanks({shown, sent: client.actions});
}

function assertRoundTrip(messages, catalog = extendedCatalog) {
  const text = toNotation(messages, {catalog});
  const reader = AnswerReader.read(text, {catalog, catalogs: CATALOGS});
  assert.deepEqual(reader.faults, [], text);
  assert.deepEqual(behaviourOf(reader.messages), behaviourOf(messages), text);
  return text;
}

const statementsOf = (text) => text.split('\n').slice(2, -1);

describe('toNotation', () => {
  it('nests, and writes operators, templates and the short forms', () => {
    const required = {condition: call('required', {value: bind('/name')}), message: ''};
    const options = [
      {value: 'Tea', label: 'Tea'},
      {value: 'c', label: 'Coffee'},
    ];
    const total = '${formatCurrency(value: multiply(a: add(a: /n, b: 1), b: 2), currency: "EUR")}';
    const children = [
      {component: 'TextField', label: 'Name', value: bind('/name'), checks: [required]},
      {component: 'Select', label: 'Drink', value: bind('/drink'), options, multiple: false},
      {component: 'Text', text: call('formatString', {value: `Total: ${total}`})},
      {
        component: 'Button',
        child: {component: 'Text', text: 'Order'},
        action: event('order', {name: bind('/name'), drink: bind('/drink')}),
        visible: call('greaterThan', {a: bind('/n'), b: 0}),
      },
    ];
    const tabs = [{title: 'One', child: {component: 'Column', children}}];
    const text = assertRoundTrip(
      surfaceOf({component: 'Tabs', tabs}, {n: 2, name: 'Ida', drink: ''}),
    );
    assert.deepEqual(statementsOf(text), [
      'root=Tabs({"One":[TextField("Name",$/name,[?required]),Select("Drink",$/drink,["Tea",["c","Coffee"]]),' +
        `"Total: \${formatCurrency(($/n + 1) * 2,'EUR')}",Button("Order",Event("order"),visible=$/n > 0)]})`,
      '$/n=2',
      '$/name="Ida"',
    ]);
  });

  it('names a record that shows twice, and one that is nested deeply', () => {
    const records = [
      {id: 'root', component: 'Row', children: ['a line', 'a line', 'card0']},
      {id: 'a line', component: 'Divider'},
      ...Array.from({length: 40}, (_, n) => ({
        id: `card${n}`,
        component: 'Card',
        child: `card${n + 1}`,
      })),
      {id: 'card40', component: 'Text', text: 'Deep'},
    ];
    const text = assertRoundTrip([
      createSurface('main', extendedCatalog),
      updateComponents('main', records),
    ]);
    assert.match(text, /^root=Row\(\[part1,part1,Card\(.*\npart1=Divider\(\)\ncard\d+=/m);
  });

  it('writes a change of data as an update', () => {
    const sent = surfaceOf({component: 'Text', text: bind('/a/b c')}, {a: {'b c': 'Old'}});
    const text = toNotation([updateDataModel('main', '/a/b c', 'New')], {catalog: extendedCatalog});
    assert.equal(text, '<a2ui>\nsurface("main")\n$/a["b c"]="New"\n</a2ui>');
    const {messages} = AnswerReader.read(text, {catalog: extendedCatalog, sent});
    assert.deepEqual(start([...sent, ...messages], {catalogs: DRAWABLE}).texts(), ['New']);
  });

  it('falls back to JSON for what the notation cannot say', () => {
    const [, records] = surfaceOf({component: 'Text', text: '</a2ui-json>'});
    for (const messages of [
      [createSurface('main', extendedCatalog, {theme: {primaryColor: '#336699'}}), records],
      [createSurface('main', extendedCatalog, {sendDataModel: true}), records],
      [createSurface('main', 'another catalog'), records],
      surfaceOf({component: 'Card', child: 'missing'}),
      [records],
      [deleteSurface('main')],
    ]) {
      const text = toNotation(messages, {catalog: extendedCatalog});
      assert.equal(text, `<a2ui-json>${JSON.stringify(messages)}</a2ui-json>`);
    }
  });

  it('refuses text that holds no messages', () => {
    assert.throws(() => toNotation('{"cut', {catalog: basicCatalog}), /no messages/);
  });
});

describe('the round trip', () => {
  const files = readdirSync(EXAMPLES).filter(
    (name) => /\.jsonl?$/.test(name) && name !== 'faulty.json',
  );
  for (const file of files) {
    it(`keeps what ${file} shows and sends`, () => {
      const all = readInput(readFileSync(new URL(file, EXAMPLES), 'utf8'), DEFAULT_LIMITS);
      const {surfaceId, catalogId, theme} = Object.values(all[0]).find(isObject);
      const catalog = CATALOGS.find(({ids}) => ids.includes(catalogId));
      const messages = JSON.parse(
        JSON.stringify(all, (key, value) => {
          if (key === 'surfaceId' && value === surfaceId) return 'main';
          return value === theme || key === 'sendDataModel' ? undefined : value;
        }),
      );
      // One with no catalog is in v0.8.
      assert.match(assertRoundTrip(messages, catalog), catalog ? /^<a2ui>/ : /^<a2ui-json>/);
    });
  }

  const DATA = {
    n: 3,
    on: true,
    off: false,
    word: 'pear',
    'odd key': {0: 7},
    rows: [
      {id: 'a', n: 2},
      {id: 'b', n: 1},
    ],
  };
  const words = fc
    .array(
      fc.constantFrom(
        'a',
        ' ',
        '"',
        "'",
        '\\',
        '\n',
        '\b',
        '$',
        '{',
        '}',
        '${x}',
        '#',
        'é',
        '</a2ui>',
        '5',
      ),
      {maxLength: 4},
    )
    .map((pieces) => pieces.join(''));
  const path = (...paths) => fc.constantFrom(...paths).map(bind);
  const callOf = (names, args) =>
    fc.record(
      {call: fc.constantFrom(...names), args: fc.record(args, {noNullPrototype: true})},
      {noNullPrototype: true},
    );
  const component = (name, props) =>
    fc.record({component: fc.constant(name), ...props}, {noNullPrototype: true});
  const shallow = (...choices) => fc.oneof({maxDepth: 3, depthIdentifier: 'value'}, ...choices);
  const {tree} = fc.letrec((tie) => ({
    number: shallow(
      fc.oneof(fc.integer({min: -9, max: 9}), path('/n', '/odd key/0')),
      callOf(['add', 'subtract', 'multiply', 'divide'], {a: tie('number'), b: tie('number')}),
      callOf(['add'], {a: fc.constant('4'), b: tie('number')}),
      callOf(['if'], {condition: tie('boolean'), then: tie('number'), else: tie('number')}),
      callOf(['sum'], {list: path('/rows'), of: path('n')}),
    ),
    boolean: shallow(
      path('/on', '/off'),
      callOf(['equals', 'notEquals', 'lessThan', 'atLeast'], {a: tie('number'), b: tie('number')}),
      callOf(['equals'], {a: tie('boolean'), b: tie('boolean')}),
      callOf(['and', 'or'], {values: fc.array(tie('boolean'), {minLength: 2, maxLength: 3})}),
      callOf(['not'], {value: tie('boolean')}),
      callOf(['truthy'], {value: path('/word', '/none')}),
    ),
    text: shallow(
      fc.oneof(words, path('/word', 'id')),
      callOf(['formatString'], {
        value: fc.constantFrom(
          '${/word} \\${ "x" ${/odd key/0}',
          "${if(condition: /on, then: 'it\\'s', else: 'b')}",
          '${subtract(a: 1, b: subtract(a: /n, b: -2))}\n',
        ),
      }),
      callOf(['if'], {condition: tie('boolean'), then: tie('text'), else: tie('text')}),
    ),
    checks: fc.array(
      fc.record({
        condition: fc.oneof(
          tie('boolean'),
          callOf(['required', 'email'], {value: path('/word', '/none')}),
          callOf(['length'], {value: path('/word', '/none'), max: fc.nat(6)}),
          callOf(['regex'], {value: path('/word', '/none'), pattern: fc.constant('^\\w+$')}),
        ),
        message: fc.constantFrom('', 'Wrong'),
      }),
      {maxLength: 2},
    ),
    tree: fc.oneof(
      {maxDepth: 3},
      component('Text', {text: tie('text')}),
      component('Badge', {text: tie('text'), visible: tie('boolean')}),
      component('Progress', {value: tie('number'), tone: fc.constant('info')}),
      component('TextField', {label: words, value: path('/word', '/none'), checks: tie('checks')}),
      component('DateTimeInput', {value: path('/day'), enableTime: fc.boolean()}),
      component('Button', {
        child: component('Text', {text: words}),
        action: fc
          .record({a: tie('number'), 'b c': tie('boolean')})
          .map((context) => event('go', context)),
        disabled: tie('boolean'),
      }),
      component('Column', {children: fc.array(tie('tree'), {maxLength: 3})}),
      component('Card', {child: tie('tree'), weight: fc.constant(2)}),
      component('Tabs', {
        tabs: fc.array(fc.record({title: words, child: tie('tree')}), {minLength: 1, maxLength: 2}),
      }),
      component('Facts', {
        facts: fc.array(
          fc.oneof(
            fc.record({label: words, value: tie('text')}),
            fc.record({label: words, child: tie('tree')}),
          ),
          {maxLength: 2},
        ),
      }),
      component('List', {
        children: fc.record({componentId: tie('tree'), path: fc.constant('/rows')}),
        items: callOf(['sort'], {list: path('/rows'), by: path('n')}),
      }),
    ),
  }));

  it('keeps what generated surfaces show and send', () => {
    let inJson = 0;
    const holds = (root) => {
      if (assertRoundTrip(surfaceOf(root, DATA)).startsWith('<a2ui-json>')) inJson++;
    };
    fc.assert(fc.property(tree, holds), {numRuns: 150});
    assert.ok(inJson < 15, `${inJson} needed JSON.`);
  });
});
