import type {Series} from './chart-data.js';
import type {ChartType} from './chart-type.js';
import type {Extent} from './ticks.js';

/** A series as drawn: each value reaches from its base to its top. */
export interface Layer extends Series {
  bases: Float64Array;
  tops: Float64Array;
}

/** A line starts at zero if its lowest value is less than a third of its highest. */
const NEAR_ZERO_RATIO = 3;

export function separateLayers(series: Series[], pointCount: number): Layer[] {
  const bases = new Float64Array(pointCount);
  return series.map((entry) => ({...entry, bases, tops: entry.values}));
}

/** Stacks grow upward from zero with positive values, and downward with negative ones. */
export function stackedLayers(series: Series[], pointCount: number): Layer[] {
  const above = new Float64Array(pointCount);
  const below = new Float64Array(pointCount);
  return series.map((entry) => {
    const bases = new Float64Array(pointCount);
    const tops = new Float64Array(pointCount);
    entry.values.forEach((value, index) => {
      const totals = value < 0 ? below : above;
      bases[index] = totals[index];
      tops[index] = totals[index] + value;
      if (!Number.isNaN(value)) totals[index] = tops[index];
    });
    return {...entry, bases, tops};
  });
}

/** Bars and areas start at zero. Lines and dots do too, unless that would flatten them. */
export function extentOf(layers: Layer[], type: ChartType): Extent {
  let low = Infinity;
  let high = -Infinity;
  let isWhole = true;
  for (const {tops} of layers) {
    for (const value of tops) {
      if (value < low) low = value;
      if (value > high) high = value;
      if (value % 1) isWhole = false;
    }
  }
  const isEmpty = low > high;
  const isNearZero = low > 0 && low < high / NEAR_ZERO_RATIO;
  if ((type === 'line' || type === 'scatter') && !isEmpty && !isNearZero) {
    return {low, high, isWhole};
  }
  return {low: Math.min(0, low), high: Math.max(0, high), isWhole};
}
