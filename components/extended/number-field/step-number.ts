import {clamp} from '../../../src/util/clamp.js';
import {type Exact, sumExactly} from '../../../src/util/decimal.js';
import {stepsAround} from '../../../src/util/steps.js';

export type Direction = 1 | -1;

export interface Range {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
}

/**
 * Where one step up or down leads, or undefined if there is no room for one. A number between two
 * steps goes to the next, one that is out of range to the nearest end, and none at all starts at 0.
 */
export function stepNumber(
  value: Exact | undefined,
  direction: Direction,
  {min, max, step}: Range,
): Exact | undefined {
  const around = (number: number): ReturnType<typeof stepsAround> =>
    step ? stepsAround(number, {step, base: min ?? 0}) : undefined;
  const lowest = min ?? -Infinity;
  const highest = max === undefined ? Infinity : (around(max)?.below ?? max);
  const from = value ?? 0;
  const neighbour = around(Number(from))?.[direction > 0 ? 'above' : 'below'];
  const next = neighbour ?? sumExactly([from, direction * (step ?? 1)]);
  if (typeof next === 'string' && Number(next) > lowest && Number(next) < highest) return next;
  const within = clamp(Number(next ?? from), lowest, highest);
  const moves = value === undefined || Math.sign(within - Number(value)) === direction;
  return moves ? within : undefined;
}
