/**
 * The indexes worth drawing: in each pixel column the first, lowest, highest and last value, which gives the same picture
 * as all of them. A missing value (NaN) is kept where it breaks the line by a pixel column or more.
 */
export function reducePerPixel(pixels: Float64Array, values: Float64Array): number[] {
  const kept: number[] = [];
  for (let start = 0, end = 0; start < values.length; start = end) {
    const column = Math.floor(pixels[start]);
    let first = -1,
      lowest = -1,
      highest = -1,
      last = -1;
    do {
      const value = values[end];
      if (Number.isNaN(value)) continue;
      if (first < 0) first = lowest = highest = end;
      if (value < values[lowest]) lowest = end;
      if (value > values[highest]) highest = end;
      last = end;
    } while (++end < values.length && Math.floor(pixels[end]) === column);
    if (first < 0) kept.push(start);
    else kept.push(...new Set([first, Math.min(lowest, highest), Math.max(lowest, highest), last]));
  }
  return kept;
}

/** The index of the entry nearest to `target` in an ascending list. */
export function nearest(sorted: Float64Array, target: number): number {
  let low = 0;
  let high = sorted.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (target > (sorted[middle] + sorted[middle + 1]) / 2) low = middle + 1;
    else high = middle;
  }
  return low;
}
