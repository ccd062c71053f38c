// Tells whether the cells of an x axis are dates.
import {isBlank} from '../../../src/util/coerce.js';
import type {DateTime} from '../../../src/util/dates/date-time.js';
import {toDateTime} from '../../../src/util/dates/format-date.js';
import {MINUTE, SECOND} from '../../../src/util/dates/units.js';
import type {Value} from '../../../src/util/json.js';

const STARTS_LIKE_A_DATE = /^\d{4}-\d\d/;
/** A month, or a span of years such as the fiscal year 2008-09. */
const MONTH_OR_SPAN = /^\d\d(\d\d)-(\d\d)$/;
const MONTHS_PER_YEAR = 12;

const EARLIEST_EPOCH = Date.UTC(2001, 8, 9);
const LATEST_EPOCH = Date.UTC(2050, 0, 1);
/** Numbers that are all multiples of this were chosen by a person, and not read off a clock. */
const ROUND_QUANTITY = 100_000 * SECOND;

function startsLikeADate(cell: Value): cell is string {
  return typeof cell === 'string' && STARTS_LIKE_A_DATE.test(cell);
}

/** They are spans if one cannot be a month, or if each runs forward between years of its own. */
function areSpansOfYears(texts: string[]): boolean {
  if (!texts.every((text) => MONTH_OR_SPAN.test(text))) return false;
  const spans = [...new Set(texts)].map((text) => {
    const [, start, end] = MONTH_OR_SPAN.exec(text) ?? [];
    return {start: Number(start), end: Number(end)};
  });
  if (spans.some(({end}) => end < 1 || end > MONTHS_PER_YEAR)) return true;
  const areDistinct = (side: 'start' | 'end'): boolean =>
    new Set(spans.map((span) => span[side])).size === spans.length;
  return spans.every(({start, end}) => end > start) && areDistinct('start') && areDistinct('end');
}

/** Ids can look like epoch times. They name bars, not places on a line, and are no whole minutes. */
function areEpochTimes(cells: Value[], isJoined: boolean): boolean {
  const isRecent = (time: number): boolean => time >= EARLIEST_EPOCH && time < LATEST_EPOCH;
  if (!cells.every((cell) => typeof cell === 'number')) return false;
  return [1, SECOND].some((unit) => {
    if (!cells.every((cell) => isRecent(cell * unit))) return false;
    const areAllMultiples = (of: number): boolean =>
      cells.every((cell) => (cell * unit) % of === 0);
    return !areAllMultiples(ROUND_QUANTITY) && (isJoined || areAllMultiples(MINUTE));
  });
}

/** Each cell's date, if it has one. Undefined unless most of those that are filled have. */
export function readDates(cells: Value[], isJoined: boolean): (DateTime | undefined)[] | undefined {
  const filled = cells.filter((cell) => !isBlank(cell));
  if (areEpochTimes(filled, isJoined)) return cells.map(toDateTime);
  if (areSpansOfYears(filled.filter(startsLikeADate))) return undefined;
  const dates = cells.map((cell) => (startsLikeADate(cell) ? toDateTime(cell) : undefined));
  return dates.filter(Boolean).length > filled.length / 2 ? dates : undefined;
}
