import {randomUUID} from 'node:crypto';
import {type AgentDelivery, DELIVERY_KEY} from '../../protocol/a2a-metadata.js';
import {type Ending, partsOf} from '../conversation/endings.js';
import {negotiateCatalog, type Offer} from '../conversation/negotiate.js';
import {sayingsFor} from '../conversation/sayings.js';
import type {LiveReply} from '../conversation/turn-request.js';
import {messagesOf, type Part} from '../parts.js';
import {extensionUri} from './agent-card.js';
import {mayBeSample, metadataOf} from './other-clients.js';
import {
  type A2aPart,
  type AgentMessage,
  agentMessage,
  artifactUpdate,
  type EventBus,
  newTask,
  type RequestContext,
  statusUpdate,
  TASK_STATES,
  toA2aParts,
} from './wire.js';

/** The SDK copies and stores the whole task for each event, so pieces are gathered for this long. */
const GATHER_MS = 40;

const FINAL_STATES: Record<Ending['kind'], number> = {
  answered: TASK_STATES.completed,
  refused: TASK_STATES.completed,
  unavailable: TASK_STATES.rejected,
  failed: TASK_STATES.failed,
  unknown: TASK_STATES.failed,
};

/** A text, or the messages between two texts. */
interface Artifact {
  readonly id: string;
  readonly isText: boolean;
  isStarted: boolean;
  isEnded: boolean;
  unsent: Part[];
}

function joined(pieces: readonly Part[]): Part {
  const messages = messagesOf(pieces);
  const text = pieces.map((piece) => ('text' in piece ? piece.text : '')).join('');
  return messages.length ? {messages} : {text};
}

/**
 * The answer to one request, in standard A2A. One that comes whole is a message, or else a task that
 * failed or was rejected. One that streams is a task, then pieces of its artifacts, then its status.
 * A client that may read only statuses gets both in the statuses of a task.
 */
export class A2aReply implements LiveReply {
  /** The SDK keeps a task in its own store. */
  readonly keepsCopy = true;
  readonly #request: RequestContext;
  readonly #bus: EventBus;
  readonly #extensions: string[];
  /** Those that may have more to send. */
  #artifacts: Artifact[] = [];
  readonly #usesStatuses: boolean;
  #hasTask = false;
  #timer: NodeJS.Timeout | undefined;

  constructor(request: RequestContext, bus: EventBus, offer: Offer) {
    const {context} = request;
    const {catalog, version} = negotiateCatalog(metadataOf(request), offer);
    const uri = extensionUri(version);
    if (catalog && context.requestedExtensions?.includes(uri)) context.addActivatedExtension(uri);
    this.#request = request;
    this.#bus = bus;
    this.#usesStatuses = mayBeSample(request);
    this.#extensions = catalog ? [uri] : [];
  }

  write(part: Part): void {
    const isText = 'text' in part;
    const last = this.#artifacts.at(-1);
    if (last?.isText === isText && !last.isEnded) {
      last.unsent.push(part);
    } else {
      if (last) last.isEnded = true;
      this.#artifacts.push({
        id: randomUUID(),
        isText,
        isStarted: false,
        isEnded: false,
        unsent: [part],
      });
    }
    if (!this.#timer) this.#publishGathered();
  }

  endText(): void {
    const last = this.#artifacts.at(-1);
    if (last?.isText) last.isEnded = true;
  }

  end(ending: Ending, isStopped: boolean): void {
    if (this.#hasTask) this.#endTask(ending, isStopped);
    else this.#answerWhole(ending);
    this.#bus.finished();
  }

  #answerWhole(ending: Ending): void {
    const {kind} = ending;
    const message = this.#messageOf(ending);
    const state = FINAL_STATES[kind];
    if (this.#usesStatuses) {
      this.#bus.publish(newTask(this.#request, TASK_STATES.working));
      this.#bus.publish(statusUpdate(this.#request, state, message));
    } else if (state === TASK_STATES.completed) {
      this.#bus.publish({kind: 'message', data: message});
    } else {
      this.#bus.publish(newTask(this.#request, state, message));
    }
  }

  #endTask(ending: Ending, isStopped: boolean): void {
    for (const part of 'parts' in ending ? ending.parts : []) {
      this.endText();
      this.write(part);
    }
    for (const artifact of this.#artifacts) artifact.isEnded = true;
    this.#publishGathered();
    clearTimeout(this.#timer);
    const failure = ending.kind === 'answered' ? undefined : this.#messageOf(ending);
    const ownState = failure ? TASK_STATES.failed : TASK_STATES.completed;
    const state = isStopped ? TASK_STATES.canceled : ownState;
    this.#bus.publish(statusUpdate(this.#request, state, failure));
  }

  #publishGathered(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const due = this.#artifacts.filter(({unsent}) => unsent.length);
    this.#artifacts = this.#artifacts.slice(-1);
    if (!due.length) return;
    if (!this.#hasTask) this.#bus.publish(newTask(this.#request, TASK_STATES.working));
    this.#hasTask = true;
    for (const artifact of due) this.#publishPiece(artifact);
    this.#timer = setTimeout(() => this.#publishGathered(), GATHER_MS);
  }

  #publishPiece(artifact: Artifact): void {
    const request = this.#request;
    const parts = this.#toA2a([joined(artifact.unsent.splice(0))]);
    if (this.#usesStatuses) {
      const message = agentMessage(request.contextId, parts, this.#extensions);
      this.#bus.publish(statusUpdate(request, TASK_STATES.working, message));
      return;
    }
    const content = {artifactId: artifact.id, parts, extensions: this.#extensions};
    const place = {append: artifact.isStarted, lastChunk: artifact.isEnded};
    artifact.isStarted = true;
    this.#bus.publish(artifactUpdate(request, content, place));
  }

  #toA2a(parts: readonly Part[]): A2aPart[] {
    return toA2aParts(parts, this.#request.context.requestedVersion);
  }

  #messageOf(ending: Ending): AgentMessage {
    const {contextId, userMessage} = this.#request;
    const {kind} = ending;
    const parts = this.#toA2a(partsOf(ending, sayingsFor(userMessage)));
    const message = agentMessage(contextId, parts, this.#extensions);
    if (kind === 'refused' || kind === 'unknown') {
      message.metadata = {[DELIVERY_KEY]: {outcome: kind} satisfies AgentDelivery};
    }
    return message;
  }
}
