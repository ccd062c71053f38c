import type {Agent, Channel, FaultCause, SubmittedAction} from '../engine/channel.js';
import {dataModelsOf} from '../engine/metadata.js';
import type {Surface} from '../engine/surface.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import {Fault} from '../protocol/errors.js';
import type {Reply} from '../protocol/messages.js';
import {describeFailure, failureOf, NotSentError, type SendResult} from '../protocol/outcome.js';
import type {JsonObject} from '../util/json.js';
import {randomId} from '../util/random-id.js';
import {Answer, type AnswerObserver} from './answer.js';
import {describeClient} from './client.js';
import {FunctionRounds} from './function-rounds.js';
import {HeldFaults} from './held-faults.js';
import {OpenTurns, type TurnContent} from './open-turns.js';
import {untilAborted} from './read-source.js';
import type {Receiver} from './receiver.js';
import type {Client, Inbox, Transport, Turn} from './transport.js';
import {isAbort, TurnQueue} from './turn-queue.js';

/** How a chat follows what goes on. */
export interface ConnectionObserver extends AnswerObserver {
  /** A try at one of the person's turns has started. */
  onTurnStart(turn: TurnContent): void;
  onTurnEnd(turn: TurnContent, result: SendResult): void;
  /** `isBusy` may have changed. */
  onChange(): void;
  /** What came outside any of the person's turns has broken off. */
  onBrokenAnswer(): void;
}

type ReadAnswer = (inbox: Inbox) => Promise<void>;

/** Between two things that the person sends, so that two programs cannot keep each other busy. */
const MOST_ERROR_TURNS = 3;
const MOST_ERRORS_PER_TURN = 5;
/** A link has no end of an answer. After a longer silence than this, one is taken to be over. */
const LONGEST_PAUSE_MS = 1200;

const isAboutFunction = (reply: Reply): boolean => !('action' in reply || 'error' in reply);

/** Joins one element to one transport: it sends turns in order, and applies the answers. */
export class Connection implements Agent {
  readonly transport: Transport;
  readonly openTurns = new OpenTurns();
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

  get answersByLink(): boolean {
    return this.transport.answersByLink ?? this.transport.open !== undefined;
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
    this.openTurns.clear();
  }

  submit({id, action, message}: SubmittedAction): Promise<SendResult> {
    return this.sendPersonsTurn({id, replies: [{message, reply: {action}}]});
  }

  async send(message: JsonObject, reply: Reply): Promise<void> {
    this.#functionRounds.admit(this.#turns.size);
    const result = await this.#sendOwnTurn([{message, reply}]);
    if (result.outcome !== 'answered' && !result.hasBegun) throw result.cause;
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
    return describeClient(this.#receiver.core, {
      signal,
      locale: this.#receiver.locale,
      isTextOnly: this.isTextOnly,
      hasSurface: (id) => this.#surface(id) !== undefined,
      surfaceIds: () => this.#surfaces().map(({id}) => id),
    });
  }

  /** The data of each surface with `sendDataModel` goes along, as it was at the first try. */
  async sendPersonsTurn(given: TurnContent, signal?: AbortSignal): Promise<SendResult> {
    const {id} = given;
    const [reply] = given.replies.map((each) => each.reply);
    const action = reply && 'action' in reply ? reply.action : undefined;
    const {core} = this.#receiver;
    const isRetry = this.openTurns.has(id);
    const dataModel = this.openTurns.open(id, () => {
      const shareable = dataModelsOf(core, this);
      return {shareable, sent: action ? dataModelsOf(core, this, action) : shareable};
    });
    const content = {...given, dataModel};
    // The surface that raised an action keeps track of that itself.
    const sharingIds = this.#surfaces()
      .filter((surface) => surface.settings.sendDataModel && surface.id !== action?.surfaceId)
      .map((surface) => surface.id);
    for (const surfaceId of sharingIds) {
      this.#surface(surfaceId)?.data.carry({
        id,
        row: undefined,
        paths: [[]],
        takesNextWrite: false,
      });
    }
    this.#errorTurns = 0;
    this.#functionRounds.reset();
    this.observer?.onTurnStart(content);
    const latest = await this.#sendTurn(content, {signal, isRetry});
    const isExplained = this.observer !== undefined && latest.hasBegun;
    const result = {...latest, isExplained, outcome: this.openTurns.close(id, latest.outcome)};
    for (const surfaceId of sharingIds) this.#surface(surfaceId)?.data.settle(id, result.outcome);
    this.#maskSession();
    this.observer?.onTurnEnd(content, result);
    return result;
  }

  /** An AG-UI thread may log an action's values, and it goes out again with each later turn. */
  #maskSession(): void {
    const {sentSecrets} = this.#receiver.core;
    if (sentSecrets.isEmpty) return;
    const {session} = this.transport;
    const masked = sentSecrets.maskIn(session);
    if (masked !== session) this.transport.session = masked;
  }

  /** Sends what the page has to say of its own accord: faults, function calls and results. */
  async #sendOwnTurn(replies: TurnContent['replies']): Promise<SendResult> {
    const result = await this.#sendTurn({id: randomId(), replies}, {isRetry: false});
    const isCut = result.outcome !== 'answered' && result.hasBegun;
    if (isCut) this.observer?.onBrokenAnswer();
    return result;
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
    const message = describeFailure('An error report', await this.#sendOwnTurn(replies));
    if (!message) return;
    const cause = {channel: this.#channel};
    this.#receiver.core.report({code: 'SEND_FAILED', surfaceId: '', path: '', message}, cause);
  }

  async #sendTurn(
    content: TurnContent,
    {signal: callerSignal, isRetry}: {signal?: AbortSignal; isRetry: boolean},
  ): Promise<SendResult> {
    if (this.#lifetime.signal.aborted) {
      return {outcome: 'notSent', cause: new NotSentError('Its transport is no longer in use.')};
    }
    const {id, text, dataModel = {}} = content;
    const messages = content.replies.map(({message}) => message);
    const replies = content.replies.map(({reply}) => reply);
    const isDelayed = isRetry || this.isBusy;
    return this.#turns.add((signal, release) => {
      const unanswered = this.openTurns.unanswered.filter((other) => other !== id);
      const turn: Omit<Turn, keyof Client> = {
        id,
        text,
        messages,
        replies,
        dataModel,
        unanswered,
        release,
        isDelayed,
        redraw: (changes) => this.#redraw(changes),
        dropFailures: (surfaceId) => this.#surface(surfaceId)?.submissions.forgetFailed(),
      };
      const answer = this.#newAnswer(signal, {
        id,
        isRetry,
        isToFunction: replies.some(isAboutFunction),
      });
      const read: ReadAnswer = (inbox) =>
        this.transport.send({...this.#client(signal), ...turn}, inbox);
      return this.#receive(answer, read, signal);
    }, callerSignal);
  }

  #redraw(messages: readonly JsonObject[]): void {
    const present = messages.filter((message) => this.#surface(surfaceIdOf(message)));
    this.#receiver.core.process(present, this.#channel);
  }

  #newAnswer(
    signal: AbortSignal,
    turn?: {id: string; isRetry: boolean; isToFunction: boolean},
  ): Answer {
    return new Answer({
      receiver: this.#receiver,
      channel: this.#channel,
      signal,
      // The first try may have brought a part of the same answer.
      arrival: {answers: turn?.id, mayRecreate: turn?.isRetry},
      reusesSurfaceIds: this.transport.reusesSurfaceIds === true,
      observer: () => this.observer,
      onArrival: (message) =>
        this.#functionRounds.noteArrival(message, turn?.isToFunction === true),
      onApplied: (message) => this.#faults.forgive(message),
      onSettled: () => this.#sendFaultsSoon(),
      onResume: (silence) => {
        if (turn || silence < LONGEST_PAUSE_MS) return;
        for (const {data} of this.#surfaces()) data.closeAnswers();
      },
    });
  }

  async #receive(answer: Answer, read: ReadAnswer, signal: AbortSignal): Promise<SendResult> {
    // Over a link the answer comes apart from its turn, and only a pause ends it.
    if (!this.answersByLink) answer.open();
    try {
      await untilAborted(async () => read(answer.inbox), signal);
      if (answer.isUnreadable) throw new Error('The answer holds neither words nor A2UI.');
      answer.end();
      if (answer.isTruncated) this.#faults.clear();
      const {isTruncated, hasBegun, isNotDone} = answer;
      return isTruncated
        ? {outcome: 'noAnswer', hasBegun}
        : {outcome: 'answered', hasBegun, isNotDone};
    } catch (cause) {
      const {hasBegun, isUnreadable} = answer;
      const outcome = failureOf(cause);
      const isStopped = signal.aborted || isAbort(cause);
      // The agent had no chance to put these right, and what is no A2UI is not its to mend.
      if (hasBegun || isUnreadable) this.#faults.clear();
      if (hasBegun && !isStopped && outcome === 'noAnswer') {
        answer.fail(cause, 'The answer broke off');
      } else answer.abandon();
      return {outcome, hasBegun, isStopped, cause};
    }
  }

  async #receiveUnasked(read: ReadAnswer, signal: AbortSignal): Promise<void> {
    const answer = this.#newAnswer(signal);
    try {
      await untilAborted(async () => read(answer.inbox), signal);
      answer.end();
    } catch (error) {
      if (answer.hasBegun) this.#faults.clear();
      if (signal.aborted || isAbort(error)) {
        answer.abandon();
      } else {
        answer.fail(error, 'Receiving from the agent failed');
        // A turn that is under way tells of its own end.
        if (answer.silence < LONGEST_PAUSE_MS && !this.isBusy) this.observer?.onBrokenAnswer();
      }
      throw error;
    }
  }
}
