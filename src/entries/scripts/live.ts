// Progressive rendering, the transports and the chat, as a2ui-full.js has them.
import {A2uiChat} from '../../elements/chat/chat.js';
import {defineChat} from '../../elements/chat/define.js';
import {a2a} from '../../transports/a2a/a2a.js';
import {agUi} from '../../transports/ag-ui/ag-ui.js';
import {http} from '../../transports/http/http.js';
import {mcp} from '../../transports/mcp/mcp.js';
import {enableProgressive} from '../../transports/progressive/preview.js';
import {webSocket} from '../../transports/websocket/websocket.js';

export const liveApi = {A2uiChat, a2a, agUi, http, mcp, webSocket};

export function enableLive(): void {
  enableProgressive();
  defineChat();
}
