import {surfaceIdOf} from '../../protocol/envelope.js';
import {getOwn, type JsonObject, type Value} from '../../util/json.js';
import type {Client, Inbox} from '../transport.js';
import {objectsAt, stringAt} from '../wire.js';
import {applyPatch} from './json-patch.js';
import {difference} from './snapshot-difference.js';

const ACTIVITY_TYPE = 'a2ui-surface';
const NO_CAUSE = 'it gave no cause.';

/** The AG-UI message that carries A2UI. Later events, even of a later run, may change it. */
interface Activity {
  content: Value;
  /** The A2UI messages that the page has been given for it. */
  applied: JsonObject[];
}

/** By message id. */
export type Activities = Map<Value, Activity>;

/** Hands the words and the A2UI in the events of one run to an inbox. */
export class RunReader {
  readonly #activities: Activities;
  readonly #client: Client;
  readonly #inbox: Inbox;
  /** The ids of the activities that this run has written to. */
  readonly #changedIds = new Set<Value>();
  #textId: string | undefined;
  #failure: string | undefined;
  #isFinished = false;

  constructor(activities: Activities, client: Client, inbox: Inbox) {
    this.#activities = activities;
    this.#client = client;
    this.#inbox = inbox;
  }

  read(event: JsonObject): void {
    switch (event.type) {
      case 'TEXT_MESSAGE_CONTENT':
      case 'TEXT_MESSAGE_CHUNK':
        // Only the first chunk of a message has to name it.
        this.#textId = stringAt(event, 'messageId') ?? this.#textId;
        this.#inbox.text(stringAt(event, 'delta') ?? '', this.#textId);
        break;
      case 'RUN_FINISHED':
        this.#isFinished = true;
        break;
      case 'RUN_ERROR':
        this.#failure = stringAt(event, 'message') ?? NO_CAUSE;
        break;
      default:
        if (event.activityType === ACTIVITY_TYPE) this.#readActivity(event);
    }
  }

  throwIfRunFailed(): void {
    if (this.#failure) throw new Error(`The run failed: ${this.#failure}`);
    if (!this.#isFinished) throw new Error('The stream ended before the run did.');
  }

  throwIfSurfaceFailed(): void {
    for (const id of this.#changedIds) {
      const content = this.#activities.get(id)?.content;
      if (getOwn(content, 'status') !== 'failed') continue;
      const cause = stringAt(content, 'error') ?? NO_CAUSE;
      throw new Error(`The agent could not build its surface: ${cause}`);
    }
  }

  #readActivity(event: JsonObject): void {
    const id = event.messageId;
    const before = this.#activities.get(id);
    const isOnlyIfNew = event.type === 'ACTIVITY_SNAPSHOT' && event.replace === false;
    if (isOnlyIfNew && before) return;

    const content =
      event.type === 'ACTIVITY_DELTA'
        ? applyPatch(before?.content, objectsAt(event, 'patch'), this.#client.limits.messageSize)
        : event.content;
    const applied = this.#stillApplied(id);
    const hasMessages = Boolean(getOwn(content, 'a2ui_operations'));
    const messages = hasMessages ? objectsAt(content, 'a2ui_operations') : applied;
    this.#changedIds.add(id);
    this.#activities.set(id, {content, applied: messages});
    this.#inbox.messages(difference(applied, messages), {mayRecreate: true});
  }

  /** What an earlier run applied counts only if its surface has not been cleared since. */
  #stillApplied(id: Value): JsonObject[] {
    const applied = this.#activities.get(id)?.applied ?? [];
    if (this.#changedIds.has(id)) return applied;
    return applied.filter((message) => this.#client.hasSurface(surfaceIdOf(message)));
  }
}
