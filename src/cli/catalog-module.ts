// Finds the catalog in a JavaScript module, which is run to that end.
import {pathToFileURL} from 'node:url';
import {type Catalog, isCompiled} from '../catalog/catalog.js';
import type {CatalogDocument} from '../catalog/definition.js';
import {causeOf, quote} from '../protocol/errors.js';
import {getOwn, isObject} from '../util/json.js';

export const MODULE_EXTENSION = /\.[cm]?[jt]s$/;

export function isModuleFile(file: string): boolean {
  return MODULE_EXTENSION.test(file);
}

/** The module may have its catalog from another copy of this package than the command's. */
export function isCatalog(value: unknown): value is Catalog {
  return Object.prototype.toString.call(value) === '[object Catalog]';
}

function asDocument(value: unknown): CatalogDocument | undefined {
  if (!isObject(value)) return undefined;
  const document: CatalogDocument = value;
  if (isCompiled(document)) return document.document;
  const id = getOwn(value, 'catalogId') ?? getOwn(value, '$id');
  return typeof id === 'string' ? document : undefined;
}

/** The default export, or else the one catalog, or else the one document. */
function chooseExport(exports: Record<string, unknown>): Catalog | CatalogDocument {
  const chosen = isCatalog(exports.default) ? exports.default : asDocument(exports.default);
  if (chosen) return chosen;
  const names = Object.keys(exports);
  const catalogNames = names.filter((name) => isCatalog(exports[name]));
  const found = catalogNames.length
    ? catalogNames
    : names.filter((name) => asDocument(exports[name]));
  if (found.length === 1) return chooseExport({default: exports[found[0]]});
  if (!found.length) {
    throw new Error('It exports no catalog. Export the result of declareCatalog or defineCatalog.');
  }
  throw new Error(`It exports ${found.map(quote).join(' and ')}. Make one its default export.`);
}

/** Hands what a module exports to `use`. Any error names the file. */
export async function withExport<T>(
  file: string,
  use: (source: CatalogDocument | Catalog) => T | Promise<T>,
): Promise<T> {
  try {
    const exports = (await import(pathToFileURL(file).href)) as Record<string, unknown>;
    return await use(chooseExport(exports));
  } catch (error) {
    const isUnreadable = (error as NodeJS.ErrnoException)?.code === 'ERR_UNKNOWN_FILE_EXTENSION';
    const remedy = isUnreadable
      ? '. For TypeScript, use Node 22.18 or later, or set NODE_OPTIONS="--import tsx".'
      : '';
    throw new Error(`${file}: ${causeOf(error)}${remedy}`, {cause: error});
  }
}
