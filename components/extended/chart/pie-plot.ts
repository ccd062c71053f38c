import {arc, pie} from 'd3-shape';
import {nothing, svg} from 'lit';
import {formatValue, type ValueFormat} from '../../base/format-value.js';
import type {Measure} from './axes.js';
import type {ChartData} from './chart-data.js';
import {colorClass, type Plot} from './plot.js';

export interface Slice {
  label: string;
  color: number;
  value: number;
  /** Of the whole, from 0 to 1. */
  share: number;
}

export interface PieOptions {
  isDoughnut: boolean;
  size: number;
  format: ValueFormat;
  locale: string;
  measure: Measure;
  totalLabel: string;
}

const MOST_SLICES = 12;

const totalOf = (slices: {value: number}[]): number =>
  slices.reduce((sum, {value}) => sum + value, 0);

/** The first series' positive values, in order. Past twelve, the smallest are gathered into one slice. */
export function toSlices(data: ChartData, otherLabel: string): Slice[] {
  const values = data.series[0]?.values ?? [];
  const indexes = [...values.keys()].filter((index) => values[index] > 0);
  const rest =
    indexes.length > MOST_SLICES
      ? indexes.sort((a, b) => values[b] - values[a]).splice(MOST_SLICES - 1)
      : [];
  const slices = indexes.map((index, color) => ({
    label: data.nameOf(index),
    color,
    value: values[index],
  }));
  if (rest.length)
    slices.push({
      label: otherLabel,
      color: -1,
      value: rest.reduce((sum, index) => sum + values[index], 0),
    });
  const total = totalOf(slices);
  return slices.map((slice) => ({...slice, share: slice.value / total}));
}

export function piePlot(
  slices: Slice[],
  {isDoughnut, size, format, locale, measure, totalLabel}: PieOptions,
): Plot {
  const centre = size / 2;
  const outerRadius = Math.max(1, centre - 7);
  const innerRadius = isDoughnut ? outerRadius * 0.64 : 0;
  const angles = pie().sortValues(null)(slices.map(({value}) => value));
  const shape = arc().digits(1);
  const wedge = (index: number, radii = {innerRadius, outerRadius}): string =>
    shape({...angles[index], ...radii}) ?? '';
  const transform = `translate(${centre} ${centre})`;
  const total = formatValue(totalOf(slices), format, locale);
  const scale = Math.min(1.75, (innerRadius * 1.3) / measure(total));
  return {
    drawing: svg`<g transform=${transform}>
      ${slices.map(({color}, index) => svg`<path class="slice ${colorClass(color)}" d=${wedge(index)} />`)}
      ${
        scale > 0.9
          ? svg`
        <text class="total" transform="scale(${scale})" y="1">${total}</text>
        <text text-anchor="middle" y="20">${totalLabel}</text>`
          : nothing
      }
    </g>`,
    stopCount: slices.length,
    stopAt(x, y) {
      const distance = Math.hypot(x - centre, y - centre);
      const angle = Math.PI - Math.atan2(x - centre, y - centre);
      const index = angles.findIndex(({endAngle}) => angle <= endAngle);
      return distance > centre || distance < innerRadius || index < 0 ? undefined : index;
    },
    stop(index) {
      const {label, color, value, share} = slices[index];
      const [x, y] = shape.centroid({...angles[index], innerRadius, outerRadius});
      const rim = wedge(index, {innerRadius: outerRadius + 2, outerRadius: centre});
      return {
        name: label,
        readings: [
          {
            label: formatValue(share, {format: 'percent'}, locale),
            color,
            text: formatValue(value, format, locale),
          },
        ],
        x: centre + x,
        y: centre + y,
        marks: svg`<path class="rim ${colorClass(color)}" transform=${transform} d=${rim} />`,
      };
    },
  };
}
