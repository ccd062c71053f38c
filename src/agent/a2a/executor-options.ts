import type {Generated, GenerateOptions} from '../generate.js';
import type {Part} from '../parts.js';
import type {Store} from '../store.js';
import type {IncomingTurn, ReadTurnOptions} from './read-turn.js';
import type {RequestContext} from './wire.js';

/** One message from a client, as `respond` gets it. */
export interface AgentTurn extends IncomingTurn {
  /** The SDK's own, for the user, the context id and other parts. */
  request: RequestContext;
  /** `generateUi` with all that this turn brought, and the conversation so far. */
  generate(options: Omit<GenerateOptions, 'catalog'>): Promise<Generated>;
}

export interface ExecutorOptions extends Omit<ReadTurnOptions, 'sent'> {
  /** Answers one turn. It is not called for a turn that holds nothing but refused actions. */
  respond(turn: AgentTurn): AgentAnswer | Promise<AgentAnswer>;
  /** A `Keyv` for conversations. By default, the newest 1,000 are kept in memory. */
  store?: Store;
  /** Milliseconds that an idle conversation is kept. By default, a day. */
  ttl?: number;
  /** Hears of what `respond` throws. The client is told only that the request failed. */
  onError?(error: unknown): void;
}

/** Text, a list of parts, or the result of `turn.generate`. */
export type AgentAnswer = string | readonly Part[] | {parts: readonly Part[]};
