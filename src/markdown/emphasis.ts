import {VERBATIM_EDGE} from './verbatim.js';
import {view, type View} from './view.js';

/** A run of `*`, `_` or `~`, which may start or end emphasis. */
export interface DelimiterRun {
  readonly mark: string;
  readonly length: number;
  readonly canOpen: boolean;
  readonly canClose: boolean;
}

/** A part of a line whose emphasis has not been paired up yet. */
export type Piece = View | DelimiterRun;

interface Opener {
  readonly run: DelimiterRun;
  /** The place among the views where its unused marks stand, as text. */
  readonly index: number;
  unused: number;
}

/** Older openers stay text. That bounds both the search for a pair and how deep pairs nest. */
export const MOST_OPENERS = 16;
const LONGEST_OPENER = 8;
/** Two marks make strong emphasis. A longer run is used up in several pairs. */
const STRONG_MARKS = 2;

/** The neighbours of a run, from the least to the most like a word. */
enum Neighbour {
  Space,
  Punctuation,
  Word,
}

/** The letters and the wide punctuation of Chinese, Japanese and Korean. */
const CJK =
  /[\p{sc=Han}\p{sc=Hangul}\u3001-\u312F\uFE10-\uFE19\uFE30-\uFE6B\uFF01-\uFFEE]|[\u{E0100}-\u{E01EF}]/u;

/** The start and the end of the text count as white space. */
function classify(character = ' '): Neighbour {
  if (/\s/.test(character)) return Neighbour.Space;
  return /[\p{P}\p{S}]/u.test(character) ? Neighbour.Punctuation : Neighbour.Word;
}

/** CommonMark's flanking rules come to this: a run faces the neighbour that is more like a word. */
export function readDelimiterRun(source: string, start: number, end: number): DelimiterRun {
  const mark = source[start];
  const length = end - start;
  // A neighbour may take two code units.
  const previous = [...source.substring(start - 2, start)].pop();
  const [next] = source.slice(end, end + 2);
  const before = classify(previous);
  const after = classify(next);
  const isInPunctuation = before === Neighbour.Punctuation && after === Neighbour.Punctuation;
  const isInWord = before === Neighbour.Word && after === Neighbour.Word;
  // A verbatim part counts as a word, but may be `$5`, and `**Total:**` must close before either.
  const touchesVerbatim = source[start - 1] === VERBATIM_EDGE || source[end] === VERBATIM_EDGE;
  const touchesPunctuation = before === Neighbour.Punctuation || after === Neighbour.Punctuation;
  // These languages put no space beside punctuation, so there it says nothing of a word's edge.
  const touchesSpace = before === Neighbour.Space || after === Neighbour.Space;
  const isInCjk = !touchesSpace && CJK.test(`${previous}${next}`);
  const facesBoth =
    isInPunctuation ||
    (touchesVerbatim && touchesPunctuation) ||
    ((isInWord || isInCjk) && mark !== '_');
  return {
    mark,
    length,
    canOpen: (after > before || facesBoth) && length <= LONGEST_OPENER,
    canClose: before > after || facesBoth,
  };
}

export function isView(piece: Piece): piece is View {
  return typeof piece === 'string' || 'tag' in piece;
}

function isPair(opener: DelimiterRun, closer: DelimiterRun): boolean {
  if (opener.mark !== closer.mark) return false;
  // CommonMark's "rule of three" keeps `*a**b**c*` from closing at its second run.
  const isAmbiguous = opener.canClose || closer.canOpen;
  const addsUpToThrees = (opener.length + closer.length) % 3 === 0 && closer.length % 3 !== 0;
  return !(isAmbiguous && addsUpToThrees);
}

function tagOf(mark: string, count: number): string {
  if (mark === '~') return 'del';
  return count === STRONG_MARKS ? 'strong' : 'em';
}

/** Each text costs a node, so none is left empty or next to another. */
function mergeTexts(views: View[]): View[] {
  const merged: View[] = [];
  for (const item of views) {
    const last = merged.at(-1);
    if (typeof item === 'string' && typeof last === 'string') {
      merged[merged.length - 1] = last + item;
    } else if (item !== '') {
      merged.push(item);
    }
  }
  return merged;
}

/**
 * Wraps the views after each opener that `closer` pairs with. Returns its count of unused marks.
 */
function closeEmphasis(closer: DelimiterRun, openers: Opener[], views: View[]): number {
  let unused = closer.length;
  while (unused > 0) {
    const position = openers.findLastIndex(({run}) => isPair(run, closer));
    if (position < 0) break;
    const opener = openers[position];
    const count = Math.min(STRONG_MARKS, unused, opener.unused);
    unused -= count;
    opener.unused -= count;
    const children = mergeTexts(views.splice(opener.index + 1));
    views[opener.index] = closer.mark.repeat(opener.unused);
    views.push(view(tagOf(closer.mark, count), children));
    // Openers inside the pair can no longer close.
    openers.length = opener.unused > 0 ? position + 1 : position;
  }
  return unused;
}

/** Turns the runs that pair up into emphasis, and the others into text. */
export function emphasize(pieces: Piece[]): View[] {
  const views: View[] = [];
  const openers: Opener[] = [];
  for (const piece of pieces) {
    if (isView(piece)) {
      views.push(piece);
      continue;
    }
    const unused = piece.canClose ? closeEmphasis(piece, openers, views) : piece.length;
    if (unused > 0 && piece.canOpen) {
      openers.push({run: piece, index: views.length, unused});
      if (openers.length > MOST_OPENERS) openers.shift();
    }
    views.push(piece.mark.repeat(unused));
  }
  return mergeTexts(views);
}
