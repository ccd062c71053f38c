// Markdown within a block: code spans, links, images, line breaks and emphasis.
import {memoize} from '../util/memoize.js';
import {emphasize, isView, MOST_OPENERS, readDelimiterRun, type Piece} from './emphasis.js';
import {decode} from './entities.js';
import {CODE_SPAN, mayHaveInlineSyntax, TOKEN} from './inline-syntax.js';
import {lookUpLink, readLinkTail, type Links, type LinkTarget} from './links.js';
import {isTooLongForOneBlock, plainViews} from './long-text.js';
import {detach, matchAt} from './strings.js';
import {textOf, view, type View} from './view.js';

const REMEMBERED_LINES = 2000;

/** A `[` or `![` that has not been closed yet. */
interface OpenBracket {
  readonly isImage: boolean;
  readonly pieceIndex: number;
  /** Where the text after it starts in the source. */
  readonly textStart: number;
}

function linkView(target: LinkTarget, children: View[]): View {
  const attributes = {part: 'link', target: '_blank', rel: 'noopener noreferrer', ...target};
  return view('a', children, attributes);
}

function imageView({href, title}: LinkTarget, children: View[]): View {
  return view('img', [], {part: 'image', src: href, title, alt: textOf(children)});
}

function codeView(written: string): View {
  const code = written.replaceAll('\n', ' ');
  // A space at each end is padding, which lets code start or end with a backtick.
  const unpadded = code.trim() ? code.replace(/^ ([^]*) $/, '$1') : code;
  return view('code', [unpadded], {part: 'code'});
}

function hrefOf(address: string): string {
  if (/^www\./i.test(address)) return `http://${address}`;
  return address.includes(':') ? address : `mailto:${address}`;
}

/** An address in a link's text is no link of its own. */
function withoutLink(piece: Piece): Piece {
  const isLink = isView(piece) && typeof piece !== 'string' && piece.tag === 'a';
  return isLink ? textOf([piece]) : piece;
}

function lastIndexOfEachBacktickRun(source: string): Map<string, number> {
  const indexes = new Map<string, number>();
  for (const run of source.matchAll(/`+/g)) indexes.set(run[0], run.index);
  return indexes;
}

/** Reads one text from left to right, token by token. */
class InlineReader {
  readonly #source: string;
  readonly #links: Links | undefined;
  readonly #pieces: Piece[] = [];
  readonly #brackets: OpenBracket[] = [];
  /** With this, no search for the end of a code span is in vain, and reading stays linear. */
  #lastBacktickRuns?: Map<string, number>;
  #lastLinkStart = 0;
  /** Everything before this has been read. */
  #position = 0;

  constructor(source: string, links?: Links) {
    this.#source = source;
    this.#links = links;
  }

  read(): View[] {
    const source = this.#source;
    let match = matchAt(TOKEN, source, 0);
    while (match) {
      this.#pieces.push(decode(source.slice(this.#position, match.index)));
      this.#position = match.index + match[0].length;
      const piece = this.#readToken(match);
      this.#pieces.push(piece);
      match = matchAt(TOKEN, source, this.#position);
    }
    this.#pieces.push(decode(source.slice(this.#position)));
    return emphasize(this.#pieces);
  }

  #readToken(match: RegExpExecArray): Piece {
    const token = match[0];
    const mark = match[1];
    const address = match[2] ?? match[3];
    if (mark === '`') return this.#readCodeSpan(token, match.index) ?? token;
    // Only two tildes strike through. A single one means "about", or a range.
    if (mark === '~' && token !== '~~') return token;
    if (mark) return readDelimiterRun(this.#source, match.index, this.#position);
    if (address) return linkView({href: hrefOf(address)}, [address]);
    if (token === ' \n') return '\n';
    if (token.endsWith('\n')) return view('br');
    if (token.startsWith('\\')) return token[1];
    if (token === ']') return this.#closeBracket(match.index) ?? token;
    this.#openBracket(token);
    return token;
  }

  #readCodeSpan(backticks: string, start: number): View | undefined {
    this.#lastBacktickRuns ??= lastIndexOfEachBacktickRun(this.#source);
    const isClosed = (this.#lastBacktickRuns.get(backticks) ?? start) > start;
    const match = isClosed && matchAt(CODE_SPAN, this.#source, start);
    if (!match) return undefined;
    this.#position = start + match[0].length;
    return codeView(match[2]);
  }

  #openBracket(token: string): void {
    this.#brackets.push({
      isImage: token === '![',
      pieceIndex: this.#pieces.length,
      textStart: this.#position,
    });
    if (this.#brackets.length > MOST_OPENERS) this.#brackets.shift();
  }

  /** If the brackets make a link or an image, takes the pieces inside them and returns it. */
  #closeBracket(textEnd: number): View | undefined {
    const bracket = this.#brackets.pop();
    if (!bracket) return undefined;
    const {isImage, pieceIndex, textStart} = bracket;
    // Links do not nest.
    const holdsLink = textStart <= this.#lastLinkStart;
    if (holdsLink && !isImage) return undefined;

    const tail = readLinkTail(this.#source, this.#position);
    const label = tail.label || this.#source.slice(textStart, textEnd);
    const target = tail.target ?? lookUpLink(this.#links, label);
    if (!target) return undefined;

    this.#position += tail.length;
    const inside = this.#pieces.splice(pieceIndex).slice(1);
    const children = emphasize(inside.map(withoutLink));
    if (isImage) return imageView(target, children);
    this.#lastLinkStart = textStart;
    return linkView(target, children);
  }
}

/** Rows repeat their text, and a growing list or table repeats all but its last line. */
const readWithoutLinks = memoize((source) => new InlineReader(source).read(), REMEMBERED_LINES);

export function inlineViews(source: string, links?: Links): readonly View[] {
  if (isTooLongForOneBlock(source)) return plainViews(source);
  if (!mayHaveInlineSyntax(source)) return source ? [source] : [];
  if (links && source.includes('[')) return new InlineReader(source, links).read();
  return readWithoutLinks(detach(source));
}
