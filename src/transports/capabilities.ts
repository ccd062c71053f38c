import {inlineCatalogs} from '../catalog/inline.js';
import type {Engine} from '../engine/engine.js';
import type {JsonObject} from '../util/json.js';
import {dialectOf} from '../protocol/versions.js';

/** The metadata that lists an engine's catalogs for some versions. With `inlineExcept`, other custom catalogs go along whole. */
export function capabilitiesOf(
  engine: Engine,
  versions: readonly string[],
  inlineExcept?: readonly string[],
): JsonObject {
  const merged: Record<string, JsonObject> = {};
  for (const version of versions) {
    const dialect = dialectOf({version});
    // The inline form is that of the catalog's own version.
    const usable = engine.catalogs.filter(
      (catalog) =>
        version.includes(catalog.protocolVersion.slice(0, 3)) && dialect.catalogIds(catalog).length,
    );
    const inline = inlineExcept ? inlineCatalogs(usable, inlineExcept) : [];
    const metadata = engine.capabilities(version, inline.length ? {inlineCatalogs: inline} : {});
    // Two versions may share a key.
    for (const [key, value] of Object.entries(metadata))
      merged[key] = {...merged[key], ...(value as JsonObject)};
  }
  return merged;
}
