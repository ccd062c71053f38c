import {equal, getOwn, isContainer, type Json, type Value} from '../../util/json.js';
import type {Keys} from '../../util/pointer.js';
import {grewFrom, identityOf, matchRows, UNMATCHED} from './match-rows.js';

/**
 * Makes a function that finds, after the agent's data went from `before` to `after`, the place of an edit. There is
 * none if its record is gone or, unless `overAnyValue`, if the agent wrote a new value there.
 */
export function editFollower(
  before: Value,
  after: Value,
): (keys: Keys, overAnyValue: boolean) => Keys | undefined {
  const matches = new Map<Json[], Int32Array>();
  return (keys, overAnyValue) => {
    const moved = [...keys];
    let [old, next] = [before, after];
    for (let depth = 0; depth < keys.length && old !== next; depth++) {
      if (next !== undefined && next !== null && !isContainer(next)) return undefined;
      const index = Number(keys[depth]);
      if (Array.isArray(old) && old[index] !== undefined) {
        if (!Array.isArray(next)) return undefined;
        const [rows, nextRows] = [old, next];
        // A position alone does not make a row the same record.
        if (!matches.has(rows))
          matches.set(
            rows,
            matchRows(rows, nextRows, (at) =>
              grewFrom(rows[at], nextRows[at], at === rows.length - 1),
            ),
          );
        const target = matches.get(old)![index];
        if (target === UNMATCHED) return undefined;
        moved[depth] = String(target);
      } else if (
        Array.isArray(next)
          ? next[index] !== undefined || Number.isNaN(index)
          : identityOf(old) !== undefined && identityOf(old) !== identityOf(next)
      ) {
        return undefined;
      }
      [old, next] = [getOwn(old, keys[depth]), getOwn(next, moved[depth])];
    }
    return overAnyValue || equal(old, next) ? moved : undefined;
  };
}
