import {isContainer, isObject, type Value} from './json.js';

/** Null and undefined become blank. Objects and arrays become JSON. */
export function toText(value: Value): string {
  if (typeof value === 'string') return value;
  return isContainer(value) ? JSON.stringify(value) : String(value ?? '');
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** A numeric string counts as a number, but a blank one does not. */
export function toNumber(value: unknown): number | undefined {
  const isNumericString = typeof value === 'string' && DECIMAL.test(value.trim());
  const number = isNumericString ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

/** The only true string is "true", and the only true object is one with `valid: true`. */
export function toBoolean(value: Value): boolean {
  if (typeof value === 'string') return value.toLowerCase() === 'true';
  if (isContainer(value)) return isObject(value) && value.valid === true;
  return Boolean(value);
}

/** Whether a condition holds: any value but a blank, false, "false", 0 and an empty list. */
export function isTruthy(value: Value): boolean {
  if (Array.isArray(value)) return value.length > 0;
  // A check of A2UI 1.0 gives its verdict in an object.
  if (isObject(value)) return value.valid !== false;
  return Boolean(value) && value !== 'false';
}

export function isBlank(value: Value): value is undefined | null | '' {
  return value === undefined || value === null || value === '';
}

/** A bare value counts as a list of one. */
export function toStrings(value: Value): string[] {
  if (Array.isArray(value)) {
    return value.filter((item) => item !== null && item !== undefined).map(toText);
  }
  return isBlank(value) ? [] : [toText(value)];
}
