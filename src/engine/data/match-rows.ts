import {getOwn, isObject, type Value} from '../../util/json.js';
import {ownIdOf} from '../../util/row-ids.js';
import {hasFields, idNamesOf, isBlank, isOtherRow, resemblanceTo, textOf} from './row-identity.js';

export const UNMATCHED = -1;

type List = readonly Value[];
/** Reads what could tell a row from the others. Undefined if the row has no such thing. */
type Signature = (row: Value) => string | number | undefined;
/** Rows that have one signature, by their indexes. */
interface Group {
  readonly before: number[];
  readonly after: number[];
}

/** With several ids, such as a patient's and a doctor's, any one may be the row's. So all count. */
const allIds: Signature = (row) => {
  const names = idNamesOf(row).sort();
  return names.length ? JSON.stringify(names.map((name) => [name, getOwn(row, name)])) : undefined;
};

const allText: Signature = (row) => {
  const text = textOf(row);
  if (isBlank(text)) return undefined;
  const lines = text.map(({keys, value}) => `${keys.join('/')}\0${value}`);
  return lines.sort().join('\0');
};

/** All of a row, without the numbers that the rows have in common, since those tell none apart. */
function contentAmong(list: List): Signature {
  const rows = list.filter((row) => row !== undefined);
  const [first] = rows;
  const isCommon = (name: string): boolean =>
    typeof getOwn(first, name) === 'number' &&
    !idNamesOf(first).includes(name) &&
    rows.every((row) => getOwn(row, name) === getOwn(first, name));
  const common = isObject(first) && rows.length > 1 ? Object.keys(first).filter(isCommon) : [];
  return (row) => {
    if (!isObject(row)) return JSON.stringify(row);
    const names = Object.keys(row).filter((name) => !common.includes(name));
    return JSON.stringify(names.sort().map((name) => [name, row[name]]));
  };
}

function indexesOfRows(rows: List): Set<number> {
  const indexes = new Set<number>();
  rows.forEach((row, index) => {
    if (row !== undefined) indexes.add(index);
  });
  return indexes;
}

/** Pairs the rows of a list with those of its next version, in passes from sure to less sure. */
class RowMatcher {
  readonly targets: Int32Array;
  readonly #after: List;
  /** The rows of each list that a later pass may still pair. */
  readonly #openBefore: Set<number>;
  readonly #openAfter: Set<number>;

  constructor(before: List, after: List) {
    this.#after = after;
    this.#openBefore = indexesOfRows(before);
    this.#openAfter = indexesOfRows(after);
    this.targets = new Int32Array(before.length).fill(UNMATCHED);
  }

  get isDone(): boolean {
    return this.#openBefore.size === 0 || this.#openAfter.size === 0;
  }

  pairUnique(rows: List, signature: Signature): void {
    for (const {before, after} of this.#groups(rows, signature)) {
      if (before.length === 1 && after.length === 1) this.#pair(before[0], after[0]);
    }
  }

  /** A row whose own id has gone can be no other row, so its text need not be read. */
  closeStrays(rows: List): void {
    for (const {before, after} of this.#groups(rows, ownIdOf)) {
      if (after.length > 0) continue;
      for (const index of before) this.#openBefore.delete(index);
    }
  }

  /** Equal rows keep their places or their order. If one has gone, no one can say which. */
  pairEqual(rows: List): void {
    if (this.isDone) return;
    for (const {before, after} of this.#groups(rows, contentAmong(rows))) {
      const places = new Set(after);
      if (before.every((index) => places.has(index))) {
        for (const index of before) this.#pair(index, index);
      } else if (before.length === after.length) {
        before.forEach((index, position) => this.#pair(index, after[position]));
      }
    }
  }

  /** A row that streams in gains fields, perhaps its id, and keeps its place and what it had. */
  pairGrown(rows: List): void {
    for (const index of this.#openBefore) {
      const row = rows[index];
      const next = this.#after[index];
      if (!this.#openAfter.has(index) || !isObject(row) || !isObject(next)) continue;
      const text = textOf(row);
      const hasGrown = textOf(next).length > text.length && hasFields(next, text);
      if (hasGrown && !isBlank(text) && isAlone(row, rows)) this.#pair(index, index);
    }
  }

  #groups(rows: List, signature: Signature): Iterable<Group> {
    const groups = new Map<string | number | undefined, Group>();
    if (this.isDone) return [];
    for (const index of this.#openBefore) {
      const key = signature(rows[index]);
      const group = groups.get(key);
      if (group) group.before.push(index);
      else if (key !== undefined) groups.set(key, {before: [index], after: []});
    }
    if (!groups.size) return [];
    for (const index of this.#openAfter) {
      groups.get(signature(this.#after[index]))?.after.push(index);
    }
    return groups.values();
  }

  #pair(index: number, target: number): void {
    this.targets[index] = target;
    this.#openBefore.delete(index);
    this.#openAfter.delete(target);
  }
}

function isAlone(row: Value, rows: List): boolean {
  const resembles = resemblanceTo(row);
  return rows.findIndex(resembles) === rows.findLastIndex(resembles);
}

/**
 * Where each row of a list is in `after`, or `UNMATCHED`. The last of `versions` is the list as it
 * was. Any before that are the same list with values of the person's that the agent may echo.
 */
export function matchRows(versions: readonly List[], after: List): Int32Array {
  const before = versions[versions.length - 1];
  const matcher = new RowMatcher(before, after);
  for (const rows of versions) matcher.pairUnique(rows, ownIdOf);
  matcher.closeStrays(before);
  for (const rows of versions) matcher.pairUnique(rows, allIds);
  for (const rows of versions) matcher.pairUnique(rows, allText);
  for (const rows of versions) matcher.pairEqual(rows);
  for (const rows of versions) matcher.pairGrown(rows);
  return matcher.targets;
}

function leadingTextOf(row: Value): Value {
  return isObject(row) ? Object.values(row).find((value) => typeof value === 'string') : undefined;
}

/**
 * A quick test for the commonest change: rows were changed in place, or added at the end. It says
 * that no row has moved, and not that a row without an id is still the same record.
 */
export function keepsPositions(before: List, after: List): boolean {
  let changedUnmarked = 0;
  for (let index = 0; index < before.length; index++) {
    const row = before[index];
    const next = after[index];
    if (row === next) continue;
    if (isOtherRow(row, next)) return false;
    const markOf = ownIdOf(row) === undefined ? leadingTextOf : ownIdOf;
    const mark = markOf(row);
    const neighbour = before[index === 0 ? 1 : index - 1];
    if (mark !== undefined && mark === markOf(next) && mark !== markOf(neighbour)) continue;
    // Otherwise only a lone change in a list of the same length moves no row.
    changedUnmarked++;
    if (changedUnmarked > 1 || before.length !== after.length) return false;
  }
  return true;
}
