import {headlessBasicCatalog} from '../../catalogs/basic/headless.js';
import {headlessExtendedCatalog} from '../../catalogs/extended/headless.js';
import type {Catalog} from '../catalog/catalog.js';
import type {Flags} from './command.js';
import {withDocument} from './read-file.js';

const BUILT_IN = new Map([
  ['basic', headlessBasicCatalog],
  ['extended', headlessExtendedCatalog],
]);

/** A built-in catalog by its name, or the document in a file. */
export async function loadCatalog(file: string, {standalone}: Flags): Promise<Catalog> {
  const builtIn = BUILT_IN.get(file);
  if (builtIn) return builtIn;
  // The compiler is slow to load, and only a document needs it.
  const {defineCatalog} = await import('../catalog/define-catalog.js');
  return withDocument(file, (schema) => {
    // The file may hold any JSON, even `null`, which `defineCatalog` then refuses.
    const isStandalone = standalone || schema?.protocolVersion === '1.0';
    return defineCatalog({schema, extends: isStandalone ? undefined : headlessBasicCatalog});
  });
}
