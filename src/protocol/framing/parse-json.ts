import type {Value} from '../../util/json.js';
import {isLongInteger} from '../../util/long-integer.js';

/** Written out, it lets a search skip ahead, which `\d{16}` does not. */
const SIXTEEN_DIGITS = new RegExp('\\d'.repeat(16));
/** An escape, a quote or a number. A pattern for a whole string would overflow on a long one. */
const TOKEN = /\\.|"|-?\d[\d.e+-]*/gi;

/**
 * `JSON.parse`, except that a long integer becomes a string of its digits. `onLongInteger` hears of
 * each.
 */
export function parseExactly(text: string, onLongInteger?: (digits: string) => void): Value {
  const value = JSON.parse(text) as Value;
  if (!SIXTEEN_DIGITS.test(text)) return value;
  const pieces: string[] = [];
  let copied = 0;
  let isInString = false;
  for (const {0: token, index} of text.matchAll(TOKEN)) {
    if (token === '"') isInString = !isInString;
    if (isInString || !isLongInteger(token)) continue;
    onLongInteger?.(token);
    pieces.push(text.slice(copied, index), `"${token}"`);
    copied = index + token.length;
  }
  return copied ? (JSON.parse(pieces.join('') + text.slice(copied)) as Value) : value;
}

/** The value that a text spells, or `undefined` if it is not JSON. */
export function parseJson(text: string): Value {
  try {
    return parseExactly(text);
  } catch {
    return undefined;
  }
}
