// How a column of dates or times is put in order, and when that order needs explaining.
import {clockOf, instantOf, parseDateTime} from '../../../src/util/dates/date-time.js';
import {toDateTime} from '../../../src/util/dates/format-date.js';
import {formatZoneSymbol} from '../../../src/util/dates/format-symbol.js';
import {shownClockOf} from '../../../src/util/dates/shown-clock.js';
import {MINUTE} from '../../../src/util/dates/units.js';
import {
  asShown,
  isInstant,
  offsetAt,
  offsetOfClock,
  type Showing,
  type Zone,
} from '../../../src/util/dates/zones.js';
import type {Value} from '../../../src/util/json.js';

/** Whatever starts with a sign after the hour. */
function endingOf(cell: Value): string {
  if (typeof cell !== 'string') return '';
  const time = cell.indexOf(':');
  const start = Math.max(cell.indexOf('+', time), cell.indexOf('-', time));
  return time < 0 || start < 0 ? '' : cell.slice(start);
}

/** Whether some times show at one offset, and others at another or on the reader's clock. */
export function hasSeveralOffsets(cells: readonly Value[]): boolean {
  // Parsing is slow, so one time stands for all that end alike.
  const offsets = new Map<string, number | undefined>();
  for (const cell of cells) {
    const ending = endingOf(cell);
    const dateTime = offsets.has(ending) ? undefined : toDateTime(cell);
    if (dateTime?.time) offsets.set(ending, isInstant(dateTime) ? undefined : dateTime.offset);
  }
  return new Set(offsets.values()).size > 1;
}

/** Such as "GMT-8", for the clock that the cell shows on. Blank if it has no zone. */
export function nameOffset(cell: Value, showing: Showing): string {
  const dateTime = toDateTime(cell);
  const offset = dateTime && asShown(dateTime, showing).offset;
  return offset === undefined ? '' : formatZoneSymbol({letter: 'z', width: 1}, offset);
}

/** Milliseconds that read, in UTC, as the time to show. Undefined for a cell with no time. */
export function timeOfDayOf(cell: Value, timeZone: Zone): number | undefined {
  const dateTime = toDateTime(cell);
  return dateTime?.time && clockOf({time: asShown(dateTime, {timeZone, showsTime: true}).time});
}

export function isZonedTime(cell: Value): boolean {
  const dateTime = typeof cell === 'string' ? parseDateTime(cell) : undefined;
  return Boolean(dateTime?.date && dateTime.zone);
}

/**
 * A number to sort each cell by. Days are in the order of the dates shown, and times in the order
 * in which they happen.
 */
export function rankTimes(cells: readonly Value[], showing: Showing): (number | undefined)[] {
  if (!showing.showsTime) return cells.map((cell) => shownClockOf(cell, showing));
  const {timeZone} = showing;
  const hasZones = cells.some((cell) => toDateTime(cell)?.zone);
  return cells.map((cell) => {
    const dateTime = toDateTime(cell);
    if (!dateTime?.date) return undefined;
    if (dateTime.zone || !hasZones) return instantOf(dateTime);
    // With no zone it reads as the reader's own time, as the instants beside it do.
    const clock = clockOf(dateTime);
    return clock - (offsetOfClock(clock, timeZone) ?? offsetAt(clock, timeZone)) * MINUTE;
  });
}
