import type {Arrival, Channel} from '../engine/channel.js';
import {NO_SURFACE} from '../engine/fallbacks.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import type {A2uiError} from '../protocol/errors.js';
import {readProse} from '../protocol/framing/event-prose.js';
import {readInput, unwrap} from '../protocol/framing/read-input.js';
import {readModelText} from '../protocol/framing/read-model-text.js';
import type {Framing, TextReader} from '../protocol/framing/stream-decoder.js';
import type {Input} from '../protocol/messages.js';
import {NotSentError} from '../protocol/outcome.js';
import {getOwn} from '../util/json.js';
import {AnswerFault} from './answer-fault.js';
import {IncomingStream} from './incoming-stream.js';
import {contentTypeOf, type Source} from './read-source.js';
import type {Receiver} from './receiver.js';
import type {AgentText, Inbox} from './transport.js';

/** `turnId` is undefined for what the agent sends unasked. */
export interface AnswerObserver {
  onText(text: AgentText, turnId: string | undefined): void;
  /** It has created a surface, or one that was there already. */
  onCreated(surfaceId: string, turnId: string | undefined): void;
  /** Its messages were rejected, and there is no surface that could say so. */
  onNothingToShow(): void;
}

/** The connection, as the answers on it see it. */
export interface AnswerContext {
  readonly receiver: Receiver;
  readonly channel: Channel;
  /** Aborts when the answer is no longer wanted. */
  readonly signal: AbortSignal;
  readonly arrival: Arrival;
  readonly reusesSurfaceIds: boolean;
  observer(): AnswerObserver | undefined;
  onArrival(message: unknown): void;
  /** A message was applied without a fault. */
  onApplied(message: unknown): void;
  /** A message has come, this many milliseconds after the last words or message. */
  onResume(silence: number): void;
  /** The faults so far are final. */
  onSettled(): void;
}

const BLOCK_OPENING = /^<a2ui(-json|[\s>])/i;
const LONGEST_OPENING = '<a2ui-json'.length;

let answerCount = 0;

/** Some servers label any text as HTML. A real page means that the turn did not reach the agent. */
function refusingPages(framing: Framing): Framing {
  return (limits, handlers) => {
    const reader = framing(limits, handlers);
    let head = '';
    return {
      push(chunk) {
        head = (head + chunk).trimStart().slice(0, LONGEST_OPENING);
        const opensTag = head.length === LONGEST_OPENING && head.startsWith('<');
        if (opensTag && !BLOCK_OPENING.test(head)) {
          throw new NotSentError('The server answered with a web page, such as a login form.');
        }
        reader.push(chunk);
      },
      end: () => reader.end(),
    };
  };
}

/** What an agent sends in one go: the answer to a turn, or all that comes over one socket. */
export class Answer extends IncomingStream {
  /** It says that the turn was not carried out. */
  isNotDone = false;
  readonly #context: AnswerContext;
  readonly #number = ++answerCount;
  /** When words or a message for some surface last arrived. */
  #lastArrivalAt: number | undefined;
  readonly #createdIds = new Set<string>();
  #hasFault = false;
  #hasEnded = false;
  /** The surfaces that it has had a message for, and has not deleted. */
  readonly #touchedIds = new Set<string>();
  #sourceCount = 0;

  constructor(context: AnswerContext) {
    super(context.receiver, context.channel, context.arrival);
    this.#context = context;
  }

  /** Something of it has arrived, so the agent did get the turn. */
  get hasBegun(): boolean {
    return this.#lastArrivalAt !== undefined;
  }

  /** All that has arrived is of some other kind, such as a proxy's error. */
  get isUnreadable(): boolean {
    return this.#hasFault && !this.hasBegun;
  }

  /** The milliseconds since something last arrived. */
  get silence(): number {
    return Date.now() - (this.#lastArrivalAt ?? -Infinity);
  }

  readonly inbox: Inbox = {
    messages: (input, options) => this.#receive(input, options),
    text: (text, id) => this.#say(text, id),
    modelText: (onProse) => this.#readModelText(onProse),
    read: (source) => this.#readAnyFraming(source),
    markNotDone: () => {
      this.isNotDone = true;
    },
  };

  override add(messages: readonly unknown[], given?: Arrival): void {
    if (this.#context.reusesSurfaceIds) for (const each of messages) this.#addAnew(each, given);
    else super.add(messages, given);
    const observer = this.#context.observer();
    if (!observer || given?.isReplay) return;
    for (const message of messages) {
      const isCreation = getOwn(message, 'createSurface') !== undefined;
      if (isCreation) observer.onCreated(surfaceIdOf(message), this.#context.arrival.answers);
    }
  }

  protected override apply(message: unknown, arrival: Arrival): A2uiError[] {
    const context = this.#context;
    const surfaceId = surfaceIdOf(message);
    context.onArrival(message);
    context.onResume(this.silence);
    const errors = super.apply(message, arrival);
    if (errors.length) this.#hasFault = true;
    else context.onApplied(message);
    const isA2ui = surfaceId || !errors.length || message instanceof AnswerFault;
    if (isA2ui) this.#lastArrivalAt = Date.now();
    if (this.receiver.core.surfaces.has(surfaceId)) this.#touchedIds.add(surfaceId);
    else this.#touchedIds.delete(surfaceId);
    return errors;
  }

  override end(): void {
    this.#hasEnded = true;
    super.end();
  }

  protected override markFailed(surfaceIds: readonly string[]): void {
    super.markFailed(surfaceIds);
    if (this.#failsUnseen(surfaceIds)) this.#context.observer()?.onNothingToShow();
  }

  protected override settle(): void {
    super.settle();
    this.#context.onSettled();
  }

  /** Whether neither a surface nor the notice of a broken answer tells of these failures. */
  #failsUnseen(surfaceIds: readonly string[]): boolean {
    const {surfaces, fallbacks} = this.receiver.core;
    const failed = surfaceIds.filter((id) => id !== NO_SURFACE).map((id) => surfaces.get(id));
    if (failed.some((surface) => surface && fallbacks.standsInFor(surface))) return false;
    if (failed.includes(undefined)) return true;
    const isWhole = this.#hasEnded && this.hasBegun && !this.isTruncated;
    return isWhole && surfaceIds.includes(NO_SURFACE) && !this.#touchedIds.size;
  }

  /** An earlier answer's surface makes way for a new one of its id. This answer's own goes on. */
  #addAnew(message: unknown, given?: Arrival): void {
    const {receiver, channel, arrival} = this.#context;
    const surfaceId = surfaceIdOf(message);
    const isCreation = getOwn(message, 'createSurface') !== undefined;
    const isRepeat = isCreation && (this.#createdIds.has(surfaceId) || arrival.mayRecreate);
    const earlier = isCreation && !isRepeat ? receiver.core.surfaces.get(surfaceId) : undefined;
    if (isCreation) this.#createdIds.add(surfaceId);
    if (earlier && earlier.agent === channel.agent) {
      super.add([{version: earlier.settings.version, deleteSurface: {surfaceId}}], given);
    }
    super.add([message], isRepeat ? {...given, mayRecreate: true} : given);
  }

  #readModelText(onText: (text: string) => void): TextReader {
    const onMessage = (message: unknown): void => {
      if (!this.#context.signal.aborted) this.add(unwrap(message));
    };
    const framing = this.notation() ?? readModelText;
    return framing(this.limits, {onMessage, onText});
  }

  #receive(input: Input, arrival?: Arrival): void {
    if (this.#context.signal.aborted) return;
    for (const message of readInput(input, this.limits)) this.add([message], arrival);
  }

  #say(text: string, id = ''): void {
    if (!text || this.#context.signal.aborted) return;
    this.#lastArrivalAt = Date.now();
    const detail: AgentText = {id: `${this.#number}:${id}`, text};
    this.say(detail, () => this.#context.observer()?.onText(detail, this.#context.arrival.answers));
  }

  async #readAnyFraming(source: Source): Promise<void> {
    const {signal} = this.#context;
    const id = `source-${++this.#sourceCount}`;
    const readOther = this.notation() ?? readModelText;
    if (contentTypeOf(source)?.startsWith('text/html')) {
      await this.read(source, {signal, readOther: refusingPages(readOther)});
    } else {
      const onText = (text: string, textId = ''): void => this.#say(text, `${id}:${textId}`);
      await this.read(source, {signal, readOther, readProse, onText});
    }
  }
}
