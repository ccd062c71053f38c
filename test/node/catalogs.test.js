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
const faultsOf = (catalog, ...records) =>
  records.map((each) => show(catalog, [each]).errors[0]?.path.replace('/components/0', ''));

const spelledOut = (type) => ({
  oneOf: [
    {type},
    closed({path: {type: 'string'}}),
    closed({call: {type: 'string'}, args: {type: 'object'}}),
  ],
});
const wild = document(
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

function assertWild(catalog) {
  const box = (props) => record('Box', 'root', props);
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
  assert.deepEqual(
    [page.outline().props, page.outline().children.length],
    [{title: '5', links: [{href: ''}], weight: 'bold'}, 1],
  );
  const deep = (inner) => ({kids: [{kids: [inner]}]});
  assert.deepEqual(
    show(catalog, [box({tree: deep({url: 'javascript:go()', name: bind('/n')})})], {n: 5}).outline()
      .props.tree,
    deep({url: '', name: '5'}),
  );
  assert.deepEqual(
    faultsOf(
      catalog,
      box({title: 1}),
      box({size: 0}),
      box({point: [1, 'a']}),
      box({code: `${'a'.repeat(200)}!`}),
      box({code: null}),
      box({tree: {kids: [{kids: 1}]}}),
    ),
    ['/title', '/size', '/point/1', '/code', undefined, '/tree/kids/0/kids'],
  );
}

test('a document in an old draft, with its shapes spelled out, works unchanged', () =>
  assertWild(defineCatalog({schema: wild})));

test('it works the same compiled ahead of time, and comes with types', async (t) => {
  const folder = await mkdtemp(join(tmpdir(), 'a2ui-'));
  t.after(() => rm(folder, {recursive: true}));
  const [code, types] = await writeCompiledCatalog(wild, join(folder, 'own.mjs'));
  assertWild(defineCompiledCatalog({schema: (await import(pathToFileURL(code))).default}));
  assert.match(
    await readFile(types, 'utf8'),
    /"title"\?: string;[^]*"weight"\?: "bold" \| "light";/,
  );
  assert.throws(() => defineCompiledCatalog({schema: wild}), /a2ui compile.*a2ui-full\.js/);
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
  assert.deepEqual(
    [props, children[0].slot, children[0].failures.length],
    [{tabs: [{title: 'T'}]}, 'tabs/0/child', 1],
  );
  assert.deepEqual(
    faultsOf(
      catalog,
      record('Text', 'root', {text: 'a', size: 1}),
      record('DateTimeInput', 'root', {value: '', min: bind('/a')}),
    ),
    ['/size', undefined],
  );
});

test('a catalog can extend, narrow, and refer to the one it extends', () => {
  const schema = document({Title: {$ref: `${headlessBasicCatalog.id}#/components/Text`}});
  const catalog = defineCatalog({schema, extends: headlessBasicCatalog, only: ['Title', 'Card']});
  assert.deepEqual(
    faultsOf(
      catalog,
      record('Title', 'root', {text: invoke('formatNumber', {value: 1})}),
      record('Title', 'root'),
      record('Divider', 'root'),
    ),
    [undefined, '/text', '/component'],
  );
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
  assert.deepEqual([page.outline().props, page.actions], [{value: 2}, []]);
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
  assert.deepEqual(
    [page.texts(), page.errors.map(({message}) => message)],
    [['', '', 'B'], ['In component "a": The function "formatNumber" failed: boom']],
  );
});

test('a function cannot change the data, or return anything but JSON', () => {
  const circular = {};
  circular.self = circular;
  for (const [formatDate, errors] of [
    [({value}) => value.pop(), 0],
    [() => circular, 1],
    [async () => 'late', 1],
  ]) {
    const catalog = defineCatalog({extends: headlessBasicCatalog, functions: {formatDate}});
    const page = show(
      catalog,
      [record('Text', 'root', {text: invoke('formatDate', {value: bind('/list'), format: ''})})],
      {list: [1]},
    );
    assert.deepEqual(
      [page.texts(), page.data(), page.errors.map(({code}) => code)],
      [[errors ? '' : '1'], {list: [1]}, Array(errors).fill('EXPRESSION_FAILED')],
    );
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
