import {toText} from '../../../src/util/coerce.js';
import {toExact} from '../../../src/util/decimal.js';
import type {Value} from '../../../src/util/json.js';
import {countDecimals} from '../../../src/util/steps.js';

/** A finer step only says that any number will do. */
const MOST_DECIMALS = 4;
/** Captures the whole part and the decimals. */
const PLAIN_NUMBER = /^(-?\d+)(?:\.(\d+))?$/;

/** A value in JSON's spelling, with zeros added up to the decimals of `step`. Nothing is rounded. */
export function withStepDecimals(value: Value, step: number | undefined): string {
  const text = toText(value);
  const decimals = step ? countDecimals(step) : 0;
  const [, whole, fraction = ''] = PLAIN_NUMBER.exec(text) ?? [];
  if (!whole || !decimals || decimals > MOST_DECIMALS) return text;
  const padded = `${whole}.${fraction.padEnd(decimals, '0')}`;
  return toExact(padded) === toExact(text) ? padded : text;
}
