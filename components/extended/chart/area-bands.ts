// The shapes of stacked areas, which must touch and never overlap.
import type {Series} from './chart-data.js';

/** What a line or an area is drawn through. `tops` is NaN where it has a gap. */
export interface Band {
  pixels: Float64Array;
  bases: Float64Array;
  tops: Float64Array;
  /** The tops that the line follows. It also has a gap where the area tapers to a missing value. */
  edge: Float64Array;
}

/** Above zero, or below it. */
type Side = 1 | -1;

/** Where the values pass zero on their way to the next one, as an index with a fraction. */
function crossingAfter(values: Float64Array, index: number): number | undefined {
  const from = values[index];
  const to = values[index + 1];
  return from * to < 0 ? index + from / (from - to) : undefined;
}

/** The values at these indexes, which may lie between two. */
function resample(values: Float64Array, positions: Float64Array): Float64Array {
  return positions.map((position) => {
    const index = Math.floor(position);
    if (position === index) return values[index];
    if (position === crossingAfter(values, index)) return 0;
    return values[index] + (values[index + 1] - values[index]) * (position - index);
  });
}

/** Only the values on one side. A zero goes with its neighbours, or else with the whole series. */
function partOn(side: Side, values: Float64Array): Float64Array {
  const isNegative = values.some((value) => value < 0) && !values.some((value) => value > 0);
  const usualSide = isNegative ? -1 : 1;
  return values.map((value, index) => {
    if (value !== 0) return Math.sign(value) === side ? value : NaN;
    const sides = [values[index - 1], values[index + 1]].map(Math.sign);
    return sides.includes(side) || (side === usualSide && !sides.includes(-side)) ? 0 : NaN;
  });
}

function stackOn(side: Side, columns: Float64Array[], pixels: Float64Array): Omit<Band, 'edge'>[] {
  let totals = new Float64Array(pixels.length);
  return columns.map((values) => {
    const bases = totals;
    const tops = partOn(side, values).map((value, index) => bases[index] + value);
    totals = bases.map((base, index) => (Number.isNaN(tops[index]) ? base : tops[index]));
    return {pixels, bases, tops};
  });
}

/**
 * Each series' band above zero and its band below. One that changes sign thins to nothing in one
 * stack and grows in the other, so all bands get a corner there, unless it is too fine to see. A
 * missing value takes no room, so that the bands above it always have something to rest on.
 */
export function stackedBands(series: Series[], pixels: Float64Array, isDense: boolean): Band[][] {
  const indexes = [...pixels.keys()];
  const crossings = isDense
    ? []
    : series.flatMap(({values}) => indexes.flatMap((index) => crossingAfter(values, index) ?? []));
  const positions = Float64Array.from(new Set([...indexes, ...crossings])).sort();
  const withoutGaps = series.map(({values}) => values.map((value) => value || 0));
  const columns = withoutGaps.map((values) => resample(values, positions));
  const corners = resample(pixels, positions);
  const below = stackOn(-1, columns, corners);
  return stackOn(1, columns, corners).map((above, index) => {
    const given = resample(series[index].values, positions);
    return [above, below[index]]
      .filter(({tops}) => tops.some(Number.isFinite))
      .map((band) => ({
        ...band,
        edge: band.tops.map((top, at) => (Number.isNaN(given[at]) ? NaN : top)),
      }));
  });
}
