import type {DataWrite} from '../../protocol/dialect.js';
import {equal, getOwn, isContainer, isObject, type Value} from '../../util/json.js';
import {isIndex, type Keys} from '../../util/pointer.js';

/** With more changes than this in it, a list or a map is written whole. */
const MOST_WRITES = 60;

/** A path cannot say whether a missing container is a list or a map, nor name the key "". */
function canGoInto(before: Value, after: Value): boolean {
  if (Array.isArray(after)) return Array.isArray(before) && before.length <= after.length;
  if (!isObject(after) || Object.hasOwn(after, '')) return false;
  if (isObject(before)) return !Object.hasOwn(before, '');
  const keys = Object.keys(after);
  return before === undefined && keys.length > 0 && !keys.some(isIndex);
}

/**
 * The writes that turn one value into another. Each is as deep as it can be, so that it leaves
 * alone what a person has typed beside it.
 */
export function writesBetween(before: Value, after: Value, keys: Keys = []): DataWrite[] {
  if (before === after) return [];
  const whole = [{keys, value: after}];
  if (!isContainer(after) || !canGoInto(before, after)) return equal(before, after) ? [] : whole;
  const writes: DataWrite[] = [];
  for (const key of new Set([...Object.keys(before ?? {}), ...Object.keys(after)])) {
    const inner = writesBetween(getOwn(before, key), getOwn(after, key), [...keys, key]);
    for (const write of inner) writes.push(write);
    if (keys.length && writes.length > MOST_WRITES) return whole;
  }
  return writes;
}
