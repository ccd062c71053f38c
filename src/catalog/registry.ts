import {Catalog} from './catalog.js';

/** The catalogs of every engine that was given none, newest first. */
export const registeredCatalogs: Catalog[] = [];

/** Each is called once, when the next catalog is registered. */
export const awaitingCatalog = new Set<() => void>();

/**
 * Offers a catalog page-wide, also to engines that exist. It replaces one with the same id for
 * surfaces created later.
 */
export function registerCatalog(catalog: Catalog): void {
  if (!(catalog instanceof Catalog)) {
    throw new TypeError('registerCatalog takes the result of defineCatalog.');
  }
  const index = registeredCatalogs.findIndex(({id}) => id === catalog.id);
  if (index < 0) registeredCatalogs.unshift(catalog);
  else registeredCatalogs[index] = catalog;
  const waiting = [...awaitingCatalog];
  awaitingCatalog.clear();
  for (const retry of waiting) retry();
}
