import {type CatalogFunction, withManner} from '../../../src/catalog/functions.js';
import {isBlank, toNumber} from '../../../src/util/coerce.js';
import {clockOf} from '../../../src/util/dates/date-time.js';
import {toDateTime} from '../../../src/util/dates/format-date.js';
import {DAY} from '../../../src/util/dates/units.js';
import {
  divideEvenly,
  type Exact,
  multiplyExactly,
  roundExactly,
  subtractExactly,
  sumExactly,
  toExact,
} from '../../../src/util/decimal.js';
import {clamp} from '../../../src/util/clamp.js';
import type {Value} from '../../../src/util/json.js';
import {alone} from './compare.js';

type Operation = (a: Exact, b: Exact) => Exact | undefined;

const MOST_DECIMALS = 20;

/** A tick counts as 1, so that a price can be multiplied by it. */
export function amountOf(given: Value): Exact | undefined {
  const value = alone(given);
  return typeof value === 'boolean' ? Number(value) : toExact(value);
}

/** `blank` stands in for one side that is not set, so an empty field does not blank a total. */
function operator(operate: Operation, blank?: number): CatalogFunction {
  return withManner({isExact: true}, ({a, b}) => {
    const isABlank = isBlank(alone(a));
    const isBBlank = isBlank(alone(b));
    if (isABlank && isBBlank) return undefined;
    const left = isABlank ? blank : amountOf(a);
    const right = isBBlank ? blank : amountOf(b);
    return left === undefined || right === undefined ? undefined : operate(left, right);
  });
}

export const arithmeticFunctions: Record<string, CatalogFunction> = {
  add: operator((a, b) => sumExactly([a, b]), 0),
  subtract: operator(subtractExactly, 0),
  multiply: operator(multiplyExactly),
  divide: operator(divideEvenly),

  round: withManner({isExact: true}, ({value, decimals}) => {
    const amount = amountOf(value);
    const places = clamp(Math.trunc(toNumber(decimals) ?? 0), -MOST_DECIMALS, MOST_DECIMALS);
    return amount === undefined ? undefined : roundExactly(amount, places);
  }),

  daysBetween: withManner({isExact: true}, ({from, to}) => {
    const start = toDateTime(from)?.date;
    const end = toDateTime(to)?.date;
    return start && end && (clockOf({date: end}) - clockOf({date: start})) / DAY;
  }),
};
