// Importing this makes every engine read A2UI 1.0, and registers its basic catalog.
import {basicCatalogV1} from '../../catalogs/basic-v1/index.js';
import {registerCatalog} from '../catalog/registry.js';
import {registerDialect} from '../protocol/versions.js';
import {v10} from '../engine/versions/v1-0/dialect.js';

export {basicCatalogV1};

registerDialect(v10);
registerCatalog(basicCatalogV1);
