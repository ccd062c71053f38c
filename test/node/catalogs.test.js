import assert from 'node:assert/strict';
import {mkdtemp, readFile, rm} from 'node:fs/promises';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {test} from 'node:test';
import {pathToFileURL} from 'node:url';
import {headlessBasicCatalog} from '../../catalogs/basic/headless.ts';
import {defineCompiledCatalog} from '../../src/catalog/catalog.ts';
import {defineCatalog} from '../../src/catalog/define-catalog.ts';
import {writeCompiledCatalog} from '../../src/cli/compile.ts';
import {drawable, start} from '../support/engine.js';
import {codesOf} from '../support/errors.js';
import {
  bind,
  createSurface,
  event,
  invoke,
  record,
  setComponents,
  setData,
} from '../support/messages.js';
import {readPublished} from '../support/published-schemas.js';

const common = (name) => ({
  $ref: `https://a2ui.org/specification/v0_9/common_types.json#/$defs/${name}`,
});
const closed = (properties, required = Object.keys(properties)) => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});
const document = (components, more) => ({catalogId: 'own', components, ...more});
const show = (catalog, records, data = {}) =>
  start([createSurface({catalogId: catalog.id}), setData('/', data), setComponents(records)], {
    catalogs: [drawable(catalog)],
  });

/** The place of the first fault within `entry`, or undefined if the record is valid. */
function faultIn(catalog, entry) {
  const [error] = show(catalog, [entry]).errors;
  return error?.path.replace('/components/0', '');
}

const spelledOut = (type) => ({
  oneOf: [
    {type},
    closed({path: {type: 'string'}}),
    closed({call: {type: 'string'}, args: {type: 'object'}}),
  ],
});

const oldDraft = document(
  {
    Box: closed(
      {
        child: {type: 'string'},
        title: spelledOut('string'),
        size: {type: 'number', minimum: 0, exclusiveMinimum: true},
        point: {type: 'array', items: [{type: 'number'}, {type: 'number'}], additionalItems: false},
        code: {type: 'string', pattern: '^(a+)+$', maxLength: 300, nullable: true},
        tree: {$ref: '#/definitions/Tree'},
        links: {type: 'array', items: closed({href: {type: 'string'}})},
        weight: {enum: ['bold', 'light']},
        tap: closed({event: {type: 'object', properties: {name: {type: 'string'}}}}),
      },
      [],
    ),
  },
  {
    $schema: 'http://json-schema.org/draft-04/schema#',
    definitions: {
      Tree: closed(
        {
          url: {type: 'string'},
          name: spelledOut('string'),
          kids: {type: 'array', items: {$ref: '#/definitions/Tree'}},
        },
        [],
      ),
    },
  },
);

const box = (props) => record('Box', 'root', props);

function assertResolvesProps(catalog) {
  const page = show(
    catalog,
    [
      box({
        child: 'in',
        title: bind('/n'),
        weight: 'bold',
        links: [{href: 'javascript:go()'}],
        tap: event('go'),
        accessibility: {label: 'L'},
      }),
      record('Box', 'in'),
    ],
    {n: 5},
  );
  assert.deepEqual(page.outline().props, {title: '5', links: [{href: ''}], weight: 'bold'});
  assert.equal(page.outline().children.length, 1);
}

function assertResolvesRecursiveProps(catalog) {
  const deep = (inner) => ({kids: [{kids: [inner]}]});
  const tree = deep({url: 'javascript:go()', name: bind('/n')});
  const page = show(catalog, [box({tree})], {n: 5});
  assert.deepEqual(page.outline().props.tree, deep({url: '', name: '5'}));
}

function assertValidates(catalog) {
  assert.equal(faultIn(catalog, box({title: 1})), '/title');
  assert.equal(faultIn(catalog, box({size: 0})), '/size');
  assert.equal(faultIn(catalog, box({point: [1, 'a']})), '/point/1');
  assert.equal(faultIn(catalog, box({code: `${'a'.repeat(200)}!`})), '/code');
  assert.equal(faultIn(catalog, box({code: null})), undefined);
  assert.equal(faultIn(catalog, box({tree: {kids: [{kids: 1}]}})), '/tree/kids/0/kids');
}

/** Compiles into a folder that lasts as long as the test `t`, and returns the paths. */
async function compileOldDraft(t) {
  const folder = await mkdtemp(join(tmpdir(), 'a2ui-'));
  t.after(() => rm(folder, {recursive: true}));
  const [code, types] = await writeCompiledCatalog(oldDraft, join(folder, 'own.mjs'));
  return {code, types};
}

const DEFINITIONS = {
  'defined at run time': () => defineCatalog({schema: oldDraft}),
  'compiled ahead of time': async (t) => {
    const {code} = await compileOldDraft(t);
    const {default: schema} = await import(pathToFileURL(code));
    return defineCompiledCatalog({schema});
  },
};

for (const [how, define] of Object.entries(DEFINITIONS)) {
  test(`a document in an old draft, with its shapes spelled out, works ${how}`, async (t) => {
    const catalog = await define(t);
    await t.test('props resolve', () => assertResolvesProps(catalog));
    await t.test('recursive props resolve', () => assertResolvesRecursiveProps(catalog));
    await t.test('records are validated', () => assertValidates(catalog));
  });
}

test('a compiled catalog comes with types', async (t) => {
  const {types} = await compileOldDraft(t);
  assert.match(
    await readFile(types, 'utf8'),
    /"title"\?: string;[^]*"weight"\?: "bold" \| "light";/,
  );
});

test('a document that is not compiled is refused, with the ways to use it', () => {
  assert.throws(() => defineCompiledCatalog({schema: oldDraft}), /a2ui compile.*a2ui-full\.js/);
});

test('the published basic catalog loads as a catalog like any other', () => {
  const catalog = defineCatalog({schema: readPublished('v0.9', 'catalogs/basic/catalog')});
  const tabs = record('Tabs', 'root', {tabs: [{title: bind('/t'), child: 'go'}]});
  const checks = [{condition: false, message: 'No'}];
  const {props, children} = show(
    catalog,
    [tabs, record('Button', 'go', {child: 'x', action: event('go'), checks})],
    {t: 'T'},
  ).outline();
  assert.deepEqual(props, {tabs: [{title: 'T'}]});
  assert.equal(children[0].slot, 'tabs/0/child');
  assert.equal(children[0].failures.length, 1);

  const unknownProp = record('Text', 'root', {text: 'a', size: 1});
  assert.equal(faultIn(catalog, unknownProp), '/size');
  const boundMinimum = record('DateTimeInput', 'root', {value: '', min: bind('/a')});
  assert.equal(faultIn(catalog, boundMinimum), undefined);
});

test('a catalog can extend, narrow, and refer to the one it extends', () => {
  const schema = document({Title: {$ref: `${headlessBasicCatalog.id}#/components/Text`}});
  const catalog = defineCatalog({schema, extends: headlessBasicCatalog, only: ['Title', 'Card']});
  const text = invoke('formatNumber', {value: 1});
  assert.equal(faultIn(catalog, record('Title', 'root', {text})), undefined);
  assert.equal(faultIn(catalog, record('Title', 'root')), '/text');
  assert.equal(faultIn(catalog, record('Divider', 'root')), '/component');
});

test('an inline catalog lists its functions, and one of them can write from an action', () => {
  const schema = document(
    {Stepper: closed({value: common('DynamicNumber'), action: common('Action')})},
    {
      functions: [
        {name: 'add', parameters: closed({to: common('DynamicNumber')}), returnType: 'void'},
      ],
    },
  );
  const catalog = defineCatalog({schema, functions: {add: ({to}, {write}) => write('/n', to + 1)}});
  const page = show(
    catalog,
    [
      record('Stepper', 'root', {
        value: bind('/n'),
        action: {functionCall: invoke('add', {to: bind('/n')})},
      }),
    ],
    {n: 1},
  );
  page.press('root');
  assert.deepEqual(page.outline().props, {value: 2});
  assert.deepEqual(page.actions, []);
});

test('a function that throws blanks only its own prop, and is reported once', () => {
  const catalog = defineCatalog({
    extends: headlessBasicCatalog,
    functions: {formatNumber: () => assert.fail('boom')},
  });
  const page = show(catalog, [
    record('Row', 'root', {children: ['a', 'a', 'b']}),
    record('Text', 'a', {text: invoke('formatNumber', {value: 1})}),
    record('Text', 'b', {text: 'B'}),
  ]);
  assert.deepEqual(page.texts(), ['', '', 'B']);
  assert.deepEqual(
    page.errors.map(({message}) => message),
    ['In component "a": The function "formatNumber" failed: boom'],
  );
});

/** Shows a Text whose value is what `implementation` makes of the list `[1]` in the data. */
function showResultOf(implementation) {
  const functions = {formatDate: implementation};
  const catalog = defineCatalog({extends: headlessBasicCatalog, functions});
  const text = invoke('formatDate', {value: bind('/list'), format: ''});
  return show(catalog, [record('Text', 'root', {text})], {list: [1]});
}

test('a function cannot change the data', () => {
  const page = showResultOf(({value}) => value.pop());
  assert.deepEqual(page.texts(), ['1']);
  assert.deepEqual(page.data(), {list: [1]});
  assert.deepEqual(page.errors, []);
});

test('a function cannot return anything but JSON', () => {
  const circular = {};
  circular.self = circular;
  for (const implementation of [() => circular, async () => 'late']) {
    const page = showResultOf(implementation);
    assert.deepEqual(page.texts(), ['']);
    assert.deepEqual(page.data(), {list: [1]});
    assert.deepEqual(codesOf(page.errors), ['EXPRESSION_FAILED']);
  }
});

test('a custom input holds back only an action that carries what it checks', () => {
  const properties = {
    checked: common('DynamicBoolean'),
    hint: common('DynamicString'),
    checks: {type: 'array', items: common('CheckRule')},
  };
  const catalog = defineCatalog({
    schema: document({Toggle: {properties}}),
    extends: headlessBasicCatalog,
  });
  const button = (id, path) =>
    record('Button', id, {child: 'x', action: event(id, {value: bind(path)})});
  const toggle = record('Toggle', 'toggle', {
    checked: bind('/ok'),
    hint: bind('/title'),
    checks: [{condition: bind('/ok'), message: 'No'}],
  });
  const page = show(catalog, [
    record('Row', 'root', {children: ['toggle', 'cancel', 'send']}),
    toggle,
    button('cancel', '/title'),
    button('send', '/ok'),
  ]);
  page.press('cancel');
  page.press('send');
  assert.deepEqual(
    page.actions.map(({name}) => name),
    ['cancel'],
  );
});

test('a broken document fails at definition, with the place and the cause', () => {
  const prop = (schema) => ({schema: document({A: {properties: {p: schema}}})});
  const BROKEN = [
    [
      prop({type: 'strin'}),
      /at \/components\/A\/properties\/p\/type: "strin" is not a type; did you mean "string"/,
    ],
    [
      prop({$ref: '#/$defs/Gone'}),
      /at \/components\/A\/properties\/p\/\$ref: "#\/\$defs\/Gone" is not in this document/,
    ],
    [prop({pattern: '('}), /properties\/p\/pattern: .*invalid/],
    [prop({required: true}), /p\/required: it must be an array/],
    [prop('string'), /properties\/p: a schema must be an object/],
    [{schema: document({A: {$ref: '#/components/A'}})}, /refers to nothing but itself/],
    [{schema: {components: {}}}, /at \/catalogId/],
    [{schema: document({Rating: {}}), elements: {Ratings: 'x-rating'}}, /did you mean "Rating"/],
  ];
  for (const [options, message] of BROKEN) assert.throws(() => defineCatalog(options), message);
});
