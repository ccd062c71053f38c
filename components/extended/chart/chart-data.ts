import {toNumber, toText} from '../../../src/util/coerce.js';
import {isContainer, type Value} from '../../../src/util/json.js';
import {cellOf, fieldOf, keysOfRows, sampleOf} from '../../base/columns.js';
import {clip, clockFormat, formatPlain, toMoment} from '../../base/format-value.js';

export interface Series {
  key: string;
  label: string;
  /** Its place in the palette. */
  color: number;
  /** NaN where the data holds no number. */
  values: Float64Array;
}

export interface ChartData {
  kind: 'category' | 'number' | 'time';
  /** Where each point lies: its index, its number or its clock time. Ascending, unless the order was kept. */
  xs: Float64Array;
  series: Series[];
  /** How many series were asked for, which may be more than are drawn. */
  seriesCount: number;
  /** What a point is called. `brief` is for an axis. */
  nameOf(index: number, brief?: boolean): string;
}

export interface ChartSource {
  data?: Value;
  xKey?: string;
  series?: Value;
}

const MOST_SERIES = 16;
const MOST_VALUES = 1_000_000;
/** Far from the ends of floating point, where sums, differences and tick steps overflow. */
const LARGEST = 1e100;
const DAY = 86_400_000;
const MOMENT = /^\d{4}-\d\d/;

function toPlotted(cell: Value): number {
  const number = toNumber(cell) ?? NaN;
  return Math.abs(number) > LARGEST ? NaN : Math.abs(number) < 1 / LARGEST ? 0 : number;
}

/** The first key that holds text. Failing that, the first of several keys, as in `{year: 2026, sales: 12}`. */
function guessXKey(
  keys: string[],
  holds: (key: string, test: (cell: Value) => boolean) => boolean,
): string | undefined {
  const candidates = keys.slice(0, 100);
  return (
    candidates.find(
      (key) =>
        key !== 'id' && holds(key, (cell) => typeof cell === 'string') && !holds(key, isNumber),
    ) ?? keys[0]
  );
}

const isNumber = (cell: Value): boolean => toNumber(cell) !== undefined;

function timeNames(xs: Float64Array, locale: string): ChartData['nameOf'] {
  const isDaily = xs.every((x) => x % DAY === 0);
  const isMonthly = isDaily && xs.length > 1 && xs.every((x) => new Date(x).getUTCDate() === 1);
  const [first, last] = [new Date(xs[0]), new Date(xs[xs.length - 1])];
  const year = first.getUTCFullYear() === last.getUTCFullYear() ? undefined : 'numeric';
  const day = isMonthly ? undefined : 'numeric';
  const time = isDaily
    ? {}
    : ({
        hour: 'numeric',
        minute: '2-digit',
        second: xs.some((x) => x % 60_000) ? '2-digit' : undefined,
      } as const);
  const full = clockFormat(locale, {year: 'numeric', month: 'short', day, ...time});
  const days = Math.abs(+last - +first) / DAY;
  const short = clockFormat(
    locale,
    !isDaily && days < 1 ? time : {year, month: 'short', day, ...(days < 7 && time)},
  );
  return (index, brief) => (brief ? short : full).format(xs[index]);
}

/** Turns rows into columns of numbers. `isContinuous` charts place dates and numbers by value, and so sort them. */
export function readChartData(
  {data, xKey, series}: ChartSource,
  isContinuous: boolean,
  locale: string,
): ChartData {
  let rows: readonly Value[] = Array.isArray(data) ? data : [];
  // Rows without an object are bare numbers, or the holes and nulls of a list that is still streaming.
  if (rows.some(isContainer)) rows = rows.filter(isContainer);
  const sample = sampleOf(rows);
  const holds = (key: string, test: (cell: Value) => boolean): boolean =>
    sample.some((row) => test(cellOf(row, key)));
  const named = Array.isArray(series) && series.length ? series : undefined;
  const taken = new Set(named?.slice(0, 1000).map((entry) => fieldOf(entry).key));
  const keys = keysOfRows(rows).filter((key) => !taken.has(key));
  const x = xKey || (named || keys.length > 1 ? guessXKey(keys, holds) : undefined);
  const entries = named ?? keys.filter((key) => key !== x && key !== 'id' && holds(key, isNumber));

  let cells = Array.from(rows, (row, index) => (x === undefined ? index + 1 : cellOf(row, x)));
  let kind: ChartData['kind'] = cells.every((cell) => typeof cell === 'number')
    ? 'number'
    : cells.every((cell) => typeof cell === 'string' && MOMENT.test(cell))
      ? 'time'
      : 'category';
  let xs = new Float64Array(
    cells.map((cell) =>
      kind === 'time' ? (toMoment(cell)?.clock ?? NaN) : kind === 'number' ? toPlotted(cell) : NaN,
    ),
  );
  if (xs.includes(NaN)) {
    kind = 'category';
    xs = xs.map((_, index) => index);
  } else if (isContinuous && xs.some((value, index) => value < xs[index - 1])) {
    const order = [...xs.keys()].sort((a, b) => xs[a] - xs[b]);
    [rows, cells, xs] = [
      order.map((index) => rows[index]),
      order.map((index) => cells[index]),
      xs.slice().sort(),
    ];
  }

  const count = Math.max(1, Math.min(MOST_SERIES, Math.floor(MOST_VALUES / rows.length)));
  return {
    kind,
    xs,
    seriesCount: entries.length,
    series: entries
      .slice(0, count)
      .map(fieldOf)
      .map((field, color) => ({
        ...field,
        color,
        values: xs.map((_, index) => toPlotted(cellOf(rows[index], field.key))),
      })),
    nameOf:
      kind === 'time'
        ? timeNames(xs, locale)
        : (index) =>
            kind === 'number' ? formatPlain(xs[index], locale) : clip(toText(cells[index])),
  };
}
