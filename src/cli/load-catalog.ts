import {headlessBasicCatalog} from '../../catalogs/basic/headless.js';
import {headlessExtendedCatalog} from '../../catalogs/extended/headless.js';
import type {Catalog} from '../catalog/catalog.js';
import {withDocument} from './read-file.js';

const BUILT_IN = new Map([
  ['basic', headlessBasicCatalog],
  ['extended', headlessExtendedCatalog],
]);

/** A built-in catalog by its name, or the document in a file. Only a document needs the compiler. */
export async function loadCatalog(file: string, standalone = false): Promise<Catalog> {
  const builtIn = BUILT_IN.get(file);
  if (builtIn) return builtIn;
  const {defineCatalog} = await import('../catalog/define-catalog.js');
  return withDocument(file, (schema) =>
    defineCatalog({
      schema,
      extends: standalone || schema?.protocolVersion === '1.0' ? undefined : headlessBasicCatalog,
    }),
  );
}
