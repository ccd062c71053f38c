// Importing this defines <a2ui-chat>, and the elements that it is made of.
import './index.js';
import {defineChat} from '../elements/chat/define.js';

export {A2uiChat} from '../elements/chat/chat.js';
export type {} from '../elements/chat/define.js';
export type {ChatMessage, SavedChat} from '../elements/chat/saved-chat.js';

defineChat();
