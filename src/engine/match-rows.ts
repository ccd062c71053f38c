import {getOwn, isObject, type Value} from '../protocol/json.js';

export const UNMATCHED = -1;

/** A row's `id` or `key`, if it has one. */
export function identityOf(row: Value): string | number | undefined {
  if (!isObject(row)) return undefined;
  const identity = getOwn(row, 'id') ?? getOwn(row, 'key');
  return typeof identity === 'string' || typeof identity === 'number' ? identity : undefined;
}

/** The index of each identity, or `UNMATCHED` for one that several rows share. */
function indexIdentities(rows: readonly Value[]): Map<unknown, number> {
  const indices = new Map<unknown, number>();
  rows.forEach((row, index) => {
    const identity = identityOf(row);
    if (identity !== undefined) indices.set(identity, indices.has(identity) ? UNMATCHED : index);
  });
  return indices;
}

/**
 * Where each row of `before` is in `after`, or `UNMATCHED`: found by a unique `id` or `key`, else by content, else by
 * position where `isSameRow` agrees.
 */
export function matchRows(before: readonly Value[], after: readonly Value[], isSameRow: (index: number) => boolean): Int32Array {
  const targets = new Int32Array(before.length).fill(UNMATCHED);
  const taken = new Uint8Array(after.length);
  const match = (from: number, to: number): void => {
    targets[from] = to;
    taken[to] = 1;
  };
  const [identitiesBefore, identitiesAfter] = [indexIdentities(before), indexIdentities(after)];
  const hasIdentity = (row: Value): boolean => {
    const identity = identityOf(row);
    return identity !== undefined && identitiesBefore.get(identity) !== UNMATCHED && identitiesAfter.get(identity) !== UNMATCHED;
  };

  const loose: number[] = [];
  before.forEach((row, index) => {
    if (hasIdentity(row)) {
      const target = identitiesAfter.get(identityOf(row));
      if (target !== undefined) match(index, target);
    } else if (row !== undefined) {
      if (row === after[index]) match(index, index);
      else loose.push(index);
    }
  });
  if (!loose.length) return targets;

  const byContent = new Map<string, number[]>();
  for (let index = after.length - 1; index >= 0; index--) {
    if (taken[index] || after[index] === undefined || hasIdentity(after[index])) continue;
    const content = JSON.stringify(after[index]);
    const alike = byContent.get(content);
    if (alike) alike.push(index);
    else byContent.set(content, [index]);
  }
  for (const index of loose) {
    const target = byContent.get(JSON.stringify(before[index]))?.pop();
    if (target !== undefined) match(index, target);
  }
  for (const index of loose) {
    const isFree = targets[index] === UNMATCHED && after[index] !== undefined && !taken[index] && !hasIdentity(after[index]);
    if (isFree && isSameRow(index)) match(index, index);
  }
  return targets;
}

/** A quick test for the commonest change, after which every row is where it was: rows changed in place or added at the end. */
export function keepsPositions(before: readonly Value[], after: readonly Value[]): boolean {
  let changedWithoutIdentity = 0;
  for (let index = 0; index < before.length; index++) {
    if (before[index] === after[index]) continue;
    const identity = identityOf(before[index]);
    if (identity !== identityOf(after[index])) return false;
    if (identity === undefined && (++changedWithoutIdentity > 1 || before.length !== after.length)) return false;
  }
  return true;
}
