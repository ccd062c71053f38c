// v0.8 sends data as `contents`: a list of entries, each a key with one typed value.
import {
  getOwn,
  isContainer,
  isObject,
  type Json,
  type JsonObject,
  KEY_ORDER,
  keysOf,
  type OrderedObject,
  setOwn,
  type Value,
} from '../../util/json.js';
import type {Keys} from '../../util/pointer.js';
import {invalid} from '../errors.js';
import {expectFields, type Fields} from '../fields.js';
import {parseJson} from '../framing/parse-json.js';
import {type Limits, overLimit} from '../limits.js';
import {describeNumberAsText, type OnRepair, withoutNulls} from '../slips.js';
import {readPath} from './paths.js';

const ENTRY: Fields = {
  required: {key: 'string'},
  optional: {
    valueString: 'string',
    valueNumber: 'number',
    valueBoolean: 'boolean',
    valueMap: 'array',
  },
};
const SEVERAL_VALUES =
  'An entry has one of "valueString", "valueNumber", "valueBoolean" and "valueMap", not several.';
const STARTS_LIKE_CONTAINER = /^\s*[[{]/;

/** A map that keeps the order of its keys, integer-like ones included. */
type OrderedMap = JsonObject & {[KEY_ORDER]: string[]};

function emptyMap(): OrderedMap {
  return {[KEY_ORDER]: []};
}

function isOrderedMap(value: Value): value is OrderedMap {
  return isObject(value) && KEY_ORDER in value;
}

/** Sets a value inside `map`, and makes the maps on the way to it. */
function put(map: OrderedMap, keys: Keys, value: Json): void {
  const [key, ...innerKeys] = keys;
  const current = getOwn(map, key);
  if (current === undefined) map[KEY_ORDER].push(key);
  if (innerKeys.length) {
    const inner = isOrderedMap(current) ? current : emptyMap();
    setOwn(map, key, inner);
    put(inner, innerKeys, value);
  } else {
    setOwn(map, key, value);
  }
}

/** v0.8 has no arrays, so agents send them as JSON text. Any other value stays as it is. */
function decodeJsonText(value: Json): Json {
  const mayBeJson = typeof value === 'string' && STARTS_LIKE_CONTAINER.test(value);
  return mayBeJson ? (parseJson(value) ?? value) : value;
}

function repairEntry(entry: JsonObject, pointer: string, onRepair: OnRepair): JsonObject {
  let repaired = withoutNulls(entry, pointer, onRepair);
  for (const key of ['key', 'valueString']) {
    const value = repaired[key];
    if (typeof value !== 'number') continue;
    onRepair(`${pointer}/${key}`, describeNumberAsText(value));
    repaired = {...repaired, [key]: String(value)};
  }
  return repaired;
}

interface Reading {
  readonly limits: Limits;
  /** With this, the slips of an entry are repaired, in its list too. */
  readonly onRepair?: OnRepair;
}

/** Turns typed entries into JSON. A lone entry with the key `.` is the value itself. */
export function readContents(entries: Json[], pointer: string, reading: Reading, depth = 0): Json {
  const {limits, onRepair} = reading;
  const map = emptyMap();
  for (const [index, entry] of entries.entries()) {
    const entryPointer = `${pointer}/${index}`;
    if (onRepair && isObject(entry)) entries[index] = repairEntry(entry, entryPointer, onRepair);
    const {key, ...typedValues} = expectFields(entries[index], ENTRY, entryPointer, 'An entry');
    const name = key as string;
    const keys = readPath(name);
    const valueDepth = depth + Math.max(keys.length, 1);
    if (valueDepth > limits.nesting) {
      throw overLimit(limits, 'nesting', 'The data is nested too deeply', '/contents');
    }

    const values = Object.values(typedValues);
    if (values.length > 1) throw invalid(entryPointer, SEVERAL_VALUES);
    if (!values.length) continue;
    const [given] = values;
    const value = Array.isArray(given)
      ? readContents(given, `${entryPointer}/valueMap`, reading, valueDepth)
      : decodeJsonText(given);

    const isWholeValue = !keys.length && entries.length === 1;
    if (isWholeValue) return value;
    put(map, keys.length ? keys : [name], value);
  }
  return map;
}

/** Whether entries for this map would be read back as exactly this map. */
function fitsEntries(map: OrderedObject): boolean {
  return keysOf(map).every((key) => {
    const value = map[key];
    const keys = readPath(key);
    const isPlainKey = keys.length === 1 && keys[0] === key;
    return isPlainKey && value !== null && decodeJsonText(value) === value;
  });
}

/** The part of an entry that holds its value. What has no type of its own goes as JSON text. */
function writeValue(value: Value): JsonObject {
  if (typeof value === 'number') return {valueNumber: value};
  if (typeof value === 'boolean') return {valueBoolean: value};
  if (typeof value === 'string') return {valueString: value};
  if (isObject(value) && fitsEntries(value)) {
    return {valueMap: keysOf(value).map((key) => ({key, ...writeValue(value[key])}))};
  }
  return {valueString: JSON.stringify(value ?? {})};
}

/** The reverse of `readContents`. */
export function writeContents(value: Value): Json {
  const typedValue = writeValue(value);
  return typedValue.valueMap ?? [{key: '.', ...typedValue}];
}

/**
 * The same write, with the containers that are missing on its way spelled out as maps. The data
 * model would make an array for a key such as `0`, which v0.8 never means.
 */
export function completeWrite(root: Value, keys: Keys, value: Json): {keys: Keys; value: Json} {
  let depth = 0;
  let container = root;
  while (depth < keys.length && isContainer(container)) {
    container = getOwn(container, keys[depth]);
    depth++;
  }
  let nested = value;
  for (const key of keys.slice(depth).reverse()) {
    const map = emptyMap();
    put(map, [key], nested);
    nested = map;
  }
  return {keys: keys.slice(0, depth), value: nested};
}
