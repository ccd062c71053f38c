import type {SurfaceContent} from '../protocol/dialect.js';
import {clone, isContainer, isObject, type JsonObject, type Value} from '../util/json.js';
import type {Keys} from '../util/pointer.js';
import type {Surface} from './surface.js';

/** The places in arrays that a removal left empty. JSON would turn them into `null`. */
function findHoles(value: Value, keys: string[], holes: Keys[]): Keys[] {
  if (!isContainer(value)) return holes;
  for (const [key, inner] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    keys.push(String(key));
    if (inner === undefined && Array.isArray(value)) holes.push([...keys]);
    else findHoles(inner, keys, holes);
    keys.pop();
  }
  return holes;
}

/** Plain messages, in the surface's own version, that rebuild it. */
export function snapshotOf(surface: Surface, drafts: boolean): JsonObject[] {
  const plans = surface.records.plans();
  const data = drafts ? surface.data.value : surface.data.withoutDrafts;
  const content: SurfaceContent = {
    settings: surface.settings,
    // What only lenient mode took goes apart, so that a strict engine still opens the rest.
    recordLists: [
      plans.flatMap(({record}) => (record ? [record] : [])),
      plans.flatMap(({record, source}) => (record ? [] : [source])),
    ].filter(({length}) => length),
    writes:
      isObject(data) && !Object.keys(data).length
        ? []
        : [
            {keys: [], value: data},
            ...findHoles(data, [], []).map((keys) => ({keys, value: undefined})),
          ],
  };
  return surface.dialect.writeSurface(content).map(clone);
}
