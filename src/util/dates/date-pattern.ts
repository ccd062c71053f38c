// Reads a Unicode TR35 pattern, such as `EEE, MMM d 'at' h:mm a`.
import {memoize} from '../memoize.js';

/** A run of one pattern letter: `MMM` is the letter `M` with a width of 3. */
export interface DateSymbol {
  letter: string;
  readonly width: number;
}

/** A string shows as it is. */
export type PatternPart = DateSymbol | string;

/** Other renderers know this pattern by the name `ISO`. */
const ISO_PATTERN = "yyyy-MM-dd'T'HH:mm:ss.SSSXXX";
/** An apostrophe, text in quotes (captured), a run of a letter (captured), or any one character. */
const TOKEN = /''|'((?:[^']|'')*)'?|([GyYuQqMLwdDFEecaAbBhHKkmsSzZOvVXx])\2*|[^]/g;

function toPart([token, quoted, letter]: RegExpExecArray): PatternPart {
  return letter ? {letter, width: token.length} : (quoted ?? token).replaceAll("''", "'");
}

/** Changes the letters whose meaning depends on the rest of the pattern. */
function settleLetters(symbols: DateSymbol[]): void {
  const has = (letter: string): boolean => symbols.some((symbol) => symbol.letter === letter);
  const replace = (from: string, to: string): void => {
    for (const symbol of symbols) {
      if (symbol.letter === from) symbol.letter = to;
    }
  };

  // Models also write moment.js patterns, where `dddd` is the weekday and `DD` the day of the
  // month. TR35 gives no sensible meaning to the first, nor to the second beside a month.
  for (const symbol of symbols) {
    if (symbol.letter === 'd' && symbol.width > 2) symbol.letter = 'E';
  }
  const hasMonth = has('M') || has('L');
  if (hasMonth && !has('d')) replace('D', 'd');
  // Many languages inflect a month's name only beside a day. `L` is the form that stands alone.
  if (!has('d')) replace('M', 'L');
}

export const parseDatePattern = memoize((pattern): readonly PatternPart[] => {
  const source = pattern === 'ISO' ? ISO_PATTERN : pattern;
  const parts = Array.from(source.matchAll(TOKEN), toPart);
  settleLetters(parts.filter((part) => typeof part !== 'string'));
  return parts;
});
