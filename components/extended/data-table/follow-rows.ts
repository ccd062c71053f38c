// Finds the rows on screen again in the next version of their list.
import {equal, isContainer, type Value} from '../../../src/util/json.js';
import {ownIdOf} from '../../../src/util/row-ids.js';

/** The rows of each list that have one mark, by their indexes. */
interface Group {
  before: number[];
  after: number[];
}

/** A row's id, or else its text. Its numbers and flags may change while it stays the same row. */
function markOf(row: Value): Value {
  if (!isContainer(row)) return row;
  return (
    ownIdOf(row) ??
    Object.values(row)
      .filter((cell) => typeof cell === 'string')
      .join('\0')
  );
}

/** The start of the mark, which is quick to read and rules out most rows of a long list. */
function initialOf(row: Value): Value {
  if (!isContainer(row)) return row;
  return ownIdOf(row) ?? Object.values(row).find((cell) => typeof cell === 'string');
}

function groupsOf(
  indexes: readonly number[],
  before: readonly Value[],
  after: readonly Value[],
): Map<Value, Group> {
  const initials = new Set(indexes.map((index) => initialOf(before[index])));
  const groups = new Map<Value, Group>();
  for (const index of indexes) groups.set(markOf(before[index]), {before: [], after: []});
  const groupOf = (row: Value): Group | undefined =>
    initials.has(initialOf(row)) ? groups.get(markOf(row)) : undefined;
  before.forEach((row, index) => groupOf(row)?.before.push(index));
  after.forEach((row, index) => groupOf(row)?.after.push(index));
  return groups;
}

/** The index in `after` of each of these rows of `before`. A row that has gone has no entry. */
export function followRows(
  indexes: readonly number[],
  before: readonly Value[],
  after: readonly Value[],
): Map<number, number> {
  const stayed = indexes.filter((index) => before[index] === after[index]);
  const targets = new Map(stayed.map((index) => [index, index]));
  const others = indexes.filter((index) => !targets.has(index));
  if (!others.length) return targets;

  const taken = new Set(stayed);
  const groups = groupsOf(others, before, after);
  for (const index of others) {
    const row = before[index];
    const group = groups.get(markOf(row));
    if (!group) continue;
    const isAlone = group.before.length === 1 && group.after.length === 1;
    const target = group.after.find(
      (candidate) => !taken.has(candidate) && (isAlone || equal(row, after[candidate])),
    );
    if (target === undefined) continue;
    targets.set(index, target);
    taken.add(target);
  }
  return targets;
}
