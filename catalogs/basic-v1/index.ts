import {basicCatalog} from '../basic/index.js';
import {basicCatalogV1On} from './catalog.js';

export const basicCatalogV1 = basicCatalogV1On(basicCatalog);
