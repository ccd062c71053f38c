/**
 * The first number from 0 up that passes `test`, or `length` if none below it does. It searches by
 * halves, so every number after one that passes must pass too.
 */
export function firstWhere(length: number, test: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
