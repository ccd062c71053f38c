import {causeOf, Fault} from '../../protocol/errors.js';
import {NotSentError} from '../../protocol/outcome.js';
import type {Value} from '../../util/json.js';
import {asWords} from '../attachments.js';
import {asNotSent, eitherSignal} from '../endpoint.js';
import {untilAborted} from '../read-source.js';
import type {Inbox, Turn} from '../transport.js';
import {isAbort} from '../turn-queue.js';
import {AgentError} from './agent-error.js';
import type {Call} from './bindings/binding.js';
import type {Caller} from './caller.js';
import type {Peer} from './card.js';
import {readsDelivery} from './delivery.js';
import {isSnapshot, ResultReader} from './result-reader.js';
import type {A2aSession} from './session.js';

const POLL_MS = 1000;
const CANCEL_TIMEOUT_MS = 10_000;
/** The wait before each try at picking a stream up again. */
const RESUME_DELAYS_MS = [0, 500, 2000];
/** After a stream that has lasted this long, as up to a proxy's timeout, the tries start over. */
const STEADY_MS = 10_000;

interface Parties {
  readonly peer: Peer;
  readonly caller: Caller;
  readonly session: A2aSession;
}

const isTurnedAway = (error: unknown): boolean =>
  error instanceof AgentError || error instanceof NotSentError;

/** The calls of one turn: it sends the message, and follows the task until that stops. */
export class Exchange {
  readonly #turn: Turn;
  readonly #inbox: Inbox;
  readonly #parties: Parties;
  readonly #reader: ResultReader;

  constructor(turn: Turn, inbox: Inbox, parties: Parties) {
    this.#turn = turn;
    this.#inbox = inbox;
    this.#parties = parties;
    const isOurs = readsDelivery(parties.peer);
    this.#reader = new ResultReader(parties.session, inbox, {turn, isOurs});
  }

  async run(message: object): Promise<void> {
    const {signal} = this.#turn;
    const cancel = (): void => this.#cancelTask();
    signal.addEventListener('abort', cancel);
    try {
      if (this.#parties.peer.canStream) await this.#stream(message);
      else await this.#sendAndPoll(message);
    } catch (error) {
      throw this.#explain(error);
    } finally {
      signal.removeEventListener('abort', cancel);
      this.#reader.saveSeen();
    }
    this.#reader.finish();
    if (this.#reader.needsSignIn) this.#inbox.markNotDone();
  }

  async #sendAndPoll(message: object): Promise<void> {
    await this.#call({method: 'send', message});
    while (this.#runningTaskId) {
      await this.#wait(POLL_MS);
      await this.#call({method: 'get', taskId: this.#runningTaskId});
    }
  }

  async #stream(message: object): Promise<void> {
    try {
      await this.#call({method: 'stream', message});
      if (!this.#reader.isRunning) return;
      throw new Error("The stream ended while the agent's task was still under way.");
    } catch (error) {
      const isDrop = !(isTurnedAway(error) || error instanceof Fault || isAbort(error));
      if (!isDrop || !(await this.#resume())) throw error;
    }
  }

  /** Picks up a task whose stream has dropped. Says whether it was followed to its end. */
  async #resume(): Promise<boolean> {
    const taskId = this.#runningTaskId;
    if (!taskId) return false;
    for (let tries = 0; tries < RESUME_DELAYS_MS.length; tries++) {
      await this.#wait(RESUME_DELAYS_MS[tries]);
      const start = Date.now();
      try {
        await this.#subscribe(taskId);
      } catch (error) {
        // A task that has ended in the meantime cannot be subscribed to.
        if (isTurnedAway(error) && !(await this.#catchUp(taskId))) return false;
      }
      if (!this.#reader.isRunning) return true;
      if (Date.now() - start > STEADY_MS) tries = -1;
    }
    return false;
  }

  async #subscribe(taskId: string): Promise<void> {
    const {caller, peer} = this.#parties;
    const response = await caller.open({method: 'subscribe', taskId}, this.#turn.signal);
    // Only from 1.0 on must a subscription start with the task as it stands.
    if (peer.isLegacy && response.ok) await this.#catchUp(taskId);
    if (!this.#reader.isRunning) return response.body?.cancel();
    // A subscription stays open while its task waits for the person, but the turn is over by then.
    const over = new AbortController();
    const signal = eitherSignal(this.#turn.signal, over.signal);
    try {
      await caller.read(response, {...this.#turn, signal}, (result) => {
        this.#take(result);
        if (!this.#reader.isRunning) over.abort();
      });
    } catch (error) {
      if (!over.signal.aborted) throw error;
    }
  }

  /** Reads what the task has done so far. Says whether the agent told. */
  async #catchUp(taskId: string): Promise<boolean> {
    const {caller} = this.#parties;
    try {
      const response = await caller.open({method: 'get', taskId}, this.#turn.signal);
      await caller.read(response, this.#turn, (result) => {
        if (isSnapshot(result)) this.#take(result);
      });
      return true;
    } catch {
      return false;
    }
  }

  /** No one waits for this: the task may have ended, and many agents cannot cancel. */
  #cancelTask(): void {
    const taskId = this.#runningTaskId;
    if (!taskId) return;
    this.#parties.caller
      .open({method: 'cancel', taskId}, AbortSignal.timeout(CANCEL_TIMEOUT_MS))
      .then((response) => response.body?.cancel())
      .catch(() => {});
  }

  get #runningTaskId(): string | undefined {
    return this.#reader.isRunning ? this.#reader.taskId : undefined;
  }

  async #call(call: Call): Promise<void> {
    const {caller} = this.#parties;
    const response = await caller.open(call, this.#turn.signal);
    await caller.read(response, this.#turn, (result) => this.#take(result));
  }

  #take(result: Value): void {
    const {session, peer} = this.#parties;
    this.#reader.read(result);
    // The next turn needs the context's id, and must not name a task that this turn is resuming.
    const mayStartNextTurn = session.contextId && !session.task;
    // The next turn tells our executor whether this answer has arrived whole, so it waits.
    if (mayStartNextTurn && !readsDelivery(peer)) this.#turn.release();
  }

  /** Tells the person why the agent refused, and gives the error with which the turn ends. */
  #explain(error: unknown): unknown {
    // The agent may have lost the task, and a retry that named it would fail for ever.
    if (error instanceof AgentError) delete this.#parties.session.task;
    // Once the agent has begun, a refusal is of a later request, such as a poll.
    if (this.#reader.hasResult) {
      return error instanceof NotSentError ? new Error(causeOf(error), {cause: error}) : error;
    }
    if (!(error instanceof AgentError && error.isRefusal)) return error;
    this.#inbox.text(asWords(error.reason));
    return asNotSent(error);
  }

  #wait(ms: number): Promise<void> {
    return untilAborted(() => new Promise((resolve) => setTimeout(resolve, ms)), this.#turn.signal);
  }
}
