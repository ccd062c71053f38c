// For the route of an AI SDK chat, in Node. It needs `ai`, version 6 or 7.
export type {ActionTurn, ChatOptions} from '../agent/ai-sdk/options.js';
export {streamChat} from '../agent/ai-sdk/stream-chat.js';
