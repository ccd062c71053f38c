import * as core from '../core.js';
import {install} from './install.js';

install('a2ui.js', {...core, defineCatalog: core.defineCompiledCatalog});
