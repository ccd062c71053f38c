import type {AgentDelivery} from '../../protocol/a2a-metadata.js';
import {NotSentError} from '../../protocol/outcome.js';
import {getOwn, isObject, type JsonObject, type Value} from '../../util/json.js';
import type {Inbox} from '../transport.js';
import {objectsAt, stringAt} from '../wire.js';
import {outcomeIn} from './delivery.js';
import {PartReader} from './part-reader.js';
import type {A2aSession} from './session.js';

const FAILED_STATES = ['failed', 'rejected'];
const WAITING_STATES = ['input-required', 'auth-required'];
const RUNNING_STATES = ['submitted', 'working'];
const EVENT_KEYS = ['task', 'message', 'statusUpdate', 'artifactUpdate'];

/** A2A 1.0 puts an event under a key that names its kind. In 0.3 the result is the event. */
function eventOf(result: Value): Value {
  return EVENT_KEYS.map((key) => getOwn(result, key)).find(isObject) ?? result;
}

/** The state as 0.3 spells it: `TASK_STATE_INPUT_REQUIRED` becomes `input-required`. */
function stateOf(status: Value): string {
  const state = stringAt(status, 'state') ?? '';
  return state.replace('TASK_STATE_', '').replace('_', '-').toLowerCase();
}

/** Follows a task through the results of one turn, in A2A 1.0 or 0.3, and updates the session. */
export class ResultReader {
  taskId: string | undefined;
  hasResult = false;
  /** It is empty while there is no task to wait for. */
  #state = '';
  #failureText = '';
  #outcome: AgentDelivery['outcome'] | undefined;
  /** The task has said that it is working, or has made something. */
  #hasWorked = false;
  readonly #session: A2aSession;
  readonly #parts: PartReader;
  readonly #sentMessageId: string;
  /** The waiting task that this turn's message named, if there was one. */
  readonly #resumedTaskId: string | undefined;

  constructor(session: A2aSession, inbox: Inbox, sentMessageId: string) {
    this.#session = session;
    this.#parts = new PartReader(inbox, session.task?.seen);
    this.#sentMessageId = sentMessageId;
    this.#resumedTaskId = session.task?.id;
    this.taskId = session.task?.id;
  }

  get isRunning(): boolean {
    return RUNNING_STATES.includes(this.#state);
  }

  /** Why the turn was not answered, if it was not. */
  failure(): Error | undefined {
    if (this.#outcome === 'refused') return new NotSentError('The agent did not accept it.');
    if (this.#outcome === 'unknown') return new Error('The agent cannot tell whether it acted.');
    if (this.#state === 'canceled') return new Error("The agent's task was cancelled.");
    if (!this.#hasFailed) return undefined;
    const ending = this.#failureText ? `: ${this.#failureText}` : '.';
    if (this.#state === 'failed') return new Error(`The agent's task failed${ending}`);
    // An agent may also reject a task that it has begun.
    const Failure = this.#hasWorked ? Error : NotSentError;
    return new Failure(`The agent's task was rejected${ending}`);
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
    else this.#parts.replaceArtifact(event.artifact);
    const hasArtifact = isObject(event.artifact) || objectsAt(event, 'artifacts').length > 0;
    this.#hasWorked ||= hasArtifact || this.#state === 'working';
  }

  /** Notes what a waiting task has shown, so that the turn which resumes it repeats nothing. */
  end(): void {
    const {task} = this.#session;
    if (task && task.id === this.taskId) task.seen = this.#parts.seen;
  }

  get #hasFailed(): boolean {
    return FAILED_STATES.includes(this.#state);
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
    this.#state = stateOf(event.status);
    const statusMessage = getOwn(event.status, 'message');
    const isStatusMessage = ({messageId}: JsonObject): boolean =>
      messageId !== undefined && messageId === getOwn(statusMessage, 'messageId');

    // The history up to our own message belongs to earlier turns.
    const history = objectsAt(event, 'history');
    const answerStart = history.findIndex(({messageId}) => messageId === this.#sentMessageId) + 1;
    for (const message of history.slice(answerStart)) {
      if (!isStatusMessage(message)) this.#parts.readMessage(message);
    }
    for (const artifact of objectsAt(event, 'artifacts')) {
      this.#parts.readArtifactInSnapshot(artifact);
    }
    // A task that was just resumed still has its status from the turn before.
    const isOldStatus = history.slice(0, answerStart).some(isStatusMessage);
    if (isObject(statusMessage) && !isOldStatus) this.#readStatusMessage(statusMessage);

    this.#updateWaitingTask();
    if (event.final === true) this.#stopWaiting();
  }

  /** The words of a failed status are its cause, unless our executor wrote them for the person. */
  #readStatusMessage(message: JsonObject): void {
    const noteFailure = (text: string): void => {
      this.#failureText += text;
    };
    this.#outcome = outcomeIn(message);
    const isCause = this.#hasFailed && !this.#outcome;
    this.#parts.readMessage(message, isCause ? noteFailure : undefined);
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
