import type {TextReader} from '../../protocol/framing/stream-decoder.js';
import {randomId} from '../../util/random-id.js';
import type {Inbox} from '../transport.js';
import {goesOn, hasSeveralWords, startsRemark} from './text-breaks.js';

/** No token is this long, so words of this length do not match the tokens before them by chance. */
const LONGER_THAN_A_TOKEN = 20;

/** Servers trim texts when they put them together. */
const withoutSpaces = (text: string): string => text.replace(/\s+/g, '');

/** The words of one artifact, or of one author's status messages, as they come piece by piece. */
export class Voice {
  readonly #inbox: Inbox;
  /** Its words may be raw model text, with blocks of A2UI. */
  readonly #readsBlocks: boolean;
  #reader: TextReader | undefined;
  /** The text that is being written. */
  #text: {id: string; lastPiece: string; isOnePiece: boolean} | undefined;
  /** All that it has sent, without spaces. */
  #heard = '';
  /** The same, without the blocks and the repeats. */
  #prose = '';
  /** How much of what the reader has been given was no prose. */
  #unshownLength = 0;
  #lastPieceStart = 0;
  /** The places in `#heard` where a piece starts, and whether a text starts there too. */
  readonly #starts = new Map<number, boolean>();
  /** What it said in several pieces, between A2UI or tool calls, and has not said whole since. */
  readonly #passages = new Set<string>();
  #passageStart = 0;

  constructor(inbox: Inbox, {readsBlocks}: {readsBlocks: boolean}) {
    this.#inbox = inbox;
    this.#readsBlocks = readsBlocks;
  }

  /** Goes on with the text that is being written. */
  append(piece: string): void {
    const text = this.#text;
    this.#text = {id: text?.id ?? randomId(), lastPiece: piece, isOnePiece: !text};
    this.#note(piece, !text);
    if (!this.#readsBlocks) return this.#show(piece);
    this.#reader ??= this.#inbox.modelText((prose) => this.#show(prose));
    this.#unshownLength += piece.length;
    this.#reader.push(piece);
  }

  /** Says what may be a token or a whole remark. Closing words are most often a remark. */
  say(piece: string, {isClosing}: {isClosing: boolean}): void {
    if (this.#text) {
      const {lastPiece, isOnePiece} = this.#text;
      const isNew = isClosing
        ? !goesOn(lastPiece, piece)
        : startsRemark(lastPiece, piece, isOnePiece);
      // The reader stays, since what looks like a new remark may be inside a block.
      if (isNew) this.#text = undefined;
    }
    this.append(piece);
  }

  /** Notes words that are not shown, because a later repeat may have them too. */
  skip(words: string): void {
    this.endText();
    this.#note(words, true);
    this.#passages.delete(withoutSpaces(words));
  }

  /** Something other than words has come. */
  endPassage(): void {
    const start = this.#passageStart;
    if (this.#lastPieceStart > start) this.#passages.add(this.#heard.slice(start));
    this.#passageStart = this.#heard.length;
  }

  /** Shows what was held back because it might have started a block. */
  flush(): void {
    const reader = this.#reader;
    this.#reader = undefined;
    reader?.end();
    this.#unshownLength = 0;
  }

  endText(): void {
    this.flush();
    this.endPassage();
    this.#text = undefined;
  }

  /** In how many pieces it has said `words`, as its last words or as an earlier passage. */
  piecesIn(words: string): 'one' | 'several' | undefined {
    const wanted = withoutSpaces(words);
    const isLong = wanted.length > LONGER_THAN_A_TOKEN;
    if ((isLong || hasSeveralWords(words)) && this.#passages.has(wanted)) return 'several';
    const start = this.#heard.length - wanted.length;
    const startsText = this.#starts.get(start);
    const mayMatch = startsText || (startsText === false && isLong);
    if (!wanted || !mayMatch || !this.#heard.endsWith(wanted)) return undefined;
    return start === this.#lastPieceStart ? 'one' : 'several';
  }

  /** Whether `words` are what it has just said around its blocks. */
  endsWithProse(words: string): boolean {
    return this.#unshownLength > 0 && this.#prose.endsWith(withoutSpaces(words));
  }

  #note(piece: string, startsText: boolean): void {
    const start = this.#heard.length;
    if (!this.#starts.get(start)) this.#starts.set(start, startsText);
    this.#heard += withoutSpaces(piece);
    if (this.#heard.length > start) this.#lastPieceStart = start;
  }

  #show(prose: string): void {
    this.#unshownLength -= prose.length;
    this.#prose += withoutSpaces(prose);
    this.#inbox.text(prose, this.#text?.id);
  }
}
