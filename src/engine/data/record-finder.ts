import {equal, getOwn, isContainer, isObject, type Value} from '../../util/json.js';
import {isIndex, type Keys, valueAt} from '../../util/pointer.js';
import {withValue} from '../../util/write-json.js';
import type {Forms} from './forms.js';
import {matchRows, UNMATCHED} from './match-rows.js';
import {
  type Field,
  hasFields,
  hasLostId,
  idNamesOf,
  isBlank,
  isOtherRow,
  resemblanceTo,
  textOf,
} from './row-identity.js';
import {positionalRows} from './rows.js';

/**
 * Data at one moment. The last version is what the agent gave. Any before that have values in them
 * that the person has sent, since an echo of those is still the same record.
 */
export type Versions = readonly Value[];

/** Where something was, and the data at that moment. */
export interface Sighting {
  readonly versions: Versions;
  readonly keys: Keys;
}

export interface Found {
  readonly keys: Keys;
  /** Where to look from if it is lost later. There is one while its row stands twice. */
  readonly home?: Sighting;
}

/** An absent record would be known again if it came back. One that is gone would not. */
export type Missing = 'absent' | 'gone';

type List = readonly Value[];

/** How many rows could be a certain row. A row stands twice in the middle of a move. */
type Copies = 'one' | 'doubled' | 'asBefore';

interface Step {
  readonly key: string;
  readonly copies: Copies;
}

export const givenIn = (versions: Versions): Value => versions[versions.length - 1];

/** Finds records of earlier data in `data`. It never takes one record for another. */
export class RecordFinder {
  readonly #data: Value;
  readonly #forms: Forms;
  /** By earlier list: the indexes at which it has changed, and where its rows are now. */
  readonly #changes = new Map<List, number[]>();
  readonly #targets = new Map<List, Int32Array>();

  constructor(data: Value, forms: Forms) {
    this.#data = data;
    this.#forms = forms;
  }

  /** Looks from where it was last, if it was anywhere, and then from its home. */
  find(last: Sighting | undefined, home: Sighting | undefined): Found | Missing {
    const found = last ? this.#findFrom(last, home) : 'absent';
    return typeof found === 'string' && home ? this.#findFrom(home, home) : found;
  }

  /** Whether a row is where it was, and all that has changed of its text is the value at `keys`. */
  standsWithOtherValue({versions, keys}: Sighting): boolean {
    const before = givenIn(versions);
    const rowKeys = keys.slice(0, -1);
    const otherText = textOf(withValue(valueAt(before, rowKeys), keys.slice(-1), undefined));
    if (isBlank(otherText) || !hasFields(valueAt(this.#data, rowKeys), otherText)) return false;
    const changed = withValue(before, keys, valueAt(this.#data, keys));
    const isAlone =
      isAloneAt(rowKeys, before, otherText) && isAloneAt(rowKeys, this.#data, otherText);
    const found = isAlone ? this.#findFrom({versions: [changed], keys}, undefined) : 'absent';
    return typeof found !== 'string' && equal(found.keys, keys);
  }

  #findFrom(start: Sighting, home: Sighting | undefined): Found | Missing {
    const keys = [...start.keys];
    const copies = new Set<Copies>();
    let olds = start.versions;
    let next = this.#data;
    let isRow = false;
    for (let depth = 0; depth < keys.length; depth++) {
      const old = givenIn(olds);
      if (old === next) {
        copies.add('asBefore');
        break;
      }
      const key = keys[depth];
      const isList = this.#forms.isList(old, start.keys.slice(0, depth));
      const canHoldKey = Array.isArray(next) ? isIndex(key) : isContainer(next ?? {});
      const isOther = !isRow && olds.every((each) => hasLostId(each, next));
      if (!canHoldKey || isOther) return 'absent';
      isRow = isList && getOwn(old, key) !== undefined;
      if (isRow) {
        const step = this.#findRow(olds, next, key);
        if (typeof step === 'string') return step;
        keys[depth] = step.key;
        copies.add(step.copies);
      }
      olds = olds.map((each) => getOwn(each, key));
      next = getOwn(next, keys[depth]);
    }
    if (copies.has('doubled')) return {keys, home: home ?? start};
    const isSettled = copies.has('one') || !copies.has('asBefore');
    return {keys, home: isSettled ? undefined : home};
  }

  #findRow(olds: Versions, next: Value, key: string): Step | Missing {
    const after = positionalRows(next);
    const lists = olds.map(positionalRows).filter((list) => list !== undefined);
    if (after && lists.length === olds.length) {
      return this.#findByContent(lists, after, Number(key));
    }
    if (!isObject(next) || Array.isArray(givenIn(olds))) return 'absent';
    return findInMap(
      olds.map((each) => getOwn(each, key)),
      next,
      key,
    );
  }

  #findByContent(lists: readonly List[], after: List, index: number): Step | Missing {
    const before = lists[lists.length - 1];
    const tests = lists.map((rows) => resemblanceTo(rows[index]));
    const resembles = (row: Value): boolean => tests.some((test) => test(row));
    const isInvolved = (changed: number): boolean =>
      changed === index || resembles(before[changed]) || resembles(after[changed]);
    const isUntouched = before[index] === after[index];
    if (isUntouched && !this.#changesOf(before, after).some(isInvolved)) {
      return {key: String(index), copies: 'asBefore'};
    }

    const hasName = !isBlank(textOf(before[index]));
    const wasDistinct = hasName && before.filter(resembles).length === 1;
    const count = after.filter(resembles).length;
    const target = count ? this.#targetsOf(lists, after)[index] : UNMATCHED;
    if (target === UNMATCHED) return wasDistinct || !after.length ? 'absent' : 'gone';
    if (count === 1) return {key: String(target), copies: 'one'};
    return {key: String(target), copies: wasDistinct ? 'doubled' : 'asBefore'};
  }

  #changesOf(before: List, after: List): number[] {
    let changes = this.#changes.get(before);
    if (changes) return changes;
    changes = [];
    for (let index = 0; index < Math.max(before.length, after.length); index++) {
      if (before[index] !== after[index]) changes.push(index);
    }
    this.#changes.set(before, changes);
    return changes;
  }

  #targetsOf(lists: readonly List[], after: List): Int32Array {
    const [first] = lists;
    const targets = this.#targets.get(first) ?? matchRows([...new Set(lists)], after);
    this.#targets.set(first, targets);
    return targets;
  }
}

function isAloneAt(rowKeys: Keys, data: Value, text: readonly Field[]): boolean {
  const rows = positionalRows(valueAt(data, rowKeys.slice(0, -1))) ?? [];
  return rows.filter((row) => hasFields(row, text)).length === 1;
}

/** In a map the key names a row, unless the row's id says otherwise. */
function findInMap(row: Versions, map: Record<string, Value>, key: string): Step | Missing {
  const isSame = (other: Value): boolean =>
    other !== undefined && row.some((version) => !isOtherRow(version, other));
  if (isSame(getOwn(map, key))) return {key, copies: 'one'};
  if (!idNamesOf(givenIn(row)).length) return 'absent';
  const places = Object.keys(map).filter((other) => isSame(map[other]));
  return places.length === 1 ? {key: places[0], copies: 'one'} : 'absent';
}
