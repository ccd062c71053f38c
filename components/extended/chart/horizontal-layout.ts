// Where the names and the bars of a horizontal bar chart go. Lengths are in pixels.
import {scaleLinear} from 'd3-scale';
import {formatValue} from '../../base/format-value.js';
import type {Scale} from './cartesian-layout.js';
import type {ChartData} from './chart-data.js';
import {extentOf, type Layer} from './layers.js';
import {shortenApart} from './measure-text.js';
import type {TextOptions} from './plot.js';
import {valueTicks, type Tick} from './ticks.js';

export interface HorizontalOptions extends TextOptions {
  isStacked: boolean;
  width: number;
  /** Without one, it follows the number of bars. */
  height?: number;
  /** The title of the names, as in an upright chart, so that `type` can change by itself. */
  xLabel?: string;
  yLabel?: string;
}

export interface HorizontalLayout {
  left: number;
  right: number;
  top: number;
  bottom: number;
  height: number;
  /** The height that each point has. */
  band: number;
  /** How much of the band a name takes above its bars. Zero if names stand beside them. */
  nameHeight: number;
  /** The middle of each point's bars. */
  pixels: Float64Array;
  /** The value of each is a point's index. */
  names: Tick[];
  /** What is written after each bar. Empty if nothing is. */
  valueTexts: string[];
  ticks: Tick[];
  x: Scale;
}

export const TEXT_GAP = 8;
const LINE_HEIGHT = 16;
const TICKS_HEIGHT = 24;
const TITLE_HEIGHT = 20;
const LONE_BAR_BAND = 30;
const GROUPED_BAR_BAND = 17;
const THINNEST_NAMED_BARS = 12;
const TALLEST = 2400;
const ROOM_PER_TICK = 100;
/** With fewer, the round ends of the axis would leave much of a narrow chart empty. */
const LEAST_TICK_STEPS = 4;
// The shares of the width that the names, and the values after the bars, may take.
const NAME_SHARE = 0.38;
const VALUE_SHARE = 0.3;
const MEASURED_NAMES = 200;

/** The height of each point, and how much of that its name takes if it is too long to stand beside. */
function chooseBand(
  count: number,
  {barsHeight, room, isNameLong}: {barsHeight: number; room?: number; isNameLong: boolean},
): Pick<HorizontalLayout, 'band' | 'nameHeight'> {
  const most = (room ?? TALLEST) / count;
  const nameHeight = isNameLong && most >= LINE_HEIGHT + THINNEST_NAMED_BARS ? LINE_HEIGHT : 0;
  const wanted = nameHeight ? barsHeight + LINE_HEIGHT / 2 : barsHeight;
  return {band: room === undefined ? Math.min(most, wanted) : most, nameHeight};
}

/** As many as fit side by side. */
function fittingTicks(layers: Layer[], width: number, options: HorizontalOptions): Tick[] {
  const extent = extentOf(layers, 'bar');
  const fit = (ticks: Tick[]): boolean =>
    ticks.every(({text}) => options.measure(text) + TEXT_GAP <= width / (ticks.length - 1));
  let count = Math.max(LEAST_TICK_STEPS, Math.round(width / ROOM_PER_TICK));
  let ticks = valueTicks(extent, count, options);
  while (count > 1 && !fit(ticks)) ticks = valueTicks(extent, --count, options);
  return ticks;
}

export function layOutHorizontal(
  data: ChartData,
  layers: Layer[],
  options: HorizontalOptions,
): HorizontalLayout {
  const {width, isStacked, format, locale, measure} = options;
  const indexes = [...data.xs.keys()];
  const everyNth = (step: number): number[] => indexes.filter((index) => index % step === 0);
  const widthOf = (texts: string[]): number => Math.max(0, ...texts.map(measure)) + TEXT_GAP;

  const top = options.xLabel ? TITLE_HEIGHT : 0;
  const below = TICKS_HEIGHT + (options.yLabel ? TITLE_HEIGHT : 0);
  const sample = everyNth(Math.ceil(indexes.length / MEASURED_NAMES));
  const namesWidth = widthOf(sample.map(data.briefNameOf));
  // It counts the series that are switched off too, so that the legend stays under the pointer.
  const groupSize = isStacked ? 1 : data.series.length;
  const {band, nameHeight} = chooseBand(indexes.length, {
    barsHeight: Math.max(LONE_BAR_BAND, groupSize * GROUPED_BAR_BAND + TEXT_GAP),
    room: options.height && options.height - top - below,
    isNameLong: namesWidth > width * NAME_SHARE,
  });
  const bottom = top + band * indexes.length;

  const writesValues = layers.length === 1 && band - nameHeight >= THINNEST_NAMED_BARS;
  const written = writesValues
    ? indexes.map((index) => formatValue(layers[0].exactAt(index), format, locale))
    : [];
  const valueTexts = widthOf(written) <= width * VALUE_SHARE ? written : [];
  const left = nameHeight ? 1 : Math.min(namesWidth, width * NAME_SHARE);
  const right = Math.max(left + 1, width - widthOf(valueTexts));
  const ticks = fittingTicks(layers, right - left, options);

  const named = everyNth(Math.ceil(LINE_HEIGHT / band));
  const nameRoom = nameHeight ? width - TEXT_GAP : left - TEXT_GAP + 1;
  const names = named.map((index) => ({text: data.briefNameOf(index), width: nameRoom}));
  return {
    left,
    right,
    top,
    bottom,
    height: Math.round(bottom + below),
    band,
    nameHeight,
    pixels: data.xs.map((_, index) => top + (index + 0.5) * band + nameHeight / 2),
    names: shortenApart(names, measure).map((text, nth) => ({value: named[nth], text})),
    valueTexts,
    ticks,
    x: scaleLinear([ticks[0].value, ticks[ticks.length - 1].value], [left, right]),
  };
}
