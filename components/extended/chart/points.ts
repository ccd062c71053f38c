// Where a chart's points lie along the x axis, and what they are called.
import {isBlank, toText} from '../../../src/util/coerce.js';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import type {Value} from '../../../src/util/json.js';
import {clip, formatPlain} from '../../base/format-value.js';
import {toPlotted} from './plotted.js';
import {readDates} from './read-dates.js';
import {timelineOf, type Clocks} from './timeline.js';

export interface PointOptions extends DateReader {
  /** Whether the points lie along a scale, as on a line, and must be in ascending order. */
  isJoined: boolean;
}

export interface Points {
  kind: 'category' | 'number' | 'time';
  /** Where each point lies: its index, its number or its time. */
  xs: Float64Array;
  /** Set for times. */
  clocks?: Clocks;
  /** The row that each point comes from. */
  rowIndexes: number[];
  /** The rows that lack the number or the date that would give them a place on a line. */
  unplacedRowIndexes: number[];
  nameOf(index: number): string;
  /** For an axis, where room is short. */
  briefNameOf(index: number): string;
}

/** Like points, but by row, and with NaN for a cell that is not of the kind. */
type Column = Omit<Points, 'rowIndexes' | 'unplacedRowIndexes'>;

const NO_NAME = '–';

function namesColumn(cells: Value[]): Column {
  const nameOf = (row: number): string => clip(toText(cells[row]));
  return {kind: 'category', xs: Float64Array.from(cells.keys()), nameOf, briefNameOf: nameOf};
}

function numbersColumn(cells: Value[], locale: string): Column | undefined {
  const xs = new Float64Array(cells.map(toPlotted));
  const suits = (cell: Value, row: number): boolean =>
    isBlank(cell) || (typeof cell === 'number' && !Number.isNaN(xs[row]));
  if (!cells.every(suits) || cells.every(isBlank)) return undefined;
  const nameOf = (row: number): string => formatPlain(xs[row], locale);
  return {kind: 'number', xs, nameOf, briefNameOf: nameOf};
}

function readColumn(cells: Value[], options: PointOptions): Column {
  const dates = readDates(cells, options.isJoined);
  if (dates) return {kind: 'time', ...timelineOf(dates, options)};
  return numbersColumn(cells, options.locale) ?? namesColumn(cells);
}

/** `cells` are what each row holds under the x key. */
export function readPoints(cells: Value[], options: PointOptions): Points {
  const column = readColumn(cells, options);
  const hasPlace = (row: number): boolean => !Number.isNaN(column.xs[row]);
  const allRows = [...cells.keys()];
  const strayRows = allRows.filter((row) => !hasPlace(row));
  // A name among dates, such as "Forecast", must be drawn, so then all stay in the order given.
  const isSorted = options.isJoined && strayRows.every((row) => isBlank(cells[row]));
  const rowIndexes = isSorted
    ? allRows.filter(hasPlace).sort((a, b) => column.xs[a] - column.xs[b])
    : allRows;
  const isByIndex = !isSorted && strayRows.length > 0;

  const byPoint = (nameOfRow: (row: number) => string) => (index: number) => {
    const row = rowIndexes[index];
    return hasPlace(row) ? nameOfRow(row) : clip(toText(cells[row])) || NO_NAME;
  };
  return {
    kind: options.isJoined && isByIndex ? 'category' : column.kind,
    xs: new Float64Array(rowIndexes.map((row) => (isByIndex ? row : column.xs[row]))),
    clocks: column.clocks,
    rowIndexes,
    unplacedRowIndexes: isSorted ? strayRows : [],
    nameOf: byPoint(column.nameOf),
    briefNameOf: byPoint(column.briefNameOf),
  };
}
