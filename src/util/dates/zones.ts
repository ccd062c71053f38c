// Moves instants into the reader's zone. A `timeZone` is an IANA name, and without one it is the
// zone of the machine.
import {memoize} from '../memoize.js';
import {
  clockOf,
  fromClock,
  instantOf,
  MINUTES_PER_HOUR,
  type ClockTime,
  type DateTime,
} from './date-time.js';
import {DAY, MINUTE} from './units.js';

/** How a date is about to be shown. */
export interface Showing {
  timeZone: string | undefined;
  /** Whether a time of day is shown. */
  showsTime: boolean;
}

const UTC_MARK = /^ ?(Z|UTC|GMT)/i;
const LONG_OFFSET = /GMT([+-])(\d\d):(\d\d)/;

const offsetFormats = memoize(
  (timeZone) => new Intl.DateTimeFormat('en', {timeZone, timeZoneName: 'longOffset'}),
);

/** The zone's minutes east of UTC at that instant. */
export function offsetAt(instant: number, timeZone: string | undefined): number {
  if (timeZone === undefined) return Math.trunc(0 - new Date(instant).getTimezoneOffset());
  const [, sign, hours = 0, minutes = 0] =
    LONG_OFFSET.exec(offsetFormats(timeZone).format(instant)) ?? [];
  const distance = Number(hours) * MINUTES_PER_HOUR + Number(minutes);
  return sign === '-' ? 0 - distance : distance;
}

/**
 * The offset at which the zone's clocks show `clock`. A time that comes twice, when clocks go back,
 * has its first. Undefined for one that is skipped when they go forward.
 */
export function offsetOfClock(clock: number, timeZone: string | undefined): number | undefined {
  const candidates = [offsetAt(clock - DAY, timeZone), offsetAt(clock + DAY, timeZone)];
  return candidates.find((offset) => offsetAt(clock - offset * MINUTE, timeZone) === offset);
}

/** A time with `Z` is an instant. With any other offset, even `+00:00`, it is a local time. */
export function isInstant({zone}: DateTime): boolean {
  return UTC_MARK.test(zone);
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
  const date = dateTime.date ?? fromClock(Date.now()).date;
  const dated = {...dateTime, date};
  const offset = offsetAt(instantOf(dated), timeZone);
  const moved = fromClock(clockOf(dated) + offset * MINUTE);
  const time = {...dateTime.time, hour: moved.time.hour, minute: moved.time.minute};
  return {...dateTime, date: dateTime.date && moved.date, time, offset};
}
