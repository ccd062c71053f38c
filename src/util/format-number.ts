import {clamp} from './clamp.js';
import {toBoolean, toNumber, toText} from './coerce.js';
import type {Value} from './json.js';
import {memoize} from './memoize.js';
import {faithfulWriter, type NumberWriter, type Numeric} from './rounding.js';

export interface NumberOptions {
  /** Fixes the number of fraction digits. */
  decimals?: Value;
  /** On unless false. */
  grouping?: Value;
}

export interface CurrencyOptions extends NumberOptions {
  /** An ISO 4217 code. Other text stands where the locale puts a code. */
  currency?: Value;
}

/** The most that every `Intl.NumberFormat` accepts. */
const MOST_DECIMALS = 20;

/** A key is the locale, decimals, grouping, currency and its display, with spaces between them. */
const writerFor = memoize((key): NumberWriter => {
  const [locale, decimals, grouping, currency, display] = key.split(' ');
  // This keeps -0.001 from showing as -0.00.
  const options: Intl.NumberFormatOptions = {signDisplay: 'negative'};
  if (grouping) options.useGrouping = grouping === 'true';
  if (currency) {
    options.style = 'currency';
    options.currency = currency;
  }
  if (display === 'code') options.currencyDisplay = 'code';
  if (!decimals) return faithfulWriter(locale, options);
  options.minimumFractionDigits = Number(decimals);
  options.maximumFractionDigits = Number(decimals);
  return new Intl.NumberFormat(locale, options).format;
});

/** Like `toNumber`, but a numeric string stays one, so that none of its digits is lost. */
export function toNumeric(value: Value): Numeric | undefined {
  const number = toNumber(value);
  return number && typeof value === 'string' ? (value.trim() as Numeric) : number;
}

/** A count of fraction digits that `Intl` accepts. Undefined if the value is no number. */
export function toDecimals(value: Value): number | undefined {
  const digits = toNumber(value);
  return digits === undefined ? undefined : clamp(Math.trunc(digits), 0, MOST_DECIMALS);
}

/** Whether the text has the form of an ISO 4217 code, which is all that `Intl` asks. */
export function isCurrencyCode(text: string): boolean {
  return /^[a-z]{3}$/i.test(text);
}

function keyOf({decimals, grouping}: NumberOptions, locale: string): string {
  const hasGrouping = grouping !== undefined && grouping !== null;
  return `${locale} ${toDecimals(decimals) ?? ''} ${hasGrouping ? toBoolean(grouping) : ''}`;
}

/** Blank unless the value is a number or a numeric string. */
export function formatNumber(value: Value, options: NumberOptions, locale: string): string {
  const number = toNumeric(value);
  return number === undefined ? '' : writerFor(keyOf(options, locale))(number);
}

/** Blank until there is both an amount and a currency. */
export function formatCurrency(value: Value, options: CurrencyOptions, locale: string): string {
  const amount = toNumeric(value);
  const hasCurrency = options.currency !== undefined && options.currency !== null;
  if (amount === undefined || !hasCurrency) return '';
  const currency = toText(options.currency).trim();
  const key = keyOf(options, locale);
  if (isCurrencyCode(currency)) return writerFor(`${key} ${currency}`)(amount);
  // Intl throws on a currency such as "USDT" or "$", so that takes the place of a code it knows.
  const inDollars = writerFor(`${key} USD code`)(amount);
  return inDollars.replace('USD', () => currency).trim();
}
