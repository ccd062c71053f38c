// Where the axes and the points of a chart with upright values go. Lengths are in pixels.
import {scaleLinear} from 'd3-scale';
import type {ChartData} from './chart-data.js';
import {fallBetweenRoundDates} from './dates.js';
import {extentOf, type Layer} from './layers.js';
import type {TextOptions} from './plot.js';
import {pointLabels} from './point-labels.js';
import {roundLabels, valueTicks, type Tick, type XLabels} from './ticks.js';

export interface CartesianOptions extends TextOptions {
  type: 'line' | 'area' | 'bar' | 'scatter';
  isStacked: boolean;
  width: number;
  height: number;
  xLabel?: string;
  yLabel?: string;
}

export type Scale = (value: number) => number;

interface XAxis {
  /** Where each point lies. */
  pixels: Float64Array;
  /** The average distance between two points. */
  spacing: number;
  xLabels: XLabels;
  /** Takes the value of one of those labels. */
  placeTick: Scale;
}

export interface CartesianLayout extends XAxis {
  // The edges of the box between the axes.
  left: number;
  right: number;
  top: number;
  bottom: number;
  innerWidth: number;
  yTicks: Tick[];
  y: Scale;
}

const ROOM_PER_Y_TICK = 65;
const TOP_MARGIN = 10;
const LEFT_MARGIN = 10;
const RIGHT_MARGIN = 12;
const RIGHT_MARGIN_OF_BARS = 2;
/** Keeps the outermost dots off the axes. */
const SCATTER_INSET = 14;
const X_TICKS_HEIGHT = 24;
const X_TITLE_HEIGHT = 20;
const Y_TITLE_WIDTH = 22;
const LEAST_INNER_HEIGHT = 20;
const MOST_LABELLED_POINTS = 16;
/** How far points may be from even steps, as a share of one step, and still count as even. */
const EVEN_TOLERANCE = 1 / 6;
/** The labels of the points at both edges move inward, which leaves less room for all. */
const ROOM_WITH_EDGE_POINTS = 0.9;

function layOutX(
  data: ChartData,
  {left, right, innerWidth}: Pick<CartesianLayout, 'left' | 'right' | 'innerWidth'>,
  options: CartesianOptions,
): XAxis {
  const {xs, kind, clocks} = data;
  const isBar = options.type === 'bar';
  const domain = [xs[0], xs[xs.length - 1]];
  const isScatter = options.type === 'scatter';
  const isPlacedByValue = !isBar && kind !== 'category' && (isScatter || domain[0] < domain[1]);
  // Each point lies in the middle of a band of its own, or else the first and last lie on the
  // edges.
  const isBanded = isBar || isScatter || xs.length === 1;
  const spacing = innerWidth / (isBanded ? xs.length : xs.length - 1);
  const placeIndex: Scale = (index) => left + (isBanded ? index + 0.5 : index) * spacing;
  const inset = isScatter ? SCATTER_INSET : 0;
  const placeValue: Scale = scaleLinear(domain, [left + inset, right - inset]);
  const pixels = xs.map((value, index) =>
    isPlacedByValue ? placeValue(value) : placeIndex(index),
  );

  // A few evenly spaced dates or numbers are labelled where they lie, not at round values.
  const isEven = (pixel: number, index: number): boolean =>
    Math.abs(pixel - placeIndex(index)) < spacing * EVEN_TOLERANCE;
  const areFewAndEven = xs.length <= MOST_LABELLED_POINTS && pixels.every(isEven);
  const needOwnLabels = (): boolean =>
    areFewAndEven || (clocks !== undefined && fallBetweenRoundDates(xs.map(clocks.clockAt)));
  if (isPlacedByValue && (isScatter || !needOwnLabels())) {
    const xLabels = roundLabels(data, innerWidth, options, isScatter ? Infinity : xs.length - 1);
    return {pixels, spacing, xLabels, placeTick: placeValue};
  }
  const xLabels = pointLabels(data, {
    width: isBanded ? innerWidth : innerWidth * ROOM_WITH_EDGE_POINTS,
    left,
    height: options.height,
    isBar,
    measure: options.measure,
  });
  return {pixels, spacing, xLabels, placeTick: (index) => pixels[index]};
}

/** The labels of the y axis decide the left edge, and then those of the x axis the bottom one. */
export function layOutCartesian(
  data: ChartData,
  layers: Layer[],
  options: CartesianOptions,
): CartesianLayout {
  const {type, width, height, xLabel, yLabel, measure} = options;
  const yTickCount = Math.max(2, Math.round(height / ROOM_PER_Y_TICK));
  const yTicks = valueTicks(extentOf(layers, type), yTickCount, options);
  const yTicksWidth = Math.max(...yTicks.map(({text}) => measure(text)));
  const left = Math.min(width / 2, yTicksWidth + LEFT_MARGIN + (yLabel ? Y_TITLE_WIDTH : 0));
  const right = width - (type === 'bar' ? RIGHT_MARGIN_OF_BARS : RIGHT_MARGIN);
  const innerWidth = Math.max(1, right - left);

  const xAxis = layOutX(data, {left, right, innerWidth}, options);
  const titleHeight = xLabel ? X_TITLE_HEIGHT : 0;
  const top = TOP_MARGIN;
  const aboveLabels = height - X_TICKS_HEIGHT - xAxis.xLabels.extraHeight - titleHeight;
  const bottom = Math.max(top + LEAST_INNER_HEIGHT, aboveLabels);
  const y = scaleLinear([yTicks[0].value, yTicks[yTicks.length - 1].value], [bottom, top]);
  return {...xAxis, left, right, top, bottom, innerWidth, yTicks, y};
}
