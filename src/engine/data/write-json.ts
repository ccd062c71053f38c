import {type Fault, invalid, quote, typeOf, withArticle} from '../../protocol/errors.js';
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
import {type Limits, overLimit} from '../../protocol/limits.js';
import {isIndex, type Keys, toPointer} from '../../util/pointer.js';

type Container = JsonObject | Json[];

/** Containers that nobody else has seen yet, which a write may therefore change in place. */
export interface Scratch {
  readonly owned: WeakSet<Container>;
  /** Takes back the last change in place. */
  undo?: () => void;
}

/** Gaps must not add up to a huge empty array either. */
const MOST_GAPS = 100;

/**
 * `next`, made to reuse each part of `previous` that it repeats. What did not change is then the same object, and
 * everything after this tells changes by identity. `next` is ours to change.
 */
export function share(previous: Value, next: Value): Value {
  if (previous === next || !isContainer(previous) || !isContainer(next)) return next;
  let isSame: boolean;
  if (Array.isArray(next)) {
    if (!Array.isArray(previous)) return next;
    isSame = previous.length === next.length;
    for (let index = Math.min(previous.length, next.length) - 1; index >= 0; index--) {
      if (isContainer(next[index])) next[index] = share(previous[index], next[index])!;
      isSame &&= next[index] === previous[index];
    }
  } else {
    if (Array.isArray(previous)) return next;
    const [keys, previousKeys] = [keysOf(next), keysOf(previous)];
    isSame = keys.length === previousKeys.length;
    keys.forEach((key, index) => {
      const old = getOwn(previous, key);
      if (isContainer(next[key])) setOwn(next, key, share(old, next[key])!);
      isSame &&= next[key] === old && key === previousKeys[index];
    });
  }
  return isSame ? previous : next;
}

/** The reason why no value can be written at `keys`, if there is one. */
export function findWriteFault(root: Value, keys: Keys, limits: Limits): Fault | undefined {
  let container: Value = root;
  for (let depth = 0; depth < keys.length; depth++) {
    const key = keys[depth];
    const isMissing = container === undefined || container === null;
    const place = (): string => quote(toPointer(keys.slice(0, depth)) || '/');
    if (!isMissing && !isContainer(container))
      return invalid(
        '/path',
        `Nothing can be written inside ${place()}, which holds ${withArticle(typeOf(container))}.`,
      );
    if (Array.isArray(container) && !isIndex(key))
      return invalid('/path', `${place()} is an array, so ${quote(key)} must be an index.`);
    if (Array.isArray(container) || (isMissing && isIndex(key))) {
      const gap = Number(key) - (Array.isArray(container) ? container.length : 0);
      if (gap > limits.arrayGap || (gap > 0 && Number(key) > limits.arrayGap * MOST_GAPS)) {
        return overLimit(
          limits,
          'arrayGap',
          `Index ${quote(key)} is too far past the end of ${place()}`,
          '/path',
        );
      }
    }
    container = getOwn(container, key);
  }
  return undefined;
}

function put(container: Container, key: string, value: Value): void {
  if (Array.isArray(container)) {
    container[Number(key)] = value as Json;
    return;
  }
  const object: OrderedObject = container;
  if (value === undefined) {
    object[KEY_ORDER] &&= object[KEY_ORDER].filter((other) => other !== key);
    delete object[key];
    return;
  }
  if (object[KEY_ORDER] && !Object.hasOwn(object, key))
    object[KEY_ORDER] = [...object[KEY_ORDER], key];
  setOwn(object, key, value);
}

/** `root` with `value` at `keys`, or without that key. Containers on the way are copied, unless `scratch` owns them. */
export function withValue(
  root: Value,
  keys: Keys,
  value: Value,
  scratch?: Scratch,
  depth = 0,
): Value {
  if (depth === keys.length) return value;
  const key = keys[depth];
  const previous = getOwn(root, key);
  const next = withValue(previous, keys, value, scratch, depth + 1);
  if (next === previous) return root;

  if (scratch && isContainer(root) && scratch.owned.has(root)) {
    const length = Array.isArray(root) ? root.length : undefined;
    scratch.undo = () => {
      put(root, key, previous);
      if (Array.isArray(root)) root.length = length!;
    };
    put(root, key, next);
    return root;
  }
  const copy = Array.isArray(root)
    ? root.slice()
    : isObject(root)
      ? {...root}
      : isIndex(key)
        ? []
        : {};
  scratch?.owned.add(copy);
  put(copy, key, next);
  return copy;
}
