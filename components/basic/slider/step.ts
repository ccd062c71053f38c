import {memoize} from '../../../src/util/memoize.js';
import {countDecimals} from '../../../src/util/steps.js';

export const DEFAULT_MAX = 100;
/** Rounding to this many digits drops the noise of floating-point arithmetic. */
const VALUE_PRECISION = 14;
/** A slider shows and steps by no more decimals than this. */
const MOST_DECIMALS = 6;
/** A range up to this long moves in about a hundred steps, and a longer one in whole numbers. */
const LONGEST_FINE_RANGE = 2;
/** The step of a divided range has this many digits after its first. */
const STEP_DIGITS = 8;
/** Keeps a product that floating point puts just under a whole number from being rounded down. */
const ROUNDING_ALLOWANCE = 1e-6;

const formatterFor = memoize(
  (locale) => new Intl.NumberFormat(locale, {maximumFractionDigits: MOST_DECIMALS}),
);

export function formatStop(number: number, locale: string): string {
  return formatterFor(locale).format(number);
}

export function roundStop(number: number): number {
  return Number(number.toPrecision(VALUE_PRECISION));
}

export function decimalsOf(number: number): number {
  return countDecimals(Number(number.toFixed(MOST_DECIMALS)));
}

/** How many decimals a slider without `steps` moves by. */
export function stepDecimals(min: number, max: number, valueDecimals: number): number {
  const range = max - min;
  const magnitude = range > 0 ? Math.floor(Math.log10(range)) : 0;
  const forHundredSteps = 2 - magnitude;
  const forRange = range > LONGEST_FINE_RANGE ? 0 : forHundredSteps;
  // A value such as 1/3 must not make the arrow keys useless.
  const forValue = Math.min(valueDecimals, forHundredSteps);
  return Math.max(forRange, forValue, decimalsOf(min), decimalsOf(max));
}

/** Rounded down, because a step that is a hair too long would put the last stop past the end. */
export function dividedStep(range: number, steps: number): string {
  const step = range / steps;
  const scale = STEP_DIGITS - Math.floor(Math.log10(step));
  return `${Math.floor(step * 10 ** scale + ROUNDING_ALLOWANCE)}e${-scale}`;
}
