import {isContainer, isObject, type Json, type Value} from './json.js';
import type {Keys} from './pointer.js';

/**
 * `root` with each plain value replaced. A part in which none changes stays the same object. With
 * `known`, a part that has been mapped before is not visited, so `replace` must ignore its keys.
 */
export function mapLeaves(
  root: Value,
  replace: (leaf: Json, keys: Keys) => Json,
  known?: WeakMap<object, Value>,
): Value {
  const keys: string[] = [];
  function visit(value: Value): Value {
    if (value === undefined || value === null) return value;
    if (!isContainer(value)) return replace(value, keys);
    const earlier = known?.get(value);
    if (earlier) return earlier;
    const changes = Object.entries(value).flatMap(([key, inner]) => {
      keys.push(key);
      const mapped = visit(inner);
      keys.pop();
      return mapped === inner ? [] : [[key, mapped]];
    });
    const result = changes.length ? withChanges(value, Object.fromEntries(changes)) : value;
    known?.set(value, result);
    return result;
  }
  return visit(root);
}

function withChanges(
  container: Json[] | Record<string, Json>,
  changed: Record<string, Json>,
): Json {
  return isObject(container)
    ? {...container, ...changed}
    : Object.assign(container.slice(), changed);
}
