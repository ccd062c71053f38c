import assert from 'node:assert/strict';
import {test} from 'node:test';
import {start} from '../support/engine.js';
import {codesOf, pathsOf} from '../support/errors.js';
import {
  bind,
  createSurface,
  invoke,
  labelledButton,
  record,
  setComponents,
  setData,
  surfaceOf,
  template,
} from '../support/messages.js';

const times = (count, make) => Array.from({length: count}, (_, index) => make(index));

/** `core` inside `depth` layers of `wrap`. */
function nested(depth, wrap, core) {
  let value = core;
  for (let level = 0; level < depth; level++) value = wrap(value);
  return value;
}

const nestedLists = (depth, core) => nested(depth, (inner) => [inner], core);
const format = (value) => invoke('formatString', {value});
const column = (id, children) => record('Column', id, {children});

/** Columns from `topId` down through c1, c2 and so on. Each holds the next one `copies` times. */
function chain(topId, length, copies = 1) {
  return times(length, (index) => {
    const id = index === 0 ? topId : `c${index}`;
    return column(id, Array(copies).fill(`c${index + 1}`));
  });
}

/** A surface that shows "Alive", and has a template whose rows and record are still to come. */
const alive = () =>
  surfaceOf([
    record('Text', 'alive', {text: 'Alive'}),
    column('rows', template('/rows', 'alive2')),
  ]);

const longMessage = setData('/a', 'x'.repeat(2000));

/** For each limit, inputs that pass it. A case without `limits` tests the default. */
const REFUSED = {
  messageSize: {
    limits: {messageSize: 1000},
    inputs: [longMessage, JSON.stringify(longMessage)],
  },
  surfaces: {
    limits: {surfaces: 1},
    inputs: [createSurface({surfaceId: 'second'})],
  },
  records: {
    limits: {records: 10},
    inputs: [setComponents(times(8, (index) => record('Divider', `d${index}`)))],
  },
  treeDepth: {
    inputs: [setComponents(chain('alive', 300))],
  },
  nesting: {
    inputs: [
      setData('/a', nestedLists(101, 1)),
      setData('/a'.repeat(101), 1),
      setComponents([record('Text', 'x', {text: nested(101, format, 'x')})]),
      `{"updateDataModel":{"surfaceId":"main","value":${'['.repeat(50_000)}${']'.repeat(50_000)}}}`,
    ],
  },
  elements: {
    inputs: [setComponents(chain('alive', 40, 2)), setData('/rows', times(100_001, Number))],
  },
  arrayGap: {
    inputs: [setData('/list/10001', 1), setData(`/list/${'9'.repeat(400)}`, 1)],
  },
};

for (const [name, {inputs, limits}] of Object.entries(REFUSED)) {
  test(`input past the limit "${name}" is refused by name, and changes nothing`, () => {
    const page = start(alive(), {limits});
    const before = page.engine.snapshot();
    for (const input of inputs) {
      const errors = page.engine.process(input);
      assert.deepEqual(codesOf(errors), ['LIMIT_EXCEEDED']);
      assert.match(errors[0].message, new RegExp(`"${name}"`));
    }
    assert.deepEqual(page.engine.snapshot(), before);
    assert.deepEqual(page.texts(), ['Alive']);
  });
}

test('input at a limit is taken', () => {
  const {errors} = start([
    createSurface(),
    setData('/a', nestedLists(99, 1)),
    setData('/list/10000', 1),
    setComponents([...chain('root', 199), record('Text', 'c199', {text: nested(99, format, 'x')})]),
  ]);
  assert.deepEqual(errors, []);
});

test('a cycle is named, also when it runs through a template on an absolute path', () => {
  const page = start(alive());
  page.send(
    setComponents([record('Card', 'a', {child: 'b'})]),
    setComponents([column('b', ['x', 'a'])]),
    setComponents([column('alive2', ['rows'])]),
  );
  assert.deepEqual(pathsOf(page.errors), ['/components/0/children', '/components/0/children']);
  for (const {message} of page.errors) assert.match(message, /cannot contain itself/);
});

test('data that nests a recursive template too deeply is refused', () => {
  const page = start(
    surfaceOf([
      column('root', ['a']),
      column('a', ['b']),
      column('b', ['c']),
      column('c', template('.', 'root')),
    ]),
  );
  const [error] = page.send(setData('/', nestedLists(90, [])));
  assert.match(error.message, /"treeDepth"/);
});

const GROWING = {
  'templates that fill each other in': {
    text: format(bind('/t0')),
    data: Object.fromEntries(
      times(60, (index) => [`t${index}`, `\${formatString(value: /t${index + 1})}`.repeat(2)]),
    ),
  },
  'a template that fills itself in': {
    text: format(bind('/t')),
    data: {t: '${formatString(value: /t)}'},
  },
  'a long text, many times over': {
    text: format('${/long}'.repeat(1000)),
    data: {long: 'x'.repeat(1e6)},
  },
  'a large object, many times over': {
    text: format('${/big}'.repeat(1000)),
    data: {big: times(1e5, Number)},
  },
};

for (const [name, {text, data}] of Object.entries(GROWING)) {
  test(`an expression is stopped: ${name}`, () => {
    const page = start(
      surfaceOf([record('Text', 'a', {text}), record('Text', 'b', {text: 'Alive'})], data),
    );
    assert.deepEqual(page.texts(), ['', 'Alive']);
    assert.deepEqual(codesOf(page.errors), ['LIMIT_EXCEEDED']);
  });
}

test('rows cannot multiply a long text past the limit', () => {
  const page = start(
    surfaceOf(
      [column('root', template('/rows', 'a')), record('Text', 'a', {text: bind('/long')})],
      {rows: times(50, Number), long: 'x'.repeat(100)},
    ),
    {limits: {text: 1050}},
  );
  assert.equal(page.texts().join('').length, 1000);
  assert.equal(page.errors.length, 1);
});

test('rows cannot multiply a record that is heavy in any other way', () => {
  const long = 'x'.repeat(1e6);
  const heavyRows = [
    record('Text', 'a', {text: format('${/a}'.repeat(50_000))}),
    record('Text', 'a', {text: bind('/a'.repeat(100_000))}),
    record('Icon', 'a', {name: {svgPath: long}}),
    record('Image', 'a', {url: `data:image/png,${long}`}),
    record('Tabs', 'a', {tabs: [{title: long, child: 'x'}]}),
    record('ChoicePicker', 'a', {
      value: [],
      options: times(1000, () => ({label: 'L', value: 'v'})),
    }),
    record('CheckBox', 'a', {label: 'L', value: true, checks: [{condition: false, message: long}]}),
  ];
  for (const row of heavyRows) {
    const page = start(
      surfaceOf([column('root', template('/rows', 'a')), row], {rows: times(1000, Number)}),
    );
    // The limit is met while drawing, and reading the nodes draws them.
    page.nodes();
    assert.deepEqual(codesOf(page.errors), ['LIMIT_EXCEEDED'], row.component);
  }
});

test('an action cannot carry the model thousands of times', () => {
  const page = start(
    surfaceOf([labelledButton('Go', {copies: times(5000, () => bind('/big'))})], {
      big: 'x'.repeat(1e6),
    }),
  );
  page.press('Go');
  assert.deepEqual(page.actions, []);
  assert.deepEqual(codesOf(page.errors), ['LIMIT_EXCEEDED']);
});

test('a pattern that cannot be used is reported once, and does not block the form', () => {
  const page = start(
    surfaceOf([
      record('TextField', 'f', {label: 'F', value: bind('/v'), validationRegexp: '(unclosed'}),
      labelledButton('Go', {v: bind('/v')}),
    ]),
  );
  page.type('f', 'a');
  page.type('f', 'ab');
  page.press('Go');
  assert.equal(page.actions.length, 1);
  assert.equal(page.errors.length, 1);
});

test('input that is nothing but faults raises a bounded number of errors', () => {
  const {errors} = start(times(5000, () => ({})));
  assert.equal(errors.length, 501);
});

test('a misspelled limit is an error', () => {
  assert.throws(() => start([], {limits: {record: 5}}), /did you mean "records"/);
});

test('the holes in a list are no elements, even if its rows hold templates', () => {
  const page = start(
    surfaceOf([
      record('Column', 'root', {children: template('/rows', 'row')}),
      record('Row', 'row', {children: template('cells', 'cell')}),
      record('Text', 'cell', {text: 'A'}),
    ]),
  );
  for (let count = 1; count <= 11; count++) {
    page.send(setData(`/rows/${count * 9999}`, {cells: [1]}));
  }
  assert.deepEqual(page.errors, []);
  assert.equal(page.texts().length, 11);
});
