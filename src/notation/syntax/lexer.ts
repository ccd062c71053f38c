import {quote} from '../../protocol/errors.js';
import {withPlainMarks} from './other-marks.js';
import {STRING_OPENING, StringReader} from './string-reader.js';
import {endsValue, isMark, matchAt, type Token, type TokenKind} from './token.js';

export interface LexerOptions {
  /** The line of the answer on which the text starts. */
  readonly line: number;
  /** The block has no tags, so a fence closes it. */
  readonly isFenced?: boolean;
  /** It reads the inside of a `${...}`, where Express writes paths without a `$`. */
  readonly isInString?: boolean;
  onToken(token: Token): void;
}

type Position = Pick<Token, 'start' | 'line' | 'column' | 'isFirst'>;

const LETTER = String.raw`[\p{XID_Start}_]`;
const KEY_PART = String.raw`\p{XID_Continue}+`;
/** A hyphen is a minus before a mere number, and before a call. */
const HYPHEN = String.raw`-(?!\d+(?:\.\d+)?(?![\p{XID_Continue}/-])|${KEY_PART}\()`;
const KEY = String.raw`(?:\d+(?:-\d+)+|${KEY_PART})(?:${HYPHEN}${KEY_PART})*`;
const MORE_KEYS = `(?:[/.]${KEY})*`;
/** A slash with no operand after it ends a path, and does not divide. */
const LAST_SLASH = String.raw`(?:/(?=[\r\n,)\]}]|$))?`;

const PATH = new RegExp(String.raw`\$(?:(?:\.?/|\.)?${KEY}${MORE_KEYS}${LAST_SLASH}|[/.])?`, 'uy');
const SLASH_PATH = new RegExp(String.raw`\.?/(?:${KEY}${MORE_KEYS})?|\.(?!\d)`, 'uy');
const BARE_PATH = new RegExp(
  String.raw`(?=${LETTER}\p{XID_Continue}*(?:[/.-]${LETTER}|/\d+/))${KEY}${MORE_KEYS}`,
  'uy',
);
const NAME = new RegExp(String.raw`@?${LETTER}\p{XID_Continue}*`, 'uy');
const NUMBER = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy;
const OPERATOR = /\$\{|[=!]==?|[<>]=|&&|\|\||\?\?|[-+*/<>=!?:]/y;
const BRACKET_OR_COMMA = /[()[\]{},]/;
const SPACE = /[\s;；؛\u200B]+/y;
const LINE_COMMENT = /#|\/\/|--\s/y;
const CLOSING_TAG = /<\/a2ui\s{0,9}>/iy;
const PARTIAL_TAG = /<(?:\/(?:a(?:2(?:u(?:i\s{0,9})?)?)?)?)?$/iy;
const PARTIAL_QUOTES = /[rR]?(?:"{1,2}|'{1,2})$/y;
const FENCE = /```[\w-]*/y;

/** No token but a string is longer. */
const LONGEST_WORD = 300;
/** Tokens are read once such a run has ended, so where a chunk ends makes no difference. */
const WORD = new RegExp(String.raw`[^][^\s;,()[\]{}"'<]{0,${LONGEST_WORD - 1}}`, 'y');

const UNCLOSED_STRING =
  'A string is not closed: end it with ", and write \\" for a quote inside it.';

/** Turns the text of one block into tokens, in chunks that may be cut anywhere. */
export class Lexer {
  /** It has met the block's closing tag or fence. */
  isClosed = false;
  readonly #options: LexerOptions;
  /** What has not been read yet, from `#at` on. */
  #text = '';
  #at = 0;
  /** How much of the block came before `#text`. */
  #offset = 0;
  #line: number;
  #lineStart = 0;
  #isFirst = true;
  #previous: Token | undefined;
  #string: {reader: StringReader; position: Position} | undefined;
  /** What ends the comment that it is in. */
  #commentEnd: string | undefined;

  constructor(options: LexerOptions) {
    this.#options = options;
    this.#line = options.line;
  }

  /** The string that is being written, as far as it is certain. */
  get openString(): Token | undefined {
    return this.#string && {...this.#stringToken(this.#string), isOpen: true};
  }

  /** Gives what follows the block, once that is closed. */
  push(chunk: string): string | undefined {
    this.#offset += this.#at;
    this.#text = this.#text.slice(this.#at) + chunk;
    this.#at = 0;
    this.#read(false);
    return this.isClosed ? this.#text.slice(this.#at) : undefined;
  }

  end(): void {
    this.#read(true);
    if (this.#string) this.#endString(this.#string);
  }

  #read(isLast: boolean): void {
    while (!this.isClosed && this.#at < this.#text.length) {
      const before = this.#at;
      if (this.#string) {
        const {reader} = this.#string;
        this.#pass(reader.read(this.#text, before, isLast) - before);
        if (reader.state === 'open') return;
        this.#endString(this.#string);
      } else {
        if (this.#commentEnd) this.#readComment(this.#commentEnd, isLast);
        else this.#readNext(isLast);
        if (this.#at === before) return;
      }
    }
  }

  #readComment(mark: string, isLast: boolean): void {
    const found = this.#text.indexOf(mark, this.#at);
    if (found >= 0) this.#commentEnd = undefined;
    const heldBack = isLast ? 0 : mark.length - 1;
    this.#pass((found < 0 ? this.#text.length - heldBack : found + mark.length) - this.#at);
    if (found >= 0 && mark === '\n') this.#isFirst = true;
  }

  #readNext(isLast: boolean): void {
    const match = (pattern: RegExp): string | undefined => matchAt(pattern, this.#text, this.#at);
    const character = this.#text[this.#at];
    if (BRACKET_OR_COMMA.test(withPlainMarks(character))) return this.#emitMark(character);
    const space = match(SPACE);
    if (space) {
      this.#isFirst ||= /[\n;；؛]/.test(space);
      return this.#pass(space.length);
    }
    const tag = match(CLOSING_TAG);
    if (tag) return this.#close(tag);
    if (!isLast && (match(PARTIAL_TAG) ?? match(PARTIAL_QUOTES))) return;

    const opening = match(STRING_OPENING);
    if (opening && opening !== '`') return this.#startString(opening);
    const {length} = match(WORD) ?? '';
    const mayGoOn = this.#at + length === this.#text.length && length < LONGEST_WORD;
    if (mayGoOn && !isLast) return;
    this.#readWord(this.#text.slice(this.#at, this.#at + length + (length < LONGEST_WORD ? 1 : 0)));
  }

  /** Reads the first token of `word`, which has the character that ends it. */
  #readWord(word: string): void {
    const match = (pattern: RegExp): string | undefined => matchAt(pattern, word, 0);
    const {isInString, isFenced} = this.#options;
    const fence = match(FENCE);
    if (fence) return isFenced ? this.#close(fence) : this.#pass(fence.length);
    if (word.startsWith('`')) {
      const isValue = this.#previous && !endsValue(this.#previous);
      return isValue ? this.#startString('`') : this.#pass(1);
    }
    if (!isInString && (word.startsWith('/*') || match(LINE_COMMENT))) {
      const isBlock = word.startsWith('/*');
      this.#commentEnd = isBlock ? '*/' : '\n';
      return this.#pass(isBlock ? 2 : 1);
    }

    // After the bracket of `$/a["b"]`, a path goes on.
    const followsKey =
      isMark(this.#previous, ']') && this.#previous?.end === this.#offset + this.#at;
    const mayBeOperand = followsKey ? /^[/.][\p{L}_]/u.test(word) : !endsValue(this.#previous);
    const path =
      (word.startsWith('${') ? undefined : match(PATH)) ??
      (mayBeOperand ? match(SLASH_PATH) : undefined) ??
      (isInString ? match(BARE_PATH) : undefined);
    if (path) return this.#emit('path', path);
    const name = match(NAME);
    if (name) return this.#emit('name', name);
    const number = match(NUMBER);
    if (number) return this.#emit('number', number);
    const operator = matchAt(OPERATOR, withPlainMarks(word), 0);
    if (operator) return this.#emitMark(word.slice(0, operator.length));

    const [character] = word;
    this.#emit('error', character, `${quote(character)} means nothing here; put text in quotes.`);
  }

  #close(mark: string): void {
    this.#pass(mark.length);
    this.isClosed = true;
  }

  #startString(opening: string): void {
    this.#string = {reader: new StringReader(opening), position: this.#position()};
    this.#pass(opening.length);
  }

  #stringToken({reader, position}: {reader: StringReader; position: Position}): Token {
    const isSlip = reader.hasOtherQuotes && !this.#options.isInString;
    return {
      ...position,
      kind: 'string',
      text: reader.value,
      end: this.#offset + this.#at,
      isRaw: reader.isRaw,
      slip: isSlip ? 'Read other quotes as straight double ones.' : undefined,
    };
  }

  #endString(string: {reader: StringReader; position: Position}): void {
    const token = this.#stringToken(string);
    const isClosed = string.reader.state === 'closed';
    this.#string = undefined;
    this.#give(isClosed ? token : {...token, kind: 'error', text: UNCLOSED_STRING});
  }

  #position(): Position {
    const start = this.#offset + this.#at;
    return {start, line: this.#line, column: start - this.#lineStart, isFirst: this.#isFirst};
  }

  #emitMark(written: string): void {
    const mark = withPlainMarks(written);
    const slip = mark === written ? undefined : `Read ${quote(written)} as ${quote(mark)}.`;
    this.#emit('mark', written, mark, slip);
  }

  #emit(kind: TokenKind, written: string, text = written, slip?: string): void {
    const {start, line, column, isFirst} = this.#position();
    this.#at += written.length;
    this.#give({kind, text, start, end: start + written.length, line, column, isFirst, slip});
  }

  #give(token: Token): void {
    this.#previous = token;
    this.#isFirst = false;
    this.#options.onToken(token);
  }

  /** Moves on, and counts the lines. */
  #pass(length: number): void {
    for (const end = this.#at + length; this.#at < end; this.#at++) {
      if (this.#text[this.#at] !== '\n') continue;
      this.#line++;
      this.#lineStart = this.#offset + this.#at + 1;
    }
  }
}
