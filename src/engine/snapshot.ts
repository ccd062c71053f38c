import type {DataWrite} from '../protocol/dialect.js';
import {clone, isContainer, isObject, type JsonObject, type Value} from '../util/json.js';
import type {Keys} from '../util/pointer.js';
import {withoutSecrets} from './secrets.js';
import type {Surface} from './surface.js';

/** The places in arrays that a removal left empty. JSON would turn them into `null`. */
function findHoles(data: Value): Keys[] {
  const holes: Keys[] = [];
  const keys: string[] = [];
  function search(value: Value): void {
    if (!isContainer(value)) return;
    const isArray = Array.isArray(value);
    for (const [key, inner] of isArray ? value.entries() : Object.entries(value)) {
      keys.push(String(key));
      if (isArray && inner === undefined) holes.push([...keys]);
      else search(inner);
      keys.pop();
    }
  }
  search(data);
  return holes;
}

function writesOf(data: Value): DataWrite[] {
  if (isObject(data) && !Object.keys(data).length) return [];
  return [{keys: [], value: data}, ...findHoles(data).map((keys) => ({keys, value: undefined}))];
}

/** Plain messages, in the surface's own version, that rebuild it. Obscured values are blank. */
export function snapshotOf(surface: Surface, {drafts}: {drafts: boolean}): JsonObject[] {
  const {records, data, settings, dialect} = surface;
  const plans = records.plans();
  const usable = plans.flatMap(({record}) => (record ? [record] : []));
  // These go in a message of their own, so that a strict engine still opens the rest.
  const unusable = plans.filter(({record}) => !record).map(({source}) => source);
  const recordLists = [usable, unusable].filter((list) => list.length > 0);
  const writes = writesOf(withoutSecrets(surface, drafts ? data.value : data.withoutDrafts));
  return dialect.writeSurface({settings, recordLists, writes}).map(clone);
}
