import type {Generated, GenerateOptions} from '../generation/options.js';
import type {Part} from '../parts.js';
import type {Store} from '../store/store.js';
import type {IncomingTurn, ReadTurnOptions} from './read-turn.js';

export type TurnGenerateOptions = Omit<GenerateOptions, 'catalog' | 'actions'>;

/** One message from a client, as `respond` gets it. */
export interface Turn<Original> extends IncomingTurn {
  /** The same on each retry, so it can be the idempotency key of what `respond` does. */
  messageId: string;
  /** The client chooses it, so it is unique only together with `user`. */
  conversationId: string;
  user: string | undefined;
  /** The request as it came: the A2A SDK's `RequestContext`, or the HTTP request. */
  request: Original;
  /** Aborts when the person stops the turn, or the connection drops. */
  signal: AbortSignal;
  /**
   * Says that calling `respond` again for this message does no harm. Without it, a turn with an
   * action is never run again after a failure. Once it resolves, that also holds after a crash.
   */
  allowRetry(): Promise<void>;
  /**
   * `generateUi` with all that this turn brought, and the conversation so far. It sends nothing,
   * unless `respond` is not async and returns this very promise: then it is `stream`.
   */
  generate(options: TurnGenerateOptions): Promise<Generated>;
  /** The same, but the answer goes to the client as it is written. Returning it adds nothing. */
  stream(options: TurnGenerateOptions): Promise<Generated>;
  /** Sends a part of the answer now, ahead of what `respond` returns. */
  send(answer: AgentAnswer): Promise<void>;
}

export interface AgentOptions<Original> extends Omit<ReadTurnOptions, 'sent'> {
  /**
   * Answers one turn. It is not called for a turn that holds nothing but refused actions, nor for
   * one that it has answered. It may throw a `NotSentError` to say that it did nothing.
   */
  respond(turn: Turn<Original>): AgentAnswer | void | Promise<AgentAnswer | void>;
  /** A `Keyv` for conversations. By default, the newest 1,000 are kept in memory. */
  store?: Store;
  /** Milliseconds that an idle conversation is kept. By default, a day. */
  ttl?: number;
  /** Hears of what `respond` throws, and of a store that fails. The client is told no cause. */
  onError?(error: unknown): void;
}

/** Text, a list of parts, or the result of `turn.generate` or `turn.stream`. */
export type AgentAnswer = string | readonly Part[] | {parts: readonly Part[]};
