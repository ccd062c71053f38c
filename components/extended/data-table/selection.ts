import {getOwn, isContainer, isObject, type Value} from '../../../src/util/json.js';
import {canName, isIdName, ownIdOf, rowIds, type RowId} from '../../../src/util/row-ids.js';
import {followRows} from './follow-rows.js';

interface Tick {
  id: RowId;
  /** Undefined while no row has had this id, as when the rows are still streaming in. */
  row?: Value;
  /** Undefined while its row is not among the rows. */
  index?: number;
}

/** An agent may write the id 7 as "7". */
function areSameIds(a: readonly RowId[], b: readonly RowId[]): boolean {
  return a.length === b.length && a.every((id, index) => String(id) === String(b[index]));
}

function idsIn(selection: Value): RowId[] {
  return (Array.isArray(selection) ? selection : [selection]).filter(canName);
}

function shareId(id: RowId, before: Value, after: Value): boolean {
  const isShared = ([name, value]: [string, Value]): boolean =>
    value === id && isIdName(name) && getOwn(after, name) === id;
  return isObject(before) && Object.entries(before).some(isShared);
}

/**
 * Which rows are ticked. A tick belongs to its row, and only those of the present rows are listed.
 * The tick of a row that has gone is set aside: it is not sent, and comes back if the row does.
 */
export class Selection {
  #rows: readonly Value[] = [];
  #ids: readonly (RowId | undefined)[] = [];
  #indexById = new Map<string, number>();
  /** Rows without an id that have been here. None of them can be a new version of another. */
  readonly #known = new WeakSet<object>();
  #ticks: readonly Tick[] = [];
  #tickedIds = new Set<RowId | undefined>();
  #given: Value;
  /** The row that was last pressed, where a range starts. */
  #anchor?: RowId;

  /** What `selection` should hold. */
  get ids(): RowId[] {
    const listed = this.#ticks.filter(({row, index}) => index !== undefined || row === undefined);
    return [...new Set(listed.map(({id}) => id))];
  }

  get count(): number {
    return this.#tickedIds.size;
  }

  /** Whether rows have come or gone, so that `selection` no longer holds what it should. */
  get isOutdated(): boolean {
    return !areSameIds(this.ids, [...new Set(idsIn(this.#given))]);
  }

  /** Takes the table's props. Every index in this class is one in these `rows`. */
  update(rows: readonly Value[], selection: Value): void {
    const hasNewRows = rows !== this.#rows;
    const hasNewIds = selection !== this.#given && !areSameIds(idsIn(selection), this.ids);
    this.#given = selection;
    if (hasNewRows) this.#read(rows);
    if (hasNewIds) this.#ticks = this.#ticksFor(idsIn(selection));
    if (hasNewRows || hasNewIds) this.#setTicks(this.#follow(this.#ticks));
    if (!hasNewRows) return;
    for (const row of rows) {
      if (isContainer(row) && ownIdOf(row) === undefined) this.#known.add(row);
    }
  }

  canTick(index: number): boolean {
    return this.#ids[index] !== undefined;
  }

  isTicked(index: number): boolean {
    return this.#tickedIds.has(this.#ids[index]);
  }

  countAmong(indexes: readonly number[]): number {
    if (!this.count) return 0;
    const ids = indexes.filter((index) => this.isTicked(index)).map((index) => this.#ids[index]);
    return new Set(ids).size;
  }

  stateOf(indexes: readonly number[]): 'none' | 'some' | 'all' {
    if (!indexes.some((index) => this.isTicked(index))) return 'none';
    return indexes.every((index) => this.isTicked(index) || !this.canTick(index)) ? 'all' : 'some';
  }

  /** With `order`, the rows from the one pressed before up to this one go with it. */
  toggle(index: number, order: readonly number[] = []): void {
    const from = order.findIndex((other) => this.#ids[other] === this.#anchor);
    const to = order.indexOf(index);
    const isRange = this.#anchor !== undefined && from >= 0;
    const indexes = isRange ? order.slice(Math.min(from, to), Math.max(from, to) + 1) : [index];
    this.#anchor = this.#ids[index];
    this.#set(indexes, !this.isTicked(index));
  }

  toggleAll(indexes: readonly number[]): void {
    this.#set(indexes, this.stateOf(indexes) !== 'all');
  }

  /** Once the person chooses, an id that no row has had is dropped. */
  #set(indexes: readonly number[], isTicked: boolean): void {
    const chosen = indexes.flatMap((index) => this.#tickAt(index) ?? []);
    const ids = new Set(chosen.map(({id}) => id));
    const others = this.#ticks.filter(({id, row, index}) =>
      index === undefined ? row !== undefined : !ids.has(id),
    );
    this.#setTicks(isTicked ? others.concat(chosen) : others);
  }

  #setTicks(ticks: readonly Tick[]): void {
    this.#ticks = ticks;
    this.#tickedIds = new Set(ticks.filter(({index}) => index !== undefined).map(({id}) => id));
  }

  #read(rows: readonly Value[]): void {
    this.#rows = rows;
    this.#ids = rowIds(rows);
    this.#indexById = new Map();
    this.#ids.forEach((id, index) => {
      if (id !== undefined) this.#indexById.set(String(id), index);
    });
  }

  #tickAt(index: number | undefined): Tick | undefined {
    const id = index === undefined ? undefined : this.#ids[index];
    return index === undefined || id === undefined
      ? undefined
      : {id, row: this.#rows[index], index};
  }

  /** An id whose row has gone stays set aside, even if the agent repeats it. */
  #ticksFor(ids: readonly RowId[]): Tick[] {
    const former = new Map(this.#ticks.map((tick) => [String(tick.id), tick]));
    return ids.map(
      (id) => this.#tickAt(this.#indexById.get(String(id))) ?? former.get(String(id)) ?? {id},
    );
  }

  #follow(ticks: readonly Tick[]): Tick[] {
    const indexes = ticks.map((tick) => this.#findById(tick));
    const lost = [...ticks.keys()].filter((at) => {
      const {row} = ticks[at];
      return indexes[at] === undefined && row !== undefined && ownIdOf(row) === undefined;
    });
    const found = lost.length ? this.#findWithoutIds(lost.map((at) => ticks[at].row)) : [];
    lost.forEach((at, nth) => {
      indexes[at] = found[nth];
    });
    return ticks.map((tick, at) => this.#tickAt(indexes[at]) ?? {id: tick.id, row: tick.row});
  }

  #findById({id, row}: Tick): number | undefined {
    const index = this.#indexById.get(String(id));
    if (index === undefined) return undefined;
    const other = this.#rows[index];
    if (row === undefined || row === other || ownIdOf(other) !== undefined) return index;
    return this.#isNew(other) && shareId(id, row, other) ? index : undefined;
  }

  /** Such a row's id may be its index, or a field that other rows have made another choice of. */
  #findWithoutIds(lost: readonly Value[]): (number | undefined)[] {
    const indexByRow = new Map(this.#rows.map((row, index) => [row, index]));
    const changed = [...lost.keys()].filter((at) => !indexByRow.has(lost[at]));
    const newRows = this.#rows.filter((row) => this.#isNew(row));
    const versions = newRows.length ? followRows(changed, lost, newRows) : undefined;
    return lost.map((row, at) => {
      const version = versions?.get(at);
      return indexByRow.get(version === undefined ? row : newRows[version]);
    });
  }

  #isNew(row: Value): boolean {
    return isContainer(row) && !this.#known.has(row);
  }
}
