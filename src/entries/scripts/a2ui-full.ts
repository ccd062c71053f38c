import {basicCatalogV1} from '../../../catalogs/basic-v1/index.js';
import * as extended from '../../../catalogs/extended/index.js';
import {defineCatalog} from '../../catalog/define-catalog.js';
import {registerCatalog} from '../../catalog/registry.js';
import * as core from '../core.js';
import {registerVersions} from '../../engine/versions/index.js';
import {install} from './install.js';
import {enableLive, liveApi} from './live.js';

install('a2ui-full.js', {...core, ...extended, ...liveApi, basicCatalogV1, defineCatalog}, () => {
  registerCatalog(extended.extendedCatalog);
  registerCatalog(basicCatalogV1);
  registerVersions();
  enableLive();
});
