// The package's main entry. Importing it defines <a2ui-surface> and <a2ui-provider>.
import {basicCatalog} from '../../catalogs/basic/index.js';
import {registerCatalog} from '../catalog/registry.js';
import {prepareWhileIdle} from '../elements/mounting/prepare.js';
import {defineElements} from '../elements/surface/define.js';
import {enableTransports} from '../transports/connect.js';
import {Connection} from '../transports/connection.js';

export * from './core.js';
export {defineCatalog} from '../catalog/define-catalog.js';
// This keeps the types of the tags in the declarations, which an import would not.
export type {} from '../elements/surface/define.js';

registerCatalog(basicCatalog);
enableTransports(Connection);
defineElements();
prepareWhileIdle(basicCatalog);
