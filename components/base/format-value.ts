// How StatCard, Chart and DataTable show numbers and dates.
import {parseDateTime, utcMidnight} from '../../src/util/dates/date-time.js';
import {formatDate} from '../../src/util/dates/format-date.js';
import {formatCurrency, formatNumber} from '../../src/util/format-number.js';
import type {Value} from '../../src/util/json.js';
import {memoize} from '../../src/util/memoize.js';

export interface ValueFormat {
  /** `number`, `currency`, `percent` or `compact`. */
  format?: string;
  currency?: string;
  decimals?: number;
}

const numberFormats = memoize(
  (key) => new Intl.NumberFormat(...(JSON.parse(key) as [string, Intl.NumberFormatOptions])),
);
const dateFormats = memoize(
  (key) => new Intl.DateTimeFormat(...(JSON.parse(key) as [string, Intl.DateTimeFormatOptions])),
);

export function numberFormat(locale: string, options: Intl.NumberFormatOptions): Intl.NumberFormat {
  return numberFormats(JSON.stringify([locale, {signDisplay: 'negative', ...options}]));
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
  return format !== 'number' && /^[a-z]{3}$/i.test(currency) ? {style: 'currency', currency} : {};
}

export function formatValue(value: number, options: ValueFormat, locale: string): string {
  const {currency, decimals, format = currency ? 'currency' : 'number'} = options;
  if (format === 'percent' || format === 'compact') {
    return numberFormat(locale, {
      ...unitOf(options),
      notation: format === 'compact' ? 'compact' : 'standard',
      minimumFractionDigits: decimals ?? 0,
      maximumFractionDigits: decimals ?? (Math.abs(value) < 0.01 ? 3 : 1),
    }).format(value);
  }
  if (format === 'currency' && currency) return formatCurrency(value, {currency, decimals}, locale);
  // The usual three decimals would show a small value as 0.
  if (decimals === undefined && Math.abs(value) < 0.1)
    return numberFormat(locale, {maximumSignificantDigits: 3}).format(value);
  return formatNumber(value, {decimals}, locale);
}

/** With no grouping and no rounding, because a bare number may be a year, an id or a coordinate. */
export function formatPlain(value: number, locale: string): string {
  return numberFormat(locale, {useGrouping: false, maximumSignificantDigits: 16}).format(value);
}

export interface Moment {
  /** Milliseconds that read, in UTC, as the day and time that were written. */
  clock: number;
  /** Milliseconds since the epoch, for ordering. */
  instant: number;
}

/** Reads whatever `formatDate` reads: ISO 8601, a month such as `2026-03`, or an epoch number. */
export function toMoment(value: Value): Moment | undefined {
  const written =
    (typeof value === 'string' && parseDateTime(value)) ||
    parseDateTime(formatDate(value, {format: 'ISO'}, 'en'));
  if (!written?.date) return undefined;
  const {hour = 0, minute = 0, second = 0, fraction = '0'} = written.time ?? {};
  const clock =
    +utcMidnight(written.date) +
    ((hour * 60 + minute) * 60 + second + Number(`0.${fraction}`)) * 1000;
  return {clock, instant: clock - (written.offset ?? 0) * 60_000};
}

/** For a place that shows a line or two. Bound data can hold megabytes, and laying those out would freeze the page. */
export function clip(text: string, length = 300): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

/** A key as a heading: `unitPrice` and `unit_price` become "Unit price". */
export function headingOf(key: string): string {
  const words = key
    .replace(/_/g, ' ')
    .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (capital) => ` ${capital.toLowerCase()}`);
  return words.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase()).replace(/\bid$/i, 'ID');
}
