import {toText} from '../coerce.js';
import type {Value} from '../json.js';
import {parseDatePattern, type DateSymbol} from './date-pattern.js';
import {parseDateTime, type ClockTime, type DateTime} from './date-time.js';
import {formatDateSymbol, formatTimeSymbol, formatZoneSymbol} from './format-symbol.js';
import {SECOND} from './units.js';
import {asShown} from './zones.js';

export interface DateOptions {
  /** A Unicode TR35 pattern, such as `EEE, MMM d 'at' h:mm a`. */
  format?: Value;
}

export interface DateReader {
  locale: string;
  timeZone?: string;
}

/**
 * A smaller epoch number is in seconds: this is March 1973 in milliseconds, and 5138 in seconds.
 */
const LEAST_EPOCH_MILLISECONDS = 1e11;
/** No real pattern comes near this, and each symbol costs time. */
const LONGEST_PATTERN = 1000;

const EPOCH_DIGITS = /^\d{9,13}$/;
const YEAR_AND_MONTH = /^\d{4}-\d\d$/;
const ZONE_LETTERS = 'zZOvVXx';
const TIME_LETTERS = 'aAbBhHKkmsS';
const MIDNIGHT: ClockTime = {hour: 0, minute: 0};

function fromEpoch(number: number): DateTime | undefined {
  const isInSeconds = Math.abs(number) < LEAST_EPOCH_MILLISECONDS;
  const date = new Date(isInSeconds ? number * SECOND : number);
  return Number.isNaN(date.getTime()) ? undefined : parseDateTime(date.toISOString());
}

/** Reads ISO 8601, an epoch number as an instant, or a month such as `2026-03` as its first day. */
export function toDateTime(value: Value): DateTime | undefined {
  if (typeof value === 'number') return fromEpoch(value);
  if (typeof value !== 'string') return undefined;
  if (EPOCH_DIGITS.test(value)) return fromEpoch(Number(value));
  return parseDateTime(YEAR_AND_MONTH.test(value) ? `${value}-01` : value);
}

/** Undefined if the symbol needs a date, and there is only a time. */
function formatSymbol(symbol: DateSymbol, dateTime: DateTime, locale: string): string | undefined {
  const {date, time = MIDNIGHT, offset} = dateTime;
  if (TIME_LETTERS.includes(symbol.letter)) return formatTimeSymbol(symbol, time, locale);
  if (ZONE_LETTERS.includes(symbol.letter)) {
    return offset === undefined ? '' : formatZoneSymbol(symbol, offset);
  }
  return date && formatDateSymbol(symbol, date, locale);
}

function isTimeSymbol(part: DateSymbol | string): boolean {
  return typeof part !== 'string' && TIME_LETTERS.includes(part.letter);
}

/**
 * Shows an instant in the reader's zone, and any other value as it was written. Blank for a date
 * that does not exist, or if the pattern asks for the day of a value that is only a time.
 */
export function formatDate(value: Value, {format}: DateOptions, reader: DateReader): string {
  const given = toDateTime(value);
  const pattern = toText(format);
  if (!given || pattern.length > LONGEST_PATTERN) return '';
  const {locale, timeZone} = reader;
  const parts = parseDatePattern(pattern);
  const dateTime = asShown(given, {timeZone, showsTime: parts.some(isTimeSymbol)});
  let text = '';
  for (const part of parts) {
    const written = typeof part === 'string' ? part : formatSymbol(part, dateTime, locale);
    if (written === undefined) return '';
    text += written;
  }
  return text;
}
