import {nothing, svg, type SVGTemplateResult} from 'lit';
import type {ChartData, Series} from './chart-data.js';
import {drawLevelLabels, drawXTitle} from './draw-axes.js';
import {barShapes, drawBars} from './draw-series.js';
import {
  layOutHorizontal,
  TEXT_GAP,
  type HorizontalLayout,
  type HorizontalOptions,
} from './horizontal-layout.js';
import {separateLayers, stackedLayers, type Layer} from './layers.js';
import {shorten} from './measure-text.js';
import {colorClass, readingOf, round, type Plot, type Stop} from './plot.js';
import {nearest} from './reduce.js';

/** Swaps x and y, which lays upright bars on their side. */
const ON_ITS_SIDE = 'matrix(0 1 1 0 0 0)';
const TITLE_BASELINE = 12;

function drawGrid({ticks, x, top, bottom}: HorizontalLayout): SVGTemplateResult[] {
  return ticks.map(({value}) => {
    const path = `M${Math.floor(x(value)) + 0.5} ${top}V${round(bottom)}`;
    return svg`<path class=${value === 0 ? 'grid zero' : 'grid'} d=${path} />`;
  });
}

function drawNames({names, pixels, left, band, nameHeight}: HorizontalLayout): SVGTemplateResult[] {
  return names.map(({value: index, text}) => {
    const x = nameHeight ? 0 : round(left - TEXT_GAP);
    const y = round(nameHeight ? pixels[index] - band / 2 + 2 : pixels[index]);
    const anchor = nameHeight ? 'start' : 'end';
    return svg`<text class="name" text-anchor=${anchor} x=${x} y=${y} dy="0.35em">${text}</text>`;
  });
}

/** A negative bar's value stands on the other side of zero, where it meets no name. */
function drawValues({valueTexts, pixels, x}: HorizontalLayout, [layer]: Layer[]): unknown {
  return valueTexts.map((text, index) => {
    const end = round(x(Math.max(0, layer.tops[index] || 0)) + TEXT_GAP * 0.75);
    return svg`<text class="value" x=${end} y=${round(pixels[index])} dy="0.35em">${text}</text>`;
  });
}

function drawAxes(layout: HorizontalLayout, options: HorizontalOptions): SVGTemplateResult {
  const {ticks, x, left, right, bottom, height} = layout;
  const {xLabel, yLabel, width, measure} = options;
  const namesTitle = xLabel
    ? svg`<text class="names-title" y=${TITLE_BASELINE}>${shorten(xLabel, width, measure)}</text>`
    : nothing;
  return svg`
    ${drawGrid(layout)}
    ${drawLevelLabels({xLabels: {ticks, extraHeight: 0}, placeTick: x, bottom}, options)}
    ${drawXTitle({left, innerWidth: right - left}, {xLabel: yLabel, height, measure})}
    ${namesTitle}
    ${drawNames(layout)}`;
}

/** Lays out bars that run sideways, one below the other. `series` are those of the data that show. */
export function horizontalPlot(
  data: ChartData,
  series: Series[],
  options: HorizontalOptions,
): Plot {
  const count = data.xs.length;
  const layers = options.isStacked ? stackedLayers(series, count) : separateLayers(series, count);
  const layout = layOutHorizontal(data, layers, options);
  const {pixels, band, nameHeight, top, x} = layout;
  const shapes = barShapes(band - nameHeight, layers.length, options);
  const bars = layers.map(
    (layer, index) => svg`<g class=${colorClass(layer.color)} transform=${ON_ITS_SIDE}>
      ${drawBars(layer, {pixels, y: x}, shapes[index])}
    </g>`,
  );

  function stop(index: number): Stop {
    const y = top + index * band;
    return {
      name: data.nameOf(index),
      readings: layers.map((layer) => readingOf(layer, index, options)),
      x: Math.max(x(0), ...layers.map(({tops}) => x(tops[index] || 0))),
      y: pixels[index],
      highlight: svg`<rect class="band" y=${y} width=${options.width} height=${Math.max(1, band)} rx="4" />`,
    };
  }

  return {
    drawing: svg`${drawAxes(layout, options)}${bars}${drawValues(layout, layers)}`,
    height: layout.height,
    stopCount: count,
    stop,
    stopAt: (_, y) => nearest(pixels, y + nameHeight / 2),
  };
}
