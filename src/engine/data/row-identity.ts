// What tells one record from another: its ids, and without any its text.
import {getOwn, isContainer, isObject, type Json, type Value} from '../../util/json.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import {canName, isIdName, ownIdOf} from '../../util/row-ids.js';

/** A plain value inside a record. */
export interface Field {
  readonly keys: Keys;
  readonly value: Json;
}

/** The names of the ids that an object has. */
export function idNamesOf(record: Value): string[] {
  if (!isObject(record)) return [];
  return Object.keys(record).filter((name) => canName(record[name]) && isIdName(name));
}

/** Whether an id that `before` has is another one in `after`, or missing. */
export function hasLostId(before: Value, after: Value): boolean {
  if (!isObject(before)) return false;
  for (const name in before) {
    const value = before[name];
    if (value !== getOwn(after, name) && canName(value) && isIdName(name)) return true;
  }
  return false;
}

/** Like `hasLostId`, for a row, where an id of its own decides. */
export function isOtherRow(before: Value, after: Value): boolean {
  const id = ownIdOf(before);
  return id === undefined ? hasLostId(before, after) : id !== ownIdOf(after);
}

/** The plain values of a record. A list inside it holds records of its own, so it is left out. */
export function fieldsOf(record: Value, keys: Keys = [], found: Field[] = []): Field[] {
  if (!isContainer(record)) {
    if (record !== undefined) found.push({keys, value: record});
  } else if (isObject(record) || keys.length === 0) {
    for (const [key, inner] of Object.entries(record)) fieldsOf(inner, [...keys, key], found);
  }
  return found;
}

export function isId({keys, value}: Field): boolean {
  return canName(value) && isIdName(keys.at(-1) ?? '');
}

/** A row's text and ids. Its other numbers, and its flags, may change while it stays the same. */
export function textOf(row: Value): Field[] {
  return fieldsOf(row).filter((field) => typeof field.value === 'string' || isId(field));
}

export function isBlank(text: readonly Field[]): boolean {
  return text.every(({value}) => value === '');
}

export function hasFields(row: Value, fields: readonly Field[]): boolean {
  return row !== undefined && fields.every(({keys, value}) => valueAt(row, keys) === value);
}

/** Gives a quick test that every row passes which could be `row`. */
export function resemblanceTo(row: Value): (other: Value) => boolean {
  const id = ownIdOf(row);
  if (id !== undefined) return (other) => ownIdOf(other) === id;
  const text = textOf(row);
  const ids = text.filter((field) => field.keys.length === 1 && isId(field));
  return (other) => hasFields(other, ids.length ? ids : text);
}
