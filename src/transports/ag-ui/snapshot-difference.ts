import {surfaceIdOf} from '../../protocol/envelope.js';
import {equal, type JsonObject} from '../../util/json.js';
import {type Keys, parsePath, toPointer} from '../../util/pointer.js';
import {stringAt} from '../wire.js';

/** A trail costs the square of its length, so deeper keys are not told apart. */
const LONGEST_TRAIL = 200;

/** What a message sets: a whole surface, its records, or a place in its data. */
function targetOf(message: JsonObject): Keys {
  const surfaceId = surfaceIdOf(message);
  if (message.updateDataModel) {
    const path = stringAt(message.updateDataModel, 'path') ?? '/';
    return [surfaceId, 'data', ...parsePath(path).keys];
  }
  return message.updateComponents ? [surfaceId, 'records'] : [surfaceId];
}

/** The pointers on the way to a target, with the target's own as the last. */
function trailTo(keys: Keys): string[] {
  return keys.slice(0, LONGEST_TRAIL).map((_, index) => toPointer(keys.slice(0, index + 1)));
}

/** The targets of the messages that will be applied. */
class Targets {
  readonly #exact = new Set<string>();
  readonly #withAncestors = new Set<string>();

  add(trail: string[]): void {
    this.#exact.add(trail[trail.length - 1]);
    for (const pointer of trail) this.#withAncestors.add(pointer);
  }

  overlaps(trail: string[]): boolean {
    const holdsOne = this.#withAncestors.has(trail[trail.length - 1]);
    return holdsOne || trail.some((pointer) => this.#exact.has(pointer));
  }
}

/** The new messages, and each old one whose effect an earlier message in the result would undo. */
function messagesToApply(
  before: readonly JsonObject[],
  after: readonly JsonObject[],
): JsonObject[] {
  // How often each message was applied before, by its JSON text.
  const counts = new Map<string, number>();
  for (const message of before) {
    const text = JSON.stringify(message);
    counts.set(text, (counts.get(text) ?? 0) + 1);
  }

  const targets = new Targets();
  const result: JsonObject[] = [];
  for (const message of after) {
    const text = JSON.stringify(message);
    const count = counts.get(text) ?? 0;
    const wasApplied = count > 0;
    if (wasApplied) counts.set(text, count - 1);
    const trail = trailTo(targetOf(message));
    if (wasApplied && !targets.overlaps(trail)) continue;
    targets.add(trail);
    result.push(message);
  }
  return result;
}

/** Deletes each surface that the old list created and the new one does not mention. */
function deletions(before: readonly JsonObject[], after: readonly JsonObject[]): JsonObject[] {
  const mentioned = new Set(after.map(surfaceIdOf));
  return before
    .filter((message) => message.createSurface && !mentioned.has(surfaceIdOf(message)))
    .map((message) => ({
      version: message.version,
      deleteSurface: {surfaceId: surfaceIdOf(message)},
    }));
}

/**
 * `before` without the data of the surface whose action `after` answers. An agent resets a form by
 * stating its data again. A list that has only grown states nothing again: its new end is the answer.
 */
export function withoutRestatedData(
  before: readonly JsonObject[],
  after: readonly JsonObject[],
  surfaceId: string | undefined,
): readonly JsonObject[] {
  const hasOnlyGrown = after.length > before.length && equal(before, after.slice(0, before.length));
  if (hasOnlyGrown) return before;
  return before.filter((message) => !message.updateDataModel || surfaceIdOf(message) !== surfaceId);
}

/** An activity repeats all its messages each time. These lead from one such list to the next. */
export function difference(
  before: readonly JsonObject[],
  after: readonly JsonObject[],
): JsonObject[] {
  return [...deletions(before, after), ...messagesToApply(before, after)];
}
