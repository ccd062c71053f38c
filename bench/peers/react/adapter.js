import {basicCatalog} from '@a2ui/react/v0_9';
import {mount} from './mount.js';

globalThis.mountPeer = (container) => mount(container, basicCatalog);
