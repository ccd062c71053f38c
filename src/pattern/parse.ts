import regjsparser, {type RootNode} from 'regjsparser';
import {PatternError} from './pattern-error.js';

const FEATURES = {
  lookbehind: true,
  namedGroups: true,
  unicodePropertyEscape: true,
  modifiers: true,
} as const;

export type PatternNode = RootNode<typeof FEATURES>;
export type NodeOfType<Type extends PatternNode['type']> = Extract<PatternNode, {type: Type}>;

const LONGEST_PATTERN = 10_000;
/** The parser, the compiler and lookarounds all recurse. */
const DEEPEST_GROUP = 100;

/** A property, a code point in braces, or the first half of a surrogate pair. */
const NEEDS_UNICODE_MODE = /\\[pPu]\{|\\u[dD][89abAB][\da-fA-F]{2}|[\ud800-\udbff]/;
const ESCAPE_OR_CLASS = /\\[^]|\[(?:\\[^]|[^\]\\])*\]?/g;
/** An escape, a count in braces, or one character. */
const TOKEN = /\\[pPu]\{[\w=]*\}|\\[^]|\{\d+(?:,\d*)?\}|[^]/gu;
const SET_ESCAPE = /^\\[dsw]$|^\\p\{/i;
const ESCAPED_SYMBOL = /^\\[^a-zA-Z\d]/;

function asCodePointEscape(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

/**
 * Unicode mode refuses `\@`, `[\w-.]` and a lone bracket, which people write beside `\p{L}` all the
 * same. This spells each such character as a code point.
 */
function forUnicodeMode(pattern: string): string {
  const tokens = pattern.match(TOKEN) ?? [];
  const isSetEscape = (index: number): boolean => SET_ESCAPE.test(tokens[index] ?? '');
  let isInClass = false;
  let result = '';
  for (const [index, token] of tokens.entries()) {
    const isLoneBracket = token === '{' || token === '}' || (token === ']' && !isInClass);
    const isDashBesideSet = token === '-' && (isSetEscape(index - 1) || isSetEscape(index + 1));
    if (ESCAPED_SYMBOL.test(token)) result += asCodePointEscape(token.slice(1));
    else if (isLoneBracket || isDashBesideSet) result += asCodePointEscape(token);
    else result += token;
    if (token === '[') isInClass = true;
    if (token === ']') isInClass = false;
  }
  return result;
}

function nestsTooDeep(pattern: string): boolean {
  let depth = 0;
  for (const character of pattern.replace(ESCAPE_OR_CLASS, '')) {
    if (character === '(') depth++;
    if (character === ')') depth--;
    if (depth > DEEPEST_GROUP) return true;
  }
  return false;
}

export function parse(pattern: string): PatternNode {
  if (pattern.length > LONGEST_PATTERN) {
    throw new PatternError(pattern, `is longer than ${LONGEST_PATTERN} characters`);
  }
  if (nestsTooDeep(pattern)) {
    throw new PatternError(pattern, `nests groups more than ${DEEPEST_GROUP} deep`);
  }
  return NEEDS_UNICODE_MODE.test(pattern)
    ? regjsparser.parse(forUnicodeMode(pattern), 'u', FEATURES)
    : regjsparser.parse(pattern, '', FEATURES);
}
