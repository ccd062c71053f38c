import {surfaceIdOf} from '../../protocol/envelope.js';
import type {JsonObject} from '../../util/json.js';
import {parsePath, toPointer} from '../../util/pointer.js';
import {stringAt} from '../wire.js';

/** The places that messages have set, as pointers below a surface's id. */
class Touched {
  readonly #places = new Set<string>();
  readonly #above = new Set<string>();

  /** Notes the place if `isChanged`, or if it overlaps one that is noted. Returns whether it did. */
  add(keys: readonly string[], isChanged: boolean): boolean {
    const trail = keys.slice(0, 200).map((_, index) => toPointer(keys.slice(0, index + 1)));
    if (
      !isChanged &&
      !this.#above.has(trail.at(-1)!) &&
      !trail.some((place) => this.#places.has(place))
    )
      return false;
    this.#places.add(trail.at(-1)!);
    for (const place of trail) this.#above.add(place);
    return true;
  }
}

/**
 * The messages that lead from one cumulative list to the next. One that both lists have is left out, unless an
 * earlier one that is new would overwrite what it set. A surface that the new list no longer creates is deleted.
 */
export function difference(
  before: readonly JsonObject[],
  after: readonly JsonObject[],
): JsonObject[] {
  const known = new Map<string, number>();
  for (const text of before.map((message) => JSON.stringify(message)))
    known.set(text, (known.get(text) ?? 0) + 1);
  const touched = new Touched();
  const changed = after.filter((message) => {
    const text = JSON.stringify(message);
    const count = known.get(text) ?? 0;
    known.set(text, Math.max(0, count - 1));
    const below = message.updateDataModel
      ? ['data', ...parsePath(stringAt(message.updateDataModel, 'path') ?? '/').keys]
      : message.updateComponents
        ? ['records']
        : [];
    return touched.add([surfaceIdOf(message), ...below], !count);
  });
  const named = new Set(after.map(surfaceIdOf));
  const gone = before.filter(
    (message) => message.createSurface && !named.has(surfaceIdOf(message)),
  );
  return [
    ...gone.map((message) => ({
      version: message.version,
      deleteSurface: {surfaceId: surfaceIdOf(message)},
    })),
    ...changed,
  ];
}
