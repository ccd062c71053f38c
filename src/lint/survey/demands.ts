// How much of its arguments a function needs.
import type {Call, Expression} from '../../engine/expressions/expression.js';

/**
 * `value` is all that is there. `plain` is texts, numbers and lists of them, and nothing inside an
 * object. `test` is only whether there is something.
 */
export type Demand = 'value' | 'plain' | 'test';

/** A `row` is shown as an item, and needs what tells it from the others. */
export type Use = Demand | 'row';

const TESTS = ['truthy', 'not', 'required', 'and', 'or'];
const EQUALITIES = ['equals', 'notEquals'];
const OF_PLAIN_VALUES = [
  ...['lessThan', 'atMost', 'greaterThan', 'atLeast'],
  ...['add', 'subtract', 'multiply', 'divide'],
  ...['round', 'daysBetween', 'length', 'numeric', 'email'],
  ...['formatNumber', 'formatCurrency', 'formatDate'],
];

export const CONTAINS = 'contains';
export const IF = 'if';

/** The argument that this one is compared with, if the call compares two. */
export function counterpartOf({name, args}: Call, argument: string): Expression | undefined {
  const compares = name === CONTAINS || EQUALITIES.includes(name);
  return compares ? args.find(([other]) => other !== argument)?.[1] : undefined;
}

/** `outer` is what is needed of the call's result. A function that is not known needs all. */
export function demandOn(call: Call, argument: string, outer: Demand): Demand {
  const {name} = call;
  if (name === IF) return argument === 'condition' ? 'test' : outer;
  if (TESTS.includes(name)) return 'test';
  if (name === 'pluralize' && argument === 'value') return 'plain';
  const other = EQUALITIES.includes(name) ? counterpartOf(call, argument) : undefined;
  if (other?.kind === 'literal' && other.value === '') return 'test';
  return OF_PLAIN_VALUES.includes(name) ? 'plain' : 'value';
}
