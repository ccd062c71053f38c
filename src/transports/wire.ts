// Reading what another program sent, without trusting its shape.
import {getOwn, isObject, type JsonObject, type Value} from '../util/json.js';

export const A2UI_MEDIA_TYPE = 'application/a2ui+json';

/** Agents also send the two halves the other way round, or add parameters. */
const A2UI_MEDIA_TYPES = /^application\/(a2ui\+json|json\+a2ui)\s*(;|$)/i;

export function isA2uiType(type: Value): boolean {
  return typeof type === 'string' && A2UI_MEDIA_TYPES.test(type);
}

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
