import {getOwn, isObject, type Json, keysOf, type Value} from '../../util/json.js';
import type {Keys, Path} from '../../util/pointer.js';
import {absoluteKeys, type RowScope, type Scope} from './scope.js';

/** A list that can keep a window builds all of its rows up to this many. */
export const MOST_ROWS_BUILT = 2000;
export const MOST_ROWS_IN_WINDOW = 200;

/** The rows of a list whose keys are only positions, as those of a v0.8 map often are. */
export function positionalRows(list: Value): readonly Value[] | undefined {
  if (Array.isArray(list)) return list;
  if (!isObject(list)) return undefined;
  const isCounted = keysOf(list).every((key, index) => key === String(index));
  return isCounted ? Object.values(list) : undefined;
}

/**
 * What a template iterates over: the items of an array, or the values of a map. An item that was
 * removed from an array is undefined, and gets no row.
 */
export class Rows {
  readonly source: Value;
  /** The indexes of the items that show, in order, if it has been filtered or sorted. */
  readonly order: readonly number[] | undefined;
  readonly #template: Path;
  readonly #outer: Scope;
  #mapKeys: readonly string[] | undefined;
  #ranks: Int32Array | undefined;

  constructor(source: Value, template: Path, outer: Scope, order?: readonly number[]) {
    this.source = source;
    this.order = order;
    this.#template = template;
    this.#outer = outer;
  }

  /** The keys of a map, in order. An array has none. */
  get mapKeys(): readonly string[] | undefined {
    if (isObject(this.source)) this.#mapKeys ??= keysOf(this.source);
    return this.#mapKeys;
  }

  get length(): number {
    return Array.isArray(this.source) ? this.source.length : (this.mapKeys?.length ?? 0);
  }

  get keysFromRoot(): Keys {
    return absoluteKeys(this.#template, this.#outer);
  }

  /** The same list, of which the items at `order` show. */
  inOrder(order: readonly number[]): Rows {
    return new Rows(this.source, this.#template, this.#outer, order);
  }

  /** A number that rises with the place at which an item shows. Negative if it is filtered out. */
  rankOf(index: number): number {
    if (!this.order) return index;
    if (!this.#ranks) {
      const ranks = new Int32Array(this.length).fill(-1);
      this.order.forEach((shown, rank) => {
        ranks[shown] = rank;
      });
      this.#ranks = ranks;
    }
    return this.#ranks[index] ?? -1;
  }

  keyAt(index: number): string {
    return this.mapKeys?.[index] ?? String(index);
  }

  itemAt(index: number): Value {
    const {source} = this;
    if (Array.isArray(source)) return source[index];
    const key = this.mapKeys?.[index];
    return key === undefined ? undefined : getOwn(source, key);
  }

  /** Calls `visit` with the index of each item. Holes cost no time, however many there are. */
  forEachIndex(visit: (index: number) => void): void {
    const entries = Array.isArray(this.source) ? this.source : this.mapKeys;
    entries?.forEach((entry, index) => {
      if (entry !== undefined) visit(index);
    });
  }

  /** The index of each item that shows, in order. */
  indexes(): readonly number[] {
    if (this.order) return this.order;
    const indexes: number[] = [];
    this.forEachIndex((index) => indexes.push(index));
    return indexes;
  }

  /** The items that show, in order. */
  items(): Json[] {
    return this.indexes().map((index) => this.itemAt(index) ?? null);
  }

  scopeAt(index: number): Required<RowScope> {
    const item = this.itemAt(index);
    return {item, outer: this.#outer, template: this.#template, key: this.keyAt(index), index};
  }

  /** It has no index, since finding one in a map would take a search. */
  scopeWithKey(key: string): RowScope {
    return {item: getOwn(this.source, key), outer: this.#outer, template: this.#template, key};
  }
}
