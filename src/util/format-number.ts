import {toBoolean, toNumber, toText} from './coerce.js';
import type {Value} from './json.js';
import {memoize} from './memoize.js';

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

const numberFormat = memoize((key) => {
  const [locale, decimals, grouping, currency, currencyDisplay] = key.split(' ');
  return new Intl.NumberFormat(locale, {
    // Keeps -0.001 from showing as -0.00.
    signDisplay: 'negative',
    ...(decimals && {minimumFractionDigits: +decimals, maximumFractionDigits: +decimals}),
    ...(grouping && {useGrouping: grouping === 'true'}),
    ...(currency && {
      style: 'currency',
      currency,
      currencyDisplay: currencyDisplay as 'code' | undefined,
    }),
  });
});

function keyOf({decimals, grouping}: NumberOptions, locale: string): string {
  const digits = toNumber(decimals);
  const fixed =
    digits === undefined ? '' : Math.min(Math.max(Math.trunc(digits), 0), MOST_DECIMALS);
  return `${locale} ${fixed} ${grouping === undefined || grouping === null ? '' : toBoolean(grouping)}`;
}

/** Blank unless the value is a number or a numeric string. */
export function formatNumber(value: Value, options: NumberOptions, locale: string): string {
  const number = toNumber(value);
  return number === undefined ? '' : numberFormat(keyOf(options, locale)).format(number);
}

/** Blank until there is both an amount and a currency. */
export function formatCurrency(value: Value, options: CurrencyOptions, locale: string): string {
  const amount = toNumber(value);
  if (amount === undefined || options.currency === undefined || options.currency === null)
    return '';
  const currency = toText(options.currency).trim();
  const key = keyOf(options, locale);
  if (/^[a-z]{3}$/i.test(currency)) return numberFormat(`${key} ${currency}`).format(amount);
  // Intl throws on such as "USDT" or "$", so they take the place of a code that it knows.
  return numberFormat(`${key} USD code`)
    .format(amount)
    .replace('USD', () => currency)
    .trim();
}
