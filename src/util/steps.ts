/** The numbers that are a whole number of steps away from `base`. */
export interface Steps {
  readonly step: number;
  readonly base: number;
}

/** The most that `toFixed` accepts. */
const MOST_DECIMALS = 100;

/** How many decimals a number is written with. */
export function countDecimals(number: number): number {
  const [digits, exponent] = number.toExponential().split('e');
  const [, fraction = ''] = digits.split('.');
  return Math.max(0, fraction.length - Number(exponent));
}

/**
 * The steps on either side of a number, or undefined if it is on one. Each is rounded to the
 * decimals that it can have, so 0.3 is on a step of 0.1, and 0.30000000000000004 is not.
 */
export function stepsAround(
  number: number,
  {step, base}: Steps,
): {below: number; above: number} | undefined {
  const decimals = Math.min(Math.max(countDecimals(step), countDecimals(base)), MOST_DECIMALS);
  const stepAt = (count: number): number => Number((base + count * step).toFixed(decimals)) + 0;
  const count = Math.round((number - base) / step);
  const nearest = stepAt(count);
  // So far out, a number cannot tell one step from the next.
  if (nearest === number || !Number.isSafeInteger(count)) return undefined;
  return nearest < number
    ? {below: nearest, above: stepAt(count + 1)}
    : {below: stepAt(count - 1), above: nearest};
}
