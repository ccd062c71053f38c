import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {extendedCatalog} from '../../src/entries/agent.ts';
import {drawable, start} from '../support/engine.js';
import {filter, logicSurface, operate, sort} from '../support/logic.js';
import {bind, invoke, record} from '../support/messages.js';

const catalogs = [drawable(extendedCatalog)];
const UNSET = bind('/nothing');
const CART = [
  {name: 'Ölkanne', price: 39.9, quantity: 1, at: '2027-01-02T08:00:00+09:00'},
  {name: 'mug 10', price: 0.1, quantity: 3, at: '2027-01-01T23:30:00Z'},
  null,
  {name: 'Mug 9', price: 24.5, quantity: 0},
];

function show(value, data = {cart: CART, least: 1}) {
  return start(logicSurface([record('StatCard', 'root', {label: 'x', value})], data), {catalogs});
}

function compute(value) {
  const page = show(value);
  const {props} = page.outline();
  assert.deepEqual(page.errors, []);
  return props.value;
}

describe('an operator', () => {
  const cases = [
    ['add', 0.1, 0.2, 0.3],
    ['add', '1.10', 2.2, 3.3],
    ['add', UNSET, 5, 5],
    ['add', UNSET, '', undefined],
    ['add', 'ten', 5, undefined],
    ['add', '9007199254740993', 2, '9007199254740995'],
    ['add', Number.MAX_SAFE_INTEGER, 2, '9007199254740993'],
    ['subtract', 1000000.1, 1000000, 0.1],
    ['multiply', 19.99, 3, 59.97],
    ['multiply', -1, 0, 0],
    ['multiply', true, 39.9, 39.9],
    ['multiply', ['4'], 2, 8],
    ['multiply', UNSET, 6, undefined],
    ['multiply', 1e308, 10, undefined],
    ['divide', 0.3, 0.1, 3],
    ['divide', 1, 0, undefined],
    ['divide', 0, 0, undefined],
    ['equals', '5', 5, true],
    ['equals', '01234', '1234', false],
    ['equals', ['pro'], 'pro', true],
    ['equals', UNSET, '', true],
    ['equals', UNSET, false, true],
    ['equals', UNSET, 0, false],
    ['equals', '2027-01-02T09:00:00+01:00', '2027-01-02T08:00:00Z', true],
    ['notEquals', 'a', 'A', true],
    ['lessThan', '9', '10', true],
    ['lessThan', 'apple', 'Banana', true],
    ['lessThan', '9:30', '10:00', true],
    ['lessThan', '2027-01-02T08:00:00+09:00', '2027-01-01T23:30:00Z', true],
    ['lessThan', UNSET, 1, false],
    ['atLeast', UNSET, 1, false],
    ['atMost', '2027-01-02T18:00', '2027-01-02', true],
    ['greaterThan', '9007199254740993', '9007199254740992', true],
    ['greaterThan', 'ten', 1, false],
  ];
  for (const [name, a, b, expected] of cases) {
    it(`${name}(${JSON.stringify(a)}, ${JSON.stringify(b)}) is ${expected}`, () => {
      assert.equal(compute(operate(name, a, b)), expected);
    });
  }
});

describe('a function', () => {
  const cart = bind('/cart');
  const names = (list) => invoke('map', {list, of: bind('name')});
  const isOrdered = operate('atLeast', bind('quantity'), bind('/least'));
  const cost = operate('multiply', bind('price'), bind('quantity'));
  const cases = {
    'rounds a half up, as it is written': [invoke('round', {value: 1.005, decimals: 2}), 1.01],
    'takes any text for true': [invoke('if', {condition: 'Norway', then: 1, else: 2}), 1],
    'takes an empty list for false': [invoke('if', {condition: [], then: 1, else: 2}), 2],
    'finds text in any case': [invoke('contains', {listOrText: 'Ölkanne', value: ' OLK'}), true],
    'finds a blank search anywhere': [invoke('contains', {listOrText: UNSET, value: ''}), true],
    'finds only whole items': [invoke('contains', {listOrText: ['abc'], value: 'a'}), false],
    'counts days': [invoke('daysBetween', {from: '2027-03-27', to: '2027-03-29T01:00'}), 2],
    'counts no removed item': [invoke('count', {list: cart}), 3],
    'counts nothing as 0': [invoke('count', {list: UNSET}), 0],
    'counts those that pass': [invoke('count', {list: cart, where: isOrdered}), 2],
    'sums exactly': [invoke('sum', {list: cart, of: cost}), 40.2],
    'sums bare numbers': [invoke('sum', {list: [0.1, 0.2, 'x']}), 0.3],
    'sorts text as people do': [names(sort(cart, bind('name'))), ['Mug 9', 'mug 10', 'Ölkanne']],
    'sorts by the moment, with blanks last': [
      names(sort(cart, bind('at'), true)),
      ['mug 10', 'Ölkanne', 'Mug 9'],
    ],
    'sorts what it has filtered': [
      names(sort(filter(cart, isOrdered), bind('price'))),
      ['mug 10', 'Ölkanne'],
    ],
    'reads each item inside a template': [
      invoke('formatString', {value: '${sum(list: /cart, of: multiply(a: price, b: quantity))}'}),
      '40.2',
    ],
  };
  for (const [name, [call, expected]] of Object.entries(cases)) {
    it(name, () => assert.deepEqual(compute(call), expected));
  }

  it('ends at the limit on work, with lists inside lists', () => {
    const inner = invoke('count', {list: bind('/all'), where: bind('.')});
    const all = Array.from({length: 10_000}, () => 1);
    const page = show(invoke('sum', {list: bind('/all'), of: inner}), {all});
    page.outline();
    assert.match(page.errors[0].message, /the limit "work"/);
  });
});
