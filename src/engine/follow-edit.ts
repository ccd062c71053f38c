import {equal, getOwn, isContainer, isObject, type Json, type Value} from '../protocol/json.js';
import type {Keys} from '../protocol/pointer.js';
import {identityOf, matchRows, UNMATCHED} from './match-rows.js';

/** Whether `after` has all of `before`, as a row does while it streams in. */
function grewFrom(before: Value, after: Value): boolean {
  if (!isContainer(before) || !isContainer(after)) return before === after;
  return Object.keys(before).every((key) => grewFrom(getOwn(before, key), getOwn(after, key)));
}

/** Records lead with what names them: a title, a name, a code. */
function leadingText(row: Value): Value {
  return isObject(row) ? Object.values(row).find((value) => typeof value === 'string' && value !== '') : undefined;
}

function matchRecords(before: Json[], after: Json[]): Int32Array {
  const uses = new Map<Value, number>();
  for (const text of [...before, ...after].map(leadingText)) uses.set(text, (uses.get(text) ?? 0) + 1);
  // A position alone does not make a row the same record.
  return matchRows(before, after, (index) => {
    const text = leadingText(before[index]);
    return grewFrom(before[index], after[index]) || (text !== undefined && text === leadingText(after[index]) && uses.get(text) === 2);
  });
}

/**
 * Makes a function that finds, after the agent's data went from `before` to `after`, the place of an edit. There is
 * none if its record is gone or, unless `overAnyValue`, if the agent wrote a new value there.
 */
export function editFollower(before: Value, after: Value): (keys: Keys, overAnyValue: boolean) => Keys | undefined {
  const matches = new Map<Json[], Int32Array>();
  return (keys, overAnyValue) => {
    const moved = [...keys];
    let [old, next] = [before, after];
    for (let depth = 0; depth < keys.length && old !== next; depth++) {
      if (next !== undefined && next !== null && !isContainer(next)) return undefined;
      const index = Number(keys[depth]);
      if (Array.isArray(old) && old[index] !== undefined) {
        if (!Array.isArray(next)) return undefined;
        if (!matches.has(old)) matches.set(old, matchRecords(old, next));
        const target = matches.get(old)![index];
        if (target === UNMATCHED) return undefined;
        moved[depth] = String(target);
      } else if (Array.isArray(next) ? next[index] !== undefined || Number.isNaN(index) : identityOf(old) !== undefined && identityOf(old) !== identityOf(next)) {
        return undefined;
      }
      [old, next] = [getOwn(old, keys[depth]), getOwn(next, moved[depth])];
    }
    return overAnyValue || equal(old, next) ? moved : undefined;
  };
}
