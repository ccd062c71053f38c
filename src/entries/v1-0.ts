// Importing this makes every engine read A2UI 1.0, and registers its basic catalog.
import {basicCatalogV1} from '../../catalogs/basic-v1/index.js';
import {registerCatalog} from '../catalog/registry.js';
import {registerVersion} from '../engine/versions/registry.js';
import {v10} from '../engine/versions/v1-0/version.js';

export {basicCatalogV1};

registerVersion(v10);
registerCatalog(basicCatalogV1);
