import {nothing, svg, type SVGTemplateResult} from 'lit';
import {clamp} from '../../../src/util/clamp.js';
import type {CartesianLayout, CartesianOptions} from './cartesian-layout.js';
import {shorten} from './measure-text.js';
import {round} from './plot.js';
import type {XLabels} from './ticks.js';

// All in pixels.
const Y_TICK_GAP = 8;
const LEVEL_BASELINE = 19;
/** From the axis to the end of a turned label. */
const TURNED_GAP = 10;
const LEAST_LABEL_GAP = 2;
const X_TITLE_INSET = 4;
const Y_TITLE_INSET = 12;
/** A line one pixel thick is sharp only in the middle of a row of pixels. */
const HALF_PIXEL = 0.5;

function drawGrid({yTicks, y, left, right}: CartesianLayout): SVGTemplateResult[] {
  return yTicks.map(({value, text}) => {
    const path = `M${round(left)} ${Math.round(y(value)) + HALF_PIXEL}H${right}`;
    const x = round(left - Y_TICK_GAP);
    return svg`
      <path class=${value === 0 ? 'grid zero' : 'grid'} d=${path} />
      <text text-anchor="end" x=${x} y=${round(y(value))} dy="0.35em">${text}</text>`;
  });
}

function drawTurnedLabels(
  {xLabels, placeTick, bottom}: CartesianLayout,
  {degrees, scale}: NonNullable<XLabels['turn']>,
): SVGTemplateResult[] {
  return xLabels.ticks.map(({value, text}) => {
    const end = `${round(placeTick(value))} ${round(bottom + TURNED_GAP)}`;
    const transform = `translate(${end}) rotate(${-degrees}) scale(${scale})`;
    return svg`<text text-anchor="end" dy="0.35em" transform=${transform}>${text}</text>`;
  });
}

export function drawLevelLabels(
  {xLabels, placeTick, bottom}: Pick<CartesianLayout, 'xLabels' | 'placeTick' | 'bottom'>,
  {width, measure}: Pick<CartesianOptions, 'width' | 'measure'>,
): SVGTemplateResult[] {
  const labels: SVGTemplateResult[] = [];
  const y = bottom + LEVEL_BASELINE;
  let previousEnd = -Infinity;
  for (const {value, text, secondLine = ''} of xLabels.ticks) {
    const halfWidth = Math.max(measure(text), measure(secondLine)) / 2;
    // A label at an edge is moved inward, where it may meet its neighbour.
    const centre = clamp(placeTick(value), halfWidth, width - halfWidth);
    if (centre - halfWidth < previousEnd + LEAST_LABEL_GAP) continue;
    previousEnd = centre + halfWidth;
    const x = round(centre);
    const more = secondLine ? svg`<tspan x=${x} dy="1.2em">${secondLine}</tspan>` : nothing;
    labels.push(svg`<text text-anchor="middle" x=${x} y=${y}>${text}${more}</text>`);
  }
  return labels;
}

export function drawXTitle(
  {left, innerWidth}: Pick<CartesianLayout, 'left' | 'innerWidth'>,
  {xLabel, height, measure}: Pick<CartesianOptions, 'xLabel' | 'height' | 'measure'>,
): SVGTemplateResult | typeof nothing {
  if (!xLabel) return nothing;
  const text = shorten(xLabel, innerWidth, measure);
  const x = left + innerWidth / 2;
  return svg`<text class="axis" x=${x} y=${height - X_TITLE_INSET}>${text}</text>`;
}

function drawYTitle(
  {top, bottom}: CartesianLayout,
  {yLabel, measure}: CartesianOptions,
): SVGTemplateResult | typeof nothing {
  if (!yLabel) return nothing;
  const text = shorten(yLabel, bottom - top, measure);
  const transform = `translate(${Y_TITLE_INSET} ${(top + bottom) / 2}) rotate(-90)`;
  return svg`<text class="axis" transform=${transform}>${text}</text>`;
}

export function drawAxes(layout: CartesianLayout, options: CartesianOptions): SVGTemplateResult {
  const {turn} = layout.xLabels;
  return svg`
    ${drawGrid(layout)}
    ${turn ? drawTurnedLabels(layout, turn) : drawLevelLabels(layout, options)}
    ${drawXTitle(layout, options)}
    ${drawYTitle(layout, options)}`;
}
