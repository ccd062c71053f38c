import type {DataWrite} from '../../protocol/dialect.js';
import {equal, type JsonObject} from '../../util/json.js';
import type {Target} from '../compile/target.js';
import {writesBetween} from './data-writes.js';

/** What a client has of a surface, or is to have. */
export interface SurfaceState {
  readonly records: ReadonlyMap<string, JsonObject>;
  readonly data: JsonObject;
}

export function deletion(surfaceId: string, version: string): JsonObject {
  return {version, deleteSurface: {surfaceId}};
}

/**
 * The messages that take a surface from one state to another. The data comes first, so that no
 * component shows without it. Without `before` they create the surface.
 */
export function messagesBetween(
  before: SurfaceState | undefined,
  after: SurfaceState,
  surfaceId: string,
  {dialect, version, catalog}: Target,
): JsonObject[] {
  const settings = {surfaceId, version, catalogId: catalog.id, rootId: undefined};
  const changed = [...after.records].filter(
    ([id, record]) => !equal(before?.records.get(id), record),
  );
  const recordLists = changed.length ? [changed.map(([, record]) => record)] : [];
  const firstWrites: DataWrite[] = equal(after.data, {}) ? [] : [{keys: [], value: after.data}];
  const writes = before ? writesBetween(before.data, after.data) : firstWrites;

  const [creation, ...updates] = dialect.writeSurface({settings, recordLists, writes});
  const components = updates.splice(0, recordLists.length);
  return [...(before ? [] : [creation]), ...updates, ...components];
}
