// Moves instants into the reader's zone.
import {memoize} from '../memoize.js';
import {
  fromClock,
  instantOf,
  MINUTES_PER_HOUR,
  type ClockTime,
  type DateTime,
} from './date-time.js';
import {DAY, MINUTE} from './units.js';

/** An IANA name, or a fixed number of minutes east of UTC. Undefined is the machine's own zone. */
export type Zone = string | number | undefined;

/** How a date is about to be shown. */
export interface Showing {
  timeZone: Zone;
  /** Whether a time of day is shown. */
  showsTime: boolean;
}

const UTC_MARK = /^ ?(Z|UTC|GMT)/i;
const LONG_OFFSET = /GMT([+-])(\d\d):(\d\d)/;

const offsetFormats = memoize(
  (timeZone) => new Intl.DateTimeFormat('en', {timeZone, timeZoneName: 'longOffset'}),
);

/** The zone's minutes east of UTC at that instant. */
export function offsetAt(instant: number, timeZone: Zone): number {
  if (typeof timeZone === 'number') return timeZone;
  if (timeZone === undefined) return Math.trunc(0 - new Date(instant).getTimezoneOffset());
  const [, sign, hours = 0, minutes = 0] =
    LONG_OFFSET.exec(offsetFormats(timeZone).format(instant)) ?? [];
  const distance = Number(hours) * MINUTES_PER_HOUR + Number(minutes);
  return sign === '-' ? 0 - distance : distance;
}

/**
 * The offset at which the zone's clocks show `clock`. A time that comes twice, when clocks go back,
 * keeps the offset `former` if it can, or else is the first. Undefined for one that is skipped.
 */
export function offsetOfClock(clock: number, timeZone: Zone, former?: number): number | undefined {
  const candidates = [offsetAt(clock - DAY, timeZone), offsetAt(clock + DAY, timeZone)];
  if (former !== undefined) candidates.unshift(former);
  return candidates.find((offset) => offsetAt(clock - offset * MINUTE, timeZone) === offset);
}

/** A time with `Z` is an instant. With any other offset, even `+00:00`, it is a local time. */
export function isInstant({zone}: DateTime): boolean {
  return UTC_MARK.test(zone);
}

/** Whether a date and time has the offset that the zone has at that moment. */
export function isInZone(dateTime: DateTime, timeZone: Zone): boolean {
  const {date, offset} = dateTime;
  return date !== undefined && offset === offsetAt(instantOf(dateTime), timeZone);
}

/** The same moment, on a clock with another offset. */
export function atOffset(dateTime: DateTime, offset: number): DateTime {
  const moved = fromClock(instantOf(dateTime) + offset * MINUTE);
  const time = {...dateTime.time, hour: moved.time.hour, minute: moved.time.minute};
  return {...dateTime, date: dateTime.date && moved.date, time, offset};
}

export function isMidnight(time: ClockTime | undefined): boolean {
  const {hour = 0, minute = 0, second = 0, fraction = '0'} = time ?? {};
  return hour + minute + second + Number(fraction) === 0;
}

/**
 * An instant as the reader's clock has it. Anything else stays as it was written, and so does
 * midnight `Z` with no time shown, since that is how many systems spell a plain date.
 */
export function asShown(dateTime: DateTime, {timeZone, showsTime}: Showing): DateTime {
  if (!isInstant(dateTime) || (!showsTime && isMidnight(dateTime.time))) return dateTime;
  // A time alone is taken to be today's.
  const instant = dateTime.date ? instantOf(dateTime) : Date.now();
  return atOffset(dateTime, offsetAt(instant, timeZone));
}
