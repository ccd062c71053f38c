import type {JsonObject} from '../../util/json.js';
import type {Dialect, SurfaceContent} from '../dialect.js';
import type {Fields} from '../fields.js';
import {dialectV09} from '../v0-9/dialect.js';
import {writeContents} from './contents.js';
import {translations} from './translations.js';

export const VERSION = 'v0.8';
export const STANDARD_CATALOG =
  'https://a2ui.org/specification/v0_8/standard_catalog_definition.json';
/** It stands in for the standard catalog, whose components are translated into its own. */
export const BASIC_CATALOG = 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json';

export const MESSAGE_KINDS = {
  beginRendering: {
    required: {surfaceId: 'string', root: 'string'},
    optional: {catalogId: 'string', styles: 'object'},
  },
  surfaceUpdate: {required: {surfaceId: 'string', components: 'array'}},
  dataModelUpdate: {required: {surfaceId: 'string', contents: 'array'}, optional: {path: 'string'}},
  deleteSurface: {required: {surfaceId: 'string'}},
} satisfies Record<string, Fields>;

function writeSurface({settings, recordLists, writes}: SurfaceContent): JsonObject[] {
  const {surfaceId, catalogId, rootId, theme} = settings;
  const beginRendering = {surfaceId, catalogId, root: rootId, styles: theme};
  const updates = recordLists
    .map((records) => records.flatMap((record) => translations.get(record)?.source ?? []))
    .filter((components) => components.length > 0)
    .map((components) => ({surfaceUpdate: {surfaceId, components}}));
  // It has no way to remove an item, so only whole models are written.
  const models = writes.filter(({keys}) => !keys.length).map(({value}) => value);
  return [
    // It comes first, so that the records meet the right catalog.
    ...(rootId === undefined ? [] : [{beginRendering}]),
    ...updates,
    ...(models.length ? models : [{}]).map((model) => ({
      dataModelUpdate: {surfaceId, contents: writeContents(model)},
    })),
  ] as JsonObject[];
}

/** A2UI v0.8, translated to v0.9 at the entrance and back at the exit. */
export const dialectV08: Dialect = {
  versions: [VERSION],
  syntax: dialectV09.syntax,
  catalogIds(catalog) {
    const ids = dialectV09.catalogIds(catalog);
    return ids.includes(BASIC_CATALOG) ? [STANDARD_CATALOG] : ids;
  },
  claims(message) {
    const {version} = message;
    if (version === undefined) return !dialectV09.claims(message);
    return version === VERSION || version === '0.8';
  },
  previewRecords: () => [],
  writeSurface,
  writeReply: (reply) => ('action' in reply ? {userAction: reply.action} : reply) as JsonObject,
  writeCapabilities: (capabilities) => ({a2uiClientCapabilities: capabilities}),
  writeDataModels: () => ({}),
};
