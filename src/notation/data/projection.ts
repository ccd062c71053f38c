// Cuts a result down to what a surface reads of it.
import {isTruthy, toBoolean} from '../../util/coerce.js';
import {getOwn, isContainer, type Json, type JsonObject, setOwn} from '../../util/json.js';
import {isIndex, type Keys} from '../../util/pointer.js';
import {canName, isIdName} from '../../util/row-ids.js';
import {trimText} from '../../util/trim-text.js';
import type {Use} from '../../lint/survey/demands.js';
import {EACH, type Pattern} from '../../lint/survey/pattern.js';

/** A list of one counts as its item, so a test must be able to tell it from a longer one. */
const ITEMS_TESTED = 2;

/** What is read of one value. */
export class Need {
  readonly uses: Set<Use>;
  readonly inner = new Map<Pattern[number], Need>();

  constructor(...uses: Use[]) {
    this.uses = new Set(uses);
  }

  add(pattern: Pattern, use: Use): void {
    const need = pattern.reduce<Need>((outer, key) => {
      const inner = outer.inner.get(key) ?? new Need();
      outer.inner.set(key, inner);
      return inner;
    }, this);
    need.uses.add(use);
  }

  /** The same for needs that are alike. */
  get signature(): string {
    if (this.uses.has('value')) return '*';
    const inner = [...this.inner].map(
      ([key, need]) => `${key === EACH ? '' : JSON.stringify(key)}:${need.signature}`,
    );
    return `${[...this.uses].join()}{${inner.join()}}`;
  }
}

const PLAIN = new Need('plain');
const TEST = new Need('test');

const isUsed = (needs: readonly Need[], use: Use): boolean => needs.some(({uses}) => uses.has(use));

/** The needs one step further in. An index is read by its own need, and by that of each item. */
function needsInside(needs: readonly Need[], key: string): Need[] {
  return needs.flatMap((need) => {
    if (need.uses.has('value')) return need;
    return [need.inner.get(key), isIndex(key) ? need.inner.get(EACH) : undefined].filter(
      (inner) => inner !== undefined,
    );
  });
}

export function needsAt(root: Need, keys: Keys): Need[] {
  return keys.reduce(needsInside, [root]);
}

/** What tells a row from the others: its `id`, or else all that is named like one. */
export function idFieldsOf(row: JsonObject): string[] {
  if (canName(row.id)) return ['id'];
  return Object.keys(row).filter((key) => canName(row[key]) && isIdName(key));
}

/** What every test takes as it takes the value, and which says no more than that. */
function standIn(value: Json): Json {
  const isBlankText = typeof value === 'string' && !trimText(value);
  if (!isTruthy(value) || isBlankText) return value;
  return toBoolean(value) || {};
}

function projectList(list: Json[], needs: readonly Need[]): Json[] {
  const isPlain = isUsed(needs, 'plain');
  const testedCount = isUsed(needs, 'test') ? ITEMS_TESTED : 0;
  let length = 0;
  const projected = list.map((item, index) => {
    const inner = needsInside(needs, String(index));
    if (isPlain) inner.push(PLAIN);
    if (index < testedCount) inner.push(TEST);
    if (!inner.length) return null;
    length = index + 1;
    return project(item, inner);
  });
  return projected.slice(0, length);
}

export function project(value: Json, needs: readonly Need[]): Json {
  if (isUsed(needs, 'value')) return value;
  const isRow = isUsed(needs, 'row');
  if (!isContainer(value)) return isRow || isUsed(needs, 'plain') ? value : standIn(value);
  if (Array.isArray(value)) return projectList(value, needs);
  const kept = isRow ? idFieldsOf(value) : [];
  // An object that is a check's verdict passes a test by this.
  if (isUsed(needs, 'test') && typeof value.valid === 'boolean') kept.push('valid');
  const projected: JsonObject = {};
  for (const key in value) {
    const inner = needs.flatMap((need) => need.inner.get(key) ?? []);
    if (kept.includes(key)) inner.push(PLAIN);
    if (inner.length) setOwn(projected, key, project(getOwn(value, key) ?? null, inner));
  }
  return projected;
}
