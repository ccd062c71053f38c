import {html, type TemplateResult} from 'lit';
import {clamp} from '../../../src/util/clamp.js';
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
      html`<div class="entry">
        ${renderKey(reading)} <b><bdi>${reading.text}</bdi></b>
      </div>`,
  );
  return html`<div class="tooltip" part="chart-tooltip"><strong>${name}</strong> ${lines}</div>`;
}

/** Puts the tooltip beside its stop, on the side that has more room, and inside the plot. */
export function placeTooltip(tooltip: HTMLElement, {x, y}: Stop, {width, height}: Size): void {
  const {offsetWidth, offsetHeight, style} = tooltip;
  const left = x > width / 2 ? x - DISTANCE_FROM_STOP - offsetWidth : x + DISTANCE_FROM_STOP;
  const top = y - offsetHeight / 2;
  style.left = `${clamp(left, 0, width - offsetWidth)}px`;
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
