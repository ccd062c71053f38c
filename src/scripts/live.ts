// Progressive rendering, the transports and the chat, as a2ui-full.js has them.
import {A2uiChat} from '../elements/chat/chat.js';
import {defineChat} from '../elements/chat/define.js';
import {a2a} from '../transports/a2a/index.js';
import {enableProgressive} from '../transports/progressive/preview.js';

export const liveApi = {A2uiChat, a2a};

export function enableLive(): void {
  enableProgressive();
  defineChat();
}
