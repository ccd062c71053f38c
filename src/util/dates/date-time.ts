import {HOUR, MINUTE, SECOND} from './units.js';

export interface CalendarDate {
  year: number;
  /** 1 to 12. */
  month: number;
  day: number;
}

export interface ClockTime {
  hour: number;
  minute: number;
  /** Undefined if none was written. */
  second?: number;
  /** The digits after the decimal mark, as written. */
  fraction?: string;
}

/** A date, a time or both. */
export interface DateTime {
  date?: CalendarDate;
  time?: ClockTime;
  /** What stood between date and time: `T`, `t` or a space. Blank unless there are both. */
  separator: string;
  /** The zone as written, such as `Z`, `+02:00` or `-0530`. Blank if there is none. */
  zone: string;
  /** How many minutes the date and time are ahead of UTC. */
  offset?: number;
}

/** Captures the year, month and day, and the separator if a time follows. */
const DATE = /^(\d{4})-(\d\d)-(\d\d)(?:([T ])(?=\d)|$)/i;
/** Captures the hour, minute, second and fraction. */
const TIME = /^(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)?/;
/** Captures the sign, hours and minutes. A name in brackets, as in `[Europe/Paris]`, may follow. */
const ZONE = /^ ?(?:Z|UTC|GMT|([+-])(\d\d)(?::?(\d\d))?)(?:\[[\w/+-]+\])?$/i;

const HOURS_PER_DAY = 24;
export const MINUTES_PER_HOUR = 60;
const SECONDS_PER_MINUTE = 60;

/** Midnight UTC on that day. `Date.UTC` would take the years 0 to 99 for 1900 to 1999. */
export function utcMidnight({year, month, day}: CalendarDate): Date {
  const midnight = new Date(0);
  midnight.setUTCFullYear(year, month - 1, day);
  return midnight;
}

/** Milliseconds that read, in UTC, as this day and time. A time alone is on the epoch's day. */
export function clockOf({date, time}: Pick<DateTime, 'date' | 'time'>): number {
  const {hour = 0, minute = 0, second = 0, fraction = '0'} = time ?? {};
  const sinceMidnight = hour * HOUR + minute * MINUTE + (second + Number(`0.${fraction}`)) * SECOND;
  return (date ? utcMidnight(date).getTime() : 0) + sinceMidnight;
}

/** Milliseconds since the epoch. A time with no zone counts as UTC. */
export function instantOf(dateTime: DateTime): number {
  return clockOf(dateTime) - (dateTime.offset ?? 0) * MINUTE;
}

/** The reverse of `clockOf`, to the second. */
export function fromClock(clock: number): {date: CalendarDate; time: ClockTime} {
  const utc = new Date(clock);
  return {
    date: {year: utc.getUTCFullYear(), month: utc.getUTCMonth() + 1, day: utc.getUTCDate()},
    time: {hour: utc.getUTCHours(), minute: utc.getUTCMinutes(), second: utc.getUTCSeconds()},
  };
}

/** A day or a month that does not exist rolls over into another month. */
function isRealDate(date: CalendarDate): boolean {
  return utcMidnight(date).getUTCMonth() + 1 === date.month;
}

function isRealTime({hour, minute, second = 0}: ClockTime): boolean {
  return hour < HOURS_PER_DAY && minute < MINUTES_PER_HOUR && second < SECONDS_PER_MINUTE;
}

/** Minutes east of UTC. Undefined if the text is no zone. */
function parseOffset(zone: string): number | undefined {
  const match = ZONE.exec(zone);
  if (!match) return undefined;
  const [, sign, hours = '0', minutes = '0'] = match;
  const distance = {hour: Number(hours), minute: Number(minutes)};
  if (!isRealTime(distance)) return undefined;
  const total = distance.hour * MINUTES_PER_HOUR + distance.minute;
  // `-00:00` must not become a negative zero.
  return sign === '-' && total > 0 ? -total : total;
}

function parseTime(text: string): DateTime | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;
  const [written, hour, minute, second, fraction] = match;
  const time: ClockTime = {hour: Number(hour), minute: Number(minute)};
  if (second) time.second = Number(second);
  if (fraction) time.fraction = fraction;
  if (!isRealTime(time)) return undefined;

  const zone = text.slice(written.length);
  if (!zone) return {time, separator: '', zone};
  const offset = parseOffset(zone);
  return offset === undefined ? undefined : {time, separator: '', zone, offset};
}

/**
 * Reads ISO 8601 and its common loose spellings. Undefined for anything else, and for a day or a
 * time that does not exist.
 */
export function parseDateTime(text: string): DateTime | undefined {
  const trimmed = text.trim();
  const match = DATE.exec(trimmed);
  if (!match) return parseTime(trimmed);
  const [written, year, month, day, separator] = match;
  const date = {year: Number(year), month: Number(month), day: Number(day)};
  if (!isRealDate(date)) return undefined;
  if (!separator) return {date, separator: '', zone: ''};

  const result = parseTime(trimmed.slice(written.length));
  if (!result) return undefined;
  result.date = date;
  result.separator = separator;
  return result;
}
