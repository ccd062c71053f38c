// Arithmetic on numbers as they are written, so that 0.1 + 0.2 is 0.3.
import Big from 'big.js';
import {toNumber} from './coerce.js';
import {isLongInteger} from './long-integer.js';
import {RELIABLE_DIGITS} from './rounding.js';

/** A number, or the digits of an integer that is too long for one. */
export type Exact = number | string;

/** Undefined for what is not a number. */
export function toExact(value: unknown): Exact | undefined {
  const number = toNumber(value);
  return number !== undefined && isLongInteger(value) ? value : number;
}

/** Undefined if it is too large even for its digits to be of use. */
function fromBig(result: Big): Exact | undefined {
  // Adding zero turns a negative zero into a plain one.
  const number = result.toNumber() + 0;
  if (Math.abs(number) <= Number.MAX_SAFE_INTEGER) return number;
  if (!Number.isFinite(number)) return undefined;
  return toExact(result.toFixed());
}

export function sumExactly(terms: readonly Exact[]): Exact | undefined {
  return fromBig(terms.reduce((sum, term) => sum.plus(term), new Big(0)));
}

export function subtractExactly(a: Exact, b: Exact): Exact | undefined {
  return fromBig(new Big(a).minus(b));
}

export function multiplyExactly(a: Exact, b: Exact): Exact | undefined {
  return fromBig(new Big(a).times(b));
}

/** A quotient may never end, so it keeps the digits that a number holds for certain. */
export function divideEvenly(a: Exact, b: Exact): number | undefined {
  const quotient = Number(a) / Number(b) + 0;
  if (!Number.isFinite(quotient)) return undefined;
  return Number.isInteger(quotient) ? quotient : Number(quotient.toPrecision(RELIABLE_DIGITS));
}

/** A half goes away from zero. With negative `decimals` it rounds to tens, hundreds and so on. */
export function roundExactly(value: Exact, decimals: number): Exact | undefined {
  return fromBig(new Big(value).round(decimals, Big.roundHalfUp));
}

export function compareExactly(a: Exact, b: Exact): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : new Big(a).cmp(b);
}
