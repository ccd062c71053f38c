// Cuts a result down to what a surface reads of it.
import {getOwn, isContainer, type Json, type JsonObject, setOwn} from '../../util/json.js';
import {isIndex, type Keys} from '../../util/pointer.js';
import {canName, isIdName} from '../../util/row-ids.js';
import {EACH, type Pattern} from './pattern.js';

/** What is read of one value. */
export class Need {
  isWhole = false;
  readonly inner = new Map<Pattern[number], Need>();

  add(pattern: Pattern, isWhole: boolean): void {
    const need = pattern.reduce<Need>((outer, key) => {
      const inner = outer.inner.get(key) ?? new Need();
      outer.inner.set(key, inner);
      return inner;
    }, this);
    need.isWhole ||= isWhole;
  }

  /** The same for needs that are alike. */
  get signature(): string {
    if (this.isWhole) return '*';
    const inner = [...this.inner].map(
      ([key, need]) => `${key === EACH ? '' : JSON.stringify(key)}:${need.signature}`,
    );
    return `{${inner.join()}}`;
  }
}

/** The needs one step further in. An index is read by its own need, and by that of each item. */
function needsInside(needs: readonly Need[], key: string): Need[] {
  return needs.flatMap((need) => {
    if (need.isWhole) return need;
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

function projectList(list: Json[], needs: readonly Need[], isRow: boolean): Json[] {
  const keys = needs.flatMap(({inner}) => [...inner.keys()]);
  // The cells of a row that is a list are read by the names of its columns.
  if (isRow && keys.some((key) => key !== EACH && !isIndex(key))) return list;
  const projected = list.map((item, index) => {
    const inner = needsInside(needs, String(index));
    return inner.length ? project(item, inner, true) : null;
  });
  while (!keys.includes(EACH) && projected.at(-1) === null) projected.pop();
  return projected;
}

export function project(value: Json, needs: readonly Need[], isRow = false): Json {
  if (!isContainer(value) || needs.some(({isWhole}) => isWhole)) return value;
  if (Array.isArray(value)) return projectList(value, needs, isRow);
  const ids = isRow ? idFieldsOf(value) : [];
  const projected: JsonObject = {};
  for (const key in value) {
    const inner = needs.flatMap((need) => need.inner.get(key) ?? []);
    if (!inner.length && !ids.includes(key)) continue;
    setOwn(projected, key, project(getOwn(value, key) ?? null, inner));
  }
  return projected;
}
