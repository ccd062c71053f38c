import regjsparser, {type RootNode} from 'regjsparser';
import {PatternError} from './pattern-error.js';

const FEATURES = {
  lookbehind: true,
  namedGroups: true,
  unicodePropertyEscape: true,
  modifiers: true,
} as const;
export type PatternNode = RootNode<typeof FEATURES>;

const LONGEST_PATTERN = 10_000;
/** The parser, the compiler and lookarounds all recurse. */
const DEEPEST_GROUP = 100;

const NEEDS_UNICODE_MODE = /\\[pPu]\{|\\u[dD][89abAB][\da-fA-F]{2}|[\ud800-\udbff]/;
const ESCAPE_OR_CLASS = /\\[^]|\[(?:\\[^]|[^\]\\])*\]?/g;
const UNIT = /\\[pPu]\{[\w=]*\}|\\[^]|\{\d+(?:,\d*)?\}|[^]/gu;
const SET_ESCAPE = /^\\[dsw]$|^\\p\{/i;
const ESCAPED_SYMBOL = /^\\[^a-zA-Z\d]/;

/** Unicode mode refuses `\@`, `[\w-.]` and a lone bracket, which people write beside `\p{L}`. Spells each as a code point. */
function forUnicodeMode(pattern: string): string {
  let inClass = false;
  return (pattern.match(UNIT) ?? [])
    .map((unit, index, units) => {
      const isEscaped = ESCAPED_SYMBOL.test(unit);
      const isLoose =
        unit === '{' ||
        unit === '}' ||
        (unit === ']' && !inClass) ||
        (unit === '-' &&
          [units[index - 1], units[index + 1]].some((neighbour) => SET_ESCAPE.test(neighbour)));
      if (unit === '[' || unit === ']') inClass = unit === '[';
      return isEscaped || isLoose
        ? `\\u{${unit.codePointAt(isEscaped ? 1 : 0)?.toString(16)}}`
        : unit;
    })
    .join('');
}

export function parse(pattern: string): PatternNode {
  if (pattern.length > LONGEST_PATTERN)
    throw new PatternError(pattern, `is longer than ${LONGEST_PATTERN} characters`);
  let depth = 0;
  for (const character of pattern.replace(ESCAPE_OR_CLASS, '')) {
    if (character === ')') depth--;
    if (character === '(' && ++depth > DEEPEST_GROUP)
      throw new PatternError(pattern, `nests groups more than ${DEEPEST_GROUP} deep`);
  }
  return NEEDS_UNICODE_MODE.test(pattern)
    ? regjsparser.parse(forUnicodeMode(pattern), 'u', FEATURES)
    : regjsparser.parse(pattern, '', FEATURES);
}
