import {toNumber} from '../../../src/util/coerce.js';
import type {Value} from '../../../src/util/json.js';

/** Far from the ends of floating point, where sums, differences and tick steps overflow. */
const LARGEST_VALUE = 1e100;

/** A cell as a number that can be drawn, or else NaN. */
export function toPlotted(cell: Value): number {
  const number = toNumber(cell);
  if (number === undefined || Math.abs(number) > LARGEST_VALUE) return NaN;
  return Math.abs(number) < 1 / LARGEST_VALUE ? 0 : number;
}
