import {scaleLinear, scaleUtc} from 'd3-scale';
import {
  clockFormat,
  formatPlain,
  numberFormat,
  unitOf,
  type ValueFormat,
} from '../../base/format-value.js';
import type {ChartData} from './chart-data.js';

export interface Tick {
  value: number;
  text: string;
  secondLine?: string;
}

/** The width of a label in pixels. */
export type Measure = (text: string) => number;

const DAY = 86_400_000;

export function shorten(text: string, width: number, measure: Measure): string {
  if (measure(text) <= width) return text;
  const letters = [...text].slice(0, Math.ceil(width / 3));
  while (letters.length > 1 && measure(`${letters.join('')}…`) > width) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

/** Round values that enclose `low` and `high`, written as briefly as keeps them exact. */
export function valueTicks(
  low: number,
  high: number,
  count: number,
  format: ValueFormat,
  locale: string,
): Tick[] {
  const isFlat = high - low <= Math.abs(high) * 1e-10;
  const domain = !isFlat ? [low, high] : [Math.min(0, low), low < 0 ? 0 : high || 1];
  const found = scaleLinear().domain(domain).nice(count).ticks(count);
  const values = found.length > 1 ? found : domain;
  const step = values[1] - values[0];
  // `nice` and `ticks` can settle on different steps.
  if (values[0] - domain[0] > step / 1000) values.unshift(values[0] - step);
  if (domain[1] - values.at(-1)! > step / 1000) values.push(values.at(-1)! + step);
  const largest = Math.max(-values[0], values.at(-1)!);
  const notation =
    largest >= 1e15 || largest < 1e-5
      ? 'scientific'
      : largest >= 1e4 && largest / step < 100
        ? 'compact'
        : 'standard';
  const {format: write} = numberFormat(locale, {
    ...unitOf(format),
    notation,
    maximumSignificantDigits: 12,
  });
  return values.map((value) => ({value, text: write(value)}));
}

function timeTicks(first: number, last: number, count: number, locale: string): Tick[] {
  const dates = scaleUtc().domain([first, last]).ticks(count);
  const every = (test: (date: Date) => boolean): boolean => dates.every(test);
  const isDaily = every((date) => +date % DAY === 0);
  const isMonthly = isDaily && last - first > 56 * DAY && every((date) => date.getUTCDate() === 1);
  const isYearly =
    isMonthly && last - first > 365 * DAY && every((date) => date.getUTCMonth() === 0);
  const year =
    new Date(first).getUTCFullYear() === new Date(last).getUTCFullYear() ? undefined : 'numeric';
  const day = clockFormat(
    locale,
    isYearly ? {year} : isMonthly ? {year, month: 'short'} : {month: 'short', day: 'numeric'},
  );
  const time = clockFormat(locale, {
    timeStyle: every((date) => +date % 60_000 === 0) ? 'short' : 'medium',
  });
  return dates.map((date) => ({value: +date, text: (+date % DAY ? time : day).format(date)}));
}

/** Ticks at round numbers or dates, as many as fit. */
export function continuousTicks(
  {kind, xs}: ChartData,
  width: number,
  measure: Measure,
  locale: string,
): Tick[] {
  const [first, last] = [xs[0], xs[xs.length - 1]];
  const isWhole = xs.every(Number.isInteger);
  for (let count = Math.max(2, Math.min(xs.length - 1, Math.floor(width / 80))); ; count--) {
    const ticks =
      kind === 'time'
        ? timeTicks(first, last, count, locale)
        : scaleLinear()
            .domain([first, last])
            .ticks(count)
            .filter((value) => !isWhole || Number.isInteger(value))
            .map((value) => ({value, text: formatPlain(value, locale)}));
    if (count < 2 || ticks.every(({text}) => (measure(text) + 16) * ticks.length <= width))
      return ticks;
  }
}

export interface CategoryAxis {
  /** Their values are indexes. */
  ticks: Tick[];
  isSlanted?: boolean;
  /** The room that they take beyond one level line. */
  extraHeight: number;
}

/** Breaks a label between words. Undefined if it does not fit on two lines. */
function wrap({value, text}: Tick, width: number, measure: Measure): Tick | undefined {
  const words = text.split(' ');
  const count =
    words.findLastIndex((_, index) => measure(words.slice(0, index + 1).join(' ')) <= width) + 1;
  const secondLine = words.slice(count).join(' ');
  return count && measure(secondLine) <= width
    ? {value, text: words.slice(0, count).join(' '), secondLine}
    : undefined;
}

/** Level labels if they fit. Otherwise names are wrapped or slanted, since each must be read, and a sequence shows every nth. */
export function categoryTicks(
  data: ChartData,
  width: number,
  isSequence: boolean,
  measure: Measure,
): CategoryAxis {
  const count = data.xs.length;
  const band = width / count;
  const every = (step: number, room: number): Tick[] =>
    Array.from({length: Math.ceil(count / step)}, (_, index) => ({
      value: index * step,
      text: shorten(data.nameOf(index * step, true), room, measure),
    }));
  const widest = Math.max(...every(Math.ceil(count / 100), 120).map(({text}) => measure(text)));
  if (widest + 4 <= band && widest < 100) return {ticks: every(1, band), extraHeight: 0};
  const wrapped =
    isSequence || band < 40
      ? [undefined]
      : every(1, 2 * band).map((tick) => wrap(tick, band - 4, measure));
  if (wrapped.every((tick) => tick !== undefined))
    return {ticks: wrapped, extraHeight: wrapped.some((tick) => tick.secondLine) ? 14 : 0};
  if (band > 110) return {ticks: every(1, band - 4), extraHeight: 0};
  if (!isSequence && band >= 16)
    return {ticks: every(1, 96), isSlanted: true, extraHeight: Math.min(widest, 96) * Math.SQRT1_2};
  return {ticks: every(Math.ceil((widest + 14) / band), 120), extraHeight: 0};
}
