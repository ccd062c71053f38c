import {equal, getOwn, type Json} from '../../util/json.js';
import {type Keys, overlap} from '../../util/pointer.js';
import type {Repaired} from './record-repair.js';

/** A repair with options from the data, as it is now. */
export interface Follower {
  repaired: Repaired;
}

/** By each record that it has ever given. */
export const followers = new WeakMap<object, Follower>();

const idOf = (record: Json): string => String(getOwn(record, 'id'));

/** The repairs that one surface's records stand on. */
export class RepairMemory {
  readonly #byId = new Map<string, Repaired>();
  readonly #followers = new Map<string, Follower>();
  /** The id of the written record that each made-up id came from. */
  readonly #holderIds = new Map<string, string>();

  /** Streaming agents send a record again with each chunk. It is repaired and reported once. */
  recall(written: Json): Repaired | undefined {
    const known = this.#byId.get(idOf(written));
    return known && equal(known.written, written) ? known : undefined;
  }

  /** The repair that has made up the id which this record now wants for itself. */
  displacedBy(record: Json): Repaired | undefined {
    const id = idOf(record);
    const holder = this.#byId.get(this.#holderIds.get(id) ?? '');
    const isOther = holder?.madeUpIds.has(id) && !equal(holder.records.get(id)?.record, record);
    return isOther ? holder : undefined;
  }

  following(keys: Keys): Follower[] {
    return [...this.#followers.values()].filter(({repaired}) =>
      repaired.sources.some((source) => overlap(source, keys)),
    );
  }

  /** Notes what stands under the id of `written` now: a repair, or the record itself. */
  note(written: Json, repaired: Repaired | undefined): void {
    const id = idOf(written);
    const former = this.#byId.get(id);
    if (former === repaired) return;
    const follower = former?.written === written ? this.#followers.get(id) : undefined;
    this.#byId.delete(id);
    this.#followers.delete(id);
    for (const madeUp of former?.madeUpIds ?? []) this.#holderIds.delete(madeUp);
    if (!repaired) return;

    this.#byId.set(id, repaired);
    for (const madeUp of repaired.madeUpIds) this.#holderIds.set(madeUp, id);
    if (!repaired.sources.length) return;
    const current = Object.assign(follower ?? {}, {repaired});
    this.#followers.set(id, current);
    for (const {record} of repaired.records.values()) followers.set(record, current);
  }
}
