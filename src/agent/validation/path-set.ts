import {type Keys, toPointer} from '../../util/pointer.js';

/** The pointers from the root down to `keys`, both included. */
export function prefixesOf(keys: Keys): string[] {
  return Array.from({length: keys.length + 1}, (_, length) => toPointer(keys.slice(0, length)));
}

/** A set of paths that tells whether another overlaps one of them, without trying each. */
export class PathSet {
  readonly #paths = new Set<string>();
  readonly #prefixes = new Set<string>();

  constructor(paths: readonly Keys[]) {
    for (const keys of paths) {
      this.#paths.add(toPointer(keys));
      for (const prefix of prefixesOf(keys)) this.#prefixes.add(prefix);
    }
  }

  /** Whether `keys` is one of the paths, holds one, or lies inside one. */
  overlaps(keys: Keys): boolean {
    if (this.#prefixes.has(toPointer(keys))) return true;
    return prefixesOf(keys).some((prefix) => this.#paths.has(prefix));
  }
}
