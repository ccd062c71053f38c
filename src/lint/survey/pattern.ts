import {getOwn, type Value} from '../../util/json.js';
import {escapeKey, type Keys, type Path} from '../../util/pointer.js';

/** Stands for every item of a list. */
export const EACH = Symbol('each');

/** A path from the top of the data, which may go through all the items of lists. */
export type Pattern = readonly (string | typeof EACH)[];

/** `scope` is undefined in an item that is not in the data. */
export function patternOf(path: Path, scope: Pattern | undefined): Pattern | undefined {
  return path.absolute ? path.keys : scope && [...scope, ...path.keys];
}

/** Up to its first list. */
export function keysOf(pattern: Pattern): Keys {
  const end = pattern.indexOf(EACH);
  return (end < 0 ? pattern : pattern.slice(0, end)) as Keys;
}

export function beginsWith(pattern: Pattern, start: Pattern): boolean {
  return start.length <= pattern.length && start.every((key, index) => key === pattern[index]);
}

export function patternText(pattern: Pattern): string {
  return pattern.map((key) => (key === EACH ? '/*' : `/${escapeKey(key)}`)).join('');
}

/** One step on from each of `values`. What holds nothing is left out. */
export function step(values: readonly Value[], key: Pattern[number]): Value[] {
  const next =
    key === EACH
      ? values.flatMap((value) => (Array.isArray(value) ? value : []))
      : values.map((value) => getOwn(value, key));
  return next.filter((value) => value !== undefined);
}

/** The value at a pattern, by way of the first item of each list. */
export function firstAt(data: Value, pattern: Pattern): Value {
  return pattern.reduce<Value>((value, key) => getOwn(value, key === EACH ? '0' : key), data);
}
