import type {Reply} from '../protocol/messages.js';
import type {JsonObject} from '../util/json.js';

/**
 * One way by which messages reach an engine: an element's `process`, its `src`, or a connection.
 * A surface remembers the channel that created it.
 */
export interface Channel {
  /** The agent that hears from its surfaces, if there is one. */
  readonly agent?: Agent;
  /** Its messages are applied leniently, even by a strict engine. */
  readonly isLenient?: boolean;
}

/** Where a fault came from. One that showed while drawing has neither. */
export interface FaultCause {
  readonly channel?: Channel;
  /** The message at fault, or the `Fault` that stands for one that could not be read. */
  readonly message?: unknown;
}

/** The far end of a transport. Only the agent that created a surface can change it. */
export interface Agent {
  /**
   * Delivers an action, a function call or a result: `message` is `reply` as its version spells
   * it. A button is busy until the promise settles, and a rejection offers the person a retry.
   */
  send(message: JsonObject, reply: Reply): Promise<void>;
  /** Is offered each fault in what it sent. */
  report?(message: JsonObject, reply: Reply, cause: FaultCause): void;
}
