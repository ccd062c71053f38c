// Each series is a few paths, however many points it has. Lengths are in pixels.
import {area, curveLinear, curveMonotoneX, line} from 'd3-shape';
import {nothing, svg, type SVGTemplateResult} from 'lit';
import {stackedBands, type Band} from './area-bands.js';
import type {CartesianLayout, CartesianOptions} from './cartesian-layout.js';
import type {Layer} from './layers.js';
import {round} from './plot.js';
import {reducePerPixel} from './reduce.js';

// How a line looks depends on the spacing of its points.
const DENSE_BELOW = 2;
const CURVED_ABOVE = 8;
const DOTTED_ABOVE = 40;

const TOUCHING_BARS_BELOW = 4;
/** The share of its band that a group of bars fills. */
const GROUP_SHARE = 0.72;
const WIDEST_STACK = 64;
const WIDEST_SLOT = 56;
const GAP_BETWEEN_BARS = 2;
const WIDEST_SLOT_WITHOUT_GAP = 8;
const CORNER_RADIUS = 4;
const CORNER_SHARE = 1 / 4;

export interface BarShape {
  /** From the point to the bar's left edge. */
  offset: number;
  thickness: number;
  cornerRadius: number;
}

function drawBand(
  {pixels, bases, tops, edge}: Band,
  {y, spacing}: CartesianLayout,
  {type, isStacked}: CartesianOptions,
): SVGTemplateResult {
  const kept = reducePerPixel(pixels, tops);
  const hasValue = (index?: number): boolean => index !== undefined && !Number.isNaN(edge[index]);
  const isFilled = (index: number): boolean => !Number.isNaN(tops[index]);
  const x = (index: number): number => pixels[index];
  const top = (index: number): number => y(tops[index]);
  const base = (index: number): number => y(bases[index]);
  // Between two points, curves that are stacked can cross.
  const curve = spacing > CURVED_ABOVE && !isStacked ? curveMonotoneX : curveLinear;
  const stroke = line(x, top).defined(hasValue).curve(curve).digits(1)(kept);
  const fill = type === 'area' && area(x, base, top).defined(isFilled).curve(curve).digits(1)(kept);

  const isDotted = type === 'line' && spacing > DOTTED_ABOVE;
  const dotted = kept.filter((index, position) => {
    // A value between two gaps has no line to show it.
    const isAlone = !hasValue(kept[position - 1]) && !hasValue(kept[position + 1]);
    return hasValue(index) && (isDotted || isAlone);
  });
  const dots = dotted.map((index) => `M${round(x(index))} ${round(top(index))}h0`);
  return svg`
    ${fill ? svg`<path class="area" d=${fill} />` : nothing}
    <path class="line ${spacing < DENSE_BELOW ? 'dense' : ''}" d=${stroke ?? ''} />
    <path class="dots" d=${dots.join('')} />`;
}

/** The paths of each layer of a line or area chart. */
export function drawLines(
  layers: Layer[],
  layout: CartesianLayout,
  options: CartesianOptions,
): SVGTemplateResult[][] {
  const {pixels, spacing} = layout;
  const bandsByLayer = options.isStacked
    ? stackedBands(layers, pixels, spacing < DENSE_BELOW)
    : layers.map(({bases, tops}) => [{pixels, bases, tops, edge: tops}]);
  return bandsByLayer.map((bands) => bands.map((band) => drawBand(band, layout, options)));
}

/** The width of all the bars of one point. */
export function barGroupWidth(
  spacing: number,
  layerCount: number,
  {isStacked}: Pick<CartesianOptions, 'isStacked'>,
): number {
  const available = spacing < TOUCHING_BARS_BELOW ? spacing : spacing * GROUP_SHARE;
  return Math.min(available, isStacked ? WIDEST_STACK : WIDEST_SLOT * layerCount);
}

/**
 * The shape of each layer's bars. Each has a slot in the group, or they all share one if stacked.
 */
export function barShapes(
  spacing: number,
  layerCount: number,
  options: Pick<CartesianOptions, 'isStacked'>,
): BarShape[] {
  const {isStacked} = options;
  const group = barGroupWidth(spacing, layerCount, options);
  const slot = isStacked ? group : group / layerCount;
  const gap = !isStacked && slot > WIDEST_SLOT_WITHOUT_GAP ? GAP_BETWEEN_BARS : 0;
  const thickness = round(Math.max(1, slot - gap));
  const cornerRadius = isStacked ? 0 : Math.min(CORNER_RADIUS, thickness * CORNER_SHARE);
  return Array.from({length: layerCount}, (_, index) => {
    const slotStart = (isStacked ? 0 : index * slot) - group / 2;
    return {offset: slotStart + (slot - thickness) / 2, thickness, cornerRadius};
  });
}

export function drawBars(
  layer: Layer,
  {pixels, y}: Pick<CartesianLayout, 'pixels' | 'y'>,
  {offset, thickness, cornerRadius}: BarShape,
): SVGTemplateResult {
  /** Goes from the base to the far end, across it, and back. */
  function outline(index: number): string {
    const base = y(layer.bases[index]);
    const direction = Math.sign(y(layer.values[index]) - y(0));
    const length = Math.max(1, Math.abs(y(layer.tops[index]) - base));
    const radius = round(Math.min(cornerRadius, length));
    const start = `M${round(pixels[index] + offset)} ${round(base)}`;
    const back = `V${round(base)}z`;
    if (radius < 1) return `${start}v${round(direction * length)}h${thickness}${back}`;
    const turn = direction * radius;
    const side = `v${round(direction * (length - radius))}`;
    const firstCorner = `q0 ${turn} ${radius} ${turn}`;
    const across = `h${round(thickness - 2 * radius)}`;
    const secondCorner = `q${radius} 0 ${radius} ${-turn}`;
    return start + side + firstCorner + across + secondCorner + back;
  }

  // Neither zero nor a missing value has a bar.
  const indexes = reducePerPixel(pixels, layer.tops).filter((index) => layer.values[index]);
  return svg`<path class="bars" d=${indexes.map(outline).join('')} />`;
}
