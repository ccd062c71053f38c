import type {JsonObject} from '../util/json.js';
import type {Reply} from '../protocol/messages.js';
import type {Surface} from './surface.js';

/** The far end of a transport. Only the agent that created a surface can change it, and only that agent hears from it. */
export interface Agent {
  /**
   * Delivers an action: `message` is `reply` as the surface's version spells it. The button is busy until the promise
   * settles, and a rejection offers the person a retry. Function calls and their results come this way too, with no surface.
   */
  send(message: JsonObject, reply: Reply, surface?: Surface): Promise<void>;
  /** Is offered each fault in what it sent. */
  report?(message: JsonObject, reply: Reply): void;
}

/** Stands for one source of messages, such as a `src` or a connection. Surfaces remember the one that created them. */
export interface Origin {
  readonly agent?: Agent;
}
