import {type Keys, toPointer} from '../../util/pointer.js';

const prefixesOf = (keys: Keys): string[] =>
  Array.from({length: keys.length + 1}, (_, length) => toPointer(keys.slice(0, length)));

/** Paths that can be asked about without going through them all. */
export class PathSet {
  readonly #paths = new Set<string>();
  readonly #ancestors = new Set<string>();

  constructor(paths: readonly Keys[]) {
    for (const keys of paths) {
      this.#paths.add(toPointer(keys));
      for (const prefix of prefixesOf(keys)) this.#ancestors.add(prefix);
    }
  }

  /** Whether `keys` is one of the paths, or lies inside one. */
  covers(keys: Keys): boolean {
    return prefixesOf(keys).some((prefix) => this.#paths.has(prefix));
  }

  /** Also true where one of the paths lies inside `keys`. */
  overlaps(keys: Keys): boolean {
    return this.#ancestors.has(toPointer(keys)) || this.covers(keys);
  }
}
