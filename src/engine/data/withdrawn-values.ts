import {getOwn, isObject, type Value} from '../../util/json.js';
import {type Keys, toPointer, valueAt} from '../../util/pointer.js';

const MOST_REMEMBERED = 200;

/** The values that the agent has given and taken away again. Its next one there is not the first. */
export class WithdrawnValues {
  /** By pointer, oldest first. */
  readonly #values = new Map<string, Value>();

  /** The agent puts `after` in the place of `before`. */
  note(keys: Keys, before: Value, after: Value): void {
    if (before === undefined || before === after) return;
    if (after === undefined) {
      this.#values.set(toPointer(keys), before);
      const [oldest] = this.#values.keys();
      if (this.#values.size > MOST_REMEMBERED) this.#values.delete(oldest);
    } else if (isObject(before)) {
      for (const key in before) {
        const next = getOwn(after, key);
        const mayHaveLostOne =
          next === undefined || (next !== before[key] && isObject(before[key]));
        if (mayHaveLostOne) this.note([...keys, key], before[key], next);
      }
    }
  }

  has(keys: Keys): boolean {
    return keys.some((_, index) => {
      const withdrawn = this.#values.get(toPointer(keys.slice(0, index + 1)));
      return valueAt(withdrawn, keys.slice(index + 1)) !== undefined;
    });
  }
}
