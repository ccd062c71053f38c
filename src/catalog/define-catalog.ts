import {Catalog, type CatalogOptions, type DefineCatalog, isCompiled} from './catalog.js';
import {compileDocument} from './compiler/compile.js';
import type {CatalogDocument, CompiledCatalog} from './definition.js';

/**
 * Makes a catalog from a JSON Schema document as it is. Throws, with the place and the cause, if
 * the document is broken.
 */
export const defineCatalog = fromDocument as DefineCatalog<CatalogDocument | CompiledCatalog>;

function fromDocument(options: CatalogOptions<CatalogDocument | CompiledCatalog>): Catalog {
  const {schema, extends: base} = options;
  if (schema === undefined || isCompiled(schema)) return new Catalog({...options, schema});
  return new Catalog({...options, schema: compileDocument(schema, base?.documents)});
}
