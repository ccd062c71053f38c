// Turns a chart's rows into columns of numbers.
import {clamp} from '../../../src/util/clamp.js';
import {toNumber} from '../../../src/util/coerce.js';
import {toNumeric} from '../../../src/util/format-number.js';
import {isContainer, type Value} from '../../../src/util/json.js';
import type {Numeric} from '../../../src/util/rounding.js';
import {cellOf, keysOfRows, readLabelledKey, sampleOf, type LabelledKey} from '../../base/rows.js';
import {toPlotted} from './plotted.js';
import {readPoints, type PointOptions, type Points} from './points.js';

export interface Series extends LabelledKey {
  /** Its place in the palette. */
  color: number;
  /** For drawing. NaN where the data holds no number. */
  values: Float64Array;
  /** For writing: one of those values, with every digit that the data holds, or else NaN. */
  exactAt(index: number): Numeric;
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
}

const MOST_SERIES = 16;
const MOST_VALUES = 1_000_000;
const MOST_X_CANDIDATES = 100;
const MOST_INSPECTED_SERIES = 1000;

/** Among objects, anything else is a hole or a null in a list that is still streaming. */
function readRows(data: Value): readonly Value[] {
  if (!Array.isArray(data)) return [];
  return data.some(isContainer) ? data.filter(isContainer) : data;
}

function holdsNumbers(sample: readonly Value[], key: string): boolean {
  return sample.some((row) => toNumber(cellOf(row, key)) !== undefined);
}

/** The first key that holds text. Failing that, the first key, as in `{year: 2026, sales: 12}`. */
function guessXKey(sample: readonly Value[], keys: string[]): string | undefined {
  const holdsText = (key: string): boolean =>
    sample.some((row) => typeof cellOf(row, key) === 'string') && !holdsNumbers(sample, key);
  return keys.slice(0, MOST_X_CANDIDATES).find((key) => key !== 'id' && holdsText(key)) ?? keys[0];
}

/** Fills in from the rows the x key and the series, where the props leave them out. */
function chooseKeys(
  source: ChartSource,
  rows: readonly Value[],
): {xKey?: string; seriesEntries: readonly Value[]} {
  const sample = sampleOf(rows);
  const declared = Array.isArray(source.series) ? source.series : [];
  const inspected = declared.slice(0, MOST_INSPECTED_SERIES);
  const takenKeys = new Set(inspected.map((entry) => readLabelledKey(entry).key));
  const freeKeys = keysOfRows(rows).filter((key) => !takenKeys.has(key));
  // The only key of all must be the series.
  const hasKeyToSpare = declared.length > 0 || freeKeys.length > 1;
  const xKey = source.xKey || (hasKeyToSpare ? guessXKey(sample, freeKeys) : undefined);
  if (declared.length) return {xKey, seriesEntries: declared};
  const isSeries = (key: string): boolean =>
    key !== xKey && key !== 'id' && holdsNumbers(sample, key);
  return {xKey, seriesEntries: freeKeys.filter(isSeries)};
}

export function readChartData(source: ChartSource, options: PointOptions): ChartData {
  const rows = readRows(source.data);
  const {xKey, seriesEntries} = chooseKeys(source, rows);
  const xCells = Array.from(rows, (row, index) =>
    xKey === undefined ? index + 1 : cellOf(row, xKey),
  );
  const points = readPoints(xCells, options);

  const drawnCount = clamp(Math.floor(MOST_VALUES / rows.length), 1, MOST_SERIES);
  const series = seriesEntries.slice(0, drawnCount).map((entry, color): Series => {
    const {key, label} = readLabelledKey(entry);
    const cellAt = (index: number): Value => cellOf(rows[points.rowIndexes[index]], key);
    const values = points.xs.map((_, index) => toPlotted(cellAt(index)));
    const exactAt = (index: number): Numeric =>
      Number.isNaN(values[index]) ? NaN : (toNumeric(cellAt(index)) ?? NaN);
    return {key, label, color, values, exactAt};
  });

  const hasValue = (row: Value): boolean => series.some(({key}) => holdsNumbers([row], key));
  const unplacedCount = points.unplacedRowIndexes.filter((index) => hasValue(rows[index])).length;
  return {...points, series, seriesCount: seriesEntries.length, unplacedCount};
}
