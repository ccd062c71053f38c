import * as core from '../core.js';
import {install} from './install.js';

// Without the compiler, `defineCatalog` takes only a document that is compiled already.
install('a2ui.js', {...core, defineCatalog: core.defineCompiledCatalog});
