// How much of a table is printed, and how wide.
import type {DateReader} from '../../../src/util/dates/format-date.js';
import {sampleOf} from '../../../src/util/row-cells.js';
import {cellText} from './cell-text.js';
import {LONGEST_LABEL} from './cell-view.js';
import type {TableData} from './table-data.js';

/** Some hundreds of pages. More would freeze the browser while it lays them out. */
const MOST_CELLS_PRINTED = 30_000;
/** In ems. */
const CHARACTER_WIDTH = 0.6;
const CELL_PADDING = 1;
const PROSE_WIDTH = 8;
/** What a format draws beside its text. */
const DRAWN_WIDTHS = new Map([
  ['badge', 2],
  ['progress', 5],
]);

export function printableCount(rowCount: number, {columns}: TableData): number {
  return Math.min(rowCount, Math.floor(MOST_CELLS_PRINTED / columns.length));
}

/** About how many ems the columns need side by side. Paper cannot be measured before it prints. */
export function printedWidth({rows, columns}: TableData, reader: DateReader): number {
  const sample = sampleOf(rows);
  const widthOf = ({length}: string): number =>
    length > LONGEST_LABEL ? PROSE_WIDTH : length * CHARACTER_WIDTH;
  return columns.reduce((sum, column) => {
    const texts = [column.label, ...sample.map((row) => cellText(row, column, reader))];
    const drawn = DRAWN_WIDTHS.get(column.format ?? '') ?? 0;
    return sum + Math.max(...texts.map(widthOf)) + drawn + CELL_PADDING;
  }, 0);
}
