import {Catalog} from '../../src/catalog/catalog.js';
import {type CatalogFunction, isReadOnly, readOnly} from '../../src/catalog/functions.js';
import {basicFunctions} from '../basic/functions.js';
import type {BasicV1Types} from '../types.js';
import schema from './catalog.compiled.js';

const CHECKS = ['required', 'regex', 'length', 'numeric', 'email'];

/** In 1.0 a check gives a validation result, and not a boolean. */
function asResult(name: string): CatalogFunction {
  const check = basicFunctions[name];
  const giveResult: CatalogFunction = (args, context) => ({valid: check(args, context) === true});
  return isReadOnly(check) ? readOnly(giveResult) : giveResult;
}

/** The basic catalog of 1.0, built on that of v0.9, with or without its elements. */
export function basicCatalogV1On(base: Catalog): Catalog<BasicV1Types> {
  return new Catalog({
    schema,
    extends: base,
    functions: Object.fromEntries(CHECKS.map((name) => [name, asResult(name)])),
  });
}
