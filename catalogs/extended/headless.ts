import {Catalog} from '../../src/catalog/catalog.js';
import {headlessBasicCatalog} from '../basic/headless.js';
import type {ExtendedTypes} from '../types.js';
import schema from './catalog.compiled.js';
import {extendedFunctions} from './functions.js';
import {extendedTraits} from './traits.js';

/** The extended catalog without its elements, for servers. */
export const headlessExtendedCatalog = new Catalog<ExtendedTypes>({
  schema,
  extends: headlessBasicCatalog,
  functions: extendedFunctions,
  traits: extendedTraits,
});
