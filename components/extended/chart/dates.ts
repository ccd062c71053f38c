// How a chart writes dates: no more finely than they need. Times here are the `clock` of a moment.
import {DAY, MINUTE} from '../../../src/util/dates/units.js';
import {clockFormat} from '../../base/format-value.js';

/** Over a longer span, the names on an axis leave out the time of day. */
const LONGEST_SPAN_WITH_TIMES = 7 * DAY;
const SHORTEST_SPAN_OF_MONTHS = 56 * DAY;
const SHORTEST_SPAN_OF_YEARS = 365 * DAY;
const SHORTEST_PERIOD = 14 * DAY;

const isMidnight = (time: number): boolean => time % DAY === 0;
const isWholeMinute = (time: number): boolean => time % MINUTE === 0;
const isFirstOfMonth = (time: number): boolean => new Date(time).getUTCDate() === 1;
const isInJanuary = (time: number): boolean => new Date(time).getUTCMonth() === 0;

/**
 * Whether most times are weeks apart, and not on the first of a month. A round label would then be
 * taken for the point beside it: "Oct" for September 30.
 */
export function fallBetweenRoundDates(times: Float64Array): boolean {
  const apart = times.filter((time, index) => time - times[index - 1] >= SHORTEST_PERIOD);
  return apart.length >= (times.length - 1) / 2 && !times.every(isFirstOfMonth);
}

/** The year is written only if it changes. */
function yearStyle(first: number, last: number): 'numeric' | undefined {
  const isOneYear = new Date(first).getUTCFullYear() === new Date(last).getUTCFullYear();
  return isOneYear ? undefined : 'numeric';
}

/**
 * Writes the names of points: `full` for a tooltip, and `brief` for an axis. In a series of days,
 * midnight stands for the whole day, even if some other point has a time.
 */
export function pointFormats(
  times: Float64Array,
  isOfDays: boolean,
  locale: string,
): Record<'full' | 'brief', (time: number) => string> {
  const first = times.reduce((a, b) => Math.min(a, b));
  const last = times.reduce((a, b) => Math.max(a, b));
  const span = last - first;
  const isDaily = isOfDays || times.every(isMidnight);
  const isMonthly = isDaily && times.length > 1 && times.every(isFirstOfMonth);
  const date: Intl.DateTimeFormatOptions = {month: 'short', day: isMonthly ? undefined : 'numeric'};
  const second = times.every(isWholeMinute) ? undefined : '2-digit';
  const timeOfDay: Intl.DateTimeFormatOptions = {hour: 'numeric', minute: '2-digit', second};

  const isWithinADay = !isDaily && span < DAY;
  const briefDate = isWithinADay ? {} : {year: yearStyle(first, last), ...date};
  const briefTime = !isDaily && span < LONGEST_SPAN_WITH_TIMES ? timeOfDay : {};
  const brief = clockFormat(locale, {...briefDate, ...briefTime});
  const day = clockFormat(locale, {year: 'numeric', ...date});
  const dayAndTime = clockFormat(locale, {year: 'numeric', ...date, ...timeOfDay});
  return {
    full: (time) => (isDaily && isMidnight(time) ? day : dayAndTime).format(time),
    brief: (time) => brief.format(time),
  };
}

function tickDateOptions(ticks: number[], [first, last]: number[]): Intl.DateTimeFormatOptions {
  const span = last - first;
  const areMonths = ticks.every((time) => isMidnight(time) && isFirstOfMonth(time));
  if (!areMonths || span <= SHORTEST_SPAN_OF_MONTHS) return {month: 'short', day: 'numeric'};
  const year = yearStyle(first, last);
  const areYears = span > SHORTEST_SPAN_OF_YEARS && ticks.every(isInJanuary);
  return areYears ? {year} : {year, month: 'short'};
}

/** Writes the round times on an axis over `domain`: a date at midnight, and else a time of day. */
export function tickWriter(
  ticks: number[],
  domain: number[],
  locale: string,
): (time: number) => string {
  const dateFormat = clockFormat(locale, tickDateOptions(ticks, domain));
  const timeFormat = clockFormat(locale, {
    timeStyle: ticks.every(isWholeMinute) ? 'short' : 'medium',
  });
  return (time) => (isMidnight(time) ? dateFormat : timeFormat).format(time);
}
