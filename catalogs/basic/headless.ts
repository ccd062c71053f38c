import {Catalog} from '../../src/catalog/catalog.js';
import type {BasicTypes} from '../types.js';
import schema from './catalog.compiled.js';
import {basicFunctions} from './functions.js';

/** The basic catalog without its elements, for servers. */
export const headlessBasicCatalog = new Catalog<BasicTypes>({
  schema,
  aliases: [
    'https://a2ui.org/specification/v0_9/basic_catalog.json',
    'https://a2ui.org/specification/v0_9_1/catalogs/basic/catalog.json',
  ],
  functions: basicFunctions,
});
