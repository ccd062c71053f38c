export {
  webSocket,
  type WebSocketAddress,
  type WebSocketOptions,
} from '../transports/websocket/websocket.js';
