import assert from 'node:assert/strict';
import {test} from 'node:test';
import fc from 'fast-check';
import {start} from '../support/engine.js';
import {bind, event, invoke, record} from '../support/messages.js';
import {publishedValidator, readPublished} from '../support/published-schemas.js';

const at = bind('/a');
const rule = (name, args) => ({condition: invoke(name, args), message: 'No'});
const shared = [
  record('Text', 'x', {
    text: 'Hi',
    variant: 'caption',
    weight: 1,
    accessibility: {label: 'L', description: at},
  }),
  ...[
    invoke('formatString', {value: 'a'}),
    invoke('formatNumber', {value: 1, decimals: at, grouping: true}),
    invoke('formatDate', {value: at, format: 'd'}),
    invoke('formatCurrency', {value: at, currency: 'EUR', decimals: 2}),
    invoke('pluralize', {value: 2, one: 'a', few: at, other: 'b'}),
  ].map((text) => record('Text', 'x', {text})),
  record('Image', 'x', {url: at, description: 'd', fit: 'cover', variant: 'avatar'}),
  record('Icon', 'x', {name: 'star'}),
  record('Icon', 'x', {name: {svgPath: 'M0 0'}}),
  record('Icon', 'x', {name: at}),
  record('Video', 'x', {url: 'u'}),
  record('AudioPlayer', 'x', {url: 'u', description: at}),
  record('Row', 'x', {children: ['a', 'b'], justify: 'end', align: 'center'}),
  record('Column', 'x', {
    children: {path: '/a', componentId: 'a'},
    justify: 'stretch',
    align: 'end',
  }),
  record('List', 'x', {children: ['a'], direction: 'horizontal', align: 'start'}),
  record('Card', 'x', {child: 'a'}),
  record('Modal', 'x', {trigger: 'a', content: 'b'}),
  record('Divider', 'x', {axis: 'vertical'}),
  record('Tabs', 'x', {
    tabs: [
      {title: 'A', child: 'a'},
      {title: at, child: 'b'},
    ],
  }),
  record('Button', 'x', {
    child: 'a',
    variant: 'primary',
    action: event('go', {a: at, b: 1, c: ['x']}),
    checks: [rule('not', {value: at})],
  }),
  record('Button', 'x', {
    child: 'a',
    action: {functionCall: invoke('openUrl', {url: 'https://a.example/'})},
  }),
  record('TextField', 'x', {
    label: 'L',
    value: at,
    variant: 'number',
    checks: [rule('regex', {value: at, pattern: 'a'}), rule('length', {value: at, min: 1})],
  }),
  record('CheckBox', 'x', {
    label: at,
    value: true,
    checks: [rule('and', {values: [true, invoke('or', {values: [at, false]})]})],
  }),
  record('ChoicePicker', 'x', {
    label: 'L',
    options: [{label: 'A', value: 'a'}],
    value: ['a'],
    variant: 'multipleSelection',
    displayStyle: 'chips',
    filterable: true,
  }),
  record('Slider', 'x', {
    label: 'L',
    min: 0,
    max: 5,
    value: 1,
    checks: [rule('numeric', {value: at, max: 4}), rule('email', {value: at})],
  }),
  record('DateTimeInput', 'x', {
    label: 'L',
    value: at,
    enableDate: true,
    enableTime: false,
    min: '2027-01-02',
    max: at,
    checks: [rule('required', {value: at})],
  }),
];

const V1_NAMES = {path: '@path', call: '@call', checks: '@checks', accessibility: '@accessibility'};
const respell = (value) =>
  JSON.parse(JSON.stringify(value), (_, inner) =>
    inner?.constructor !== Object || inner.componentId
      ? inner
      : Object.fromEntries(
          Object.entries(inner).map(([key, member]) => [V1_NAMES[key] ?? key, member]),
        ),
  );

const VALUES = [
  null,
  true,
  0,
  -1,
  2.5,
  '',
  'word',
  'h1',
  'center',
  'string',
  'boolean',
  'polite',
  '2027-02-30',
  '10:00:00Z',
  [],
  ['a'],
  [1],
  {},
  {a: 1},
  at,
  {path: 1},
  invoke('not', {value: true}),
  invoke('nope', {}),
  invoke('formatString', {value: 'a'}),
  {...invoke('formatString', {value: 'a'}), returnType: 'string'},
  event('e'),
];
const NAMES = [
  'extra',
  'path',
  'call',
  'args',
  'returnType',
  'weight',
  'checks',
  'accessibility',
  'value',
  'label',
  'min',
  'message',
  'child',
  'listStyle',
  'event',
  'placeholder',
  'steps',
  'posterUrl',
  'validationRegexp',
  'userMessage',
  'live',
  'hidden',
];

const VERSIONS = {
  'v0.9': {
    schema: 'server_to_client',
    values: VALUES,
    names: NAMES,
    records: [...shared, record('TextField', 'x', {label: 'L', validationRegexp: 'a'})],
  },
  '1.0': {
    schema: 'agent_to_renderer',
    values: [
      ...respell(VALUES),
      at,
      {'@index': 1},
      {'@@type': 1},
      {'@call': '@index', args: {offset: 1}},
      {extensions: {a_b: 1}},
      {extensions: {'a-b': 1}},
    ],
    names: [
      ...NAMES.filter((name) => !(name in V1_NAMES)),
      ...Object.values(V1_NAMES),
      '@metadata',
    ],
    records: [
      ...respell(shared),
      record('Slider', 'x', {value: 1, max: 2, steps: 4}),
      record('Video', 'x', {url: 'u', posterUrl: 'p'}),
    ],
  },
};

const places = (value) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
    : [];

function mutate(source, {kind, place, value, name}) {
  const copy = structuredClone(source);
  const all = places(copy);
  const [owner, key] = all[place % all.length];
  if (kind === 'replace') owner[key] = structuredClone(value);
  else if (Array.isArray(owner))
    owner.splice(Number(key), 1, ...(kind === 'add' ? [owner[key], structuredClone(value)] : []));
  else if (kind === 'add') owner[name] = structuredClone(value);
  else delete owner[key];
  return copy;
}

/** The differences that docs/protocol.md lists. */
function differsByDesign(mutant, error) {
  const text = JSON.stringify(mutant);
  if (!error)
    return (
      (mutant.checks ?? mutant['@checks'])?.some((check) => !check.condition) ||
      /"url":\{"(path|call)"/.test(text)
    );
  // The schemas do not look inside a literal array or object, but we evaluate the calls there, so we check them.
  return (
    /\/context\/[^/]+\/.|\/args\/value\//.test(error.path) &&
    /"@?call"|"@/.test(text) &&
    /"required"|"context"|"formatDate"/.test(text)
  );
}

for (const [version, {schema, records, values, names}] of Object.entries(VERSIONS)) {
  test(`${version}: mutated records get the verdict of the published schemas`, () => {
    const isValid = publishedValidator(version, schema);
    const {catalogId, components} = readPublished(version, 'catalogs/basic/catalog');
    assert.deepEqual(
      new Set(records.map(({component}) => component)),
      new Set(Object.keys(components)),
    );
    const verdicts = {true: 0, false: 0, excused: 0};
    const mutation = fc.record({
      kind: fc.constantFrom('replace', 'replace', 'add', 'remove'),
      place: fc.nat(),
      value: fc.constantFrom(...values),
      name: fc.constantFrom(...names),
    });
    fc.assert(
      fc.property(
        fc.constantFrom(...records),
        fc.array(mutation, {maxLength: 2}),
        (source, mutations) => {
          const mutant = mutations.reduce(mutate, source);
          // An id that is also a child makes a cycle, which is no matter of the schema.
          fc.pre(mutant.id === 'x' || typeof mutant.id !== 'string');
          const message = {version, updateComponents: {surfaceId: 'main', components: [mutant]}};
          const [error] = start([
            {version, createSurface: {surfaceId: 'main', catalogId}},
            message,
          ]).errors;
          if (isValid(message) === !error) return void verdicts[!error]++;
          assert.ok(
            differsByDesign(mutant, error),
            `${JSON.stringify(mutant)}: ${error?.message ?? 'accepted'}`,
          );
          verdicts.excused++;
        },
      ),
      {seed: Number(process.env.SEED ?? 11), numRuns: Number(process.env.RUNS ?? 10_000)},
    );
    assert.ok(
      verdicts.true > 2000 && verdicts.false > 2000 && verdicts.excused < verdicts.true / 100,
      JSON.stringify(verdicts),
    );
  });
}
