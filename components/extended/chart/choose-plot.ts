// Lays a chart out as its type asks.
import {cartesianPlot} from './cartesian-plot.js';
import type {ChartData} from './chart-data.js';
import {isRound, type ChartType} from './chart-type.js';
import {horizontalPlot} from './horizontal-plot.js';
import {piePlot} from './pie-plot.js';
import type {Plot, Size, TextOptions} from './plot.js';
import {scatterPlot} from './scatter-plot.js';
import {titleWithUnit} from './ticks.js';
import type {Pie} from './wedges.js';

export interface PlotRequest extends TextOptions {
  type: ChartType;
  /** Set for a pie or a doughnut. */
  pie?: Pie;
  width: number;
  height?: number;
  stacked?: boolean;
  xLabel?: string;
  yLabel?: string;
  /** The keys of the series that were switched off in the legend. */
  switchedOff: readonly string[];
}

export const DEFAULT_HEIGHT = 260;
// The share of the width that a pie takes. Where there is room, over half is left to the legend.
const PIE_SHARE = 0.44;
const PIE_SHARE_IF_NARROW = 0.66;
const NARROW_BELOW = 400;

/** The size of the drawing, unless its plot takes another height. */
export function sizeFor({
  type,
  width,
  height = DEFAULT_HEIGHT,
}: Pick<PlotRequest, 'type' | 'width' | 'height'>): Size {
  if (!isRound(type)) return {width, height};
  const share = width < NARROW_BELOW ? PIE_SHARE_IF_NARROW : PIE_SHARE;
  const diameter = Math.round(Math.min(height, width * share));
  return {width: diameter, height: diameter};
}

export function choosePlot(data: ChartData, request: PlotRequest): Plot {
  const {type, pie = {wedges: [], total: 0}, switchedOff, format} = request;
  const size = sizeFor(request);
  if (isRound(type)) {
    return piePlot(pie, {...request, isDoughnut: type === 'doughnut', diameter: size.width});
  }
  const {series} = data;
  // A lone series has no legend, so there would be no way to switch it on again.
  const shown = series.filter(({key}) => series.length === 1 || !switchedOff.includes(key));
  if (type === 'scatter') {
    // Both axes hold bare numbers, which say nothing without a title.
    const xLabel = request.xLabel || data.xName;
    const yLabel = titleWithUnit(
      request.yLabel || (series.length > 1 ? '' : series[0].label),
      format,
    );
    return scatterPlot(data, shown, {...request, ...size, type, isStacked: false, xLabel, yLabel});
  }
  const isStacked = Boolean(request.stacked) && type !== 'line';
  const options = {...request, isStacked, yLabel: titleWithUnit(request.yLabel, format)};
  if (type === 'horizontalBar') return horizontalPlot(data, shown, options);
  return cartesianPlot(data, shown, {...options, ...size, type});
}
