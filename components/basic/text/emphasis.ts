import {view, type View} from './view.js';

/** A run of `*`, `_` or `~`. */
export interface Run {
  readonly mark: string;
  readonly length: number;
  readonly canOpen: boolean;
  readonly canClose: boolean;
}

export type Piece = View | Run;

/** Older openers stay text. That bounds both the search for a pair and how deep pairs nest. */
export const MOST_OPENERS = 16;
const LONGEST_OPENER = 8;

/** 0 for white space, 1 for punctuation and 2 for any other character. */
const wordliness = (character = ' '): number =>
  /\s/.test(character) ? 0 : /[\p{P}\p{S}]/u.test(character) ? 1 : 2;

/** CommonMark's flanking rules come to this: a run faces the neighbour that is more like a word. */
export function runAt(source: string, start: number, end: number): Run {
  const mark = source[start];
  const length = end - start;
  const before = wordliness([...source.substring(start - 2, start)].pop());
  const after = wordliness([...source.slice(end, end + 2)][0]);
  const facesBoth = before === after && (before === 1 || (before === 2 && mark !== '_'));
  return {
    mark,
    length,
    canOpen: (after > before || facesBoth) && length <= LONGEST_OPENER,
    canClose: before > after || facesBoth,
  };
}

/** The rule of three keeps `*a**b**c*` from closing at its second run. */
const isPair = (opener: Run, closer: Run): boolean =>
  opener.mark === closer.mark &&
  !(
    (opener.canClose || closer.canOpen) &&
    (opener.length + closer.length) % 3 === 0 &&
    closer.length % 3 !== 0
  );

/** Each text costs a node, so none is left empty or next to another. */
function joined(views: View[]): View[] {
  const result: View[] = [];
  for (const item of views) {
    if (typeof item === 'string' && typeof result.at(-1) === 'string')
      result[result.length - 1] += item;
    else if (item) result.push(item);
  }
  return result;
}

/** Turns the runs that pair up into emphasis, and the others into text. */
export function emphasize(pieces: Piece[]): View[] {
  const views: View[] = [];
  /** Each with the place in `views` of the marks that it has left. */
  const openers: [run: Run, place: number][] = [];
  for (const piece of pieces) {
    if (typeof piece === 'string' || 'tag' in piece) {
      views.push(piece);
      continue;
    }
    let left = piece.length;
    while (left && piece.canClose) {
      const index = openers.findLastIndex(([opener]) => isPair(opener, piece));
      if (index < 0) break;
      const [, place] = openers[index];
      const marks = views[place] as string;
      const used = Math.min(2, left, marks.length);
      views.push(
        view(
          piece.mark === '~' ? 'del' : used > 1 ? 'strong' : 'em',
          joined(views.splice(place + 1)),
        ),
      );
      views[place] = marks.slice(used);
      openers.length = views[place] ? index + 1 : index;
      left -= used;
    }
    if (left && piece.canOpen && openers.push([piece, views.length]) > MOST_OPENERS)
      openers.shift();
    views.push(piece.mark.repeat(left));
  }
  return joined(views);
}
