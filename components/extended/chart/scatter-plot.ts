import {svg, type SVGTemplateResult} from 'lit';
import {layOutCartesian, type CartesianOptions} from './cartesian-layout.js';
import type {ChartData, Series} from './chart-data.js';
import {drawAxes} from './draw-axes.js';
import {separateLayers} from './layers.js';
import {colorClass, readingOf, type Plot, type Stop} from './plot.js';

/** One value of one series, where it is drawn. */
interface Dot {
  series: Series;
  index: number;
  x: number;
  y: number;
}

// In pixels.
const LARGEST_DOT = 9;
const SMALLEST_DOT = 2.5;
/** More dots than this shrink, so that together they cover the same area. */
const MOST_LARGE_DOTS = 150;

/** One path for all dots of a series. Of those on one pixel, one is enough. */
function drawDots(series: Series, dots: readonly Dot[], size: number): SVGTemplateResult {
  const own = dots.filter((dot) => dot.series === series);
  const marks = new Set(own.map(({x, y}) => `M${Math.round(x)} ${Math.round(y)}h0`));
  const path = [...marks].join('');
  return svg`<path class="scatter ${colorClass(series.color)}" stroke-width=${size} d=${path} />`;
}

function nearestDot(dots: readonly Dot[], x: number, y: number): number | undefined {
  let nearest: number | undefined;
  let least = Infinity;
  dots.forEach((dot, index) => {
    const distance = (dot.x - x) ** 2 + (dot.y - y) ** 2;
    if (distance >= least) return;
    least = distance;
    nearest = index;
  });
  return nearest;
}

/** Lays out a dot for each value. Each is a stop of its own, from left to right. */
export function scatterPlot(data: ChartData, shown: Series[], options: CartesianOptions): Plot {
  const layout = layOutCartesian(data, separateLayers(shown, data.xs.length), options);
  const dots: Dot[] = [];
  layout.pixels.forEach((x, index) => {
    for (const series of shown) {
      const value = series.values[index];
      if (!Number.isNaN(value)) dots.push({series, index, x, y: layout.y(value)});
    }
  });
  const shrinking = Math.min(1, Math.sqrt(MOST_LARGE_DOTS / dots.length));
  const size = Math.max(SMALLEST_DOT, LARGEST_DOT * shrinking);

  function stop(at: number): Stop {
    const {series, index, x, y} = dots[at];
    return {
      name: data.nameOf(index),
      readings: [readingOf(series, index, options)],
      x,
      y,
      highlight: svg`
        <path class="grid zero" d="M${layout.left} ${y}H${x}V${layout.bottom}" fill="none" />
        <circle class=${colorClass(series.color)} cx=${x} cy=${y} r="7" />`,
    };
  }

  return {
    drawing: svg`${drawAxes(layout, options)}${shown.map((series) => drawDots(series, dots, size))}`,
    stopCount: dots.length,
    stop,
    stopAt: (x, y) => nearestDot(dots, x, y),
  };
}
