import type {Agent, Channel, FaultCause} from '../engine/channel.js';
import {dataModelsOf} from '../engine/metadata.js';
import type {Surface} from '../engine/surface.js';
import {causeOf, Fault} from '../protocol/errors.js';
import type {Reply} from '../protocol/messages.js';
import type {JsonObject} from '../util/json.js';
import {Answer} from './answer.js';
import {describeClient} from './client.js';
import {FunctionRounds} from './function-rounds.js';
import {HeldFaults, type SpelledReply} from './held-faults.js';
import {untilAborted} from './read-source.js';
import type {Receiver} from './receiver.js';
import type {Client, Inbox, Transport} from './transport.js';
import {isAbort, isAbortedWait, TurnQueue} from './turn-queue.js';

/** How a chat follows what goes on. */
export interface ConnectionObserver {
  onAction(reply: Reply): void;
  /** `isBusy` may have changed. */
  onChange(): void;
  /** An answer failed after it had begun. */
  onBrokenAnswer(): void;
  /** Its messages were rejected before there was a surface that could say so. */
  onNothingToShow(): void;
}

interface TurnContent {
  readonly text?: string;
  readonly replies: readonly SpelledReply[];
  readonly dataModel?: JsonObject;
}

type ReadAnswer = (inbox: Inbox) => Promise<void>;

/** Between two things that the person sends, so that two programs cannot keep each other busy. */
const MOST_ERROR_TURNS = 3;
const MOST_ERRORS_PER_TURN = 5;

const isAboutFunction = (reply: Reply): boolean => !('action' in reply || 'error' in reply);

/** Joins one element to one transport: it sends turns in order, and applies the answers. */
export class Connection implements Agent {
  readonly transport: Transport;
  observer: ConnectionObserver | undefined;
  /** Announces no catalog, so that the agent answers in words. */
  isTextOnly = false;
  readonly #receiver: Receiver;
  readonly #channel: Channel;
  readonly #faults = new HeldFaults();
  readonly #functionRounds = new FunctionRounds();
  readonly #turns = new TurnQueue(() => this.observer?.onChange());
  readonly #lifetime = new AbortController();
  #presence: AbortSignal | undefined;
  #errorTurns = 0;

  constructor(receiver: Receiver, transport: Transport) {
    if (typeof transport.send !== 'function') {
      throw new TypeError('A transport is an object with a send method, such as a2a(url) gives.');
    }
    this.transport = transport;
    this.#receiver = receiver;
    this.#channel = receiver.openChannel(this);
  }

  get isBusy(): boolean {
    return this.#turns.size > 0;
  }

  /** The element is on the page until `presence` aborts. */
  open(presence: AbortSignal): void {
    if (presence === this.#presence) return;
    this.#presence = presence;
    const signal = AbortSignal.any([presence, this.#lifetime.signal]);
    signal.addEventListener('abort', () => this.stop());
    const receive = (read: ReadAnswer): Promise<void> => this.#receiveUnasked(read, signal);
    this.transport.open?.({...this.#client(signal), receive});
  }

  close(): void {
    this.#lifetime.abort();
    this.stop();
  }

  /** Aborts the turns that are under way or waiting. */
  stop(): void {
    this.#turns.abortAll();
  }

  /** Forgets the conversation so far. */
  reset(): void {
    this.stop();
    this.#faults.clear();
  }

  say(text: string, signal?: AbortSignal): Promise<void> {
    return this.#sendTurn({text, replies: [], dataModel: this.#beginPersonsTurn()}, signal);
  }

  async send(message: JsonObject, reply: Reply): Promise<void> {
    const replies = [{message, reply}];
    if ('action' in reply) {
      this.observer?.onAction(reply);
      await this.#sendTurn({replies, dataModel: this.#beginPersonsTurn()});
    } else {
      this.#functionRounds.admit(this.#turns.size);
      await this.#sendTurn({replies});
    }
  }

  report(message: JsonObject, reply: Reply, cause: FaultCause): void {
    if (!('error' in reply)) return;
    if (cause.channel === this.#channel) {
      // What could not be read has no version, so it is reported in the one that was used last.
      const latest = cause.message instanceof Fault ? this.#surfaces().at(-1) : undefined;
      this.#faults.hold({message: latest?.spell(reply) ?? message, reply}, cause.message);
    } else if (this.#surface(reply.error.surfaceId)?.channel === this.#channel) {
      // A fault in a surface that the page itself passed in is not the agent's.
      this.#faults.hold({message, reply});
      this.#sendFaultsSoon();
    }
  }

  #surfaces(): Surface[] {
    return [...this.#receiver.core.surfaces.values()].filter(({agent}) => agent === this);
  }

  #surface(id: string): Surface | undefined {
    const surface = this.#receiver.core.surfaces.get(id);
    return surface?.agent === this ? surface : undefined;
  }

  #client(signal: AbortSignal): Client {
    const hasSurface = (id: string): boolean => this.#surface(id) !== undefined;
    return describeClient(this.#receiver.core, {signal, isTextOnly: this.isTextOnly, hasSurface});
  }

  /** Returns the data models that go with it. */
  #beginPersonsTurn(): JsonObject {
    const dataModel = dataModelsOf(this.#receiver.core, this);
    for (const {settings, data} of this.#surfaces()) {
      if (settings.sendDataModel) data.markSent([[]]);
    }
    this.#errorTurns = 0;
    this.#functionRounds.reset();
    return dataModel;
  }

  /** Waits a task, for the faults that show while drawing. */
  #sendFaultsSoon(): void {
    setTimeout(() => this.#sendFaults());
  }

  async #sendFaults(): Promise<void> {
    // The answer that is under way may mend them, and it calls again when it ends.
    if (this.isBusy) return;
    const replies = this.#faults.take().slice(-MOST_ERRORS_PER_TURN);
    const isGone = this.#presence?.aborted || this.#lifetime.signal.aborted;
    if (!replies.length || isGone || this.#errorTurns >= MOST_ERROR_TURNS) return;
    this.#errorTurns++;
    try {
      await this.#sendTurn({replies});
    } catch (error) {
      if (isAbort(error) || isAbortedWait(error)) return;
      const message = `An error report was not sent: ${causeOf(error)}`;
      const cause = {channel: this.#channel};
      this.#receiver.core.report({code: 'SEND_FAILED', surfaceId: '', path: '', message}, cause);
    }
  }

  async #sendTurn(content: TurnContent, callerSignal?: AbortSignal): Promise<void> {
    if (this.#lifetime.signal.aborted) throw new Error('Its transport is no longer in use.');
    const {text, dataModel = {}} = content;
    const messages = content.replies.map(({message}) => message);
    const replies = content.replies.map(({reply}) => reply);
    await this.#turns.add((signal, release) => {
      const turn = {...this.#client(signal), text, messages, replies, dataModel, release};
      const answer = this.#newAnswer(signal, {isToFunction: replies.some(isAboutFunction)});
      return this.#receiveAnswer(answer, (inbox) => this.transport.send(turn, inbox), signal);
    }, callerSignal);
  }

  #newAnswer(signal: AbortSignal, {isToFunction}: {isToFunction: boolean}): Answer {
    return new Answer({
      receiver: this.#receiver,
      channel: this.#channel,
      signal,
      surface: (id) => this.#surface(id),
      onArrival: (message) => this.#functionRounds.noteArrival(message, isToFunction),
      onApplied: (message) => this.#faults.forgive(message),
      onNothingToShow: () => this.observer?.onNothingToShow(),
      onSettled: () => this.#sendFaultsSoon(),
    });
  }

  /** Rejects only if nothing came. A turn that was answered in part must not be sent again. */
  async #receiveAnswer(answer: Answer, read: ReadAnswer, signal: AbortSignal): Promise<void> {
    try {
      await this.#readToEnd(answer, read, signal);
    } catch (error) {
      if (!answer.hasBegun) {
        answer.abandon();
        throw error;
      }
      if (signal.aborted || isAbort(error)) {
        answer.abandon();
      } else {
        answer.fail(error, 'The answer broke off');
        this.observer?.onBrokenAnswer();
      }
    }
  }

  async #receiveUnasked(read: ReadAnswer, signal: AbortSignal): Promise<void> {
    const answer = this.#newAnswer(signal, {isToFunction: false});
    try {
      await this.#readToEnd(answer, read, signal);
    } catch (error) {
      if (signal.aborted || isAbort(error)) answer.abandon();
      else answer.fail(error, 'Receiving from the agent failed');
      throw error;
    }
  }

  async #readToEnd(answer: Answer, read: ReadAnswer, signal: AbortSignal): Promise<void> {
    try {
      await untilAborted(async () => read(answer.inbox), signal);
      answer.end();
    } catch (error) {
      // The agent had no chance to put these right.
      if (answer.hasBegun) this.#faults.clear();
      throw error;
    }
  }
}
