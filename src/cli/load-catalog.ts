import {headlessBasicCatalog} from '../../catalogs/basic/headless.js';
import {headlessExtendedCatalog} from '../../catalogs/extended/headless.js';
import type {Catalog} from '../catalog/catalog.js';
import type {CatalogDocument} from '../catalog/definition.js';
import {isCatalog, isModuleFile, withExport} from './catalog-module.js';
import type {Flags} from './command.js';
import {withDocument} from './read-file.js';

const BUILT_IN = new Map([
  ['basic', headlessBasicCatalog],
  ['extended', headlessExtendedCatalog],
]);

/** Hands `use` the document in a JSON file, or the document or catalog that a module exports. */
export function withCatalogFile<T>(
  file: string,
  use: (source: CatalogDocument | Catalog) => T | Promise<T>,
): Promise<T> {
  return isModuleFile(file) ? withExport(file, use) : withDocument(file, use);
}

/** What a document extends, which it does not say itself. */
export function baseOf(document: CatalogDocument, {standalone}: Flags): Catalog | undefined {
  // The file may hold any JSON, even `null`, which the compiler then refuses.
  return standalone || document?.protocolVersion === '1.0' ? undefined : headlessBasicCatalog;
}

/** A built-in catalog by its name, or the one in a file. */
export async function loadCatalog(file: string, flags: Flags): Promise<Catalog> {
  const builtIn = BUILT_IN.get(file);
  if (builtIn) return builtIn;
  // The compiler is slow to load, and only a document needs it.
  const {defineCatalog} = await import('../catalog/define-catalog.js');
  return withCatalogFile(file, (source) =>
    isCatalog(source) ? source : defineCatalog({schema: source, extends: baseOf(source, flags)}),
  );
}
