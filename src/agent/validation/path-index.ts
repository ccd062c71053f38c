import {type Keys, toPointer} from '../../util/pointer.js';
import {prefixesOf} from './path-set.js';

function addTo<Item>(lists: Map<string, Item[]>, pointer: string, item: Item): void {
  const list = lists.get(pointer);
  if (list) list.push(item);
  else lists.set(pointer, [item]);
}

/** Finds the items whose paths overlap another, without trying each. */
export class PathIndex<Item> {
  readonly #at = new Map<string, Item[]>();
  readonly #atOrUnder = new Map<string, Item[]>();

  constructor(items: readonly Item[], pathOf: (item: Item) => Keys) {
    for (const item of items) {
      const keys = pathOf(item);
      addTo(this.#at, toPointer(keys), item);
      for (const prefix of prefixesOf(keys)) addTo(this.#atOrUnder, prefix, item);
    }
  }

  overlapping(keys: Keys): Item[] {
    const ancestors = prefixesOf(keys).slice(0, -1);
    const around = ancestors.flatMap((pointer) => this.#at.get(pointer) ?? []);
    return around.concat(this.#atOrUnder.get(toPointer(keys)) ?? []);
  }
}
