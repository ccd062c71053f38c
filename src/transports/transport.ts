import type {Catalog} from '../catalog/catalog.js';
import type {Json, JsonObject} from '../util/json.js';
import type {TextReader} from '../protocol/framing/stream-decoder.js';
import type {Limits} from '../protocol/limits.js';
import type {Input, Reply} from '../protocol/messages.js';
import type {Source} from './read-source.js';

/** Carries messages between one element and one agent. */
export interface Transport {
  /**
   * Delivers a turn, and hands the answer to `inbox`. Resolves when the answer has ended, and
   * rejects with the cause of a failure: a `NotSentError` if the turn cannot have been acted on.
   */
  send(turn: Turn, inbox: Inbox): Promise<void>;
  /** For an agent that speaks unasked. Called each time that the element comes onto the page. */
  open?(link: Link): void;
  /**
   * Its answers come over the link, so the first write after an action counts as its answer. By
   * default, that is so if it has `open`.
   */
  readonly answersByLink?: boolean;
  /** Its agents use a surface's id again: one that a later answer creates replaces the earlier. */
  readonly reusesSurfaceIds?: boolean;
  /**
   * What it needs in order to go on with a conversation. A chat saves and restores it, and clears
   * it to start afresh.
   */
  session?: Json;
}

/** What a transport may know of the element that it serves. */
export interface Client {
  /** Aborts when the work is no longer wanted. */
  readonly signal: AbortSignal;
  readonly limits: Limits;
  /** The language in which the element shows its labels, as a BCP 47 tag. */
  readonly locale: string;
  /**
   * The A2UI versions that the page reads, newest first, each with its `v`. Empty for a client that
   * takes only text.
   */
  readonly versions: readonly string[];
  /** The catalogs that the page can draw in a version. None for a client that takes only text. */
  catalogs(version: string): Catalog[];
  /**
   * The metadata that lists the catalogs, for one version or for all. `inlineExcept` adds the
   * documents of custom catalogs with other ids.
   */
  capabilities(options?: {version?: string; inlineExcept?: readonly string[]}): JsonObject;
  /** Whether this agent has a surface of that id. */
  hasSurface(surfaceId: string): boolean;
  /** The ids of this agent's surfaces, oldest first. */
  surfaceIds(): string[];
}

/** One thing to tell the agent: the person's words, an action, or the faults in its last answer. */
export interface Turn extends Client {
  /** The message id. A retry has the same, so that the agent can act on it once. */
  readonly id: string;
  /** The ids of earlier turns whose answers have not arrived whole. */
  readonly unanswered: readonly string[];
  readonly text?: string;
  /** A2UI messages, each in the version of its surface. */
  readonly messages: readonly JsonObject[];
  /** The same messages, without a version's spelling. */
  readonly replies: readonly Reply[];
  /**
   * The metadata with the data models that the agent asked for. Empty unless the person caused this
   * turn.
   */
  readonly dataModel: JsonObject;
  /** Lets the next turn start although the answer to this one has not ended. */
  release(): void;
  /**
   * It is a retry, or had to wait for another turn, so the person wrote it before the last answer.
   * @internal
   */
  readonly isDelayed: boolean;
  /**
   * Changes a surface that the transport draws itself, if that is still there. This is no answer.
   * @internal
   */
  redraw(messages: readonly JsonObject[]): void;
  /**
   * Withdraws the failed actions of a surface, with their notices and retries.
   * @internal
   */
  dropFailures(surfaceId: string): void;
}

/** Takes what an agent sends. */
export interface Inbox {
  /**
   * Anything that `process` takes. With `mayRecreate`, creating a surface that the agent has
   * already is no fault. `isReplay` also says that it only repeats earlier messages, so drafts stay.
   */
  messages(input: Input, options?: {mayRecreate?: boolean; isReplay?: boolean}): void;
  /** More words. Those with the same `id` are one text. */
  text(text: string, id?: string): void;
  /** Takes raw model text piece by piece. It applies the blocks, and gives the rest to `onProse`. */
  modelText(onProse: (text: string) => void): TextReader;
  /** Reads a stream in any framing, raw model text included. Rejects if it fails. */
  read(source: Source): Promise<void>;
  /**
   * Says that the agent, though it has answered, did not carry the action out. Its button then does
   * not show as sent, and the next press is a new action.
   */
  markNotDone(): void;
}

export interface Link extends Client {
  /**
   * Takes what the agent sends unasked, for as long as `work` runs. A rejection is reported and
   * passed on.
   */
  receive(work: (inbox: Inbox) => Promise<void>): Promise<void>;
}

/** The `detail` of `a2ui-text`. */
export interface AgentText {
  /** Pieces with the same id are one text, in order. */
  id: string;
  text: string;
}

export type A2uiTextEvent = CustomEvent<AgentText>;

declare global {
  interface GlobalEventHandlersEventMap {
    'a2ui-text': A2uiTextEvent;
  }
}
