import type {AgentDelivery} from '../../protocol/a2a-metadata.js';
import {NotSentError, RefusedError} from '../../protocol/outcome.js';
import {getOwn, isObject, type JsonObject, type Value} from '../../util/json.js';
import type {Inbox, Turn} from '../transport.js';
import {objectsAt, stringAt} from '../wire.js';
import {AnswerWriter} from './answer-writer.js';
import {outcomeIn} from './delivery.js';
import {a2aLabel} from './labels.js';
import {PartReader} from './part-reader.js';
import {a2uiIn, partsForPerson, wordsOf} from './parts.js';
import type {A2aSession} from './session.js';

const WAITING_STATES = ['input-required', 'auth-required'];
const RUNNING_STATES = ['submitted', 'working'];
const EVENT_KEYS = ['task', 'message', 'statusUpdate', 'artifactUpdate'];

/** A2A 1.0 puts an event under a key that names its kind. In 0.3 the result is the event. */
function eventOf(result: Value): Value {
  return EVENT_KEYS.map((key) => getOwn(result, key)).find(isObject) ?? result;
}

export const isSnapshot = (result: Value): boolean => stringAt(eventOf(result), 'id') !== undefined;

/** The state as 0.3 spells it: `TASK_STATE_INPUT_REQUIRED` becomes `input-required`. */
function stateOf(status: Value): string {
  const state = stringAt(status, 'state') ?? '';
  const spelled = state.replace('TASK_STATE_', '').replace('_', '-').toLowerCase();
  return spelled === 'cancelled' ? 'canceled' : spelled;
}

/** Follows a task through the results of one turn, in A2A 1.0 or 0.3, and updates the session. */
export class ResultReader {
  taskId: string | undefined;
  hasResult = false;
  /** It is empty while there is no task to wait for. */
  #state = '';
  /** The message of the latest status, as far as it is for the person. */
  #statusParts: JsonObject[] = [];
  #outcome: AgentDelivery['outcome'] | undefined;
  /** The task has said that it is working, or has made something. */
  #hasWorked = false;
  readonly #session: A2aSession;
  readonly #parts: PartReader;
  readonly #writer: AnswerWriter;
  readonly #turn: Turn;
  /** The waiting task that this turn's message named, if there was one. */
  readonly #resumedTaskId: string | undefined;

  constructor(session: A2aSession, inbox: Inbox, {turn, isOurs}: {turn: Turn; isOurs: boolean}) {
    this.#session = session;
    this.#writer = new AnswerWriter(inbox, {isVerbatim: isOurs});
    this.#parts = new PartReader(this.#writer, session.task?.seen);
    this.#turn = turn;
    this.#resumedTaskId = session.task?.id;
    this.taskId = session.task?.id;
  }

  get isRunning(): boolean {
    return RUNNING_STATES.includes(this.#state);
  }

  get needsSignIn(): boolean {
    return this.#state === 'auth-required';
  }

  /** Nothing more will come. Throws the reason if the turn was not answered. */
  finish(): void {
    this.#writer.flush();
    const isExplained = wordsOf(this.#statusParts) || this.#statusParts.some(a2uiIn);
    if (this.needsSignIn && !isExplained) {
      const text = a2aLabel(this.#turn.locale, 'signInNeeded');
      this.#writer.append([{text}], {kind: 'closing', name: ''});
    }
    const failure = this.#failure();
    if (failure) throw failure;
  }

  read(result: Value): void {
    const event = eventOf(result);
    if (!isObject(event)) return;
    this.hasResult = true;
    this.#session.contextId = stringAt(event, 'contextId') ?? this.#session.contextId;
    if (event.parts) {
      // A message outside a task is a whole answer, whatever the task last said.
      this.#stopWaiting();
      this.#outcome = outcomeIn(event);
      this.#parts.readMessage(event);
      return;
    }
    this.#followTask(stringAt(event, 'taskId') ?? stringAt(event, 'id'));
    if (!isObject(event.artifact)) this.#readTask(event);
    else if (event.append === true) this.#parts.appendToArtifact(event.artifact);
    else this.#parts.readArtifact(event.artifact, {isInSnapshot: false});
    const hasArtifact = isObject(event.artifact) || objectsAt(event, 'artifacts').length > 0;
    this.#hasWorked ||= hasArtifact || this.#state === 'working';
  }

  /** Notes what a waiting task has shown, so that the turn which resumes it repeats nothing. */
  saveSeen(): void {
    const {task} = this.#session;
    if (task && task.id === this.taskId) task.seen = this.#parts.seen;
  }

  #failure(): Error | undefined {
    if (this.#outcome === 'refused') return new RefusedError();
    if (this.#outcome === 'unknown') return new Error('The agent cannot tell whether it acted.');
    const cause = wordsOf(this.#statusParts);
    const ending = cause ? `: ${cause}` : '.';
    if (this.#state === 'canceled') return new Error(`The agent's task was cancelled${ending}`);
    if (this.#state === 'failed') return new Error(`The agent's task failed${ending}`);
    if (this.#state !== 'rejected') return undefined;
    // An agent may also reject a task that it has begun.
    const Failure = this.#hasWorked ? Error : NotSentError;
    return new Failure(`The agent's task was rejected${ending}`);
  }

  #stopWaiting(): void {
    if (this.isRunning) this.#state = '';
  }

  #followTask(id: string | undefined): void {
    if (!id) return;
    if (this.taskId && id !== this.taskId) this.#parts.forgetSeen();
    this.taskId = id;
  }

  /** Reads a status update, or the snapshot of a whole task. */
  #readTask(event: JsonObject): void {
    const state = stateOf(event.status);
    if (state !== this.#state) this.#statusParts = [];
    this.#state = state;
    const statusMessage = getOwn(event.status, 'message');
    const isStatusMessage = ({messageId}: JsonObject): boolean =>
      messageId !== undefined && messageId === getOwn(statusMessage, 'messageId');

    // The history up to our own message belongs to earlier turns.
    const history = objectsAt(event, 'history');
    const answerStart = history.findIndex(({messageId}) => messageId === this.#turn.id) + 1;
    for (const message of history.slice(answerStart)) {
      if (!isStatusMessage(message)) this.#parts.readMessage(message);
    }
    for (const artifact of objectsAt(event, 'artifacts')) {
      this.#parts.readArtifact(artifact, {isInSnapshot: true});
    }
    // A task that was just resumed still has its status from the turn before.
    const isOldStatus = history.slice(0, answerStart).some(isStatusMessage);
    if (isObject(statusMessage) && !isOldStatus) {
      this.#readStatusMessage(statusMessage, event.metadata);
    }

    this.#updateWaitingTask();
    if (event.final === true) this.#stopWaiting();
  }

  /** The words of a failed status are often an exception, unless our executor wrote them. */
  #readStatusMessage(message: JsonObject, metadata: Value): void {
    this.#outcome = outcomeIn(message);
    this.#statusParts = partsForPerson(message);
    const hidesWords = this.#state === 'failed' && !this.#outcome;
    this.#parts.readMessage(message, {isClosing: !this.isRunning, metadata, hidesWords});
  }

  #updateWaitingTask(): void {
    const session = this.#session;
    if (this.taskId && WAITING_STATES.includes(this.#state)) {
      session.task = {id: this.taskId, seen: {messageIds: [], artifacts: []}};
      return;
    }
    // Turns may overlap, and a task that another turn left waiting must stay.
    const waitingId = session.task?.id;
    const isOfThisTurn = waitingId === this.taskId || waitingId === this.#resumedTaskId;
    if (isOfThisTurn) delete session.task;
  }
}
