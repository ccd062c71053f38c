// For the route of an AI SDK chat, in Node. It needs `ai`, version 6 or 7.
export {headlessExtendedCatalog as extendedCatalog} from '../../catalogs/extended/headless.js';
export type {ActionTurn, ChatOptions} from '../agent/ai-sdk/options.js';
export {actionAsText, actionIn, type ChatAction} from '../agent/ai-sdk/own-route.js';
export {streamChat} from '../agent/ai-sdk/stream-chat.js';
