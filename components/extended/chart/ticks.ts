// Which values an axis labels, and with what text. Lengths are in pixels.
import {scaleLinear, scaleUtc} from 'd3-scale';
import {formatPlain, numberFormat, unitOf} from '../../base/format-value.js';
import type {ChartData} from './chart-data.js';
import {tickWriter} from './dates.js';
import {shorten, type Measure} from './measure-text.js';
import type {TextOptions} from './plot.js';

export interface Tick {
  value: number;
  text: string;
  secondLine?: string;
}

export interface Extent {
  low: number;
  high: number;
}

export interface XLabels {
  ticks: Tick[];
  isSlanted?: boolean;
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

const ROOM_PER_ROUND_TICK = 80;
const GAP_BETWEEN_ROUND_TICKS = 16;

const MEASURED_NAMES = 100;
const WIDEST_NAME = 120;
const WIDEST_UNWRAPPED_NAME = 100;
const WIDEST_SLANTED_NAME = 96;
const GAP_BETWEEN_NAMES = 4;
const GAP_BETWEEN_SPARSE_NAMES = 14;
const SECOND_LINE_HEIGHT = 14;
const NARROWEST_BAND_TO_WRAP = 40;
const NARROWEST_BAND_TO_SLANT = 16;
const WIDEST_BAND_TO_SLANT = 110;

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

/** About `count` round values that enclose the extent, written as briefly as keeps them exact. */
export function valueTicks(extent: Extent, count: number, {format, locale}: TextOptions): Tick[] {
  const [low, high] = domainOf(extent);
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
  return values.map((value) => ({value, text: formatter.format(value)}));
}

function roundTicks({kind, xs}: ChartData, count: number, locale: string): Tick[] {
  const domain = [xs[0], xs[xs.length - 1]];
  if (kind === 'time') {
    const times = scaleUtc().domain(domain).ticks(count).map(Number);
    const write = tickWriter(times, domain, locale);
    return times.map((value) => ({value, text: write(value)}));
  }
  const values = scaleLinear().domain(domain).ticks(count);
  const kept = xs.every(Number.isInteger) ? values.filter(Number.isInteger) : values;
  return kept.map((value) => ({value, text: formatPlain(value, locale)}));
}

/** Labels at round numbers or dates, as many as fit. */
export function roundLabels(
  data: ChartData,
  width: number,
  {locale, measure}: TextOptions,
): XLabels {
  const fit = (ticks: Tick[]): boolean =>
    ticks.every(({text}) => (measure(text) + GAP_BETWEEN_ROUND_TICKS) * ticks.length <= width);
  let count = Math.max(2, Math.min(data.xs.length - 1, Math.floor(width / ROOM_PER_ROUND_TICK)));
  let ticks = roundTicks(data, count, locale);
  while (count > 1 && !fit(ticks)) {
    count--;
    ticks = roundTicks(data, count, locale);
  }
  return {ticks, extraHeight: 0};
}

/** Breaks a label between words. Undefined if it does not fit on two lines. */
function wrap({value, text}: Tick, width: number, measure: Measure): Tick | undefined {
  const words = text.split(' ');
  const firstWords = (count: number): string => words.slice(0, count).join(' ');
  let count = words.length;
  while (count > 0 && measure(firstWords(count)) > width) count--;
  const secondLine = words.slice(count).join(' ');
  if (count === 0 || measure(secondLine) > width) return undefined;
  return {value, text: firstWords(count), secondLine};
}

/**
 * Labels at the points themselves, so each tick's value is an index. They stay level if they fit.
 * Otherwise a sequence shows every nth, and names, which must each be read, are wrapped or slanted.
 */
export function pointLabels(
  data: ChartData,
  {width, isSequence, measure}: {width: number; isSequence: boolean; measure: Measure},
): XLabels {
  const count = data.xs.length;
  const band = width / count;
  const room = band - GAP_BETWEEN_NAMES;
  const everyNth = (step: number, longest: number): Tick[] =>
    Array.from({length: Math.ceil(count / step)}, (_, index) => ({
      value: index * step,
      text: shorten(data.briefNameOf(index * step), longest, measure),
    }));
  const sample = everyNth(Math.ceil(count / MEASURED_NAMES), WIDEST_NAME);
  const widest = Math.max(...sample.map(({text}) => measure(text)));

  if (widest <= room && widest < WIDEST_UNWRAPPED_NAME) {
    return {ticks: everyNth(1, band), extraHeight: 0};
  }
  if (!isSequence && band >= NARROWEST_BAND_TO_WRAP) {
    const ticks = everyNth(1, 2 * band).map((tick) => wrap(tick, room, measure));
    if (ticks.every((tick) => tick !== undefined)) {
      const hasSecondLine = ticks.some((tick) => tick.secondLine);
      return {ticks, extraHeight: hasSecondLine ? SECOND_LINE_HEIGHT : 0};
    }
  }
  if (band > WIDEST_BAND_TO_SLANT) return {ticks: everyNth(1, room), extraHeight: 0};
  if (!isSequence && band >= NARROWEST_BAND_TO_SLANT) {
    const extraHeight = Math.min(widest, WIDEST_SLANTED_NAME) * Math.SQRT1_2;
    return {ticks: everyNth(1, WIDEST_SLANTED_NAME), isSlanted: true, extraHeight};
  }
  const step = Math.ceil((widest + GAP_BETWEEN_SPARSE_NAMES) / band);
  return {ticks: everyNth(step, WIDEST_NAME), extraHeight: 0};
}
