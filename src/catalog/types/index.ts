// Each entry that can define a catalog exports all of these. Compiled declarations import them, and
// a program's own declarations must be able to name the type of a catalog that it exports.
export type {CompiledCatalog} from '../definition.js';
export type {
  CatalogTypes,
  CombinedTypes,
  OwnTypes,
  Slot,
  Typed,
  UnknownTypes,
} from './catalog-types.js';
export type {PropsByComponent} from './element-props.js';
export type {PropsOf, RecordOf} from './of-catalog.js';
export type * from './record-values.js';
export type {Json, JsonObject} from '../../util/json.js';
