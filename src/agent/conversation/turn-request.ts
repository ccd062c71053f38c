import type {Message} from '../../protocol/messages.js';
import type {GenerationHooks} from '../generation/generation.js';
import type {Part} from '../parts.js';

/** One message from a client, whatever carried it. Nothing in it has been checked. */
export interface ClientMessage {
  readonly text: string;
  /** Its A2UI messages. */
  readonly replies: readonly unknown[];
  readonly hasFile?: boolean;
  /** The capabilities, the data models and the client's report, under their A2A keys. */
  readonly metadata?: unknown;
}

/** A message, and whose it is. `Original` is the request as its protocol has it. */
export interface TurnRequest<Original = unknown> {
  readonly message: ClientMessage;
  readonly messageId: string;
  readonly conversationId: string;
  readonly user: string | undefined;
  /** The conversation's key in the store. */
  readonly key: string;
  readonly original: Original;
  /** Goes at the end of the page's id for each new surface. */
  readonly surfaceSuffix?: string;
  /** A copy of the answer is kept outside our store, so it too has obscured values masked. */
  readonly isAnswerCopied?: boolean;
  /** What the client has, if it keeps the conversation and drops a broken answer by itself. */
  readonly sent?: readonly Message[];
  /** A tool call that was interrupted is not made again, even after `allowRetry`. */
  readonly repeatsNoCall?: boolean;
  /**
   * Its types need `ai`, which users of the kit may lack.
   * @internal
   */
  readonly hooks?: Pick<GenerationHooks, 'relay' | 'reservedIds'>;
}

/** The way to a client that takes an answer as it is written. */
export interface LiveReply {
  /** It may keep a copy, so it is not used in a turn with an obscured value. */
  readonly keepsCopy?: boolean;
  /** A text goes on from the one before, unless messages or `endText` came between. */
  write(part: Part): void;
  endText(): void;
}
