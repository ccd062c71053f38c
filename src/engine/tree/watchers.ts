import {getOwn, isObject, type Value} from '../../util/json.js';
import type {Keys} from '../../util/pointer.js';

/** The readers of one path, and the branches for the paths below it. */
interface Branch<Reader> {
  readers: Set<Reader> | undefined;
  children: Map<string, Branch<Reader>> | undefined;
}

const newBranch = <Reader>(): Branch<Reader> => ({readers: undefined, children: undefined});

function wakeChanged<Reader>(
  branch: Branch<Reader>,
  before: Value,
  after: Value,
  wake: (reader: Reader) => void,
): void {
  if (before === after) return;
  branch.readers?.forEach(wake);
  const areObjects = isObject(before) && isObject(after);
  branch.children?.forEach((child, key) => {
    // When one field of a large form has changed, this spares the others the slower `getOwn`.
    if (areObjects && before[key] === after[key]) return;
    wakeChanged(child, getOwn(before, key), getOwn(after, key), wake);
  });
}

/** Who reads which path, as a tree with the shape of the data. */
export class Watchers<Reader> {
  readonly #root = newBranch<Reader>();

  add(keys: Keys, reader: Reader): void {
    let branch = this.#root;
    for (const key of keys) {
      branch.children ??= new Map();
      const child = branch.children.get(key) ?? newBranch();
      branch.children.set(key, child);
      branch = child;
    }
    branch.readers ??= new Set();
    branch.readers.add(reader);
  }

  delete(keys: Keys, reader: Reader): void {
    const trail = [this.#root];
    for (const key of keys) {
      const child = trail[trail.length - 1].children?.get(key);
      if (!child) return;
      trail.push(child);
    }
    trail[keys.length].readers?.delete(reader);
    // Branches that lead to no reader any more are cut off.
    for (let depth = keys.length; depth > 0; depth--) {
      if (trail[depth].readers?.size || trail[depth].children?.size) return;
      trail[depth - 1].children?.delete(keys[depth - 1]);
    }
  }

  /** Wakes the readers of each value that is no longer the same object. */
  compare(before: Value, after: Value, wake: (reader: Reader) => void): void {
    wakeChanged(this.#root, before, after, wake);
  }
}
