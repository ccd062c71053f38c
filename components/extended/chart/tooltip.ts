import {html, type TemplateResult} from 'lit';
import {clamp} from '../../../src/util/clamp.js';
import {renderFigure, renderWithFigures} from '../../base/figures.js';
import {renderKey} from './legend.js';
import type {Size, Stop} from './plot.js';

// Both in pixels. The margin keeps the labels of the x axis in view.
const DISTANCE_FROM_STOP = 14;
const BOTTOM_MARGIN = 24;
/** Page Up and Page Down cross the chart in this many presses. */
const PAGE_COUNT = 10;

export function renderTooltip({name, readings}: Stop): TemplateResult {
  const lines = readings.map(
    (reading) =>
      html`<div class="entry">${renderKey(reading)} <b>${renderFigure(reading.text)}</b></div>`,
  );
  const heading = html`<strong>${renderWithFigures(name)}</strong>`;
  return html`<div class="tooltip" part="chart-tooltip">${heading} ${lines}</div>`;
}

/**
 * Puts the tooltip beside its stop, on the side that has more room, or else above or below it. It
 * stays inside the plot, or inside the whole chart if it is wider than a pie.
 */
export function placeTooltip(
  tooltip: HTMLElement,
  {x, y}: Stop,
  {width, height}: Size,
  chart: Element,
): void {
  const {offsetWidth, offsetHeight, style} = tooltip;
  const left = x > width / 2 ? x - DISTANCE_FROM_STOP - offsetWidth : x + DISTANCE_FROM_STOP;
  const plotLeft = tooltip.offsetParent?.getBoundingClientRect().left ?? 0;
  const chartLeft = chart.getBoundingClientRect().left - plotLeft;
  const inPlot = clamp(left, 0, width - offsetWidth);
  const inChart = clamp(inPlot, chartLeft, chartLeft + chart.clientWidth - offsetWidth);
  const isOverStop = inChart < x && x < inChart + offsetWidth;
  const above = y - DISTANCE_FROM_STOP - offsetHeight;
  const aboveOrBelow = above >= 0 ? above : y + DISTANCE_FROM_STOP;
  const top = isOverStop ? aboveOrBelow : y - offsetHeight / 2;
  style.left = `${inChart}px`;
  style.top = `${clamp(top, 0, height - BOTTOM_MARGIN - offsetHeight)}px`;
}

/** The stop that a key moves the tooltip to. Undefined for a key that does not move it. */
export function stopAfterKey(
  key: string,
  current: number | undefined,
  stopCount: number,
): number | undefined {
  const from = current ?? -1;
  const last = stopCount - 1;
  const page = Math.ceil(last / PAGE_COUNT);
  const targets = new Map([
    ['ArrowRight', from + 1],
    ['ArrowDown', from + 1],
    ['ArrowLeft', from - 1],
    ['ArrowUp', from - 1],
    ['PageDown', from + page],
    ['PageUp', from - page],
    ['Home', 0],
    ['End', last],
  ]);
  const target = targets.get(key);
  return target === undefined ? undefined : clamp(target, 0, last);
}
