import type {Catalog} from '../catalog/catalog.js';
import type {RecordOf} from '../catalog/types/of-catalog.js';
import type {Json, JsonObject} from '../util/json.js';
import type {
  ComponentRecord,
  CreateSurface,
  DeleteSurface,
  UpdateComponents,
  UpdateDataModel,
} from '../protocol/messages.js';

const version = 'v0.9.1';

export function createSurface(
  surfaceId: string,
  catalog: Catalog | string,
  options: {theme?: JsonObject; sendDataModel?: boolean} = {},
): CreateSurface {
  const catalogId = typeof catalog === 'string' ? catalog : catalog.id;
  return {version, createSurface: {surfaceId, catalogId, ...options}};
}

/**
 * Adds each record, or replaces the one with its id. `updateComponents<typeof catalog>(...)` has the
 * compiler check them against that catalog.
 */
export function updateComponents<Source = Catalog>(
  surfaceId: string,
  components: RecordOf<Source>[],
): UpdateComponents {
  return {version, updateComponents: {surfaceId, components: components as ComponentRecord[]}};
}

/** Replaces what is at `path`, where `/` is the whole model. No value removes the key. */
export function updateDataModel(surfaceId: string, path: string, value?: Json): UpdateDataModel {
  const body = value === undefined ? {surfaceId, path} : {surfaceId, path, value};
  return {version, updateDataModel: body};
}

export function deleteSurface(surfaceId: string): DeleteSurface {
  return {version, deleteSurface: {surfaceId}};
}
