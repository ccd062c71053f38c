import {arc, pie} from 'd3-shape';
import {nothing, svg} from 'lit';
import type {Numeric} from '../../../src/util/rounding.js';
import {formatValue} from '../../base/format-value.js';
import {chartLabel} from './chart-labels.js';
import {colorClass, type Plot, type Stop, type TextOptions} from './plot.js';
import type {Pie} from './wedges.js';

export interface PieOptions extends TextOptions {
  isDoughnut: boolean;
  diameter: number;
}

/** The pixels around the pie. The rim that highlights a wedge takes them, after a gap. */
const MARGIN = 7;
const RIM_GAP = 2;
/** A doughnut's hole, as a share of its radius. */
const HOLE_SHARE = 0.64;
/**
 * The total in the hole is scaled to this many times the hole's radius, within the bounds below.
 */
const TOTAL_WIDTH = 1.3;
const LARGEST_TOTAL_SCALE = 1.75;
const SMALLEST_TOTAL_SCALE = 0.9;

function drawTotal(
  total: Numeric,
  holeRadius: number,
  {format, locale, measure}: TextOptions,
): unknown {
  const text = formatValue(total, format, locale);
  const scale = Math.min(LARGEST_TOTAL_SCALE, (holeRadius * TOTAL_WIDTH) / measure(text));
  const fits = scale > SMALLEST_TOTAL_SCALE;
  if (!fits) return nothing;
  return svg`
    <text class="total" transform="scale(${scale})" y="1">${text}</text>
    <text text-anchor="middle" y="20">${chartLabel(locale, 'total')}</text>`;
}

export function piePlot({wedges, total}: Pie, options: PieOptions): Plot {
  const {isDoughnut, diameter, format, locale} = options;
  const centre = diameter / 2;
  const outerRadius = Math.max(1, centre - MARGIN);
  const innerRadius = isDoughnut ? outerRadius * HOLE_SHARE : 0;
  const angles = pie().sortValues(null)(wedges.map(({share}) => share));
  const arcs = angles.map((angle) => ({...angle, innerRadius, outerRadius}));
  const toPath = arc().digits(1);
  const transform = `translate(${centre} ${centre})`;

  function stop(index: number): Stop {
    const {label, color, value, share} = wedges[index];
    const percentage = formatValue(share, {format: 'percent'}, locale);
    const [x, y] = toPath.centroid(arcs[index]);
    const rim = toPath({...arcs[index], innerRadius: outerRadius + RIM_GAP, outerRadius: centre});
    return {
      name: label,
      readings: [{label: percentage, color, text: formatValue(value, format, locale)}],
      x: centre + x,
      y: centre + y,
      highlight: svg`<path class="rim ${colorClass(color)}" transform=${transform} d=${rim} />`,
    };
  }

  function stopAt(x: number, y: number): number | undefined {
    const distance = Math.hypot(x - centre, y - centre);
    if (distance > centre || distance < innerRadius) return undefined;
    // Angles run clockwise from the top.
    const angle = Math.PI - Math.atan2(x - centre, y - centre);
    const index = angles.findIndex(({endAngle}) => angle <= endAngle);
    return index < 0 ? undefined : index;
  }

  const paths = wedges.map(
    ({color}, index) => svg`<path class="slice ${colorClass(color)}" d=${toPath(arcs[index])} />`,
  );
  const inHole = drawTotal(total, innerRadius, options);
  const drawing = svg`<g transform=${transform}>${paths}${inHole}</g>`;
  return {drawing, stopCount: wedges.length, stop, stopAt};
}
