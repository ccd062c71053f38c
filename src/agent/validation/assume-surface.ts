import type {EngineCore} from '../../engine/core.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {isObject} from '../../util/json.js';

/** Creates the surface that a message continues, with the first catalog that suits its version. */
export function assumeSurface(engine: EngineCore, message: unknown): void {
  const surfaceId = surfaceIdOf(message);
  if (!isObject(message) || !surfaceId || engine.surfaces.has(surfaceId)) return;
  const createsSurface = 'createSurface' in message || 'beginRendering' in message;
  const dialect = engine.versions.find((each) => each.dialect.claims(message))?.dialect;
  if (createsSurface || !dialect) return;

  const [version] = dialect.versions;
  const {catalogs} = engine.settings;
  const preferred = catalogs.filter(({protocolVersion}) => protocolVersion === version);
  for (const catalog of [...preferred, ...catalogs]) {
    const settings = {surfaceId, version, catalogId: catalog.id, rootId: undefined};
    engine.process(dialect.writeSurface({settings, recordLists: [], writes: []}));
    if (engine.surfaces.has(surfaceId)) return;
  }
}
