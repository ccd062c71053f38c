// Turns a chart's rows into columns of numbers.
import {clamp} from '../../../src/util/clamp.js';
import {toNumber, toText} from '../../../src/util/coerce.js';
import {toMoment} from '../../../src/util/dates/moment.js';
import {isContainer, type Value} from '../../../src/util/json.js';
import {clip, formatPlain} from '../../base/format-value.js';
import {cellOf, keysOfRows, readLabelledKey, sampleOf, type LabelledKey} from '../../base/rows.js';
import {pointFormats} from './dates.js';

export interface Series extends LabelledKey {
  /** Its place in the palette. */
  color: number;
  /** NaN where the data holds no number. */
  values: Float64Array;
}

interface PointNames {
  nameOf(index: number): string;
  /** For an axis, where room is short. */
  briefNameOf(index: number): string;
}

interface Positions {
  kind: 'category' | 'number' | 'time';
  /** Where each point lies: its index, its number or its clock time. */
  xs: Float64Array;
}

export interface ChartData extends Positions, PointNames {
  series: Series[];
  /** How many series were asked for, which may be more than are drawn. */
  seriesCount: number;
}

export interface ChartSource {
  data?: Value;
  xKey?: string;
  series?: Value;
}

interface Points extends Positions {
  rows: readonly Value[];
  /** What each row holds under the x key. */
  xCells: Value[];
}

const MOST_SERIES = 16;
const MOST_VALUES = 1_000_000;
const MOST_X_CANDIDATES = 100;
const MOST_INSPECTED_SERIES = 1000;
/** Far from the ends of floating point, where sums, differences and tick steps overflow. */
const LARGEST_VALUE = 1e100;
const STARTS_LIKE_A_DATE = /^\d{4}-\d\d/;

function toPlotted(cell: Value): number {
  const number = toNumber(cell);
  if (number === undefined || Math.abs(number) > LARGEST_VALUE) return NaN;
  return Math.abs(number) < 1 / LARGEST_VALUE ? 0 : number;
}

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

/** The cells count as numbers, or as dates, only if every one of them is one. */
function readPositions(cells: Value[]): Positions {
  if (cells.every((cell) => typeof cell === 'number')) {
    const xs = new Float64Array(cells.map(toPlotted));
    if (!xs.includes(NaN)) return {kind: 'number', xs};
  } else if (cells.every((cell) => typeof cell === 'string' && STARTS_LIKE_A_DATE.test(cell))) {
    const xs = new Float64Array(
      cells.map((cell) => toMoment(cell, {timeZone: undefined, showsTime: true})?.clock ?? NaN),
    );
    if (!xs.includes(NaN)) return {kind: 'time', xs};
  }
  return {kind: 'category', xs: new Float64Array(cells.length).map((_, index) => index)};
}

function sortedByX(points: Points): Points {
  const {kind, xs, rows, xCells} = points;
  const isSorted = xs.every((x, index) => index === 0 || x >= xs[index - 1]);
  if (isSorted) return points;
  const order = [...xs.keys()].sort((a, b) => xs[a] - xs[b]);
  return {
    kind,
    xs: xs.toSorted(),
    rows: order.map((index) => rows[index]),
    xCells: order.map((index) => xCells[index]),
  };
}

function namePoints({kind, xs, xCells}: Points, locale: string): PointNames {
  if (kind === 'time') {
    const {full, brief} = pointFormats(xs, locale);
    return {
      nameOf: (index) => full.format(xs[index]),
      briefNameOf: (index) => brief.format(xs[index]),
    };
  }
  const nameOf = (index: number): string =>
    kind === 'number' ? formatPlain(xs[index], locale) : clip(toText(xCells[index]));
  return {nameOf, briefNameOf: nameOf};
}

/** With `sortsByX`, the points are put in ascending order, as a line that joins them needs. */
export function readChartData(
  source: ChartSource,
  {sortsByX, locale}: {sortsByX: boolean; locale: string},
): ChartData {
  const rows = readRows(source.data);
  const {xKey, seriesEntries} = chooseKeys(source, rows);
  const xCells = Array.from(rows, (row, index) =>
    xKey === undefined ? index + 1 : cellOf(row, xKey),
  );
  const unsorted = {rows, xCells, ...readPositions(xCells)};
  const points = sortsByX ? sortedByX(unsorted) : unsorted;
  const {kind, xs} = points;

  const drawnCount = clamp(Math.floor(MOST_VALUES / rows.length), 1, MOST_SERIES);
  const series = seriesEntries.slice(0, drawnCount).map((entry, color) => {
    const {key, label} = readLabelledKey(entry);
    const values = xs.map((_, index) => toPlotted(cellOf(points.rows[index], key)));
    return {key, label, color, values};
  });
  return {kind, xs, series, seriesCount: seriesEntries.length, ...namePoints(points, locale)};
}
