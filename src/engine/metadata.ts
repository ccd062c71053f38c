import type {A2uiAction} from '../protocol/messages.js';
import {clone, equal, type Json, type JsonObject, type Value} from '../util/json.js';
import type {Agent} from './channel.js';
import type {EngineCore} from './core.js';
import {withoutPaths} from './data/withheld-values.js';
import {Evaluator} from './expressions/evaluator.js';
import {countedData, hiddenPaths} from './records/counted-data.js';
import {withoutSecrets} from './secrets.js';
import type {Surface} from './surface.js';
import {findVersion} from './versions/version.js';

/** The transport metadata that lists an engine's catalogs for one version. */
export function capabilitiesOf(
  engine: EngineCore,
  version: string,
  extra: JsonObject = {},
): JsonObject {
  const {dialect} = findVersion(engine.versions, {version});
  const {catalogs} = engine.settings;
  const supportedCatalogIds = catalogs.flatMap((catalog) => dialect.catalogIds(catalog));
  return dialect.writeCapabilities({supportedCatalogIds, ...extra});
}

/** A surface's data without its hidden inputs. */
export function sendableData(surface: Surface): Value {
  const evaluatorOn = (root: Value): Evaluator => new Evaluator(surface, {locale: 'en', root});
  const data = countedData(surface, surface.data, evaluatorOn);
  return withoutPaths(data, hiddenPaths(surface, surface.data, evaluatorOn(data)));
}

/**
 * The transport metadata with the data of the surfaces that `agent` made with `sendDataModel`.
 * The surface of `action` has its data as it was when that was raised, obscured values included.
 */
export function dataModelsOf(
  engine: EngineCore,
  agent: Agent | undefined,
  action?: A2uiAction,
): JsonObject {
  const modelOf = (surface: Surface): Json => {
    const value = sendableData(surface);
    if (surface.id !== action?.surfaceId) return clone(withoutSecrets(surface, value)) ?? {};
    const raised = surface.submissions.all.findLast(({values}) => equal(values.action, action));
    return clone(raised?.values.dataModel ?? value) ?? {};
  };
  const sharing = [...engine.surfaces.values()].filter(
    (surface) => surface.settings.sendDataModel && surface.agent === agent,
  );
  const metadata: JsonObject = {};
  for (const {dialect} of engine.versions) {
    const surfaces = sharing.filter((surface) => surface.dialect === dialect);
    if (!surfaces.length) continue;
    const models = Object.fromEntries(surfaces.map((surface) => [surface.id, modelOf(surface)]));
    Object.assign(metadata, dialect.writeDataModels(models, surfaces[0].settings.version));
  }
  return metadata;
}
