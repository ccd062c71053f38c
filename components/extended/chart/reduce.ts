/**
 * The first, lowest, highest and last value of a range, in order. If it has none, its first gap.
 */
function landmarksOf(values: Float64Array, start: number, end: number): Iterable<number> {
  let first = start;
  while (first < end && Number.isNaN(values[first])) first++;
  if (first === end) return [start];
  let lowest = first;
  let highest = first;
  let last = first;
  for (let index = first + 1; index < end; index++) {
    const value = values[index];
    if (value < values[lowest]) lowest = index;
    if (value > values[highest]) highest = index;
    if (!Number.isNaN(value)) last = index;
  }
  return new Set([first, Math.min(lowest, highest), Math.max(lowest, highest), last]);
}

/**
 * The indexes worth drawing: up to four in each column of pixels, which give the same picture as
 * all of them. A missing value (NaN) is kept where it breaks the line by a whole column or more.
 */
export function reducePerPixel(pixels: Float64Array, values: Float64Array): number[] {
  const kept: number[] = [];
  let start = 0;
  while (start < values.length) {
    const column = Math.floor(pixels[start]);
    let end = start + 1;
    while (end < values.length && Math.floor(pixels[end]) === column) end++;
    kept.push(...landmarksOf(values, start, end));
    start = end;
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
