// Reading what another program sent, without trusting its shape.
import {getOwn, isObject, type JsonObject} from '../util/json.js';

/** The string under `key`. An empty one counts as missing. */
export function stringAt(container: unknown, key: string): string | undefined {
  const value = getOwn(container, key);
  return typeof value === 'string' && value ? value : undefined;
}

/** The objects in the list under `key`. Anything else is left out. */
export function objectsAt(container: unknown, key: string): JsonObject[] {
  const value = getOwn(container, key);
  return Array.isArray(value) ? value.filter(isObject) : [];
}
