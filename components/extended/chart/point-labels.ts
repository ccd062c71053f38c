// Labels at the points themselves, so each tick's value is an index. Lengths are in pixels.
import type {ChartData} from './chart-data.js';
import {shortenApart, type Measure} from './measure-text.js';
import type {Tick, XLabels} from './ticks.js';

export interface LabelRoom {
  /** From the chart's left edge to the start of the axis. */
  left: number;
  width: number;
  /** Of the whole chart. */
  height: number;
  isBar: boolean;
  measure: Measure;
}

const MEASURED_NAMES = 100;
const WIDEST_NAME = 120;
const WIDEST_UNWRAPPED_NAME = 100;
const GAP_BETWEEN_NAMES = 4;
const GAP_BETWEEN_SPARSE_NAMES = 14;
const SECOND_LINE_HEIGHT = 14;
const NARROWEST_BAND_TO_WRAP = 40;

const WIDEST_TURNED_NAME = 96;
/** The share of the chart's height that turned names may take. */
const TURNED_SHARE = 1 / 3;
const WIDEST_BAND_TO_SLANT = 110;
const NARROWEST_BAND_TO_SLANT = 16;
/** Upright names are set smaller in a narrower band than this, down to the next. */
const FULL_SIZE_BAND = 12;
const NARROWEST_UPRIGHT_BAND = 9;
/** A reader can tell what lies between labels that are this many bars apart. */
const READABLE_STEP = 2;
/** With this many level labels, dates or numbers are easy to follow. */
const ENOUGH_LABELS = 8;

/** `longest` gives the room for the label at an index. */
function everyNth(
  data: ChartData,
  step: number,
  longest: (index: number) => number,
  measure: Measure,
): Tick[] {
  const indexes = Array.from({length: Math.ceil(data.xs.length / step)}, (_, nth) => nth * step);
  const names = indexes.map((index) => ({text: data.briefNameOf(index), width: longest(index)}));
  return shortenApart(names, measure).map((text, nth) => ({value: indexes[nth], text}));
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

function wrappedLabels(data: ChartData, {width, measure}: LabelRoom): XLabels | undefined {
  const band = width / data.xs.length;
  if (band < NARROWEST_BAND_TO_WRAP) return undefined;
  const ticks = everyNth(data, 1, () => 2 * band, measure).map((tick) =>
    wrap(tick, band - GAP_BETWEEN_NAMES, measure),
  );
  if (!ticks.every((tick) => tick !== undefined)) return undefined;
  return {ticks, extraHeight: ticks.some((tick) => tick.secondLine) ? SECOND_LINE_HEIGHT : 0};
}

/** Slanted, or upright for narrow bars. Undefined if too many would still be left out. */
function turnedLabels(data: ChartData, room: LabelRoom): XLabels | undefined {
  const {left, width, height, measure} = room;
  const band = width / data.xs.length;
  const step = Math.ceil(NARROWEST_UPRIGHT_BAND / band);
  if (step > READABLE_STEP) return undefined;
  const isSlanted = band >= NARROWEST_BAND_TO_SLANT;
  const scale = Math.min(1, (band * step) / FULL_SIZE_BAND);
  const heightPerLength = isSlanted ? Math.SQRT1_2 : scale;
  const longest = Math.min(WIDEST_TURNED_NAME, (height * TURNED_SHARE) / heightPerLength);
  const beforeLeftEdge = (index: number): number =>
    isSlanted ? (left + (index + 0.5) * band) * Math.SQRT2 - GAP_BETWEEN_NAMES : Infinity;
  const ticks = everyNth(data, step, (index) => Math.min(longest, beforeLeftEdge(index)), measure);
  const extraHeight = Math.max(...ticks.map(({text}) => measure(text))) * heightPerLength;
  return {ticks, turn: {degrees: isSlanted ? 45 : 90, scale}, extraHeight};
}

/**
 * Labels stay level if they fit. Otherwise the names of bars, which must each be read, are wrapped
 * or turned, and a sequence shows every nth.
 */
export function pointLabels(data: ChartData, room: LabelRoom): XLabels {
  const {width, isBar, measure} = room;
  const count = data.xs.length;
  const band = width / count;
  const level = (step: number, longest: number): XLabels => ({
    ticks: everyNth(data, step, () => longest, measure),
    extraHeight: 0,
  });
  const sample = level(Math.ceil(count / MEASURED_NAMES), WIDEST_NAME).ticks;
  const widest = Math.max(...sample.map(({text}) => measure(text)));
  if (widest <= band - GAP_BETWEEN_NAMES && widest < WIDEST_UNWRAPPED_NAME) return level(1, band);

  const areNames = isBar && data.kind === 'category';
  const wrapped = areNames ? wrappedLabels(data, room) : undefined;
  if (wrapped) return wrapped;
  if (band > WIDEST_BAND_TO_SLANT) return level(1, band - GAP_BETWEEN_NAMES);

  const step = Math.ceil((widest + GAP_BETWEEN_SPARSE_NAMES) / band);
  const areTooFew = isBar && step > READABLE_STEP && count / step < ENOUGH_LABELS;
  const turned = areNames || areTooFew ? turnedLabels(data, room) : undefined;
  return turned ?? level(step, WIDEST_NAME);
}
