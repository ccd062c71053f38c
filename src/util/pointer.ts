import {getOwn, type Value} from './json.js';

export type Keys = readonly string[];

export interface Path {
  /** Starts at the root of the data model, and not at the current template item. */
  readonly absolute: boolean;
  readonly keys: Keys;
}

function unescapeKey(key: string): string {
  return key.replaceAll('~1', '/').replaceAll('~0', '~');
}

/**
 * Reads an RFC 6901 pointer, or a relative one. `/` is the root and `.` is the current item.
 * A trailing slash is ignored.
 */
export function parsePath(text: string): Path {
  const absolute = text.startsWith('/');
  const keys = text.split('/');
  if (absolute || keys[0] === '.') keys.shift();
  if (keys.at(-1) === '') keys.pop();
  return {absolute, keys: text.includes('~') ? keys.map(unescapeKey) : keys};
}

export function escapeKey(key: string): string {
  return /[~/]/.test(key) ? key.replaceAll('~', '~0').replaceAll('/', '~1') : key;
}

export function toPointer(keys: Keys): string {
  return keys.map((key) => `/${escapeKey(key)}`).join('');
}

export function valueAt(root: Value, keys: Keys): Value {
  let value = root;
  for (let index = 0; index < keys.length && value !== undefined; index++) {
    value = getOwn(value, keys[index]);
  }
  return value;
}

export function startsWith(keys: Keys, prefix: Keys): boolean {
  return prefix.length <= keys.length && prefix.every((key, index) => key === keys[index]);
}

/** Whether one path is the other, or lies inside it. */
export function overlap(a: Keys, b: Keys): boolean {
  return startsWith(a, b) || startsWith(b, a);
}

export function isIndex(key: string): boolean {
  return /^(0|[1-9]\d*)$/.test(key);
}
