import {equal, getOwn, isContainer, type Json, type Value} from '../../util/json.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import {grewFrom, identityOf, matchRows, UNMATCHED} from './match-rows.js';

/** Finds where an edit belongs after the agent's data has gone from `before` to `after`. */
export class EditFollower {
  readonly #before: Value;
  readonly #after: Value;
  /** By former list, the new index of each of its rows. */
  readonly #matches = new Map<Json[], Int32Array>();

  constructor(before: Value, after: Value) {
    this.#before = before;
    this.#after = after;
  }

  /** The edit's new path. There is none if its record is gone. */
  locate(keys: Keys): Keys | undefined {
    const moved = [...keys];
    let old = this.#before;
    let next = this.#after;
    for (let depth = 0; depth < keys.length && old !== next; depth++) {
      const key = this.#keyAfter(keys[depth], old, next);
      if (key === undefined) return undefined;
      moved[depth] = key;
      old = getOwn(old, keys[depth]);
      next = getOwn(next, key);
    }
    return moved;
  }

  /** Like `locate`, but there is also none if the agent has written a new value there. */
  locateIfRepeated(keys: Keys): Keys | undefined {
    const moved = this.locate(keys);
    if (!moved) return undefined;
    return equal(valueAt(this.#before, keys), valueAt(this.#after, moved)) ? moved : undefined;
  }

  /** The key in `next` that stands for `key` in `old`. */
  #keyAfter(key: string, old: Value, next: Value): string | undefined {
    const hasBecomePlain = next !== undefined && next !== null && !isContainer(next);
    if (hasBecomePlain) return undefined;
    const index = Number(key);
    if (Array.isArray(old) && old[index] !== undefined) {
      const target = Array.isArray(next) ? this.#match(old, next)[index] : UNMATCHED;
      return target === UNMATCHED ? undefined : String(target);
    }
    if (Array.isArray(next)) {
      // The person added this item, and it stays while the agent has none in its place.
      const isFree = !Number.isNaN(index) && next[index] === undefined;
      return isFree ? key : undefined;
    }
    const identity = identityOf(old);
    return identity === undefined || identity === identityOf(next) ? key : undefined;
  }

  #match(rows: Json[], nextRows: Json[]): Int32Array {
    let targets = this.#matches.get(rows);
    if (!targets) {
      // A position alone does not make a row the same record.
      targets = matchRows(rows, nextRows, (index) =>
        grewFrom(rows[index], nextRows[index], {mayBeCut: index === rows.length - 1}),
      );
      this.#matches.set(rows, targets);
    }
    return targets;
  }
}
