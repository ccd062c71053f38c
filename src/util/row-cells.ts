// The keys and cells of a list of rows, for Chart and DataTable and for the kit that feeds them.
import {toText} from './coerce.js';
import {getOwn, isContainer, isObject, keysOf, type Value} from './json.js';

/** How many rows are looked at to tell what a key holds. */
const SAMPLE_SIZE = 200;
const MOST_KEYS = 10_000;
/** A bare value counts as a row with this one key. */
const BARE_KEY = 'value';

/** Rows from all over the list, in order. */
export function sampleOf(rows: readonly Value[], size = SAMPLE_SIZE): readonly Value[] {
  if (rows.length <= size) return rows;
  const last = rows.length - 1;
  return Array.from({length: size}, (_, index) => rows[Math.round((index * last) / (size - 1))]);
}

export function cellOf(row: Value, key: string): Value {
  if (isContainer(row)) return getOwn(row, key);
  return key === BARE_KEY ? row : undefined;
}

function keysOfRow(row: Value): readonly string[] {
  if (isObject(row)) return keysOf(row);
  if (Array.isArray(row)) return Object.keys(row);
  return row === null || row === undefined ? [] : [BARE_KEY];
}

export function keysOfRows(rows: readonly Value[]): string[] {
  const keys = new Set<string>();
  for (const row of sampleOf(rows)) {
    for (const key of keysOfRow(row)) keys.add(key);
    if (keys.size > MOST_KEYS) break;
  }
  return [...keys];
}

/** The key of a column or a series. Bound ones are not validated, and may be bare keys. */
export function keyOfEntry(entry: Value): string {
  return toText(isContainer(entry) ? getOwn(entry, 'key') : entry);
}
