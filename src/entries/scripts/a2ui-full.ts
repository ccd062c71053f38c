import {basicCatalogV1} from '../../../catalogs/basic-v1/index.js';
import {errorsIn} from '../../agent/read-output.js';
import {defineCatalog} from '../../catalog/define-catalog.js';
import {registerCatalog} from '../../catalog/registry.js';
import {A2uiChat} from '../../elements/chat/chat.js';
import {defineChat} from '../../elements/chat/define.js';
import {addRule} from '../../elements/surface/warning-watcher.js';
import {allVersions} from '../../engine/versions/all.js';
import {registerVersion} from '../../engine/versions/registry.js';
import {dataFlaws} from '../../lint/data.js';
import {enableTransports} from '../../transports/connect.js';
import {Connection} from '../../transports/connection.js';
import {enableNotation} from '../../transports/notation/enable.js';
import {enableProgressive} from '../../transports/progressive/enable.js';
import {a2a} from '../a2a.js';
import {agUi} from '../ag-ui.js';
import * as core from '../core.js';
import * as extended from '../extended.js';
import {http} from '../http.js';
import {mcp} from '../mcp.js';
import {webSocket} from '../websocket.js';
import {install} from './install.js';

const transports = {a2a, agUi, http, mcp, webSocket};
const api = {...core, ...extended, ...transports, A2uiChat, basicCatalogV1, defineCatalog};

install('a2ui-full.js', api, () => {
  registerCatalog(extended.extendedCatalog);
  registerCatalog(basicCatalogV1);
  allVersions.forEach(registerVersion);
  addRule(dataFlaws);
  enableTransports(Connection);
  enableProgressive();
  enableNotation(errorsIn);
  defineChat();
});
