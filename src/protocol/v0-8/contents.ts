import {withValue} from '../../engine/data/write-json.js';
import {invalid} from '../errors.js';
import {expectFields, type Fields} from '../fields.js';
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
import {type Limits, overLimit} from '../limits.js';
import {tryParse} from '../framing/message-splitter.js';
import type {Keys} from '../../util/pointer.js';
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

/** v0.8 has no arrays, so agents send them as JSON text. */
function fromString(text: string): Json {
  const parsed = /^\s*[[{]/.test(text) ? tryParse(text) : undefined;
  return isContainer(parsed) && !(parsed instanceof Error) ? parsed : text;
}

type Map08 = JsonObject & {[KEY_ORDER]: string[]};

/** A map that keeps the order of its keys, integer-like ones included. */
const emptyMap = (): Map08 => ({[KEY_ORDER]: []});

function put(map: Map08, [key, ...inner]: Keys, value: Json): void {
  const current = getOwn(map, key);
  if (current === undefined) map[KEY_ORDER].push(key);
  if (!inner.length) return setOwn(map, key, value);
  const nested = isObject(current) && KEY_ORDER in current ? (current as Map08) : emptyMap();
  setOwn(map, key, nested);
  put(nested, inner, value);
}

/** Turns typed entries into JSON. A lone entry with the key `.` is the value itself. */
export function readContents(entries: Json[], pointer: string, limits: Limits, depth = 0): Json {
  const map = emptyMap();
  for (const [index, entry] of entries.entries()) {
    const place = `${pointer}/${index}`;
    const {key, ...typed} = expectFields(entry, ENTRY, place, 'An entry');
    const keys = readPath(key as string);
    if (depth + Math.max(keys.length, 1) > limits.nesting)
      throw overLimit(limits, 'nesting', 'The data is nested too deeply', '/contents');
    const [given, surplus] = Object.values(typed);
    if (surplus !== undefined)
      throw invalid(
        place,
        'An entry has one of "valueString", "valueNumber", "valueBoolean" and "valueMap", not several.',
      );
    if (given === undefined) continue;
    const value = Array.isArray(given)
      ? readContents(given, `${place}/valueMap`, limits, depth + Math.max(keys.length, 1))
      : typeof given === 'string'
        ? fromString(given)
        : given;
    if (!keys.length && entries.length === 1) return value;
    put(map, keys.length ? keys : [key as string], value);
  }
  return map;
}

/** Whether entries can say exactly this map. */
function fitsEntries(map: OrderedObject): boolean {
  return keysOf(map).every((key) => {
    const value = map[key];
    return (
      readPath(key).join('/') === key &&
      /^[^/]+$/.test(key) &&
      value !== null &&
      (typeof value !== 'string' || fromString(value) === value)
    );
  });
}

function writeValue(value: Value): JsonObject {
  if (typeof value === 'number') return {valueNumber: value};
  if (typeof value === 'boolean') return {valueBoolean: value};
  if (isObject(value) && fitsEntries(value))
    return {valueMap: keysOf(value).map((key) => ({key, ...writeValue(value[key])}))};
  return {valueString: typeof value === 'string' ? value : JSON.stringify(value ?? {})};
}

export function writeContents(value: Value): Json {
  const typed = writeValue(value);
  return typed.valueMap ?? [{key: '.', ...typed}];
}

/** The outermost container that a write at `keys` would have to create, made as maps: v0.8 never means an array. */
export function completeWrite(root: Value, keys: Keys, value: Json): {keys: Keys; value: Json} {
  let depth = 0;
  for (let container = root; depth < keys.length && isContainer(container); depth++)
    container = getOwn(container, keys[depth]);
  const nested = keys
    .slice(depth)
    .reduceRight<Json>((inner, key) => withValue(emptyMap(), [key], inner)!, value);
  return {keys: keys.slice(0, depth), value: nested};
}
