// Random sessions on one surface. Ids, paths and values come from small sets, so they often meet.
import fc from 'fast-check';
import {bind, invoke, record, setComponents, setData, template} from './messages.js';

const id = fc.constantFrom('root', 'a', 'b', 'c', 'd', 'e');
const childId = fc.constantFrom('a', 'b', 'c', 'd', 'e');
const path = fc.constantFrom('/x', '/y', '/rows/0/x', '/rows/1', 'x', 'y', 'id', '.');
const listPath = fc.constantFrom('/rows', '/rows', 'rows', '/x');
const word = fc.constantFrom('', 'one', 'two', '**three**', '${/y}');

export const keys = fc.constantFrom(
  'x',
  'y',
  'rows',
  '0',
  '1',
  '3',
  '__proto__',
  'constructor',
  'length',
  'a/b',
  '~',
);

const {value, rows} = fc.letrec((tie) => ({
  row: fc.record(
    {
      id: fc.integer({min: 1, max: 5}),
      x: word,
      y: word,
      rows: fc.oneof({maxDepth: 2}, fc.constant([]), tie('rows')),
    },
    {requiredKeys: [], noNullPrototype: true},
  ),
  rows: fc.array(fc.oneof({arbitrary: tie('row'), weight: 4}, {arbitrary: word, weight: 1}), {
    maxLength: 4,
  }),
  value: fc.oneof(word, fc.constantFrom(null, 0, true), tie('row'), tie('rows')),
}));
export const valueArbitrary = value;

const text = fc.oneof(
  word,
  path.map(bind),
  path.map((at) => invoke('formatString', {value: `(\${${at}})`})),
  path.map((at) => invoke('formatString', {value: bind(at)})),
);
const children = fc.oneof(
  fc.array(childId, {maxLength: 4}),
  fc.tuple(listPath, childId).map((parts) => template(...parts)),
);
/** Records of one type. Each has the first of `props`, and may have the others. */
const recordsOf = (type, props) =>
  fc
    .tuple(id, fc.record(props, {requiredKeys: Object.keys(props).slice(0, 1)}))
    .map(([name, chosen]) => record(type, name, chosen));
const requiredCheck = path.map((at) => [
  {condition: invoke('required', {value: bind(at)}), message: 'Needed'},
]);

const anyRecord = fc.oneof(
  {weight: 4, arbitrary: recordsOf('Text', {text, variant: fc.constantFrom('h2', 'caption')})},
  {
    weight: 4,
    arbitrary: recordsOf('TextField', {label: text, checks: requiredCheck}).chain((field) =>
      path.map((at) => ({...field, value: bind(at)})),
    ),
  },
  {
    weight: 6,
    arbitrary: fc
      .constantFrom('Column', 'Row', 'List')
      .chain((type) => recordsOf(type, {children, weight: fc.nat(2)})),
  },
  {weight: 1, arbitrary: recordsOf('Card', {child: childId})},
  {
    weight: 1,
    arbitrary: fc.oneof(
      recordsOf('Text', {text: fc.constant(7)}),
      recordsOf('Blink', {text}),
      recordsOf('Text', {text, colour: word}),
    ),
  },
);

const message = fc.oneof(
  {
    weight: 4,
    arbitrary: fc
      .array(anyRecord, {minLength: 1, maxLength: 3})
      .map((records) => setComponents(records)),
  },
  {
    weight: 1,
    arbitrary: children.map((list) => setComponents([record('Column', 'root', {children: list})])),
  },
  {weight: 2, arbitrary: rows.map((list) => setData('/rows', list))},
  {weight: 1, arbitrary: fc.record({x: word, rows}).map((data) => setData('/', data))},
  {
    weight: 2,
    arbitrary: fc
      .tuple(
        fc.constantFrom('/x', '/y', '/rows/0', '/rows/2/x', '/rows/1/rows'),
        fc.option(value, {nil: undefined}),
      )
      .map((parts) => setData(...parts)),
  },
);

/** Each step is a message, or text typed into the nth field. Some are followed by a paint. */
export const stepsArbitrary = fc.array(
  fc.oneof(
    {weight: 4, arbitrary: fc.record({message, isPainted: fc.boolean()})},
    {
      weight: 1,
      arbitrary: fc.record({field: fc.nat(5), text: fc.constantFrom('typed', 'more', '')}),
    },
  ),
  {minLength: 5, maxLength: 30, size: 'max'},
);
