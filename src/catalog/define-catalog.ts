import {Catalog, type CatalogOptions, isCompiled} from './catalog.js';
import {compileDocument} from './compiler/compile.js';
import type {CatalogDocument, CompiledCatalog} from './definition.js';

/** Makes a catalog from a JSON Schema document as it is. Throws, with the place and the cause, if the document is broken. */
export function defineCatalog(options: CatalogOptions<CatalogDocument | CompiledCatalog>): Catalog {
  const {schema, extends: base} = options;
  return new Catalog({
    ...options,
    schema:
      schema === undefined || isCompiled(schema)
        ? schema
        : compileDocument(schema, base?.documents),
  });
}
