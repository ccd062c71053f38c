import {Catalog} from '../../src/catalog/catalog.js';
import type {CatalogFunction} from '../../src/catalog/functions.js';
import {basicFunctions} from '../basic/functions.js';
import schema from './catalog.compiled.js';

const CHECKS = ['required', 'regex', 'length', 'numeric', 'email'];

/** The basic catalog of 1.0, on that of v0.9, with or without its elements. Its checks give validation results. */
export function basicCatalogV1On(base: Catalog): Catalog {
  const asResult =
    (name: string): CatalogFunction =>
    (args, context) => ({valid: basicFunctions[name](args, context) === true});
  return new Catalog({
    schema,
    extends: base,
    functions: Object.fromEntries(CHECKS.map((name) => [name, asResult(name)])),
  });
}
