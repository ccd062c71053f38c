// Strings, keys, paths and data, as the lexer reads them.
import {isObject, type Json, keysOf} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';

const NAME = /^[\p{XID_Start}_]\p{XID_Continue}*$/u;
const PLAIN_KEY = /^\p{XID_Continue}+$/u;
const JSON_ESCAPE = /\\./g;
/** The escapes of JSON that the notation lacks. */
const LONG_ESCAPES = new Map(Object.entries({'\\b': '\\u0008', '\\f': '\\u000c'}));

export function isName(text: string): boolean {
  return NAME.test(text);
}

export function quoted(text: string): string {
  return JSON.stringify(text).replace(JSON_ESCAPE, (escape) => LONG_ESCAPES.get(escape) ?? escape);
}

export function writeList(items: readonly string[]): string {
  return `[${items.join(',')}]`;
}

/** From each key and the source of its value. */
export function writeMap(entries: readonly (readonly [string, string])[]): string {
  return `{${entries.map(([key, source]) => `${isName(key) ? key : quoted(key)}:${source}`).join(',')}}`;
}

/** A key that is no word goes in brackets, and so do all after it. */
export function writePath({absolute, keys}: Path, quote = quoted): string {
  const firstOdd = keys.findIndex((key) => !PLAIN_KEY.test(key));
  const plain = firstOdd < 0 ? keys : keys.slice(0, firstOdd);
  const bracketed = keys.slice(plain.length).map((key) => `[${quote(key)}]`);
  return `$${absolute ? '/' : ''}${plain.join('/')}${bracketed.join('')}`;
}

/** In data, nothing is a binding, a call or a template. */
export function writeData(value: Json): string {
  if (typeof value === 'string') return quoted(value);
  if (Array.isArray(value)) return writeList(value.map(writeData));
  if (!isObject(value)) return String(value);
  return writeMap(keysOf(value).map((key) => [key, writeData(value[key])]));
}
