import type {DataWrite} from '../protocol/dialect.js';
import {clone, isContainer, isObject, type JsonObject, type Value} from '../util/json.js';
import type {Keys} from '../util/pointer.js';
import {withoutSecrets} from './secrets.js';
import type {Surface} from './surface.js';
import {writeTypedNote} from './typed-note.js';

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

interface SnapshotOptions {
  readonly drafts: boolean;
  /** It is stored alone, so it must say itself which values were typed. */
  readonly standsAlone?: boolean;
}

/** Plain messages, in the surface's own version, that rebuild it. Obscured values are blank. */
export function snapshotOf(surface: Surface, {drafts, standsAlone}: SnapshotOptions): JsonObject[] {
  const {records, data, settings, dialect} = surface;
  const plans = records.plans();
  const usable = plans.flatMap(({record}) => (record ? [record] : []));
  // These go in a message of their own, so that a strict engine still opens the rest.
  const unusable = plans.filter(({record}) => !record).map(({source}) => source);
  const recordLists = [usable, unusable].filter((list) => list.length > 0);
  const stored = withoutSecrets(surface, drafts ? data.value : data.withoutDrafts);
  const note = standsAlone && data.hasEdits ? writeTypedNote(stored, data.untyped) : undefined;
  const writes = [...(note ? writesOf(note) : []), ...writesOf(stored)];
  const messages = dialect.writeSurface({settings, recordLists, writes}).map(clone);
  return surface.owner.sentSecrets.maskIn(messages);
}
