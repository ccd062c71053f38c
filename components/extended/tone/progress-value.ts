import {toNumber} from '../../../src/util/coerce.js';
import type {Value} from '../../../src/util/json.js';
import {numberWriter} from '../../base/format-value.js';

/** A share may overshoot, as 1.2 does, but not this far. */
const LARGEST_SHARE = 10;

function isPercentage(value = 0): boolean {
  return value > (Number.isInteger(value) ? 1 : LARGEST_SHARE);
}

/** What fills the bars of a column, which has no `max`: 1, or 100 for values such as 65. */
export function impliedMax(values: readonly Value[]): number {
  return values.some((value) => isPercentage(toNumber(value))) ? 100 : 1;
}

/** In whole percent, unless that would show a start as 0% or a near miss as 100%. */
export function formatProgress(fraction: number, locale: string): string {
  return numberWriter(locale, {style: 'percent', maximumFractionDigits: 0})(fraction);
}

/** How full a bar is, where 1 is full. Undefined if that is not known. */
export function fractionOf(given: {value?: Value; max?: Value}): number | undefined {
  const value = toNumber(given.value);
  const max = toNumber(given.max) ?? 1;
  // None of nothing is an empty bar, but no other share of it can be told.
  if (value === 0) return 0;
  return value !== undefined && max > 0 ? value / max : undefined;
}
