import type {A2uiAction, Reply} from '../protocol/messages.js';
import type {SendResult} from '../protocol/outcome.js';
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

/** How a message came, which decides what its writes do to drafts. */
export interface Arrival {
  /** The message id of the turn that it answers. */
  readonly answers?: string;
  /** It may create a surface that its agent has already, which then goes on as it is. */
  readonly mayRecreate?: boolean;
  /** It says again what was said before a reconnect. This includes `mayRecreate`. */
  readonly isReplay?: boolean;
}

/** An action on its way to an agent. `message` is the action as its version spells it. */
export interface SubmittedAction {
  readonly id: string;
  readonly action: A2uiAction;
  readonly message: JsonObject;
}

/** Where a fault came from. One that showed while drawing has neither. */
export interface FaultCause {
  readonly channel?: Channel;
  /** The message at fault, or the `Fault` that stands for one that could not be read. */
  readonly message?: unknown;
}

/** The far end of a transport. Only the agent that created a surface can change it. */
export interface Agent {
  /** Its answers do not say which turn they are to. */
  readonly answersByLink?: boolean;
  /** Delivers an action, and resolves when its answer has ended. It never rejects. */
  submit(submitted: SubmittedAction): Promise<SendResult>;
  /** Delivers a function call or a result: `message` is `reply` as its version spells it. */
  send(message: JsonObject, reply: Reply): Promise<void>;
  /** Is offered each fault in what it sent. */
  report?(message: JsonObject, reply: Reply, cause: FaultCause): void;
}
