// The script of mcp-app.html.
import {basicCatalogV1} from '../../../catalogs/basic-v1/index.js';
import {surfacesInBrief} from '../../agent/headless/surfaces-text.js';
import {registerCatalog} from '../../catalog/registry.js';
import {allVersions} from '../../engine/versions/all.js';
import {registerVersion} from '../../engine/versions/registry.js';
import {AppView} from '../../hosts/mcp-app/app-view.js';
import {enableTransports} from '../../transports/connect.js';
import {Connection} from '../../transports/connection.js';
import {extendedCatalog} from '../extended.js';
import {install} from './install.js';

install('mcp-app.html', {}, () => {
  registerCatalog(extendedCatalog);
  registerCatalog(basicCatalogV1);
  allVersions.forEach(registerVersion);
  enableTransports(Connection);
});
void new AppView(extendedCatalog.id, surfacesInBrief).start();
