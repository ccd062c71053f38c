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
} from './json.js';
import {isIndex, type Keys} from './pointer.js';

type Container = JsonObject | Json[];

/** Containers that nobody else has seen yet, which a write may therefore change in place. */
export interface Scratch {
  readonly owned: WeakSet<Container>;
  /** Takes back the last change in place. */
  undo?: () => void;
}

function shareItems(previous: Json[], next: Json[]): Json[] {
  let isSame = previous.length === next.length;
  const common = Math.min(previous.length, next.length);
  for (let index = 0; index < common; index++) {
    if (isContainer(next[index])) next[index] = share(previous[index], next[index]);
    if (next[index] !== previous[index]) isSame = false;
  }
  return isSame ? previous : next;
}

function shareMembers(previous: JsonObject, next: JsonObject): JsonObject {
  const keys = keysOf(next);
  const previousKeys = keysOf(previous);
  let isSame = keys.length === previousKeys.length;
  keys.forEach((key, index) => {
    const old = getOwn(previous, key);
    if (isContainer(next[key])) setOwn(next, key, share(old, next[key]));
    if (next[key] !== old || key !== previousKeys[index]) isSame = false;
  });
  return isSame ? previous : next;
}

/**
 * Changes `next` to reuse each part of `previous` that it repeats. What did not change is then the
 * same object, so that changes can be told by identity.
 */
export function share(previous: Value, next: Json): Json {
  if (previous === next) return next;
  if (Array.isArray(next)) return Array.isArray(previous) ? shareItems(previous, next) : next;
  return isObject(previous) && isObject(next) ? shareMembers(previous, next) : next;
}

function putMember(object: OrderedObject, key: string, value: Value): void {
  const order = object[KEY_ORDER];
  if (value === undefined) {
    if (order) object[KEY_ORDER] = order.filter((other) => other !== key);
    delete object[key];
  } else {
    if (order && !Object.hasOwn(object, key)) object[KEY_ORDER] = [...order, key];
    setOwn(object, key, value);
  }
}

function put(container: Container, key: string, value: Value): void {
  // A removed item leaves a hole, so that the other items keep their paths.
  if (Array.isArray(container)) (container as Value[])[Number(key)] = value;
  else putMember(container, key, value);
}

/** Returns the way to take the change back. */
function putInPlace(container: Container, key: string, value: Value): () => void {
  const previous = getOwn(container, key);
  const length = Array.isArray(container) ? container.length : 0;
  put(container, key, value);
  return () => {
    put(container, key, previous);
    if (Array.isArray(container)) container.length = length;
  };
}

/** A copy of a container, or in the place of anything else a new one that suits `key`. */
function copyFor(key: string, value: Value): Container {
  if (Array.isArray(value)) return value.slice();
  if (isObject(value)) return {...value};
  return isIndex(key) ? [] : {};
}

/**
 * `root` with `value` at `keys`, or without that key. The containers on the way are copied, unless
 * `scratch` owns them.
 */
export function withValue(root: Value, keys: Keys, value: Value, scratch?: Scratch): Value {
  function write(current: Value, depth: number): Value {
    if (depth === keys.length) return value;
    const key = keys[depth];
    const previous = getOwn(current, key);
    const next = write(previous, depth + 1);
    if (next === previous) return current;
    if (isContainer(current) && scratch?.owned.has(current)) {
      scratch.undo = putInPlace(current, key, next);
      return current;
    }
    const copy = copyFor(key, current);
    scratch?.owned.add(copy);
    put(copy, key, next);
    return copy;
  }
  return write(root, 0);
}
