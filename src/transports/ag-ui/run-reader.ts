import {equal, getOwn, type JsonObject} from '../../util/json.js';
import type {Inbox} from '../transport.js';
import {objectsAt, stringAt} from '../wire.js';
import {ACTIVITY_TYPE, type ActivityReader} from './activities.js';
import {type Interrupt, readInterrupts, readLangGraphInterrupt} from './interrupts/interrupt.js';
import {Words} from './words.js';

interface RunReaderOptions {
  inbox: Inbox;
  activities: ActivityReader;
  /** The messages that the run starts from. */
  thread: readonly JsonObject[];
}

/** A server may send these before it has looked at the request. */
const NO_PROGRESS = /^(RUN_STARTED|RUN_ERROR|STEP_\w+|\w+_SNAPSHOT|RAW)$/;

const isAssistants = ({role}: JsonObject): boolean => role === 'assistant';

/** Where the last words of the person that both lists have stand in each. */
function lastSharedTurn(
  snapshot: readonly JsonObject[],
  thread: readonly JsonObject[],
): {inSnapshot: number; inThread: number} | undefined {
  for (const [inSnapshot, message] of [...snapshot.entries()].reverse()) {
    if (message.role !== 'user') continue;
    const byId = thread.findLastIndex(({id}) => id === message.id);
    const inThread =
      byId >= 0
        ? byId
        : thread.findLastIndex(
            ({role, content}) => role === 'user' && equal(content, message.content),
          );
    if (inThread >= 0) return {inSnapshot, inThread};
  }
  return undefined;
}

/** Hands what the person should see of one run's events to an inbox, and notes how the run ends. */
export class RunReader {
  /** What the agent waits for, now that the run has ended. */
  interrupts: Interrupt[] = [];
  hasEvents = false;
  readonly #options: RunReaderOptions;
  readonly #words: Words;
  #failure: Error | undefined;
  #isFinished = false;
  #hasProgress = false;

  constructor(options: RunReaderOptions) {
    this.#options = options;
    this.#words = new Words(options.inbox);
  }

  /** The run has ended in an error, with no sign that the agent had accepted it. */
  get isRefused(): boolean {
    return this.#failure !== undefined && !this.#hasProgress;
  }

  read(event: JsonObject): void {
    this.hasEvents = true;
    this.#hasProgress ||= !NO_PROGRESS.test(String(event.type));
    switch (event.type) {
      case 'RUN_STARTED':
        // One stream may hold several runs.
        this.#isFinished = false;
        this.interrupts = [];
        break;
      case 'TEXT_MESSAGE_START':
      case 'TEXT_MESSAGE_CONTENT':
      case 'TEXT_MESSAGE_CHUNK':
        this.#words.readEvent(event);
        break;
      case 'ACTIVITY_SNAPSHOT':
      case 'ACTIVITY_DELTA':
        if (event.activityType === ACTIVITY_TYPE) this.#options.activities.readEvent(event);
        break;
      case 'MESSAGES_SNAPSHOT':
        this.#readSnapshot(objectsAt(event, 'messages'));
        break;
      case 'CUSTOM':
        if (!this.interrupts.length) this.interrupts = readLangGraphInterrupt(event);
        break;
      case 'RUN_FINISHED':
        this.#finish(event);
        break;
      case 'RUN_ERROR':
        this.#failure = new Error(
          `The run failed: ${stringAt(event, 'message') ?? 'it gave no cause.'}`,
        );
        break;
    }
  }

  throwIfRunFailed(): void {
    if (this.#failure) throw this.#failure;
    if (!this.#isFinished) throw new Error('The stream ended before the run did.');
  }

  #finish({outcome}: JsonObject): void {
    this.#isFinished = true;
    const type = getOwn(outcome, 'type');
    if (type === 'interrupt') this.interrupts = readInterrupts(outcome);
    if (type === 'cancelled') {
      this.#failure ??= new DOMException('The run was cancelled.', 'AbortError');
    }
  }

  /** A snapshot has the whole thread. The answer is what follows the person's last words. */
  #readSnapshot(messages: JsonObject[]): void {
    const {thread, activities} = this.#options;
    const shared = lastSharedTurn(messages, thread);
    const start = shared ? shared.inSnapshot + 1 : 0;
    const earlier = shared ? thread.slice(shared.inThread + 1).filter(isAssistants) : [];
    const showNewWords = this.#words.snapshotReader(messages, earlier);
    const contents = new Map(thread.map(({id, content}) => [id, content]));
    for (const [index, message] of messages.entries()) {
      const isOfAnswer = index >= start;
      if (message.activityType === ACTIVITY_TYPE) activities.readMessage(message, {isOfAnswer});
      const isNew = isOfAnswer && contents.get(message.id) !== message.content;
      if (isNew && isAssistants(message)) showNewWords(message);
    }
  }
}
