// A snapshot is plain messages, in which typed text would pass for the agent's. So it first writes
// a note of the typed paths as the whole data model, and then replaces that with the real data.
// Any renderer ends up with the same data, and this one knows which values are the person's.
// An agent that forges the note only holds back its own URLs.
import {getOwn, isContainer, type JsonObject, type Value} from '../util/json.js';
import {type Keys, parsePath, toPointer, valueAt} from '../util/pointer.js';
import type {SavedEntry} from './data/saved-edit.js';

/** This is a stored format, and the key ends in its version. Under it are pointers, by index. */
const NOTE_KEY = 'a2ui-surface:typed:1';

/** The paths of the texts and numbers in `value` that `other` does not have. */
function differences(value: Value, other: Value, keys: Keys): Keys[] {
  if (value === other || value === undefined || value === '') return [];
  if (!isContainer(value)) return [keys];
  return Object.entries(value).flatMap(([key, inner]) =>
    differences(inner, getOwn(other, key), [...keys, key]),
  );
}

/** The note that goes before `stored`. There is none if nothing in that was typed. */
export function writeTypedNote(stored: Value, untyped: Value): JsonObject | undefined {
  const pointers = differences(stored, untyped, []).map(toPointer);
  // It is a map, since v0.8 has no lists.
  return pointers.length ? {[NOTE_KEY]: Object.fromEntries(pointers.entries())} : undefined;
}

/** The entries that `data` holds, if the data before it was a note. They count as sent. */
export function readTypedNote(before: Value, data: Value): SavedEntry[] {
  const pointers = getOwn(before, NOTE_KEY);
  if (!isContainer(pointers)) return [];
  return Object.values(pointers).flatMap((pointer) => {
    const keys = typeof pointer === 'string' ? parsePath(pointer).keys : [];
    const value = valueAt(data, keys);
    if (value === undefined || isContainer(value)) return [];
    return [{keys, isTyped: true, earlier: '', sent: {value}}];
  });
}
