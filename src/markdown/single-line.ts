// Most texts are one line: a label or a value. Such a line is taken for a block less readily than
// CommonMark would, since `- 5%` is far more often a value than a list.
import {mayMisplaceNumbers, splitAtNumberRuns} from '../util/number-runs.js';
import {mayHaveInlineSyntax} from './inline-syntax.js';

/** Longer words take time to lay out, so they are drawn in slices as Markdown is. */
const LONGEST_PLAIN_WORDS = 1000;

const BLOCK_START = /^(?:#{1,6}\s|>|[-+*]\s|\d{1,9}[.)]\s|~~~|```)/;
/** Such as `-`, `***` or `2024.`. */
const MARKER_ALONE = /^(?:[-+*#>_~`\s]*|\d+[.)])$/;
/** Such as `+ Add`, `1984. A novel`, `> 90` or `- 5%`. A verbatim part (`Cs`) counts as letters. */
const VALUE_THAT_STARTS_LIKE_A_MARKER =
  /^(?:\+|\d{3}|>\s*[\d=\p{Sc}]|-\s+[\d\p{Sc}][^\p{L}\p{Cs}]*$)/u;
/** Such as ` - Qty: `, which stands between two other texts. */
const SEPARATOR = /^[ \t]+-/;

/** Whether a text of one line is a block, such as a heading or a list. */
export function isBlockLine(text: string): boolean {
  const line = text.trim();
  if (!BLOCK_START.test(line)) return false;
  const isValue = MARKER_ALONE.test(line) || VALUE_THAT_STARTS_LIKE_A_MARKER.test(line);
  return !isValue && !SEPARATOR.test(text);
}

/** Whether the text shows as written, with no need to read it. */
export function isPlainWords(text: string): boolean {
  if (text.length > LONGEST_PLAIN_WORDS || mayHaveInlineSyntax(text)) return false;
  const hasNumberToIsolate = mayMisplaceNumbers(text) && splitAtNumberRuns(text).length > 1;
  return !hasNumberToIsolate && !isBlockLine(text);
}
