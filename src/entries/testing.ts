// Lets a test in Node use surfaces as a person would. It needs no DOM.
export type {Entry} from '../../catalogs/reading/contract.js';
export type {FieldMessage} from '../agent/headless/controls.js';
export type {ReaderOptions as RenderOptions} from '../agent/headless/headless-engine.js';
export type {Label, Where} from '../agent/testing/query.js';
export {render, type Result, type Screen} from '../agent/testing/screen.js';
