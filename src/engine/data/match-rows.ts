import {getOwn, isContainer, isObject, type Value} from '../../util/json.js';

export const UNMATCHED = -1;

/** Reads what could tell a row from the others. */
type RowKey = (row: Value) => Value;

/** These say what kind of thing a row is, and not which one. */
const CATEGORY_KEYS = ['type', 'kind', 'status', 'state'];
const MOST_KEYS_TRIED = 10;

/** Only a number, or text that is not blank, can tell rows apart. */
function rowKey(name: string): RowKey {
  return (row) => {
    const value = isObject(row) ? getOwn(row, name) : undefined;
    const canIdentify = typeof value === 'number' || (typeof value === 'string' && value !== '');
    return canIdentify ? value : undefined;
  };
}

const idOf = rowKey('id');
const keyOf = rowKey('key');

/** A row's `id` or `key`, if it has one. */
export const identityOf: RowKey = (row) => idOf(row) ?? keyOf(row);

/** The index of each value, or `UNMATCHED` for one that several rows share. */
function indexBy(rows: readonly Value[], read: RowKey): Map<Value, number> {
  const indices = new Map<Value, number>();
  rows.forEach((row, index) => {
    const value = read(row);
    if (value !== undefined) indices.set(value, indices.has(value) ? UNMATCHED : index);
  });
  return indices;
}

function isUniqueIn(rows: readonly Value[], read: RowKey): boolean {
  return ![...indexBy(rows, read).values()].includes(UNMATCHED);
}

/** Records lead with what names them: the first key, text before numbers, that is unique. */
function namingKey(before: readonly Value[], after: readonly Value[]): RowKey | undefined {
  const [first] = before;
  const keys = Object.keys(isObject(first) ? first : {})
    .slice(0, MOST_KEYS_TRIED)
    .filter((name) => !CATEGORY_KEYS.includes(name))
    .map(rowKey);
  const texts = keys.filter((read) => typeof read(first) === 'string');
  const numbers = keys.filter((read) => typeof read(first) === 'number');
  return [...texts, ...numbers].find((read) => isUniqueIn(before, read) && isUniqueIn(after, read));
}

function indicesOfRows(rows: readonly Value[]): Set<number> {
  const indices = new Set<number>();
  rows.forEach((row, index) => {
    if (row !== undefined) indices.add(index);
  });
  return indices;
}

/** Pairs the rows of a list with those of its next version, in passes from sure to less sure. */
class RowMatcher {
  readonly targets: Int32Array;
  readonly #before: readonly Value[];
  readonly #after: readonly Value[];
  /** The rows of each list that a later pass may still pair. */
  readonly #openBefore: Set<number>;
  readonly #openAfter: Set<number>;

  constructor(before: readonly Value[], after: readonly Value[]) {
    this.#before = before;
    this.#after = after;
    this.#openBefore = indicesOfRows(before);
    this.#openAfter = indicesOfRows(after);
    this.targets = new Int32Array(before.length).fill(UNMATCHED);
  }

  get isDone(): boolean {
    return this.#openBefore.size === 0;
  }

  /** A row with an identity is that record or none, so no later pass looks at it. */
  byIdentity(read: RowKey): void {
    if (this.isDone) return;
    const old = indexBy(this.#before, read);
    const next = indexBy(this.#after, read);
    this.#pair((row) => (old.get(read(row)) === UNMATCHED ? undefined : next.get(read(row))));
    for (const [identity, index] of old) {
      if (!next.has(identity)) this.#openBefore.delete(index);
    }
    if (this.isDone) return;
    for (const [identity, index] of next) {
      if (!old.has(identity)) this.#openAfter.delete(index);
    }
  }

  byContent(): void {
    this.#pair((row, index) => (row === this.#after[index] ? index : undefined));
    if (this.isDone) return;
    // In reverse, so that `pop` gives equal rows in their order.
    const indicesByJson = new Map<string, number[]>();
    for (const index of [...this.#openAfter].reverse()) {
      const json = JSON.stringify(this.#after[index]);
      const indices = indicesByJson.get(json);
      if (indices) indices.push(index);
      else indicesByJson.set(json, [index]);
    }
    this.#pair((row) => indicesByJson.get(JSON.stringify(row))?.pop());
  }

  byName(): void {
    const read = this.isDone ? undefined : namingKey(this.#before, this.#after);
    if (!read) return;
    const indices = indexBy(this.#after, read);
    this.#pair((row) => indices.get(read(row)));
  }

  byPosition(isSameRow: (index: number) => boolean): void {
    this.#pair((_, index) => (this.#openAfter.has(index) && isSameRow(index) ? index : undefined));
  }

  #pair(findTarget: (row: Value, index: number) => number | undefined): void {
    for (const index of this.#openBefore) {
      const target = findTarget(this.#before[index], index);
      if (target === undefined || !this.#openAfter.has(target)) continue;
      this.targets[index] = target;
      this.#openBefore.delete(index);
      this.#openAfter.delete(target);
    }
  }
}

/**
 * Where each row of `before` is in `after`, or `UNMATCHED`: found by a unique `id` or `key`, else
 * by content, else by the key that names it, else by position where `isSameRow` agrees.
 */
export function matchRows(
  before: readonly Value[],
  after: readonly Value[],
  isSameRow: (index: number) => boolean,
): Int32Array {
  const matcher = new RowMatcher(before, after);
  matcher.byIdentity(idOf);
  matcher.byIdentity(keyOf);
  matcher.byContent();
  matcher.byName();
  matcher.byPosition(isSameRow);
  return matcher.targets;
}

/** Whether `after` has all of `before`, as a row does while it streams in. */
export function grewFrom(before: Value, after: Value, options: {mayBeCut: boolean}): boolean {
  if (isContainer(before)) {
    const hasGrown = (key: string): boolean =>
      grewFrom(getOwn(before, key), getOwn(after, key), options);
    return isContainer(after) && Object.keys(before).every(hasGrown);
  }
  if (options.mayBeCut && typeof before === 'string' && typeof after === 'string') {
    return after.startsWith(before);
  }
  return before === after;
}

/** A quick test for the commonest change: rows were changed in place, or added at the end. */
export function keepsPositions(before: readonly Value[], after: readonly Value[]): boolean {
  let changedAnonymously = 0;
  for (let index = 0; index < before.length; index++) {
    if (before[index] === after[index]) continue;
    const identity = identityOf(before[index]);
    if (identity !== identityOf(after[index])) return false;
    const neighbour = before[index === 0 ? 1 : index - 1];
    if (identity !== undefined && identity !== identityOf(neighbour)) continue;
    // Without an identity of its own, only a lone change in a list of the same length is sure.
    changedAnonymously++;
    if (changedAnonymously > 1 || before.length !== after.length) return false;
  }
  return true;
}
