import type {Generated, GenerateOptions} from '../generate.js';
import type {Part} from '../parts.js';
import type {Store} from '../store/store.js';
import type {IncomingTurn, ReadTurnOptions} from './read-turn.js';
import type {RequestContext} from './wire.js';

/** One message from a client, as `respond` gets it. */
export interface AgentTurn extends IncomingTurn {
  /** The same on each retry, so it can be the idempotency key of what `respond` does. */
  messageId: string;
  /** Aborts when the person stops the turn, or the connection drops. */
  signal: AbortSignal;
  /**
   * Says that calling `respond` again for this message does no harm. Without it, a turn with an
   * action is never run again after a failure. Once it resolves, that also holds after a crash.
   */
  allowRetry(): Promise<void>;
  /** The SDK's own, for the user, the context id and other parts. */
  request: RequestContext;
  /** `generateUi` with all that this turn brought, and the conversation so far. */
  generate(options: Omit<GenerateOptions, 'catalog' | 'actions'>): Promise<Generated>;
}

export interface ExecutorOptions extends Omit<ReadTurnOptions, 'sent'> {
  /**
   * Answers one turn. It is not called for a turn that holds nothing but refused actions, nor for
   * one that it has answered. It may throw a `NotSentError` to say that it did nothing.
   */
  respond(turn: AgentTurn): AgentAnswer | Promise<AgentAnswer>;
  /** A `Keyv` for conversations. By default, the newest 1,000 are kept in memory. */
  store?: Store;
  /** Milliseconds that an idle conversation is kept. By default, a day. */
  ttl?: number;
  /** Hears of what `respond` throws, and of a store that fails. The client is told no cause. */
  onError?(error: unknown): void;
}

/** Text, a list of parts, or the result of `turn.generate`. */
export type AgentAnswer = string | readonly Part[] | {parts: readonly Part[]};
