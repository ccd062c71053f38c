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

/** Reads a key as JSON has it: `constructor`, or an array's `length`, counts as missing. */
export function getOwn(container: unknown, key: string): Value {
  if (!isContainer(container) || !Object.hasOwn(container, key)) return undefined;
  if (key === 'length' && Array.isArray(container)) return undefined;
  return (container as JsonObject)[key];
}

/** Writes an own key. Assigning `__proto__` would change the prototype instead. */
export function setOwn<T>(object: Record<string, T>, key: string, value: T): void {
  if (key === '__proto__') {
    Object.defineProperty(object, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
  } else {
    object[key] = value;
  }
}

/**
 * JavaScript lists integer-like keys first, whatever order they came in. A map whose order matters
 * carries its keys under this symbol, which spreading keeps and JSON leaves out.
 */
export const KEY_ORDER = Symbol('key order');
export type OrderedObject = JsonObject & {[KEY_ORDER]?: readonly string[]};

export function keysOf(object: OrderedObject): readonly string[] {
  return object[KEY_ORDER] ?? Object.keys(object);
}

function equalArrays(a: unknown[], b: unknown[]): boolean {
  if (a.length !== b.length) return false;
  // Unlike `every`, a loop also visits holes.
  for (let index = 0; index < a.length; index++) {
    if (!equal(a[index], b[index])) return false;
  }
  return true;
}

function equalObjects(a: JsonObject, b: JsonObject): boolean {
  let keyCount = 0;
  for (const key in a) {
    // Most members are plain values, and one that is there in both needs no closer look.
    const isSame = a[key] === b[key] && a[key] !== undefined;
    if (!isSame && !(Object.hasOwn(b, key) && equal(a[key], b[key]))) return false;
    keyCount++;
  }
  return keyCount === Object.keys(b).length;
}

/** Compares JSON by value. The order of an object's keys does not count. */
export function equal(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a)) return Array.isArray(b) && equalArrays(a, b);
  return isObject(a) && isObject(b) && equalObjects(a, b);
}

/** A copy to hand out, as JSON would carry it: a hole in an array becomes `null`. */
export function clone<T>(value: T): T {
  return isContainer(value) ? (JSON.parse(JSON.stringify(value)) as T) : value;
}
