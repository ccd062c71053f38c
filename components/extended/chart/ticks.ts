// Which values an axis labels, and with what text. Lengths are in pixels.
import {scaleLinear, scaleUtc} from 'd3-scale';
import {
  formatPlain,
  numberFormat,
  unitOf,
  unitSuffix,
  type ValueFormat,
} from '../../base/format-value.js';
import type {ChartData} from './chart-data.js';
import {tickWriter} from './dates.js';
import type {TextOptions} from './plot.js';
import type {Clocks} from './timeline.js';

export interface Tick {
  value: number;
  text: string;
  secondLine?: string;
}

export interface Extent {
  low: number;
  high: number;
  /** Whether all values are integers, as counts are. */
  isWhole: boolean;
}

export interface XLabels {
  ticks: Tick[];
  /** Unless they are level: their angle, and their size as a share of the usual one. */
  turn?: {degrees: number; scale: number};
  /** The room that they take beyond one level line. */
  extraHeight: number;
}

/** Values that differ by a smaller share than this count as equal. */
const FLAT_SHARE = 1e-10;
/** A shortfall of this share of a step is only rounding. */
const STEP_TOLERANCE = 1e-3;
const SCIENTIFIC_FROM = 1e15;
const SCIENTIFIC_BELOW = 1e-5;
const COMPACT_FROM = 1e4;
/** With finer steps than this, compact numbers would need too many digits. */
const MOST_COMPACT_STEPS = 100;
/** Enough to tell ticks apart, and few enough to hide floating-point noise. */
const TICK_DIGITS = 12;

/** With its space. A longer unit is said once, in the axis' title. */
const LONGEST_TICK_UNIT = 5;

const ROOM_PER_ROUND_TICK = 80;
const GAP_BETWEEN_ROUND_TICKS = 16;

/** Values that are all the same are shown against zero. */
function domainOf({low, high}: Extent): number[] {
  const isFlat = high - low <= Math.abs(high) * FLAT_SHARE;
  if (!isFlat) return [low, high];
  return low < 0 ? [low, 0] : [0, high || 1];
}

function notationFor(largest: number, step: number): Intl.NumberFormatOptions['notation'] {
  if (largest >= SCIENTIFIC_FROM || largest < SCIENTIFIC_BELOW) return 'scientific';
  return largest >= COMPACT_FROM && largest / step < MOST_COMPACT_STEPS ? 'compact' : 'standard';
}

function tickUnit(format: ValueFormat): string {
  const suffix = unitSuffix(format);
  return suffix.length > LONGEST_TICK_UNIT ? '' : suffix;
}

/** The title of an axis of values, with the unit if the ticks have no room for it. */
export function titleWithUnit(title: string | undefined, format: ValueFormat): string | undefined {
  const unit = tickUnit(format) ? '' : unitSuffix(format).trim();
  if (!title) return unit;
  return title.toLowerCase().includes(unit.toLowerCase()) ? title : `${title} (${unit})`;
}

/** About `count` round values that enclose the extent, written as briefly as keeps them exact. */
export function valueTicks(extent: Extent, wanted: number, {format, locale}: TextOptions): Tick[] {
  const [low, high] = domainOf(extent);
  // Counts get no tick between two integers. As a percentage, 0.5 is whole too.
  const areCounts = extent.isWhole && format.format !== 'percent';
  const count = areCounts ? Math.min(wanted, high - low) : wanted;
  const round = scaleLinear().domain([low, high]).nice(count).ticks(count);
  const values = round.length > 1 ? round : [low, high];
  const first = values[0];
  const last = values[values.length - 1];
  const step = values[1] - first;
  // `nice` and `ticks` can settle on different steps, which leaves an end uncovered.
  if (first - low > step * STEP_TOLERANCE) values.unshift(first - step);
  if (high - last > step * STEP_TOLERANCE) values.push(last + step);
  const largest = Math.max(...values.map(Math.abs));
  const formatter = numberFormat(locale, {
    ...unitOf(format),
    notation: notationFor(largest, step),
    maximumSignificantDigits: TICK_DIGITS,
  });
  return values.map((value) => ({value, text: formatter.format(value) + tickUnit(format)}));
}

/** The times are round on the clock, wherever that puts them on the axis. */
function timeTicks([first, last]: number[], clocks: Clocks, count: number, locale: string): Tick[] {
  const domain = [clocks.clockAt(first), clocks.clockAt(last)];
  // When clocks go back, they show less time than has passed.
  const covered = [domain[0], Math.max(domain[1], domain[0] + last - first)];
  const times = scaleUtc().domain(covered).ticks(count).map(Number);
  const write = tickWriter(times, domain, locale);
  return times
    .map((time) => ({value: clocks.xOf(time) ?? NaN, text: write(time)}))
    .filter(({value}) => value >= first && value <= last);
}

function roundTicks({clocks, xs}: ChartData, count: number, locale: string): Tick[] {
  const domain = [xs[0], xs[xs.length - 1]];
  if (clocks) return timeTicks(domain, clocks, count, locale);
  const values = scaleLinear().domain(domain).ticks(count);
  const kept = xs.every(Number.isInteger) ? values.filter(Number.isInteger) : values;
  return kept.map((value) => ({value, text: formatPlain(value, locale)}));
}

/** Labels at round numbers or dates, as many as fit, with about `mostSteps` between them at most. */
export function roundLabels(
  data: ChartData,
  width: number,
  {locale, measure}: TextOptions,
  mostSteps: number,
): XLabels {
  const fit = (ticks: Tick[]): boolean =>
    ticks.every(({text}) => (measure(text) + GAP_BETWEEN_ROUND_TICKS) * ticks.length <= width);
  let count = Math.max(2, Math.min(mostSteps, Math.floor(width / ROOM_PER_ROUND_TICK)));
  let ticks = roundTicks(data, count, locale);
  while (count > 1 && !fit(ticks)) {
    count--;
    const fewer = roundTicks(data, count, locale);
    // The next round step may be so long that one label is left, which gives no scale.
    ticks = fewer.length > 1 ? fewer : ticks.filter((_, index) => index % 2 === 0);
  }
  return {ticks, extraHeight: 0};
}
