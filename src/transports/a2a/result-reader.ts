import {equal, getOwn, isObject, type Json, type JsonObject, type Value} from '../../util/json.js';
import type {Inbox} from '../transport.js';
import {isA2uiType, objectsAt, stringAt} from '../wire.js';

/** What has been applied of one task, since its snapshots repeat all of it. */
type Seen = {messageIds: string[]; artifacts: [id: string, parts: JsonObject[]][]};

/** Where a conversation stands. `task` is there while the agent waits for the person's answer. */
export type A2aSession = {contextId?: string; task?: {id: string; seen: Seen}};

const FAILED = /^(failed|rejected)$/;
const WAITING = /^(input|auth)-required$/;
const RUNNING = /^(submitted|working)$/;
/** A status text that goes on in the middle of a sentence is the next piece of the one before. */
const CONTINUES = /^[\s\p{Ll}.,;:!?'’)]/u;

/** Applies the results of one request, in either generation's spelling, and nothing twice. */
export class ResultReader {
  taskId: string | undefined;
  #state = '';
  #failure = '';
  readonly #seenIds: Set<string>;
  readonly #seenParts: Map<string, JsonObject[]>;
  #textCount = 0;
  #lastStatus: {id: string; text: string} | undefined;
  readonly #artifactTexts = new Map<string, string>();
  readonly #session: A2aSession;
  readonly #inbox: Inbox;
  readonly #sentId: string;
  readonly #sentTaskId: string | undefined;

  constructor(session: A2aSession, inbox: Inbox, sentId: string) {
    this.#session = session;
    this.#inbox = inbox;
    this.#sentId = sentId;
    this.taskId = this.#sentTaskId = session.task?.id;
    this.#seenIds = new Set(session.task?.seen.messageIds);
    this.#seenParts = new Map(session.task?.seen.artifacts);
  }

  get isRunning(): boolean {
    return RUNNING.test(this.#state);
  }

  /** Why the task failed, if it did. */
  get failure(): string | undefined {
    return FAILED.test(this.#state)
      ? `The agent's task ${this.#state === 'failed' ? 'failed' : 'was rejected'}${this.#failure ? `: ${this.#failure}` : '.'}`
      : undefined;
  }

  /** Leaves what it has applied with a task that waits, for the request that takes it up again. */
  end(): void {
    const {task} = this.#session;
    if (task && task.id === this.taskId)
      task.seen = {messageIds: [...this.#seenIds], artifacts: [...this.#seenParts]};
  }

  read(result: Value): void {
    const event =
      ['task', 'message', 'statusUpdate', 'artifactUpdate']
        .map((key) => getOwn(result, key))
        .find(isObject) ?? result;
    if (!isObject(event)) return;
    this.#session.contextId = stringAt(event, 'contextId') ?? this.#session.contextId;
    // A message of its own is a whole answer, whatever the task last said.
    if (event.parts && this.isRunning) this.#state = '';
    if (event.parts) return this.#readMessage(event);

    const taskId = stringAt(event, 'taskId') ?? stringAt(event, 'id');
    if (this.taskId && taskId && taskId !== this.taskId)
      for (const seen of [this.#seenIds, this.#seenParts]) seen.clear();
    this.taskId = taskId ?? this.taskId;
    if (isObject(event.artifact)) return this.#readArtifact(event.artifact, event.append === true);

    const state = (stringAt(event.status, 'state') ?? '')
      .replace('TASK_STATE_', '')
      .replace('_', '-')
      .toLowerCase();
    const last = getOwn(event.status, 'message');
    const history = objectsAt(event, 'history');
    // What precedes our own message was the answer to an earlier one. A task that is taken up again still has its old status.
    const sentAt = history.findIndex(({messageId}) => messageId === this.#sentId);
    const isLast = ({messageId}: JsonObject): boolean =>
      messageId !== undefined && messageId === getOwn(last, 'messageId');
    this.#state = state;
    for (const message of history.slice(sentAt + 1))
      if (!isLast(message)) this.#readMessage(message);
    for (const artifact of objectsAt(event, 'artifacts')) this.#readArtifact(artifact, false, true);
    if (isObject(last) && !history.slice(0, sentAt + 1).some(isLast)) this.#readMessage(last, true);

    if (WAITING.test(state) && this.taskId)
      this.#session.task = {id: this.taskId, seen: {messageIds: [], artifacts: []}};
    else if (this.#session.task?.id === this.taskId || this.#session.task?.id === this.#sentTaskId)
      delete this.#session.task;
    if (event.final === true && this.isRunning) this.#state = '';
  }

  #readMessage(message: JsonObject, isStatus = false): void {
    const id = stringAt(message, 'messageId');
    if (/user$/i.test(stringAt(message, 'role') ?? '') || (id && this.#seenIds.has(id))) return;
    if (id) this.#seenIds.add(id);
    for (const part of objectsAt(message, 'parts')) {
      const text = stringAt(part, 'text');
      if (text && isStatus && FAILED.test(this.#state)) {
        this.#failure += text;
      } else if (text) {
        const before = this.#lastStatus;
        const goesOn = before && (CONTINUES.test(text) || /\s$/.test(before.text));
        this.#lastStatus = {id: goesOn ? before.id : String(++this.#textCount), text};
        this.#inbox.text(text, this.#lastStatus.id);
      } else {
        this.#readData(part);
      }
    }
  }

  /** Without `isAppended`, the parts are all that the artifact has, and those that are as before have been applied. */
  #readArtifact(artifact: JsonObject, isAppended: boolean, isSnapshot = false): void {
    const id = stringAt(artifact, 'artifactId') ?? '';
    const known = this.#seenParts.get(id) ?? [];
    this.#seenParts.set(id, known);
    const parts = objectsAt(artifact, 'parts');
    let fresh = parts;
    if (!isAppended) {
      const differs = parts.findIndex((part, index) => !equal(part, known[index]));
      fresh = differs < 0 ? [] : parts.slice(differs);
      if (differs < 0 && isSnapshot) return;
      const [before, now] = [stringAt(known[differs], 'text'), stringAt(fresh[0], 'text')];
      if (before && now?.startsWith(before)) fresh[0] = {text: now.slice(before.length)};
      else if (before) this.#artifactTexts.delete(id);
      known.length = 0;
    }
    for (const part of parts) known.push(part);
    this.#lastStatus = undefined;
    for (const part of fresh) {
      const text = stringAt(part, 'text');
      if (text && !this.#artifactTexts.has(id))
        this.#artifactTexts.set(id, String(++this.#textCount));
      if (text) this.#inbox.text(text, this.#artifactTexts.get(id));
      else this.#readData(part);
    }
  }

  #readData(part: JsonObject): void {
    if (
      ![getOwn(part.metadata, 'mimeType'), part.mediaType, part.mimeType].some(isA2uiType) ||
      part.data === undefined
    )
      return;
    // A2A 0.3 has only objects for data, so its SDKs wrap a list.
    const wrapped = getOwn(part.data, 'value');
    const data: Json = Array.isArray(wrapped) ? wrapped : part.data;
    this.#inbox.messages(typeof data === 'string' ? data : [data].flat());
  }
}
