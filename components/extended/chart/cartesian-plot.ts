import {scaleLinear} from 'd3-scale';
import {area, curveLinear, curveMonotoneX, line} from 'd3-shape';
import {nothing, svg, type SVGTemplateResult} from 'lit';
import {formatValue, type ValueFormat} from '../../base/format-value.js';
import {
  categoryTicks,
  continuousTicks,
  shorten,
  valueTicks,
  type CategoryAxis,
  type Measure,
  type Tick,
} from './axes.js';
import type {ChartData, Series} from './chart-data.js';
import {colorClass, type Plot} from './plot.js';
import {nearest, reducePerPixel} from './reduce.js';

export interface CartesianOptions {
  type: 'line' | 'area' | 'bar';
  stacked: boolean;
  width: number;
  height: number;
  xLabel?: string;
  yLabel?: string;
  format: ValueFormat;
  locale: string;
  measure: Measure;
}

/** A series as drawn: from `bases` to `tops`. */
interface Layer extends Series {
  bases: Float64Array;
  tops: Float64Array;
}

type Scale = (value: number) => number;

const round = (pixels: number): number => Math.round(pixels * 10) / 10;

/** Stacks grow upward from zero with positive values, and downward with negative ones. */
function toLayers(series: Series[], count: number, stacked: boolean): Layer[] {
  const above = new Float64Array(count);
  const below = new Float64Array(count);
  return series.map((entry) => {
    if (!stacked) return {...entry, bases: above, tops: entry.values};
    const bases = entry.values.map((value, index) => (value < 0 ? below : above)[index]);
    const tops = entry.values.map((value, index) =>
      Number.isNaN(value) ? NaN : ((value < 0 ? below : above)[index] += value),
    );
    return {...entry, bases, tops};
  });
}

function extentOf(layers: Layer[], fromZero: boolean): [number, number] {
  let low = Infinity;
  let high = -Infinity;
  for (const {tops} of layers) {
    for (const value of tops) {
      if (value < low) low = value;
      if (value > high) high = value;
    }
  }
  // A line starts at zero too, unless that would flatten it.
  return fromZero || low > high || (low > 0 && low < high / 3)
    ? [Math.min(0, low), Math.max(0, high)]
    : [low, high];
}

function drawLine(
  layer: Layer,
  pixels: Float64Array,
  y: Scale,
  isFilled: boolean,
  spacing: number,
): SVGTemplateResult {
  const kept = reducePerPixel(pixels, layer.tops);
  const isDefined = (index: number | undefined): boolean =>
    index !== undefined && !Number.isNaN(layer.tops[index]);
  const x = (index: number): number => pixels[index];
  const top = (index: number): number => y(layer.tops[index]);
  const curve = spacing > 8 ? curveMonotoneX : curveLinear;
  const fill =
    isFilled &&
    area(x, (index) => y(layer.bases[index]), top)
      .defined(isDefined)
      .curve(curve)
      .digits(1)(kept);
  // A value between two gaps has no line to show it.
  const dots = kept.filter(
    (index, at) =>
      isDefined(index) &&
      ((spacing > 40 && !isFilled) || !(isDefined(kept[at - 1]) || isDefined(kept[at + 1]))),
  );
  return svg`
    ${fill ? svg`<path class="area" d=${fill} />` : nothing}
    <path class="line ${spacing < 2 ? 'dense' : ''}" d=${line(x, top).defined(isDefined).curve(curve).digits(1)(kept) ?? ''} />
    <path class="dots" d=${dots.map((index) => `M${round(x(index))} ${round(top(index))}h0`).join('')} />`;
}

function drawBars(
  layer: Layer,
  pixels: Float64Array,
  y: Scale,
  offset: number,
  thickness: number,
  corner: number,
): SVGTemplateResult {
  const bars = reducePerPixel(pixels, layer.tops)
    .filter((index) => layer.values[index])
    .map((index) => {
      const base = y(layer.bases[index]);
      const direction = layer.values[index] < 0 ? 1 : -1;
      const length = Math.max(1, Math.abs(y(layer.tops[index]) - base));
      const radius = round(Math.min(corner, thickness / 4, length));
      const start = `M${round(pixels[index] + offset)} ${round(base)}`;
      if (radius < 1) return `${start}v${round(direction * length)}h${thickness}V${round(base)}z`;
      const turn = direction * radius;
      return (
        `${start}v${round(direction * (length - radius))}q0 ${turn} ${radius} ${turn}h${round(thickness - 2 * radius)}` +
        `q${radius} 0 ${radius} ${-turn}V${round(base)}z`
      );
    });
  return svg`<path class="bars" d=${bars.join('')} />`;
}

/** Lays out lines, areas or bars between two axes. Each series is a few paths, however many points it has. */
export function cartesianPlot(data: ChartData, series: Series[], options: CartesianOptions): Plot {
  const {type, width, height, xLabel, yLabel, format, locale, measure} = options;
  const count = data.xs.length;
  const stacked = options.stacked && type !== 'line';
  const layers = toLayers(series, count, stacked);
  const yTicks = valueTicks(
    ...extentOf(layers, type !== 'line'),
    Math.max(2, Math.round(height / 65)),
    format,
    locale,
  );

  const left = Math.min(
    width / 2,
    Math.max(...yTicks.map(({text}) => measure(text))) + 10 + (yLabel ? 22 : 0),
  );
  const right = width - (type === 'bar' ? 2 : 12);
  const inner = Math.max(1, right - left);
  const isContinuous =
    type !== 'bar' && data.kind !== 'category' && data.xs[0] < data.xs[count - 1];
  const isBanded = type === 'bar' || count === 1;
  const spacing = inner / (isBanded ? count : count - 1);
  const place = isContinuous
    ? scaleLinear([data.xs[0], data.xs[count - 1]], [left, right])
    : (index: number): number => left + (index + (isBanded ? 0.5 : 0)) * spacing;
  const pixels = data.xs.map((value, index) => place(isContinuous ? value : index));

  // A few evenly spaced dates or numbers are labelled where they lie, and not at round values between them.
  const isRegular =
    count <= 16 &&
    pixels.every((pixel, index) => Math.abs(pixel - left - index * spacing) < spacing / 6);
  const isRounded = isContinuous && !isRegular;
  const {ticks, isSlanted, extraHeight}: CategoryAxis = isRounded
    ? {ticks: continuousTicks(data, inner, measure, locale), extraHeight: 0}
    : categoryTicks(
        data,
        isBanded ? inner : inner * 0.9,
        type !== 'bar' || data.kind !== 'category',
        measure,
      );

  const top = 10;
  const bottom = Math.max(top + 20, height - 24 - extraHeight - (xLabel ? 20 : 0));
  const y = scaleLinear([yTicks[0].value, yTicks.at(-1)!.value], [bottom, top]);
  const group = Math.min(spacing * (spacing < 4 ? 1 : 0.72), stacked ? 64 : 56 * layers.length);
  const slot = stacked ? group : group / layers.length;
  const thickness = round(Math.max(1, slot - (slot > 8 && !stacked ? 2 : 0)));

  let taken = -Infinity;
  const xTick = ({text, secondLine = ''}: Tick, x: number): SVGTemplateResult | typeof nothing => {
    if (isSlanted) {
      const visible = shorten(text, x * Math.SQRT2 - 4, measure);
      return svg`<text text-anchor="end" transform="translate(${round(x + 4)} ${bottom + 14}) rotate(-45)">${visible}</text>`;
    }
    const half = Math.max(measure(text), measure(secondLine)) / 2;
    // A label at an edge is moved inward, where it may meet its neighbour.
    const centre = Math.max(half, Math.min(width - half, x));
    if (centre - half < taken + 2) return nothing;
    taken = centre + half;
    return svg`<text text-anchor="middle" x=${round(centre)} y=${bottom + 19}>${text}${
      secondLine &&
      svg`<tspan
      x=${round(centre)} dy="1.2em">${secondLine}</tspan>`
    }</text>`;
  };

  return {
    drawing: svg`
      ${yTicks.map(
        ({value, text}) => svg`
        <path class=${value ? 'grid' : 'grid zero'} d="M${round(left)} ${Math.round(y(value)) + 0.5}H${right}" />
        <text text-anchor="end" x=${round(left - 8)} y=${round(y(value))} dy="0.35em">${text}</text>`,
      )}
      ${ticks.map((tick) => xTick(tick, isRounded ? place(tick.value) : pixels[tick.value]))}
      ${xLabel ? svg`<text class="axis" x=${left + inner / 2} y=${height - 4}>${shorten(xLabel, inner, measure)}</text>` : nothing}
      ${
        yLabel
          ? svg`<text class="axis" transform="translate(12 ${(top + bottom) / 2}) rotate(-90)"
        >${shorten(yLabel, bottom - top, measure)}</text>`
          : nothing
      }
      ${layers.map(
        (layer, at) =>
          svg`<g class="${colorClass(layer.color)} ${stacked ? 'stacked' : ''}">${
            type === 'bar'
              ? drawBars(
                  layer,
                  pixels,
                  y,
                  (stacked ? 0 : at * slot) - group / 2 + (slot - thickness) / 2,
                  thickness,
                  stacked ? 0 : 4,
                )
              : drawLine(layer, pixels, y, type === 'area', spacing)
          }</g>`,
      )}`,
    stopCount: count,
    stopAt: (x) => nearest(pixels, x),
    stop(index) {
      const x = pixels[index];
      const present = layers.filter(({values}) => !Number.isNaN(values[index]));
      const band = Math.max(1, Math.min(spacing, group + 24));
      return {
        name: data.nameOf(index),
        readings: layers.map(({label, color, values}) => ({
          label,
          color,
          text: Number.isNaN(values[index]) ? '–' : formatValue(values[index], format, locale),
        })),
        x,
        y: Math.min(bottom, ...present.map(({tops}) => y(tops[index]))),
        marks:
          type === 'bar'
            ? svg`<rect class="band" x=${x - band / 2} y=${top} width=${band} height=${bottom - top} rx="4" />`
            : svg`
          <path class="grid zero" d="M${round(x)} ${top}V${bottom}" />
          ${present.map(({color, tops}) => svg`<circle class=${colorClass(color)} cx=${x} cy=${y(tops[index])} r="5" />`)}`,
      };
    },
  };
}
