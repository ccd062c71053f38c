import {basicCatalog} from '../../catalogs/basic/index.js';
import {registerCatalog} from '../catalog/registry.js';
import {defineElements} from '../elements/surface/define.js';
import {prepareWhileIdle} from '../elements/mounting/prepare.js';
import {enableTransports} from '../transports/connection.js';

export * from './core.js';
export {defineCatalog} from '../catalog/define-catalog.js';
export type {} from '../elements/surface/define.js';

registerCatalog(basicCatalog);
enableTransports();
defineElements();
prepareWhileIdle(basicCatalog);
