import {surfaceIdOf} from '../../protocol/envelope.js';
import {getOwn, type JsonObject, type Value} from '../../util/json.js';
import type {Inbox, Turn} from '../transport.js';
import {objectsAt, stringAt} from '../wire.js';
import {applyPatch} from './json-patch.js';
import {difference, withoutRestatedData} from './snapshot-difference.js';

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
  readonly #turn: Turn;
  readonly #inbox: Inbox;
  /** The ids of the activities that this run has written to. */
  readonly #changedIds = new Set<Value>();
  /** Those of them for which it has given messages, and not only a status. */
  readonly #statedIds = new Set<Value>();
  #textId: string | undefined;
  #failure: string | undefined;
  #isFinished = false;

  constructor(activities: Activities, turn: Turn, inbox: Inbox) {
    this.#activities = activities;
    this.#turn = turn;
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
        ? applyPatch(before?.content, objectsAt(event, 'patch'), this.#turn.limits.messageSize)
        : event.content;
    const applied = this.#stillApplied(id);
    const hasMessages = Boolean(getOwn(content, 'a2ui_operations'));
    const messages = hasMessages ? objectsAt(content, 'a2ui_operations') : applied;
    const startsAnswer =
      hasMessages && event.type === 'ACTIVITY_SNAPSHOT' && !this.#statedIds.has(id);
    const inEffect = startsAnswer
      ? withoutRestatedData(applied, messages, this.#actingId())
      : applied;
    if (hasMessages) this.#statedIds.add(id);
    this.#changedIds.add(id);
    this.#activities.set(id, {content, applied: messages});
    this.#inbox.messages(difference(inEffect, messages), {mayRecreate: true});
  }

  /** The surface whose action this run answers, if it answers one. */
  #actingId(): string | undefined {
    const [reply] = this.#turn.replies;
    return reply && 'action' in reply ? reply.action.surfaceId : undefined;
  }

  /** What an earlier run applied counts only if its surface has not been cleared since. */
  #stillApplied(id: Value): JsonObject[] {
    const applied = this.#activities.get(id)?.applied ?? [];
    if (this.#changedIds.has(id)) return applied;
    return applied.filter((message) => this.#turn.hasSurface(surfaceIdOf(message)));
  }
}
