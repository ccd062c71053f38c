// What each letter of a date pattern shows as.
import type {DateSymbol} from './date-pattern.js';
import {MINUTES_PER_HOUR, utcMidnight, type CalendarDate, type ClockTime} from './date-time.js';
import {
  dayPeriodName,
  eraName,
  monthName,
  monthNameBesideDay,
  weekdayName,
  type NameStyle,
} from './names.js';
import {DAY} from './units.js';

// From three letters on, a symbol asks for a name or a longer form, and no longer for padding.
const SHORT = 3;
const LONG = 4;
const NARROW = 5;

const DAYS_PER_WEEK = 7;
const MONTHS_PER_QUARTER = 3;
const THURSDAY = 4;
const SUNDAY = 7;

function pad(number: number, width: number): string {
  return String(number).padStart(width, '0');
}

function styleOf(width: number): NameStyle {
  if (width === LONG) return 'long';
  return width === NARROW ? 'narrow' : 'short';
}

/** 1 for Monday to 7 for Sunday. */
function weekdayOf(date: CalendarDate): number {
  return utcMidnight(date).getUTCDay() || SUNDAY;
}

function dayOfYear(midnight: Date): number {
  const newYear = utcMidnight({year: midnight.getUTCFullYear(), month: 1, day: 1});
  return (midnight.getTime() - newYear.getTime()) / DAY + 1;
}

/** An ISO week belongs to the year of its Thursday. */
function weekOfYear(date: CalendarDate): number {
  const thursday = utcMidnight({...date, day: date.day + THURSDAY - weekdayOf(date)});
  return Math.ceil(dayOfYear(thursday) / DAYS_PER_WEEK);
}

export function formatDateSymbol(symbol: DateSymbol, date: CalendarDate, locale: string): string {
  const {letter, width} = symbol;
  const {year, month, day} = date;
  const isNumeric = width < SHORT;
  const style = styleOf(width);
  switch (letter) {
    case 'G':
      return eraName(style, locale);
    case 'Q':
    case 'q': {
      const quarter = Math.ceil(month / MONTHS_PER_QUARTER);
      return isNumeric ? pad(quarter, width) : `Q${quarter}`;
    }
    case 'M':
      return isNumeric ? pad(month, width) : monthNameBesideDay(month, style, locale);
    case 'L':
      return isNumeric ? pad(month, width) : monthName(month, style, locale);
    case 'w':
      return pad(weekOfYear(date), width);
    case 'd':
      return pad(day, width);
    case 'D':
      return pad(dayOfYear(utcMidnight(date)), width);
    case 'F':
      return pad(Math.ceil(day / DAYS_PER_WEEK), width);
    case 'E':
      return weekdayName(weekdayOf(date), style, locale);
    case 'e':
    case 'c':
      return isNumeric ? pad(weekdayOf(date), width) : weekdayName(weekdayOf(date), style, locale);
    // `y`, `Y` and `u` are all the calendar year.
    default:
      return pad(width === 2 ? year % 100 : year, width);
  }
}

export function formatTimeSymbol(symbol: DateSymbol, time: ClockTime, locale: string): string {
  const {letter, width} = symbol;
  const {hour, minute, second = 0, fraction = ''} = time;
  switch (letter) {
    case 'h':
      return pad(hour % 12 || 12, width);
    case 'H':
      return pad(hour, width);
    case 'K':
      return pad(hour % 12, width);
    case 'k':
      return pad(hour || 24, width);
    case 'm':
      return pad(minute, width);
    case 's':
      return pad(second, width);
    case 'S':
      return fraction.slice(0, width).padEnd(width, '0');
    case 'B':
      return dayPeriodName(hour, styleOf(width), locale);
    // `a`, `A` and `b` are all AM or PM.
    default:
      return dayPeriodName(hour, undefined, locale);
  }
}

interface OffsetForm {
  readonly hourWidth: number;
  readonly separator: string;
  readonly omitsZeroMinutes?: boolean;
}

const ISO_SHORTEST: OffsetForm = {hourWidth: 2, separator: '', omitsZeroMinutes: true};
const ISO_BASIC: OffsetForm = {hourWidth: 2, separator: ''};
const ISO_EXTENDED: OffsetForm = {hourWidth: 2, separator: ':'};
const GMT_SHORT: OffsetForm = {hourWidth: 1, separator: ':', omitsZeroMinutes: true};

function writeOffset(offset: number, {hourWidth, separator, omitsZeroMinutes}: OffsetForm): string {
  const sign = offset < 0 ? '-' : '+';
  const hours = pad(Math.trunc(Math.abs(offset) / MINUTES_PER_HOUR), hourWidth);
  const minutes = Math.abs(offset) % MINUTES_PER_HOUR;
  if (omitsZeroMinutes && minutes === 0) return sign + hours;
  return sign + hours + separator + pad(minutes, 2);
}

function isoOffset(offset: number, width: number): string {
  if (width === 1) return writeOffset(offset, ISO_SHORTEST);
  const hasColon = width === SHORT || width === NARROW;
  return writeOffset(offset, hasColon ? ISO_EXTENDED : ISO_BASIC);
}

function gmtOffset(offset: number, width: number): string {
  if (offset === 0) return 'GMT';
  return `GMT${writeOffset(offset, width < LONG ? GMT_SHORT : ISO_EXTENDED)}`;
}

/** `offset` is in minutes east of UTC. */
export function formatZoneSymbol({letter, width}: DateSymbol, offset: number): string {
  switch (letter) {
    case 'x':
      return isoOffset(offset, width);
    case 'X':
      return offset === 0 ? 'Z' : isoOffset(offset, width);
    case 'Z':
      if (width === LONG) return gmtOffset(offset, width);
      if (width === NARROW) return offset === 0 ? 'Z' : writeOffset(offset, ISO_EXTENDED);
      return writeOffset(offset, ISO_BASIC);
    case 'O':
      return gmtOffset(offset, width);
    // `z`, `v` and `V` ask for a zone's name. An offset does not tell it, so TR35 falls back to
    // GMT.
    default:
      return offset === 0 ? 'UTC' : gmtOffset(offset, width);
  }
}
