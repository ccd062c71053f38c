// The two slips that any of the protocol's objects can have.
import {getOwn, isObject, type JsonObject, setOwn} from '../util/json.js';
import {escapeKey} from '../util/pointer.js';
import {quote} from './errors.js';

/**
 * Hears of a repair: where the slip was written, and what was done about it. One that a later
 * message may show to have been no slip comes with `stillStands`.
 */
export type OnRepair = (pointer: string, message: string, stillStands?: () => boolean) => void;

export function describeLeftOutNull(pointer: string): string {
  return `Left out ${quote(lastNameIn(pointer))}, which was null.`;
}

export function describeNumberAsText(value: number): string {
  return `Read the number ${value} as the text "${value}".`;
}

/** The last key of a pointer with any indexes after it, such as `children/2`. */
export function lastNameIn(pointer: string): string {
  return /[^/]*(\/\d+)*$/.exec(pointer)?.[0] ?? '';
}

/** Models that must write every key of a schema write null for those that they do not use. */
export function withoutNulls(
  object: JsonObject,
  pointer: string,
  onRepair: OnRepair,
  takesNull: (key: string) => boolean = () => false,
): JsonObject {
  const keys = Object.keys(object).filter((key) => object[key] === null && !takesNull(key));
  if (!keys.length) return object;
  const rest = {...object};
  for (const key of keys) {
    const at = `${pointer}/${escapeKey(key)}`;
    onRepair(at, describeLeftOutNull(at));
    delete rest[key];
  }
  return rest;
}

/** Moves keys that stand one level too high into the object at `into`, unless it has its own. */
export function moveDown(
  outer: JsonObject,
  into: string,
  belongs: (key: string) => boolean,
  pointer: string,
  onRepair: OnRepair,
): JsonObject {
  const given = getOwn(outer, into) ?? {};
  if (!isObject(given)) return outer;
  const keys = Object.keys(outer).filter(
    (key) => key !== into && !Object.hasOwn(given, key) && belongs(key),
  );
  if (!keys.length) return outer;
  const inner = {...given};
  const rest = {...outer, [into]: inner};
  for (const key of keys) {
    onRepair(`${pointer}/${escapeKey(key)}`, `Moved ${quote(key)} into ${quote(into)}.`);
    setOwn(inner, key, outer[key]);
    delete rest[key];
  }
  return rest;
}
