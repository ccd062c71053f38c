export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}
/** What a path holds: JSON, or nothing. */
export type Value = Json | undefined;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function isContainer(value: unknown): value is JsonObject | Json[] {
  return typeof value === 'object' && value !== null;
}

/** Reads an own key, so that `constructor`, or an array's `length`, is never more than a missing key. */
export function getOwn(container: unknown, key: string): Value {
  if (!isContainer(container) || !Object.hasOwn(container, key)) return undefined;
  return key === 'length' && Array.isArray(container) ? undefined : (container as JsonObject)[key];
}

/** Writes an own key. Assigning `__proto__` would change the prototype instead. */
export function setOwn<T>(object: Record<string, T>, key: string, value: T): void {
  if (key === '__proto__')
    Object.defineProperty(object, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
  else object[key] = value;
}

/**
 * JavaScript lists integer-like keys first, whatever order they came in. A map whose order matters
 * carries its keys under this symbol, which spreading keeps and JSON leaves out.
 */
export const KEY_ORDER = Symbol();
export type OrderedObject = JsonObject & {[KEY_ORDER]?: readonly string[]};

export function keysOf(object: OrderedObject): readonly string[] {
  return object[KEY_ORDER] ?? Object.keys(object);
}

export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b)) return false;
  if (Array.isArray(a) || Array.isArray(b)) {
    if (!Array.isArray(a) || !Array.isArray(b) || a.length !== b.length) return false;
    for (let index = 0; index < a.length; index++) if (!equal(a[index], b[index])) return false;
    return true;
  }
  let surplus = 0;
  for (const key in a) {
    if (!Object.hasOwn(b, key) || !equal(a[key], b[key])) return false;
    surplus++;
  }
  return surplus === Object.keys(b).length;
}

/** A copy to hand out, as JSON would carry it: a hole in an array becomes `null`. */
export function clone<T>(value: T): T {
  return isContainer(value) ? (JSON.parse(JSON.stringify(value)) as T) : value;
}
