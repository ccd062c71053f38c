import {surfaceIdOf} from '../../protocol/envelope.js';
import {equal, getOwn, type JsonObject, type Value} from '../../util/json.js';
import type {Inbox, Turn} from '../transport.js';
import {objectsAt, stringAt} from '../wire.js';
import {patchIfItFits} from './json-patch.js';
import {difference, withoutRestatedData} from './snapshot-difference.js';

export const ACTIVITY_TYPE = 'a2ui-surface';
/** The version of A2UI that the middleware writes. */
export const VERSION = 'v0.9';

/** The AG-UI message that carries A2UI. Later events, even of a later run, may change it. */
interface Activity {
  content: Value;
  /** The A2UI messages that the page has been given for it. */
  applied: JsonObject[];
}

/** By message id. */
export type Activities = Map<Value, Activity>;

const operationsOf = (content: Value): JsonObject[] => objectsAt(content, 'a2ui_operations');

/** This is a stored format. */
export function saveActivities(activities: Activities): JsonObject[] {
  return [...activities].map(([id = null, {content = null}]) => ({id, content}));
}

export function restoreActivities(saved: JsonObject[]): Activities {
  return new Map(saved.map(({id, content}) => [id, {content, applied: operationsOf(content)}]));
}

function causeIn(content: Value): string {
  const rejections = objectsAt(content, 'errors').flatMap(
    (each) => stringAt(each, 'message') ?? [],
  );
  return stringAt(content, 'error') ?? (rejections.join('; ') || 'it gave no cause.');
}

/** Hands the A2UI in the activities of one run to an inbox. */
export class ActivityReader {
  readonly #activities: Activities;
  readonly #turn: Turn;
  readonly #inbox: Inbox;
  /** The ids of the activities that this run has written to. */
  readonly #changedIds = new Set<Value>();
  /** Those of them for which it has given messages, and not only a status. */
  readonly #statedIds = new Set<Value>();

  constructor(activities: Activities, turn: Turn, inbox: Inbox) {
    this.#activities = activities;
    this.#turn = turn;
    this.#inbox = inbox;
  }

  readEvent(event: JsonObject): void {
    const id = event.messageId;
    const before = this.#activities.get(id);
    if (event.type === 'ACTIVITY_DELTA') {
      const patch = objectsAt(event, 'patch');
      this.#apply(id, patchIfItFits(before?.content, patch, this.#turn.limits.messageSize));
    } else if (event.replace !== false || !before) {
      this.#apply(id, event.content, {restates: true});
    }
  }

  /** A message of a snapshot. One that the page never had shows only if it is part of the answer. */
  readMessage({id, content}: JsonObject, {isOfAnswer}: {isOfAnswer: boolean}): void {
    const before = this.#activities.get(id);
    if (before) {
      if (!equal(before.content, content)) this.#apply(id, content, {restates: true});
      return;
    }
    const isRenamed = [...this.#changedIds].some((other) => equal(this.#contentOf(other), content));
    if (isOfAnswer && !isRenamed) this.#apply(id, content);
    else this.#activities.set(id, {content, applied: operationsOf(content)});
  }

  /** The middleware says `retrying` of a tree that it rejects, even if no other try follows. */
  throwIfFailed(): void {
    const failures = this.#statedIds.size ? ['failed'] : ['failed', 'retrying'];
    for (const id of this.#changedIds) {
      const content = this.#contentOf(id);
      if (!failures.includes(stringAt(content, 'status') ?? '')) continue;
      throw new Error(`The agent could not build its surface: ${causeIn(content)}`);
    }
  }

  #contentOf(id: Value): Value {
    return this.#activities.get(id)?.content;
  }

  #apply(id: Value, content: Value, {restates = false} = {}): void {
    const applied = this.#stillApplied(id);
    const hasMessages = Boolean(getOwn(content, 'a2ui_operations'));
    const messages = hasMessages ? operationsOf(content) : applied;
    const startsAnswer = hasMessages && restates && !this.#statedIds.has(id);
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
