import type {Catalog} from '../catalog/catalog.js';
import {inlineCatalogs} from '../catalog/inline.js';
import type {EngineCore} from '../engine/core.js';
import {capabilitiesOf} from '../engine/metadata.js';
import {findVersion} from '../engine/versions/version.js';
import type {Dialect} from '../protocol/dialect.js';
import {isObject, type JsonObject} from '../util/json.js';
import type {Client} from './transport.js';

interface ClientOptions {
  readonly signal: AbortSignal;
  readonly locale: string;
  /** It announces no catalog, so that the agent answers in words. */
  readonly isTextOnly: boolean;
  hasSurface(surfaceId: string): boolean;
  surfaceIds(): string[];
}

function catalogsFor({settings}: EngineCore, dialect: Dialect): Catalog[] {
  return settings.catalogs.filter((catalog) => dialect.catalogIds(catalog).length > 0);
}

/** With `inlineExcept`, the custom catalogs with other ids go along whole. */
function capabilitiesIn(
  core: EngineCore,
  version: string,
  inlineExcept: readonly string[] | undefined,
): JsonObject {
  if (!inlineExcept) return capabilitiesOf(core, version);
  const {dialect} = findVersion(core.versions, {version});
  // The inline form is that of the catalog's own version.
  const ofVersion = catalogsFor(core, dialect).filter(({protocolVersion}) =>
    version.includes(protocolVersion.slice(0, '0.9'.length)),
  );
  const inline = inlineCatalogs(ofVersion, inlineExcept);
  return capabilitiesOf(core, version, inline.length ? {inlineCatalogs: inline} : {});
}

/** Two versions may put their capabilities under the same key. */
function mergeMetadata(parts: readonly JsonObject[]): JsonObject {
  const merged: Record<string, JsonObject> = {};
  for (const [key, value] of parts.flatMap((part) => Object.entries(part))) {
    if (isObject(value)) merged[key] = {...merged[key], ...value};
  }
  return merged;
}

/** What a transport is told of the page. */
export function describeClient(core: EngineCore, options: ClientOptions): Client {
  const {signal, locale, isTextOnly, hasSurface, surfaceIds} = options;
  // An agent would pick a newer version although the page had nothing to draw it with.
  const drawable = core.versions
    .map(({dialect}) => dialect)
    .filter((dialect) => !isTextOnly && catalogsFor(core, dialect).length > 0);
  const versions = drawable
    .flatMap((dialect) => dialect.versions)
    .map((version) => version.replace(/^v?/, 'v'))
    .sort()
    .reverse();
  return {
    signal,
    locale,
    versions,
    limits: core.limits,
    hasSurface,
    surfaceIds,
    catalogs(version) {
      const dialect = drawable.find((each) => each.versions.includes(version));
      return dialect ? catalogsFor(core, dialect) : [];
    },
    capabilities({version, inlineExcept} = {}) {
      const wanted = version ? [version] : drawable.map((dialect) => dialect.versions[0]);
      return mergeMetadata(wanted.map((each) => capabilitiesIn(core, each, inlineExcept)));
    },
  };
}
