import {getOwn, isContainer, isObject, type Value} from '../../util/json.js';

export const UNMATCHED = -1;

type Read = (row: Value) => Value;

/** Reads a field that could tell rows apart: a number, or text that is not blank. */
const field =
  (name: string): Read =>
  (row) => {
    const value = isObject(row) ? getOwn(row, name) : undefined;
    return (typeof value === 'string' && value) || typeof value === 'number' ? value : undefined;
  };

const [idOf, keyOf] = [field('id'), field('key')];

/** A row's `id` or `key`, if it has one. */
export const identityOf: Read = (row) => idOf(row) ?? keyOf(row);

/** The index of each value, or `UNMATCHED` for one that several rows share. */
function indexBy(rows: readonly Value[], read: Read): Map<Value, number> {
  const indices = new Map<Value, number>();
  rows.forEach((row, index) => {
    const value = read(row);
    if (value !== undefined) indices.set(value, indices.has(value) ? UNMATCHED : index);
  });
  return indices;
}

/** Records lead with what names them. So this is the first field, text before numbers, in which no two rows are alike. */
function namingField(before: readonly Value[], after: readonly Value[]): Read | undefined {
  const [first] = before;
  const names = Object.keys(isObject(first) ? first : {})
    .slice(0, 10)
    .filter((name) => !/^(type|kind|status|state)$/.test(name));
  return ['string', 'number']
    .flatMap((type) => names.map(field).filter((read) => typeof read(first) === type))
    .find((read) =>
      [before, after].every((rows) => ![...indexBy(rows, read).values()].includes(UNMATCHED)),
    );
}

/**
 * Where each row of `before` is in `after`, or `UNMATCHED`: found by a unique `id` or `key`, else by content, else by the
 * field that names it, else by position where `isSameRow` agrees.
 */
export function matchRows(
  before: readonly Value[],
  after: readonly Value[],
  isSameRow: (index: number) => boolean,
): Int32Array {
  const targets = new Int32Array(before.length).fill(UNMATCHED);
  // A row with an identity is that record or none, so it leaves these sets whether it was found or not.
  const [loose, free] = [before, after].map((rows) => {
    const indices = new Set<number>();
    rows.forEach((row, index) => row === undefined || indices.add(index));
    return indices;
  });
  const matchEach = (find: (row: Value, index: number) => number | undefined): void =>
    loose.forEach((index) => {
      const target = find(before[index], index);
      if (!free.delete(target!)) return;
      targets[index] = target!;
      loose.delete(index);
    });

  for (const read of [idOf, keyOf]) {
    const [old, next] = [indexBy(before, read), indexBy(after, read)];
    matchEach((row) => (old.get(read(row)) === UNMATCHED ? undefined : next.get(read(row))));
    old.forEach((index, value) => next.has(value) || loose.delete(index));
    if (!loose.size) return targets;
    next.forEach((index, value) => old.has(value) || free.delete(index));
  }
  matchEach((row, index) => (row === after[index] ? index : undefined));

  const byContent = new Map<string, number[]>();
  for (const index of loose.size ? [...free].reverse() : []) {
    const content = JSON.stringify(after[index]);
    if (!byContent.get(content)?.push(index)) byContent.set(content, [index]);
  }
  matchEach((row) => byContent.get(JSON.stringify(row))?.pop());
  const name = loose.size ? namingField(before, after) : undefined;
  const byName = name && indexBy(after, name);
  matchEach((row) => byName?.get(name!(row)));
  matchEach((_, index) => (free.has(index) && isSameRow(index) ? index : undefined));
  return targets;
}

/** Whether `after` has all of `before`, as a row does while it streams in. Only the last row can have had its text cut. */
export function grewFrom(before: Value, after: Value, mayBeCut: boolean): boolean {
  if (isContainer(before))
    return (
      isContainer(after) &&
      Object.keys(before).every((key) =>
        grewFrom(getOwn(before, key), getOwn(after, key), mayBeCut),
      )
    );
  return (
    before === after ||
    (mayBeCut &&
      typeof before === 'string' &&
      typeof after === 'string' &&
      after.startsWith(before))
  );
}

/** A quick test for the commonest change, after which every row is where it was: rows changed in place or added at the end. */
export function keepsPositions(before: readonly Value[], after: readonly Value[]): boolean {
  let changedWithoutIdentity = 0;
  for (let index = 0; index < before.length; index++) {
    if (before[index] === after[index]) continue;
    const identity = identityOf(before[index]);
    if (identity !== identityOf(after[index])) return false;
    const isShared =
      identity === undefined || identity === identityOf(before[index ? index - 1 : 1]);
    if (isShared && (++changedWithoutIdentity > 1 || before.length !== after.length)) return false;
  }
  return true;
}
