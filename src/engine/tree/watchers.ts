import {getOwn, isObject, type Value} from '../../util/json.js';
import type {Keys} from '../../util/pointer.js';

/** Who reads which path, as a tree with the shape of the data. */
export class Watchers<Reader> {
  #readers: Set<Reader> | undefined;
  #branches: Map<string, Watchers<Reader>> | undefined;

  add(keys: Keys, reader: Reader): void {
    // eslint-disable-next-line @typescript-eslint/no-this-alias -- a loop, since an agent chooses how long a path is
    let branch: Watchers<Reader> = this;
    for (const key of keys) {
      const branches: Map<string, Watchers<Reader>> = (branch.#branches ??= new Map());
      if (!branches.has(key)) branches.set(key, new Watchers());
      branch = branches.get(key)!;
    }
    (branch.#readers ??= new Set()).add(reader);
  }

  delete(keys: Keys, reader: Reader): void {
    const trail: (Watchers<Reader> | undefined)[] = [this];
    for (const key of keys) {
      const outer = trail.at(-1);
      trail.push(outer && outer.#branches?.get(key));
    }
    let branch = trail.pop();
    if (branch) branch.#readers?.delete(reader);
    while (branch && trail.length && !branch.#readers?.size && !branch.#branches?.size) {
      branch = trail.pop()!;
      branch.#branches!.delete(keys[trail.length]);
    }
  }

  /** Wakes the readers of each value that is no longer the same object. */
  compare(before: Value, after: Value, wake: (reader: Reader) => void): void {
    if (before === after) return;
    this.#readers?.forEach(wake);
    // One field of a large form has changed, and the others need no closer look.
    const areObjects = isObject(before) && isObject(after);
    this.#branches?.forEach((branch, key) => {
      if (!areObjects || before[key] !== after[key])
        branch.compare(getOwn(before, key), getOwn(after, key), wake);
    });
  }
}
