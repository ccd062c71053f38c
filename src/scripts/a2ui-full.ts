import {defineCatalog} from '../catalog/define-catalog.js';
import * as core from '../core.js';
import {install} from './install.js';
import {enableLive, liveApi} from './live.js';

install('a2ui-full.js', {...core, ...liveApi, defineCatalog}, () => {
  enableLive();
});
