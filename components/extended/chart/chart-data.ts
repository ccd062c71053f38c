// Turns a chart's rows into columns of numbers.
import {clamp} from '../../../src/util/clamp.js';
import {isBlank, toNumber, toText} from '../../../src/util/coerce.js';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import {toNumeric} from '../../../src/util/format-number.js';
import {isContainer, type Value} from '../../../src/util/json.js';
import type {Numeric} from '../../../src/util/rounding.js';
import {readNumbers} from '../../../src/util/amounts.js';
import {clip} from '../../base/format-value.js';
import {cellOf, sampleOf} from '../../../src/util/row-cells.js';
import {readLabelledKey, type LabelledKey} from '../../base/rows.js';
import type {ChartType} from './chart-type.js';
import {chooseKeys, holdsNumbers} from '../../../src/util/chart-keys.js';
import {toPlotted} from './plotted.js';
import {readPoints, type Points} from './points.js';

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
  /** What the x axis holds, in words. */
  xName: string;
  series: Series[];
  /** How many series were asked for, which may be more than are drawn. */
  seriesCount: number;
  /** How many rows have values, but no place on the x axis. */
  unplacedCount: number;
}

export interface ChartSource {
  data?: Value;
  xKey?: string;
  xLabel?: string;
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

/** A dot's x is a measure, so text that holds one is read, and other text has no place. */
function readMeasures(cells: Value[], locale: string): Value[] {
  if (!holdsNumbers([...sampleOf(cells)], locale)) return cells;
  return readNumbers(cells, undefined, locale).map(toNumber);
}

export function readChartData(source: ChartSource, type: ChartType, reader: DateReader): ChartData {
  const {locale} = reader;
  const isScatter = type === 'scatter';
  const rows = readRows(source.data);
  const {xKey, seriesEntries, nameKey} = chooseKeys(source, rows, {locale, isScatter});
  const xCells = Array.from(rows, (row, index) =>
    xKey === undefined ? index + 1 : cellOf(row, xKey),
  );
  const isJoined = isScatter || type === 'line' || type === 'area';
  const points = readPoints(isScatter ? readMeasures(xCells, locale) : xCells, {
    ...reader,
    isJoined,
  });
  const xName = readLabelledKey({key: xKey ?? '', label: source.xLabel ?? ''}).label;

  /** Such as "Lisbon, Rent: 950", since a dot's bare x would not say what it measures. */
  function nameDot(index: number): string {
    const name = nameKey && clip(toText(cellOf(rows[points.rowIndexes[index]], nameKey)));
    const place = [xName, points.nameOf(index)].filter(Boolean).join(': ');
    return name ? `${name}, ${place}` : place;
  }

  const drawnCount = clamp(Math.floor(MOST_VALUES / rows.length), 1, MOST_SERIES);
  const series = seriesEntries.slice(0, drawnCount).map((entry, color): Series => {
    const {key, label} = readLabelledKey(entry);
    const cells = points.rowIndexes.map((index) => cellOf(rows[index], key));
    const numbers = readNumbers(cells, source.format, locale);
    const values = points.xs.map((_, index) => toPlotted(numbers[index]));
    const isGap = (index: number): boolean => Number.isNaN(values[index]);
    const exactAt = (index: number): Numeric =>
      isGap(index) ? NaN : (toNumeric(numbers[index]) ?? NaN);
    const unreadCount = cells.filter((cell, index) => isGap(index) && !isBlank(cell)).length;
    return {key, label, color, values, exactAt, unreadCount};
  });

  const hasValue = (row: Value): boolean => series.some(({key}) => !isBlank(cellOf(row, key)));
  const unplacedCount = points.unplacedRowIndexes.filter((index) => hasValue(rows[index])).length;
  const nameOf = isScatter ? nameDot : points.nameOf;
  return {...points, nameOf, xName, series, seriesCount: seriesEntries.length, unplacedCount};
}
