import type {Engine} from '../engine/engine.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import type {A2uiError} from '../protocol/errors.js';
import {getOwn} from '../util/json.js';
import {overLimit} from '../protocol/limits.js';
import type {Input} from '../protocol/messages.js';
import {readInput} from '../protocol/framing/read-input.js';
import {readModelText} from '../protocol/framing/read-model-text.js';
import type {Framing} from '../protocol/framing/stream-decoder.js';
import type {Connection} from './connection.js';
import {Intake} from './intake.js';
import type {Source} from './read-source.js';
import type {AgentText, Inbox} from './transport.js';

let answerCount = 0;

/** Some servers label any text as HTML. A real page, such as a login form, means that the turn did not reach the agent. */
const refusePage: Framing = (limits, handlers) => {
  const reader = readModelText(limits, handlers);
  let head = '';
  return {
    push(chunk) {
      head = (head + chunk).trimStart().slice(0, 10);
      if (head.length === 10 && /^<(?!a2ui-json)/.test(head))
        throw new Error('The server answered with a web page, such as a login form.');
      reader.push(chunk);
    },
    end: () => reader.end(),
  };
};

/** What an agent sends in one go: the answer to a turn, or all that comes over one socket. */
export class Answer extends Intake {
  /** Something of it has arrived, so the agent did get the turn. */
  hasBegun = false;
  readonly #connection: Connection;
  readonly #signal: AbortSignal;
  readonly #isToFunction: boolean;
  readonly #number = ++answerCount;
  #sourceCount = 0;
  #lastText = {id: '', length: 0};

  constructor(connection: Connection, signal: AbortSignal, isToFunction: boolean) {
    super(connection.host, connection.origin);
    this.#connection = connection;
    this.#signal = signal;
    this.#isToFunction = isToFunction;
  }

  readonly inbox: Inbox = {
    messages: (input, {isReplay = false} = {}) => this.#receive(input, isReplay),
    text: (text, id) => this.#say(text, id),
    read: (source) => this.#readAnyFraming(source),
  };

  protected override apply(engine: Engine, message: unknown): A2uiError[] {
    this.hasBegun = true;
    this.#connection.functionRounds.noteArrival(message, this.#isToFunction);
    const errors = super.apply(engine, message);
    if (!errors.length) this.#connection.faults.forgive(message);
    return errors;
  }

  protected override report(engine: Engine, error: A2uiError, message?: unknown): void {
    this.#connection.blame(message, () => super.report(engine, error, message));
  }

  protected override markFailed(engine: Engine, surfaceId: string): void {
    super.markFailed(engine, surfaceId);
    if (surfaceId && !engine.surfaces.has(surfaceId)) this.#connection.observer?.onNothingToShow();
  }

  protected override settle(): void {
    super.settle();
    this.#connection.sendFaultsSoon();
  }

  #receive(input: Input, isReplay: boolean): void {
    if (this.#signal.aborted) return;
    for (const message of readInput(input, this.limits))
      this.add(isReplay ? this.#withoutRepeat(message) : [message]);
  }

  /** Going on with the surface keeps what the person has typed in it. */
  #withoutRepeat(message: unknown): unknown[] {
    const settings = getOwn(message, 'createSurface');
    const surface = settings && this.#connection.surface(surfaceIdOf(message));
    if (!surface) return [message];
    const isSame =
      getOwn(settings, 'catalogId') === surface.settings.catalogId &&
      !getOwn(settings, 'components');
    return isSame
      ? []
      : [{version: surface.settings.version, deleteSurface: {surfaceId: surface.id}}, message];
  }

  #say(text: string, id = ''): void {
    if (!text || this.#signal.aborted) return;
    this.hasBegun = true;
    const before = this.#lastText.id === id ? this.#lastText.length : 0;
    this.#lastText = {id, length: before + text.length};
    if (before <= this.limits.text && this.#lastText.length > this.limits.text)
      this.add([overLimit(this.limits, 'text', "The agent's text is too long")]);
    if (this.#lastText.length > this.limits.text) return;
    const detail: AgentText = {id: `${this.#number}:${id}`, text};
    this.#connection.host.dispatchEvent(
      new CustomEvent('a2ui-text', {detail, bubbles: true, composed: true}),
    );
  }

  async #readAnyFraming(source: Source): Promise<void> {
    const id = `source-${++this.#sourceCount}`;
    const isPage =
      'headers' in source && source.headers.get('content-type')?.startsWith('text/html');
    await this.read(
      source,
      this.#signal,
      isPage ? refusePage : readModelText,
      isPage ? undefined : (text) => this.#say(text, id),
    );
  }
}
