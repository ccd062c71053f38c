// The short way to write a catalog document, and the types of catalogs. It needs no DOM and has no
// side effect, so that a page and its server can share one file.
export {
  type CatalogDeclaration,
  type ComponentDeclaration,
  declareCatalog,
  type DeclaredDocument,
} from '../catalog/declare/declare-catalog.js';
export {action, bound, checks, child, children, list, object} from '../catalog/declare/helpers.js';
export type {Prop} from '../catalog/declare/prop.js';
export type {CatalogDocument} from '../catalog/definition.js';
export type {AdaptedComponent, ChildElement, ElementMapping} from '../catalog/element-mapping.js';
export type * from '../../catalogs/types.js';
