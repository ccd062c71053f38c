import assert from 'node:assert/strict';
import {test} from 'node:test';
import fc from 'fast-check';
import {start} from '../support/engine.js';
import {bind, event, invoke, record} from '../support/messages.js';
import {publishedValidator, readPublished} from '../support/published-schemas.js';

const at = bind('/a');
const rule = (name, args) => ({condition: invoke(name, args), message: 'No'});

/** Valid records that use every basic component and function between them. */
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

/** Spells a v0.9 value as 1.0 does. */
function respell(value) {
  if (Array.isArray(value)) return value.map(respell);
  // A template's `path` is not a binding, and keeps its name.
  if (typeof value !== 'object' || value === null || value.componentId) return value;
  const members = Object.entries(value);
  return Object.fromEntries(
    members.map(([key, member]) => [V1_NAMES[key] ?? key, respell(member)]),
  );
}

/** What a mutation may put into a record, and the names that it may put it under. */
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

/** Every member of `owner` at any depth, as the object or list that has it and its key. */
function placesIn(owner) {
  if (typeof owner !== 'object' || owner === null) return [];
  return Object.keys(owner).flatMap((key) => [{owner, key}, ...placesIn(owner[key])]);
}

const MUTATIONS = {
  replace({owner, key, value}) {
    owner[key] = value;
  },
  add({owner, key, value, name}) {
    if (Array.isArray(owner)) owner.splice(Number(key) + 1, 0, value);
    else owner[name] = value;
  },
  remove({owner, key}) {
    if (Array.isArray(owner)) owner.splice(Number(key), 1);
    else delete owner[key];
  },
};

function mutate(source, {kind, place, value, name}) {
  const copy = structuredClone(source);
  const places = placesIn(copy);
  MUTATIONS[kind]({...places[place % places.length], value: structuredClone(value), name});
  return copy;
}

/** One of `records`, with up to two mutations. */
function anyMutant({records, values, names}) {
  const mutation = fc.record({
    kind: fc.constantFrom('replace', 'replace', 'add', 'remove'),
    place: fc.nat(),
    value: fc.constantFrom(...values),
    name: fc.constantFrom(...names),
  });
  return fc
    .tuple(fc.constantFrom(...records), fc.array(mutation, {maxLength: 2}))
    .map(([source, mutations]) => mutations.reduce(mutate, source));
}

/** What we accept and the schemas do not, as docs/protocol.md lists it. */
function isAcceptedByDesign(mutant) {
  const checks = mutant.checks ?? mutant['@checks'];
  const hasBareCheck = checks?.some((check) => !check.condition);
  const hasDynamicUrl = /"url":\{"(path|call)"/.test(JSON.stringify(mutant));
  return hasBareCheck || hasDynamicUrl;
}

/** The schemas do not look inside a literal array or object. We run calls there, so we do. */
function isRefusedByDesign(mutant, error) {
  const text = JSON.stringify(mutant);
  const isInsideLiteral = /\/context\/[^/]+\/.|\/args\/value\//.test(error.path);
  const hasExpression = /"@?call"|"@/.test(text);
  const takesAnyValue = /"required"|"context"|"formatDate"/.test(text);
  return isInsideLiteral && hasExpression && takesAnyValue;
}

const options = {seed: Number(process.env.SEED ?? 11), numRuns: Number(process.env.RUNS ?? 10_000)};

for (const [version, {schema, ...material}] of Object.entries(VERSIONS)) {
  const {catalogId, components} = readPublished(version, 'catalogs/basic/catalog');

  test(`${version}: the records to mutate cover every published component`, () => {
    const covered = new Set(material.records.map(({component}) => component));
    assert.deepEqual(covered, new Set(Object.keys(components)));
  });

  test(`${version}: mutated records get the verdict of the published schemas`, () => {
    const isValid = publishedValidator(version, schema);
    const counts = {accepted: 0, refused: 0, excused: 0};
    const property = fc.property(anyMutant(material), (mutant) => {
      // An id that is also a child makes a cycle, which is no matter of the schema.
      fc.pre(mutant.id === 'x' || typeof mutant.id !== 'string');
      const create = {version, createSurface: {surfaceId: 'main', catalogId}};
      const update = {version, updateComponents: {surfaceId: 'main', components: [mutant]}};
      const [error] = start([create, update]).errors;
      const isAccepted = error === undefined;
      if (isValid(update) === isAccepted) {
        counts[isAccepted ? 'accepted' : 'refused']++;
        return;
      }
      const isExcused = isAccepted ? isAcceptedByDesign(mutant) : isRefusedByDesign(mutant, error);
      assert.ok(isExcused, `${JSON.stringify(mutant)}: ${error?.message ?? 'accepted'}`);
      counts.excused++;
    });
    fc.assert(property, options);

    // Agreement means little unless both verdicts are common and excuses are rare.
    const summary = JSON.stringify(counts);
    assert.ok(counts.accepted > 2000, summary);
    assert.ok(counts.refused > 2000, summary);
    assert.ok(counts.excused < counts.accepted / 100, summary);
  });
}
