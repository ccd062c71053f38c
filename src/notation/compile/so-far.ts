// As much of an unfinished value as can be shown.
import {OPENING, splitInterpolations} from '../syntax/interpolation.js';
import {isOpen, type Node, type StringNode} from '../syntax/nodes.js';

/** A shorter text is soon complete, and is shown then. */
export const LONG_TEXT = 24;
/** So far back it looks for the start of a word or of some Markdown. */
const LONGEST_UNIT = 80;
const LONGEST_WORD = 20;
const HALF_A_SIGN = /[\uD800-\uDBFF\\$]+$/;

function startOfUnfinishedMarkdown(text: string): number {
  const starts = ['**', '`'].map((mark) =>
    text.split(mark).length % 2 ? -1 : text.lastIndexOf(mark),
  );
  const link = text.lastIndexOf('[');
  if (link > text.lastIndexOf(')')) starts.push(link);
  return Math.min(
    text.length,
    ...starts.filter((at) => at >= 0 && at > text.length - LONGEST_UNIT),
  );
}

/** It never ends inside a word, a character or a `${...}`. */
export function textSoFar(node: StringNode): StringNode | undefined {
  if (!node.isOpen) return node;
  let text = node.value;
  const space = text.lastIndexOf(' ');
  if (space >= 0 && space > text.length - LONGEST_WORD) text = text.slice(0, space);
  text = text.slice(0, startOfUnfinishedMarkdown(text));
  const last = splitInterpolations(text).at(-1);
  if (last && 'words' in last && last.words.includes(OPENING)) {
    text = text.slice(0, text.lastIndexOf(OPENING));
  } else if (last && 'source' in last && !last.isClosed) {
    text = text.slice(0, -last.source.length - OPENING.length);
  }
  const tail = text.slice(-LONGEST_WORD);
  text = text.slice(0, text.length - tail.length) + tail.replace(HALF_A_SIGN, '');
  return text.length < LONG_TEXT ? undefined : {...node, value: text, isOpen: false};
}

/** A list without the item that is being written. */
export function itemsSoFar(node: Node): Node | undefined {
  if (node.kind !== 'list' || !node.isOpen) return node;
  const items = node.items.filter((item) => !isOpen(item));
  return items.length ? {...node, items, isOpen: false} : undefined;
}
