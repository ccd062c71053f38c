// What a card's `value` says: its figure and its unit.
import {toText} from '../../../src/util/coerce.js';
import {toNumeric} from '../../../src/util/format-number.js';
import type {Value} from '../../../src/util/json.js';
import {formatValue, unitSuffix, type ValueFormat} from '../../base/format-value.js';

export interface Stat extends ValueFormat {
  value?: Value;
}

const ENDS_IN_A_DIGIT = /\p{Nd}\s*$/u;

/** Undefined for a value that shows as written, as "007" and "1.50" do without a format. */
export function amountOf(
  {value, format, currency, decimals}: Stat,
  locale: string,
): string | undefined {
  const isAmount = typeof value === 'number' || format || currency;
  const amount = isAmount ? toNumeric(value) : undefined;
  return amount === undefined
    ? undefined
    : formatValue(amount, {format, currency, decimals}, locale);
}

/** Words such as "Unknown" take no unit. */
export function unitAfter(stat: Stat): string {
  return ENDS_IN_A_DIGIT.test(toText(stat.value)) ? unitSuffix(stat) : '';
}
