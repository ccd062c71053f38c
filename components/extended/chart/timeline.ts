// Dates along an axis. Each lies at its instant and is named by its clock, so that the hour that
// comes twice when clocks go back keeps its order.
import {clockOf, instantOf, type DateTime} from '../../../src/util/dates/date-time.js';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import {MINUTE} from '../../../src/util/dates/units.js';
import {
  asShown,
  isInstant,
  isMidnight,
  offsetAt,
  offsetOfClock,
} from '../../../src/util/dates/zones.js';
import {pointFormats} from './dates.js';
import {nearest} from './reduce.js';

/** Converts between places on the axis and what the clock shows there. */
export interface Clocks {
  clockAt(x: number): number;
  /** Undefined for a time that is skipped when clocks go forward. */
  xOf(clock: number): number | undefined;
}

export interface Timeline {
  /** NaN where there is no date. */
  xs: Float64Array;
  clocks: Clocks;
  nameOf(index: number): string;
  briefNameOf(index: number): string;
}

/** With this share at midnight, a series is of days. Many end with one reading of the present. */
const DAILY_SHARE = 3 / 4;

const PLAIN_CLOCKS: Clocks = {clockAt: (x) => x, xOf: (clock) => clock};

function clocksOfZone(timeZone: string | undefined): Clocks {
  return {
    clockAt: (x) => x + offsetAt(x, timeZone) * MINUTE,
    xOf(clock) {
      const offset = offsetOfClock(clock, timeZone);
      return offset === undefined ? undefined : clock - offset * MINUTE;
    },
  };
}

/** Written offsets name no zone, so each place takes that of the nearest date. */
function clocksOfOffsets(dates: DateTime[]): Clocks {
  const sorted = dates
    .map((date) => ({instant: instantOf(date), offset: (date.offset ?? 0) * MINUTE}))
    .sort((a, b) => a.instant - b.instant);
  const instants = new Float64Array(sorted.map(({instant}) => instant));
  const offsetNear = (x: number): number => sorted[nearest(instants, x)].offset;
  return {
    clockAt: (x) => x + offsetNear(x),
    xOf: (clock) => clock - offsetNear(clock - offsetNear(clock)),
  };
}

export function timelineOf(
  dates: (DateTime | undefined)[],
  {locale, timeZone}: DateReader,
): Timeline {
  const given = dates.filter((date) => date !== undefined);
  const isDaily = given.filter(({time}) => isMidnight(time)).length >= given.length * DAILY_SHARE;
  const shown = dates.map((date) => date && asShown(date, {timeZone, showsTime: !isDaily}));
  const toTimes = (timeOf: (date: DateTime) => number): Float64Array =>
    new Float64Array(shown.map((date) => (date ? timeOf(date) : NaN)));
  const times = toTimes(clockOf);
  const {full, brief} = pointFormats(times.filter(Number.isFinite), isDaily, locale);
  const names = {
    nameOf: (index: number) => full(times[index]),
    briefNameOf: (index: number) => brief(times[index]),
  };

  // A time with no zone has no instant, so only its clock can be compared with the others.
  if (given.some(({zone}) => !zone)) return {...names, xs: times, clocks: PLAIN_CLOCKS};
  const xs = toTimes(instantOf);
  if (given.every(isInstant)) {
    return {...names, xs, clocks: isDaily ? PLAIN_CLOCKS : clocksOfZone(timeZone)};
  }
  return {...names, xs, clocks: clocksOfOffsets(shown.filter((date) => date !== undefined))};
}
