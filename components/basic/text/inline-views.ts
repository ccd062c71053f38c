import {memoize} from '../../../src/util/memoize.js';
import {emphasize, MOST_OPENERS, runAt, type Piece} from './emphasis.js';
import {decode} from './entities.js';
import {isTooLongForOneBlock, plainViews} from './layout-cost.js';
import {matchAt, targetAfter, type Links, type Target} from './links.js';
import {detach, textOf, view, type ElementView, type View} from './view.js';

/** All that inline markdown can start with. An underscore inside a word starts nothing. */
export const INLINE_SYNTAX = /[*`[\\\n\r]|~~|(?<![a-z\d])_|&#?\w+;|<[a-z]|:\/\/|www\.|\S@\w/i;

const TOKEN = new RegExp(
  [
    /\\[!-/:-@[-`{-~]|(?:\\|(?<! ) +)\n/, // An escape, or the end of a line.
    /([*_~`])\1*|!?\[|\]/,
    /<([a-z][a-z\d+.-]+:[^\s<>]*|[\w.+-]+@[\w.-]+)>/,
    // A bare URL ends before the punctuation of its sentence, and before a bracket that it did not open.
    /(?<![a-z\d])((?:https?:\/\/|www\.)[\w-](?:[^\s<>`()[\]]|\([^\s<>()]*\)|\[\w*\])*(?<![?!.,:;*_~'"\\])|[a-z\d][\w.+-]{0,63}@(?:[\w-]+\.)+[a-z]{2,})/,
  ]
    .map(({source}) => source)
    .join('|'),
  'gi',
);
const CODE_SPAN = /(`+)([^]*?[^`])\1(?!`)/y;

const link = (target: Target, children: View[]): View =>
  view('a', children, {part: 'link', target: '_blank', rel: 'noopener noreferrer', ...target});

const autolink = (text: string): View =>
  link(
    {href: /^www\./i.test(text) ? `http://${text}` : text.includes(':') ? text : `mailto:${text}`},
    [text],
  );

/** An address in a link's text is no link of its own. */
const unlinked = (piece: Piece): Piece =>
  (piece as ElementView).tag === 'a' ? textOf([piece as View]) : piece;

function codeSpan(written: string): View {
  const code = written.replaceAll('\n', ' ');
  return view('code', [code.trim() ? code.replace(/^ ([^]*) $/, '$1') : code], {part: 'code'});
}

function read(source: string, links?: Links): readonly View[] {
  const pieces: Piece[] = [];
  const brackets: [place: number, textStart: number][] = [];
  /** Where each length of run is last seen, so that no search for the end of a code span is in vain. */
  const lastBackticks = new Map([...source.matchAll(/`+/g)].map((run) => [run[0], run.index]));
  /** Links do not nest, so a bracket before the last one's can only start an image. */
  let lastLinkStart = 0;
  let end = 0;

  for (let match; (match = matchAt(TOKEN, source, end));) {
    const {0: token, 1: mark, 2: bracketed, 3: bare, index} = match;
    pieces.push(decode(source.slice(end, index)));
    end = index + token.length;
    let piece: Piece = token;

    if (mark === '`') {
      if (lastBackticks.get(token)! > index) {
        const [span, , code] = matchAt(CODE_SPAN, source, index)!;
        piece = codeSpan(code);
        end = index + span.length;
      }
    } else if (mark) {
      // A single tilde means "about", or a range.
      if (mark !== '~' || token === '~~') piece = runAt(source, index, end);
    } else if (bracketed ?? bare) {
      piece = autolink(bracketed ?? bare);
    } else if (token.endsWith('\n')) {
      piece = token === ' \n' ? '\n' : view('br');
    } else if (token[0] === '\\') {
      piece = token[1];
    } else if (token !== ']') {
      if (brackets.push([pieces.length, end]) > MOST_OPENERS) brackets.shift();
    } else if (brackets.length) {
      const [place, start] = brackets.pop()!;
      const isImage = pieces[place] === '![';
      const [target, length] = targetAfter(source.slice(start, index), source, end, links);
      if (target && (isImage || start > lastLinkStart)) {
        const children = emphasize(pieces.splice(place).slice(1).map(unlinked));
        piece = isImage
          ? view('img', [], {
              part: 'image',
              src: target.href,
              title: target.title,
              alt: textOf(children),
            })
          : link(target, children);
        if (!isImage) lastLinkStart = start;
        end += length;
      }
    }
    pieces.push(piece);
  }
  pieces.push(decode(source.slice(end)));
  return emphasize(pieces);
}

/** Rows repeat their text, and a growing list or table repeats all but its last line. */
const remembered = memoize(read, 2000);

/** The views of one run of inline markdown. */
export function inlineViews(source: string, links?: Links): readonly View[] {
  if (isTooLongForOneBlock(source)) return plainViews(source);
  if (!INLINE_SYNTAX.test(source)) return source ? [source] : [];
  return links && source.includes('[') ? read(source, links) : remembered(detach(source));
}
