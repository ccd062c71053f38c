// What names a row, for the engine, for a table's selection and for the kit that checks it.
import {getOwn, isContainer, isObject, keysOf, type Value} from './json.js';

export type RowId = string | number;

const ID_WORD = /^key$|(^|[_ -])(id|uuid|guid|sku)$/i;
const ID_SUFFIX = /[a-z\d](Id|ID|Uuid|UUID|Guid|GUID|Sku|SKU)$/;

/** Whether a field is named like an id: `id`, `key`, `orderId`, `user_id`, `uuid` or `sku`. */
export function isIdName(name: string): boolean {
  return ID_WORD.test(name) || ID_SUFFIX.test(name);
}

/** Only a number, or text that is not blank, can name a record. */
export function canName(value: Value): value is RowId {
  return typeof value === 'number' || (typeof value === 'string' && value !== '');
}

/** A row's `id` or `key`. Beside one of these, other ids only refer to other records. */
export function ownIdOf(row: Value): RowId | undefined {
  if (!isObject(row)) return undefined;
  if (canName(row.id)) return row.id;
  return canName(row.key) ? row.key : undefined;
}

/** A row that is removed by path leaves a hole, which a snapshot or an echo turns into null. */
const isRow = (row: Value): boolean => row !== undefined && row !== null;

/** Those that are named like an id come first. */
function fieldNamesOf(row: Value): string[] {
  if (!isObject(row)) return Array.isArray(row) ? Object.keys(row) : [];
  const names = keysOf(row);
  return [...names.filter(isIdName), ...names.filter((name) => !isIdName(name))];
}

function tellsApart(rows: readonly Value[], read: (row: Value) => Value): boolean {
  const seen = new Set<string>();
  return rows.every((row) => {
    const value = read(row);
    return canName(value) && !seen.has(String(value)) && seen.add(String(value));
  });
}

/** Undefined if nothing in the rows tells them apart. */
function idReaderOf(rows: readonly Value[]): ((row: Value) => Value) | undefined {
  if (rows.some((row) => ownIdOf(row) !== undefined)) return ownIdOf;
  const [first] = rows;
  const readers = isContainer(first)
    ? fieldNamesOf(first).map((name) => (row: Value) => getOwn(row, name))
    : [(row: Value) => row];
  return readers.find((read) => tellsApart(rows, read));
}

/**
 * The id of each row, as a table's `selection` lists it: its `id` or `key`; else the first field
 * that differs in every row, where one named like an id goes first; else its index. A bare value is
 * its own id. Undefined for a hole, and for a row that lacks the `id` that others have.
 *
 * Only `id` and `key` are sure to be chosen for a part of a list too, so pass the whole list.
 */
export function rowIds(rows: readonly Value[]): (RowId | undefined)[] {
  const read = idReaderOf(rows.filter(isRow));
  return Array.from(rows, (row, index) => {
    if (!isRow(row)) return undefined;
    const id = read ? read(row) : index;
    return canName(id) ? id : undefined;
  });
}
