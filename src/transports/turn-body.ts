import type {Json, JsonObject} from '../util/json.js';
import type {Turn} from './transport.js';

/** What the HTTP and WebSocket transports send for a turn. */
export interface TurnBody {
  conversationId: Json;
  messageId: string;
  text?: string;
  messages: readonly JsonObject[];
  /** The capabilities and data models, under the keys that A2A metadata has for them. */
  metadata: JsonObject;
}

export function turnBody(turn: Turn, conversationId: Json): TurnBody {
  return {
    conversationId,
    messageId: turn.id,
    text: turn.text,
    messages: turn.messages,
    metadata: {...turn.capabilities(), ...turn.dataModel},
  };
}
