import {svg, type SVGTemplateResult} from 'lit';
import {clamp} from '../../../src/util/clamp.js';
import {layOutCartesian, type CartesianOptions} from './cartesian-layout.js';
import type {ChartData, Series} from './chart-data.js';
import {drawAxes} from './draw-axes.js';
import {barGroupWidth, barShapes, drawBars, drawLines} from './draw-series.js';
import {separateLayers, stackedLayers, type Layer} from './layers.js';
import {colorClass, readingOf, round, type Plot, type Stop} from './plot.js';
import {nearest} from './reduce.js';

/** How many pixels wider than its bars a highlight is. */
const HIGHLIGHT_PADDING = 24;

/** Lays out lines, areas or bars between two axes. `series` are those of the data that show. */
export function cartesianPlot(data: ChartData, series: Series[], options: CartesianOptions): Plot {
  const {type, isStacked} = options;
  const pointCount = data.xs.length;
  const layers = isStacked ? stackedLayers(series, pointCount) : separateLayers(series, pointCount);
  const layout = layOutCartesian(data, layers, options);
  const {pixels, spacing, top, bottom, y} = layout;
  const shapes = barShapes(spacing, layers.length, options);
  const paths =
    type === 'bar'
      ? layers.map((layer, index) => drawBars(layer, layout, shapes[index]))
      : drawLines(layers, layout, options);

  function drawLayer({color}: Layer, index: number): SVGTemplateResult {
    return svg`<g class="${colorClass(color)} ${isStacked ? 'stacked' : ''}">${paths[index]}</g>`;
  }

  function highlightBars(index: number): SVGTemplateResult {
    const width = clamp(
      barGroupWidth(spacing, layers.length, options) + HIGHLIGHT_PADDING,
      1,
      spacing,
    );
    const x = pixels[index] - width / 2;
    return svg`<rect class="band" x=${x} y=${top} width=${width} height=${bottom - top} rx="4" />`;
  }

  function highlightPoints(index: number, present: Layer[]): SVGTemplateResult {
    const x = pixels[index];
    const circles = present.map(
      ({color, tops}) =>
        svg`<circle class=${colorClass(color)} cx=${x} cy=${y(tops[index])} r="5" />`,
    );
    return svg`<path class="grid zero" d="M${round(x)} ${top}V${bottom}" />${circles}`;
  }

  function stop(index: number): Stop {
    const present = layers.filter(({values}) => !Number.isNaN(values[index]));
    return {
      name: data.nameOf(index),
      readings: layers.map((layer) => readingOf(layer, index, options)),
      x: pixels[index],
      y: Math.min(bottom, ...present.map(({tops}) => y(tops[index]))),
      highlight: type === 'bar' ? highlightBars(index) : highlightPoints(index, present),
    };
  }

  return {
    drawing: svg`${drawAxes(layout, options)}${layers.map(drawLayer)}`,
    stopCount: pointCount,
    stop,
    stopAt: (x) => nearest(pixels, x),
  };
}
