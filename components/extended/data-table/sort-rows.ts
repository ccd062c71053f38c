import {isBlank, toText} from '../../../src/util/coerce.js';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import type {Value} from '../../../src/util/json.js';
import {amountsOf} from '../../../src/util/amounts.js';
import {sampleOf} from '../../../src/util/row-cells.js';
import {cellIn, isDateFormat, isNumberFormat, readCheck, type CellAddress} from './column.js';
import {isZonedTime, rankTimes, timeOfDayOf} from './times.js';

export interface SortOptions extends DateReader {
  column: CellAddress & {format?: string};
  isDescending: boolean;
}

/** For each cell, the number to sort it by. A cell without one sorts as text. */
type Ranks = readonly (number | undefined)[];

const INTEGER = /^-?\d+$/;

function rankCheck(cell: Value): number | undefined {
  const isChecked = readCheck(cell);
  return isChecked === undefined ? undefined : Number(isChecked);
}

function rankCells(cells: readonly Value[], {column, locale, timeZone}: SortOptions): Ranks {
  const {format} = column;
  if (format === 'text') return [];
  if (format === 'check') return cells.map(rankCheck);
  const holdsTimes = format ? isDateFormat(format) : sampleOf(cells).some(isZonedTime);
  if (!holdsTimes) return amountsOf(cells, {locale, isDeclared: isNumberFormat(format)});
  const ranks = rankTimes(cells, {timeZone, showsTime: format !== 'date'});
  // Times that have a date keep their order across midnight.
  return format === 'time'
    ? ranks.map((rank, at) => rank ?? timeOfDayOf(cells[at], timeZone))
    : ranks;
}

/** How far an integer is from the number that it was rounded to. */
function roundingOf(cell: Value, rank: number): number {
  const isRounded = Math.abs(rank) > Number.MAX_SAFE_INTEGER && typeof cell === 'string';
  return isRounded && INTEGER.test(cell) ? Number(BigInt(cell) - BigInt(rank)) : 0;
}

/**
 * Returns the indexes of the rows in sorted order. Numbers or dates come first, then text and then
 * blanks, whichever the direction. Ties keep their order.
 */
export function sortRows(rows: readonly Value[], options: SortOptions): number[] {
  const cells = rows.map((row) => cellIn(row, options.column));
  const ranks = rankCells(cells, options);
  const amounts = new Float64Array(rows.length);
  const roundings = new Float64Array(rows.length);
  const rankedRows: number[] = [];
  const blankRows: number[] = [];
  // Comparing text is slow, so each distinct text takes part once.
  const rowsByText = new Map<string, number[]>();
  cells.forEach((cell, index) => {
    const rank = ranks[index];
    if (rank !== undefined) {
      amounts[index] = rank;
      roundings[index] = roundingOf(cell, rank);
      rankedRows.push(index);
    } else if (isBlank(cell)) {
      blankRows.push(index);
    } else {
      const text = toText(cell);
      const sameText = rowsByText.get(text);
      if (sameText) sameText.push(index);
      else rowsByText.set(text, [index]);
    }
  });

  const sign = options.isDescending ? -1 : 1;
  const {compare} = new Intl.Collator(options.locale, {numeric: true});
  rankedRows.sort((a, b) => sign * (amounts[a] - amounts[b] || roundings[a] - roundings[b]));
  const texts = [...rowsByText.keys()].sort((a, b) => sign * compare(a, b));
  const textRows = texts.flatMap((text) => rowsByText.get(text) ?? []);
  return rankedRows.concat(textRows, blankRows);
}
