import type {EngineCore} from './core.js';

/**
 * Says what the surfaces show, for a reader that cannot draw them. That takes the catalogs' readers,
 * so `src/agent/headless` does it, and a layer that may not import the kit is given the function.
 */
export type SurfacesInWords = (core: EngineCore) => string;
