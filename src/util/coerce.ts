import {isContainer, isObject, type Value} from './json.js';

/** Nothing for null and undefined, JSON for objects and arrays. */
export function toText(value: Value): string {
  if (typeof value === 'string') return value;
  return isContainer(value) ? JSON.stringify(value) : String(value ?? '');
}

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Numeric strings count as numbers; blank does not. */
export function toNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && DECIMAL.test(value.trim()) ? Number(value) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}

/** The only true string is "true". An object is true if it is a validation result that says so. */
export function toBoolean(value: Value): boolean {
  if (typeof value === 'string') return value.toLowerCase() === 'true';
  if (isContainer(value)) return isObject(value) && value.valid === true;
  return Boolean(value);
}

/** A bare value counts as a list of one. */
export function toStrings(value: Value): string[] {
  if (Array.isArray(value))
    return value.filter((item) => item !== null && item !== undefined).map(toText);
  return value === undefined || value === null || value === '' ? [] : [toText(value)];
}
