// Turns a chart's rows into columns of numbers.
import {clamp} from '../../../src/util/clamp.js';
import {isBlank, toNumber, toText} from '../../../src/util/coerce.js';
import {toNumeric} from '../../../src/util/format-number.js';
import {isContainer, type Value} from '../../../src/util/json.js';
import type {Numeric} from '../../../src/util/rounding.js';
import {amountsOf, currencyOf} from '../../base/amounts.js';
import {cellOf, readLabelledKey, type LabelledKey} from '../../base/rows.js';
import {chooseKeys} from './choose-keys.js';
import {toPlotted} from './plotted.js';
import {readPoints, type PointOptions, type Points} from './points.js';

export interface Series extends LabelledKey {
  /** Its place in the palette. */
  color: number;
  /** For drawing. NaN where the data holds no number. */
  values: Float64Array;
  /** For writing: one of those values, with every digit that the data holds, or else NaN. */
  exactAt(index: number): Numeric;
  /** How many cells hold something that could not be read as a number. */
  unreadCount: number;
}

export interface ChartData extends Points {
  series: Series[];
  /** How many series were asked for, which may be more than are drawn. */
  seriesCount: number;
  /** How many rows have values, but no place on the x axis. */
  unplacedCount: number;
}

export interface ChartSource {
  data?: Value;
  xKey?: string;
  series?: Value;
  format?: string;
}

const MOST_SERIES = 16;
const MOST_VALUES = 1_000_000;

/** Among objects, anything else is a hole or a null in a list that is still streaming. */
function readRows(data: Value): readonly Value[] {
  if (!Array.isArray(data)) return [];
  return data.some(isContainer) ? data.filter(isContainer) : data;
}

function readNumbers(cells: Value[], format: string | undefined, locale: string): Value[] {
  const isPlain = (cell: Value): boolean => isBlank(cell) || toNumber(cell) !== undefined;
  if (cells.every(isPlain)) return cells;
  const currencies = cells.map((cell) => (typeof cell === 'string' ? currencyOf(cell) : ''));
  const currency = currencies.find(Boolean);
  return amountsOf(cells, {locale, isDeclared: true}).map((amount, index) => {
    // One axis, and one total, can have only one currency.
    if (currencies[index] && currencies[index] !== currency) return undefined;
    const cell = cells[index];
    // A numeric string is kept, for it may have more digits than a number holds.
    if (amount === toNumber(cell)) return cell;
    const isPercentage = format === 'percent' && /[%٪]/.test(toText(cell));
    return amount && isPercentage ? amount / 100 : amount;
  });
}

export function readChartData(source: ChartSource, options: PointOptions): ChartData {
  const rows = readRows(source.data);
  const {xKey, seriesEntries} = chooseKeys(source, rows, options.locale);
  const xCells = Array.from(rows, (row, index) =>
    xKey === undefined ? index + 1 : cellOf(row, xKey),
  );
  const points = readPoints(xCells, options);

  const drawnCount = clamp(Math.floor(MOST_VALUES / rows.length), 1, MOST_SERIES);
  const series = seriesEntries.slice(0, drawnCount).map((entry, color): Series => {
    const {key, label} = readLabelledKey(entry);
    const cells = points.rowIndexes.map((index) => cellOf(rows[index], key));
    const numbers = readNumbers(cells, source.format, options.locale);
    const values = points.xs.map((_, index) => toPlotted(numbers[index]));
    const isGap = (index: number): boolean => Number.isNaN(values[index]);
    const exactAt = (index: number): Numeric =>
      isGap(index) ? NaN : (toNumeric(numbers[index]) ?? NaN);
    const unreadCount = cells.filter((cell, index) => isGap(index) && !isBlank(cell)).length;
    return {key, label, color, values, exactAt, unreadCount};
  });

  const hasValue = (row: Value): boolean => series.some(({key}) => !isBlank(cellOf(row, key)));
  const unplacedCount = points.unplacedRowIndexes.filter((index) => hasValue(rows[index])).length;
  return {...points, series, seriesCount: seriesEntries.length, unplacedCount};
}
