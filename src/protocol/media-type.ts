import type {Value} from '../util/json.js';

export const A2UI_MEDIA_TYPE = 'application/a2ui+json';

/** Agents also send the two halves the other way round, or add parameters. */
const A2UI_MEDIA_TYPES = /^application\/(a2ui\+json|json\+a2ui)\s*(;|$)/i;

export function isA2uiType(type: Value): boolean {
  return typeof type === 'string' && A2UI_MEDIA_TYPES.test(type);
}
