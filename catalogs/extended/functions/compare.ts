// How values compare. No time zone goes into it, so a server reaches the same result.
import {isBlank, toText} from '../../../src/util/coerce.js';
import {
  clockOf,
  type DateTime,
  instantOf,
  parseDateTime,
} from '../../../src/util/dates/date-time.js';
import {compareExactly, toExact} from '../../../src/util/decimal.js';
import {equal, type Value} from '../../../src/util/json.js';
import {memoize} from '../../../src/util/memoize.js';

export const collatorFor = memoize((locale) => new Intl.Collator(locale, {numeric: true}));

/** A ChoicePicker writes a list even for one choice, so a list of one counts as its item. */
export function alone(value: Value): Value {
  return Array.isArray(value) && value.length <= 1 ? value[0] : value;
}

export function dateOf(value: Value): DateTime | undefined {
  return typeof value === 'string' ? parseDateTime(value) : undefined;
}

/** By what both have: beside a plain date, any time on that day is equal to it. */
function compareDates(a: Value, b: Value): number | undefined {
  const one = dateOf(a);
  const other = one && dateOf(b);
  if (!one || !other) return undefined;
  if (one.offset !== undefined && other.offset !== undefined && one.date && other.date) {
    return instantOf(one) - instantOf(other);
  }
  const hasDates = one.date !== undefined && other.date !== undefined;
  const hasTimes = one.time !== undefined && other.time !== undefined;
  const clock = ({date, time}: DateTime): number =>
    clockOf({date: hasDates ? date : undefined, time: hasTimes ? time : undefined});
  return hasDates || hasTimes ? clock(one) - clock(other) : undefined;
}

function compareNumbers(a: Value, b: Value): number | undefined {
  const one = toExact(a);
  const other = toExact(b);
  return one === undefined || other === undefined ? undefined : compareExactly(one, other);
}

/** Negative if `a` comes first. NaN, which fails every comparison, if they have no order. */
export function compare(givenA: Value, givenB: Value, locale: string): number {
  const a = alone(givenA);
  const b = alone(givenB);
  if (isBlank(a) || isBlank(b)) return NaN;
  const order = compareNumbers(a, b) ?? compareDates(a, b);
  if (order !== undefined) return order;
  const areTexts = typeof a === 'string' && typeof b === 'string';
  return areTexts ? collatorFor(locale).compare(a, b) : NaN;
}

const isUnset = (value: Value): boolean => isBlank(value) || value === false;

export function isEqual(givenA: Value, givenB: Value): boolean {
  if (givenA === givenB) return true;
  const a = alone(givenA);
  const b = alone(givenB);
  if (isUnset(a) && isUnset(b)) return true;
  // Two texts may be ids or postcodes, in which a leading zero counts.
  if (typeof a === 'number' || typeof b === 'number') return compareNumbers(a, b) === 0;
  if (typeof a === 'boolean' || typeof b === 'boolean') return toText(a) === toText(b);
  return equal(a, b) || compareDates(a, b) === 0;
}
