// How StatCard, Chart and DataTable show numbers and dates.
import {
  formatCurrency,
  formatNumber,
  isCurrencyCode,
  toNumeric,
} from '../../src/util/format-number.js';
import {memoize} from '../../src/util/memoize.js';
import {
  faithfulWriter,
  SCIENTIFIC_BELOW,
  SMALL_VALUE_DIGITS,
  type NumberWriter,
  type Numeric,
} from '../../src/util/rounding.js';

export interface ValueFormat {
  /** `number`, `currency`, `percent` or `compact`. */
  format?: string;
  currency?: string;
  decimals?: number;
  /** Follows the number, such as `kg`. */
  unit?: string;
}

/** Below this, one decimal of a percentage or of a compact number would say too little. */
const TINY_VALUE = 0.01;
const TINY_VALUE_DECIMALS = 3;
/** Below this, the usual three decimals would say too little. */
const SMALL_VALUE = 0.1;
/** About all that a double holds. */
const EXACT_DIGITS = 16;
const CLIPPED_LENGTH = 300;
const LONGEST_UNIT = 40;
/** These follow a number with no space, as in 45%, 90° and $8/month. */
const JOINED_UNIT = /^(?:[%‰/]|°$)/;

// Making a formatter is slow, so each is kept under the JSON of its arguments.
const numberFormats = memoize((key) => {
  const [locale, options]: [string, Intl.NumberFormatOptions] = JSON.parse(key);
  return new Intl.NumberFormat(locale, options);
});
const numberWriters = memoize((key) => {
  const [locale, options]: [string, Intl.NumberFormatOptions] = JSON.parse(key);
  return faithfulWriter(locale, options);
});
const dateFormats = memoize((key) => {
  const [locale, options]: [string, Intl.DateTimeFormatOptions] = JSON.parse(key);
  return new Intl.DateTimeFormat(locale, options);
});

function keyOf(locale: string, options: Intl.NumberFormatOptions): string {
  return JSON.stringify([locale, {signDisplay: 'negative', ...options}]);
}

export function numberFormat(locale: string, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  return numberFormats(keyOf(locale, options));
}

/** For decimals that we chose, not the agent: it adds more where they would show 0 or 100%. */
export function numberWriter(locale: string, options: Intl.NumberFormatOptions): NumberWriter {
  return numberWriters(keyOf(locale, options));
}

/** For the `clock` of a moment, which holds the written time as if it were UTC. */
export function clockFormat(
  locale: string,
  options: Intl.DateTimeFormatOptions,
): Intl.DateTimeFormat {
  return dateFormats(JSON.stringify([locale, {timeZone: 'UTC', ...options}]));
}

/** The percent sign or the currency that a format asks for. */
export function unitOf({format, currency = ''}: ValueFormat): Intl.NumberFormatOptions {
  if (format === 'percent') return {style: 'percent'};
  const isMoney = format !== 'number' && isCurrencyCode(currency);
  return isMoney ? {style: 'currency', currency} : {};
}

function notationOf(value: number): Intl.NumberFormatOptions['notation'] {
  return value !== 0 && Math.abs(value) < SCIENTIFIC_BELOW ? 'scientific' : 'standard';
}

/** What follows a number: its unit, and the space before it. Blank if the format writes it already. */
export function unitSuffix({unit, format}: ValueFormat): string {
  const text = clip(unit?.trim() ?? '', LONGEST_UNIT);
  if (!text || (format === 'percent' && text === '%')) return '';
  return JOINED_UNIT.test(text) ? text : `\u00a0${text}`;
}

/** A numeric string keeps all its digits. Whatever is no number gives blank. */
export function formatValue(given: number | string, options: ValueFormat, locale: string): string {
  const value = toNumeric(given);
  return value === undefined ? '' : formatNumeric(value, options, locale) + unitSuffix(options);
}

function formatNumeric(value: Numeric, options: ValueFormat, locale: string): string {
  const size = Math.abs(Number(value));
  const {currency, decimals, format = currency ? 'currency' : 'number'} = options;
  if (format === 'percent' || format === 'compact') {
    const style: Intl.NumberFormatOptions = {
      ...unitOf(options),
      notation: format === 'compact' ? 'compact' : 'standard',
      minimumFractionDigits: decimals ?? 0,
      maximumFractionDigits: decimals ?? (size < TINY_VALUE ? TINY_VALUE_DECIMALS : 1),
    };
    if (decimals === undefined) return numberWriter(locale, style)(value);
    return numberFormat(locale, style).format(value);
  }
  if (format === 'currency' && currency) return formatCurrency(value, {currency, decimals}, locale);
  if (decimals === undefined && size < SMALL_VALUE) {
    const style = {notation: notationOf(size), maximumSignificantDigits: SMALL_VALUE_DIGITS};
    return numberFormat(locale, style).format(value);
  }
  return formatNumber(value, {decimals}, locale);
}

/** With no grouping and no rounding, because a bare number may be a year, an id or a coordinate. */
export function formatPlain(value: number, locale: string): string {
  return numberFormat(locale, {
    useGrouping: false,
    notation: notationOf(value),
    maximumSignificantDigits: EXACT_DIGITS,
  }).format(value);
}

/**
 * Shortens text for a place that shows a line or two. Bound data can hold megabytes, and laying
 * those out would freeze the page.
 */
export function clip(text: string, length = CLIPPED_LENGTH): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** A key as a heading: `unitPrice` and `unit_price` become "Unit price". */
export function headingOf(key: string): string {
  const words = key
    .replace(/_/g, ' ')
    .replace(/(?<=\p{Ll}{2})(?=\p{Lu}{2})/gu, ' ')
    .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (capital) => ` ${capital.toLowerCase()}`);
  return words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()).replace(/\bid$/i, 'ID');
}
