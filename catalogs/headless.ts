import {basicCatalogV1On} from './basic-v1/catalog.js';
import {headlessBasicCatalog} from './basic/headless.js';

export const headlessBasicCatalogV1 = basicCatalogV1On(headlessBasicCatalog);

/** The basic catalog of each version, without elements. v0.8 uses that of v0.9. */
export const headlessCatalogs = [headlessBasicCatalog, headlessBasicCatalogV1];
