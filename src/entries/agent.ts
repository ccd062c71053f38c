export {headlessBasicCatalog as basicCatalog} from '../../catalogs/basic/headless.js';
export {headlessExtendedCatalog as extendedCatalog} from '../../catalogs/extended/headless.js';
export type {Catalog, CatalogOptions} from '../catalog/catalog.js';
export {defineCatalog} from '../catalog/define-catalog.js';
export type {CatalogDocument} from '../catalog/definition.js';
export type {Traits} from '../catalog/traits.js';
export type {A2uiError} from '../protocol/errors.js';
export type {Json, JsonObject} from '../util/json.js';
export type {A2uiAction, ComponentRecord, Message} from '../protocol/messages.js';
export * from '../agent/a2a/index.js';
export {
  createSurface,
  deleteSurface,
  updateComponents,
  updateDataModel,
} from '../agent/builders.js';
export {type Generated, type GenerateOptions, generateUi, type Problem} from '../agent/generate.js';
export {readInlineCatalog} from '../agent/read-inline-catalog.js';
export {
  type LayoutAnswer,
  LayoutCache,
  type LayoutCacheOptions,
  type LayoutQuestion,
} from '../agent/layout-cache.js';
export type {ChatMessage, Model} from '../agent/model.js';
export type {Part} from '../agent/parts.js';
export {catalogPrompt} from '../agent/prompt/catalog-prompt.js';
export {type ModelOutput, readModelOutput} from '../agent/read-output.js';
export type {Store} from '../agent/store.js';
export type {Finding} from '../agent/validation/finding.js';
export {
  type ActionOptions,
  type ActionResult,
  type ValidAction,
  validateAction,
} from '../agent/validation/validate-action.js';
export {validateMessages, type ValidateOptions} from '../agent/validation/validator.js';
