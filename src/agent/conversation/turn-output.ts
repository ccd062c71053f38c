import type {Catalog} from '../../catalog/catalog.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import type {Message} from '../../protocol/messages.js';
import {equal} from '../../util/json.js';
import {asParts, messagesOf, type Part, textOf} from '../parts.js';
import {logsBySurface} from '../surface-log.js';
import type {AgentAnswer} from './agent-options.js';
import type {Conversation} from './conversation.js';
import type {Negotiated} from './negotiate.js';
import {assertValid, partsForClient} from './outgoing-parts.js';
import {type Aliases, newPageId, pageIdOf, partsForPage} from './surface-names.js';
import type {LiveReply} from './turn-request.js';
import {Undo} from './undo.js';

export interface OutputContext {
  readonly conversation: Conversation;
  readonly negotiated: Negotiated;
  readonly catalogs: readonly Catalog[];
  /** The ids that the page says that it shows. */
  readonly pageIds: readonly string[];
  readonly surfaceSuffix: string | undefined;
  /** Clears the page of earlier answers that broke off. It goes first. */
  readonly cleanup: readonly Message[];
  /** What the server itself has to say first. */
  readonly preface: readonly Part[];
  readonly live: LiveReply | undefined;
  /** The answer has begun on another surface, so `undo` is worth saving. */
  onSurface(): void;
}

/** The answer to one turn on its way out: validated, and under the page's ids. */
export class TurnOutput {
  /** What `respond` has given so far, under the agent's own ids. */
  readonly given: Part[] = [];
  /** Those that this answer adds. */
  readonly aliases: Aliases = [];
  readonly #context: OutputContext;
  readonly #undo: Undo;
  /** The ids that the page uses for surfaces that the agent does not know. */
  readonly #takenIds: ReadonlySet<string>;
  readonly #namedIds: Set<string>;
  /** What the client has not been sent yet, under the page's ids. */
  #unsent: Part[];
  #isInText = false;

  constructor(context: OutputContext) {
    const {conversation, catalogs, pageIds, cleanup, preface} = context;
    const cleared = new Set(cleanup.map(surfaceIdOf));
    this.#context = context;
    this.#undo = new Undo(conversation.sent, catalogs);
    this.#takenIds = new Set(
      [...pageIds, ...conversation.lostIds].filter((id) => !cleared.has(id)),
    );
    this.#namedIds = new Set(logsBySurface(conversation.sent).keys());
    this.#unsent = [...asParts(cleanup), ...preface];
  }

  get isLive(): boolean {
    return this.#context.live !== undefined;
  }

  /** All that the client has had, this answer included. */
  get sent(): Message[] {
    return [...this.#context.conversation.sent, ...messagesOf(this.given)];
  }

  /** What would clear the page if the answer broke off now. */
  get undo(): Message[] {
    return [...this.#context.cleanup, ...messagesOf(this.#forPage(asParts(this.#undo.messages)))];
  }

  get unsent(): Part[] {
    return this.#unsent;
  }

  /** For a client that has had none of it, or some. */
  get whole(): Part[] {
    return [...asParts(this.undo), ...this.#context.preface, ...this.#forPage(this.given)];
  }

  /** Puts the same answer in another form in place of one of which nothing has been sent. */
  replaceUnsent(parts: readonly Part[]): void {
    this.#unsent = [...asParts(this.#context.cleanup), ...this.#forPage(parts)];
  }

  /** Throws if the answer is not valid. */
  add(answer: AgentAnswer): void {
    this.#add(partsForClient(answer, this.#context.negotiated));
  }

  /** Adds what `respond` returned, without what it has sent ahead. */
  addRest(answer: AgentAnswer): void {
    const ahead = [...this.given, {text: textOf(this.given)}];
    const isAhead = (part: Part): boolean => ahead.some((each) => equal(each, part));
    const parts = partsForClient(answer, this.#context.negotiated);
    this.#add(this.given.length ? parts.filter((part) => !isAhead(part)) : parts);
  }

  /** Sends what has been added, if the client takes it. */
  flush(): void {
    const {live} = this.#context;
    if (!live || !this.#unsent.length) return;
    this.#noteForUndo(messagesOf(this.given));
    for (const part of this.#unsent.splice(0)) {
      live.write(part);
      live.endText();
    }
  }

  /** Sends a piece of an answer that a model is writing. */
  writePiece(piece: Part): void {
    this.flush();
    // On a page, a text after a surface stands by itself.
    const startsText = 'text' in piece && !this.#isInText;
    const own = startsText ? {text: piece.text.trimStart()} : piece;
    this.#isInText = 'text' in piece;
    const parts = partsForClient([own], this.#context.negotiated);
    const forPage = this.#forPage(parts);
    this.#noteForUndo(messagesOf(parts));
    for (const part of forPage) this.#context.live?.write(part);
  }

  /** Takes the finished answer whose pieces have been sent. */
  addWritten(answer: AgentAnswer): void {
    this.given.push(...partsForClient(answer, this.#context.negotiated));
    this.#context.live?.endText();
  }

  /** No action could be accepted from a surface of an answer that has failed. */
  withdraw(): void {
    for (const part of this.#forPage(asParts(this.#undo.remaining))) {
      this.#context.live?.write(part);
    }
  }

  #add(parts: readonly Part[]): void {
    if (!parts.length) return;
    assertValid(parts, {catalogs: this.#context.catalogs, sent: this.sent});
    this.given.push(...parts);
    this.#unsent.push(...this.#forPage(parts));
  }

  #noteForUndo(messages: readonly Message[]): void {
    const countBefore = this.#undo.surfaceCount;
    for (const message of messages) this.#undo.note(message);
    if (this.#undo.surfaceCount > countBefore) this.#context.onSurface();
  }

  /** A surface that would take the place of a lost one gets a new id. */
  #forPage(parts: readonly Part[]): Part[] {
    const known = this.#context.conversation.aliases;
    const suffix = this.#context.surfaceSuffix ?? '';
    for (const id of messagesOf(parts).map(surfaceIdOf)) {
      if (this.#namedIds.has(id)) continue;
      this.#namedIds.add(id);
      const pageId = pageIdOf(id, known);
      if (this.#takenIds.has(pageId)) this.aliases.push([id, newPageId(id) + suffix]);
      else if (!pageId.endsWith(suffix)) this.aliases.push([id, id + suffix]);
    }
    return partsForPage(parts, [...this.aliases, ...known]);
  }
}
