import type {Arrival, Channel} from '../engine/channel.js';
import type {WriteCause} from '../engine/data/typing-rules.js';
import {NO_SURFACE} from '../engine/fallbacks.js';
import type {Surface} from '../engine/surface.js';
import {describeMissingRoot} from '../lint/structure.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import {type A2uiError, Fault, quote, toError} from '../protocol/errors.js';
import {readInput, unwrap} from '../protocol/framing/read-input.js';
import {
  decodeStream,
  type DecodeOptions,
  type Framing,
  type StreamHandlers,
} from '../protocol/framing/stream-decoder.js';
import {type Limits, overLimit} from '../protocol/limits.js';
import {getOwn} from '../util/json.js';
import {randomId} from '../util/random-id.js';
import {AnswerFault} from './answer-fault.js';
import {isLabelledJson, withProse} from './consumed-text.js';
import {HeardMessages} from './heard-messages.js';
import {optIns} from './opt-ins.js';
import type {Preview} from './progressive/preview.js';
import {contentTypeOf, readSource, type Source} from './read-source.js';
import type {Receiver} from './receiver.js';
import type {AgentText} from './transport.js';
import {objectsAt, stringAt} from './wire.js';

export interface ReadOptions extends Omit<DecodeOptions, 'contentType' | 'mendJson'> {
  readonly signal?: AbortSignal;
  /** Takes prose, and the words in `{"text": "..."}`. */
  readonly onText?: StreamHandlers['onText'];
}

/** Hands over the words in `{text, id?, messages?}`, and gives the messages that remain. */
function withoutWords(value: unknown, onText: NonNullable<ReadOptions['onText']>): unknown {
  const text = getOwn(value, 'text');
  // A bare record has a `text` too, and is a fault to tell the agent of.
  if (typeof text !== 'string' || surfaceIdOf(value) || getOwn(value, 'component')) return value;
  onText(text, stringAt(value, 'id'));
  return objectsAt(value, 'messages');
}

/** A stream that has been silent for this long may never end, so its faults become final. */
const QUIET_MS = 3000;
const MOST_ERRORS_IN_A_ROW = 500;
const NO_CONTENT = 204;

/** One stream on its way into an engine. */
export class IncomingStream {
  readonly limits: Limits;
  /** A source has ended inside a message. */
  isTruncated = false;
  protected readonly receiver: Receiver;
  readonly #channel: Channel;
  readonly #arrival: Arrival;
  readonly #heard: HeardMessages | undefined;
  readonly #preview: Preview | undefined;
  /** The ids of the surfaces that it has left without a root. */
  readonly #rootless = new Set<string>();
  /** The ids whose fallback waits, since a later message may still put things right. */
  readonly #failed = new Set<string>();
  #errorCount = 0;
  #hasMessages = false;
  #lastText = {id: '', length: 0};
  #close: (() => void) | undefined;
  #quietTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(receiver: Receiver, channel: Channel, arrival: Arrival = {}) {
    this.#arrival = arrival;
    this.receiver = receiver;
    this.limits = receiver.core.limits;
    this.#channel = channel;
    this.#heard = HeardMessages.of(channel);
    this.#preview = optIns.preview?.(receiver, channel);
  }

  /** Keeps warnings back until it has ended. A link, which has no end, does not call this. */
  open(): void {
    this.#close = this.receiver.core.activity.openStream();
  }

  /** Reads a whole source, and reports how that went. */
  async consume(source: Source | PromiseLike<Source>, signal?: AbortSignal): Promise<void> {
    await this.#complete(() => this.#readWithProse(source, {signal}), signal, 'The stream failed');
  }

  /** Like `consume`, for the response from `url`, which is expected to hold something. */
  async load(url: string, response: Promise<Response>, signal: AbortSignal): Promise<void> {
    const readResponse = async (): Promise<void> => {
      const {isBlank} = await this.#readWithProse(response, {signal, needsMessages: true});
      const {status} = await response;
      if (isBlank && status !== NO_CONTENT) throw new Error('The response is empty.');
    };
    await this.#complete(readResponse, signal, `Loading ${quote(url)} failed`);
  }

  /** Applies the messages of a source as they arrive. Rejects if the source fails. */
  async read(
    source: Source | PromiseLike<Source>,
    {signal, readOther = this.notation() ?? optIns.readModelText, readProse, onText}: ReadOptions,
  ): Promise<{isBlank: boolean}> {
    const preview = this.#preview;
    let hasEnded = false;
    const onMessage = (message: unknown): void => {
      const isBroken = message instanceof Fault && message.code === 'INVALID_JSON';
      const isCutOff = message instanceof AnswerFault && message.isCutOff;
      if (isCutOff || (hasEnded && isBroken)) this.isTruncated = true;
      this.add(unwrap(onText ? withoutWords(message, onText) : message));
    };
    const onPartial = preview && ((text: string) => preview.push(text, this.#arrival));
    const contentType = contentTypeOf(await source);
    // JSON that is served as such is a program's, and a slip in it is a fault to hear of.
    const mendJson = isLabelledJson(contentType) ? undefined : optIns.mendJson;
    const options = {readOther, readProse, contentType, mendJson};
    const decoder = decodeStream(this.limits, {onMessage, onPartial, onText}, options);
    let isBlank = true;
    const takeChunk = (chunk: unknown): void => {
      if (typeof chunk === 'string') {
        if (isBlank && chunk.trim()) isBlank = false;
        decoder.push(chunk);
      } else {
        this.add(readInput(chunk, this.limits));
      }
      if (this.#quietTimer) this.#awaitQuiet();
    };
    await readSource(source, takeChunk, signal);
    hasEnded = true;
    decoder.end();
    return {isBlank};
  }

  /** Applies parsed messages, which it may keep and change. */
  add(messages: readonly unknown[], given?: Arrival): void {
    const arrival = given ? {...this.#arrival, ...given} : this.#arrival;
    const mayRecreate = arrival.mayRecreate || arrival.isReplay;
    const previewed = this.#preview?.takeBack();
    for (const message of messages) {
      const wasHeard = this.#heard?.repeats(message);
      const cause = wasHeard && arrival.isReplay ? {...arrival, isRepeat: true} : arrival;
      if (!mayRecreate) this.apply(message, cause);
      else for (const each of this.#withoutRepeat(message)) this.apply(each, cause);
    }
    if (previewed) this.receiver.core.surfaces.get(previewed.id)?.takeOver(previewed, arrival);
    if (this.#errorCount) this.#awaitQuiet();
  }

  /** The stream has ended as it should. */
  end(): void {
    this.#preview?.takeBack();
    for (const surfaceId of this.#rootless) {
      const surface = this.receiver.core.surfaces.get(surfaceId);
      if (!surface || !this.#isBlankWithoutReason(surface)) continue;
      const message = describeMissingRoot(surface);
      this.#report({code: 'VALIDATION_FAILED', surfaceId, path: '', message});
    }
    this.#finish();
  }

  /** The stream has broken off. What was complete stays. */
  fail(cause: unknown, what: string): void {
    const error = toError(cause, NO_SURFACE, 'STREAM_FAILED');
    const message = cause instanceof Fault ? error.message : `${what}: ${error.message}`;
    this.#failed.add(NO_SURFACE);
    this.#breakOff();
    this.receiver.core.report({...error, message}, {channel: this.#channel});
  }

  /** No one wants the rest of the stream. */
  abandon(): void {
    this.#rootless.clear();
    this.#failed.clear();
    this.#breakOff();
  }

  /** The framing of raw model text in the notation, if the page has loaded that. */
  protected notation(): Framing | undefined {
    return optIns.readNotation?.(this.receiver, this.#channel);
  }

  protected apply(message: unknown, cause: WriteCause): A2uiError[] {
    const {core} = this.receiver;
    const {agent} = this.#channel;
    const {errors} = core.apply(message, this.#channel, cause);
    this.#hasMessages = true;
    const id = surfaceIdOf(message);
    const surface = core.surfaces.get(id);
    const isForeign = surface !== undefined && agent !== undefined && surface.agent !== agent;
    if (surface && !surface.root && !isForeign) this.#rootless.add(id);
    else this.#rootless.delete(id);

    const hasDeleted = !errors.length && !surface;
    if (hasDeleted) this.#failed.delete(id);
    const hasRoom = this.#failed.size < this.limits.surfaces;
    if (errors.length && !isForeign && hasRoom) this.#failed.add(id);
    for (const error of errors) this.#report(error, message);
    return errors;
  }

  /** Fires `a2ui-text`, within the limit for one text. `onSaid` hears of it first. */
  protected say(detail: AgentText, onSaid?: () => void): void {
    const {limits} = this;
    const lengthBefore = this.#lastText.id === detail.id ? this.#lastText.length : 0;
    const length = lengthBefore + detail.text.length;
    this.#lastText = {id: detail.id, length};
    if (length <= limits.text) {
      onSaid?.();
      const options = {detail, bubbles: true, composed: true};
      this.receiver.dispatchEvent(new CustomEvent('a2ui-text', options));
    } else if (lengthBefore <= limits.text) {
      this.add([overLimit(limits, 'text', "The agent's text is too long")]);
    }
  }

  protected markFailed(surfaceIds: readonly string[]): void {
    for (const id of surfaceIds) this.receiver.core.markFailed(id);
  }

  /** Takes the faults so far as final. */
  protected settle(): void {
    clearTimeout(this.#quietTimer);
    this.#quietTimer = undefined;
    this.#errorCount = 0;
    this.markFailed([...this.#failed]);
    this.#failed.clear();
  }

  /** A replay creates surfaces that exist. Going on with one keeps what the person has typed. */
  #withoutRepeat(message: unknown): unknown[] {
    const settings = getOwn(message, 'createSurface');
    const surface = settings ? this.receiver.core.surfaces.get(surfaceIdOf(message)) : undefined;
    if (!surface || surface.agent !== this.#channel.agent) return [message];
    const {catalogId, version} = surface.settings;
    const isSame = getOwn(settings, 'catalogId') === catalogId && !getOwn(settings, 'components');
    return isSame ? [] : [{version, deleteSurface: {surfaceId: surface.id}}, message];
  }

  async #readWithProse(
    source: Source | PromiseLike<Source>,
    {signal, needsMessages = false}: {signal?: AbortSignal; needsMessages?: boolean},
  ): Promise<{isBlank: boolean}> {
    const readText = this.notation() ?? optIns.readModelText;
    const contentType = contentTypeOf(await source);
    const id = randomId();
    const onText = (text: string): void => this.say({id, text});
    const readOther = readText && withProse(readText, {contentType, needsMessages, onText});
    return this.read(source, {signal, readOther});
  }

  async #complete(
    read: () => Promise<unknown>,
    signal: AbortSignal | undefined,
    what: string,
  ): Promise<void> {
    this.open();
    try {
      await read();
      this.end();
    } catch (error) {
      if (signal?.aborted) this.abandon();
      else this.fail(error, what);
    }
  }

  /** A fault that was reported already is the reason, and is enough. */
  #isBlankWithoutReason(surface: Surface): boolean {
    if (surface.root || this.receiver.core.fallbacks.standsInFor(surface)) return false;
    return !this.#failed.has(NO_SURFACE) && !this.#failed.has(surface.id);
  }

  #report(error: A2uiError, message?: unknown): void {
    const {core} = this.receiver;
    const channel = this.#channel;
    this.#errorCount++;
    if (this.#errorCount <= MOST_ERRORS_IN_A_ROW) {
      core.report(error, {channel, message}, channel.agent);
    } else if (this.#errorCount === MOST_ERRORS_IN_A_ROW + 1) {
      const notice = `This stream has more than ${MOST_ERRORS_IN_A_ROW} faults; the others are not reported.`;
      core.report({...error, message: notice}, {channel});
    }
  }

  /** The rest counts as a lost message, since it may have held what a surface lacks. */
  #breakOff(): void {
    if (this.#hasMessages) this.receiver.core.activity.listener?.onMessage(NO_SURFACE, true);
    this.#finish();
  }

  #finish(): void {
    this.#preview?.takeBack();
    for (const id of this.#rootless) this.#failed.add(id);
    this.#rootless.clear();
    this.settle();
    this.#close?.();
  }

  #awaitQuiet(): void {
    clearTimeout(this.#quietTimer);
    this.#quietTimer = setTimeout(() => this.settle(), QUIET_MS);
  }
}
