// Reading what another program sent, without trusting its shape.
import {getOwn, isObject, type JsonObject, type Value} from '../util/json.js';

export const A2UI_MEDIA_TYPE = 'application/a2ui+json';

export const isA2uiType = (type: Value): boolean =>
  typeof type === 'string' && /^application\/(a2ui\+json|json\+a2ui)\s*(;|$)/i.test(type);

export function stringAt(container: unknown, key: string): string | undefined {
  const value = getOwn(container, key);
  return typeof value === 'string' && value ? value : undefined;
}

export function objectsAt(container: unknown, key: string): JsonObject[] {
  const value = getOwn(container, key);
  return Array.isArray(value) ? value.filter(isObject) : [];
}
