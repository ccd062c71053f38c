import {endOfInterpolation, OPENING, UNFINISHED} from './interpolation.js';
import {matchAt} from './token.js';

/** `broken` is a string that has run into the next statement. */
export type StringState = 'open' | 'closed' | 'broken';

export const STRING_OPENING = /[rR]?(?:"""|'''|["'])|[“”‘「＂`]/y;

const CURLY_CLOSERS = new Map([
  ['“', ['”', '“', '"']],
  ['”', ['”']],
  ['‘', ['’']],
  ['「', ['」']],
  ['＂', ['＂']],
]);
const ESCAPES = new Map(
  Object.entries({n: '\n', t: '\t', r: '\r', '"': '"', "'": "'", '\\': '\\', '/': '/', '`': '`'}),
);
const PLAIN_TEXT = /[^\\$\r\n"'`“”’」＂]+/y;
const UNICODE_ESCAPE = /\\u[\da-f]{4}/iy;
const PARTIAL_ESCAPE = /\\(?:u[\da-f]{0,3})?$/iy;
const NEXT_STATEMENT =
  /\n(?:<\/(?:a2ui|A2UI)>|\$\/[\w/]{0,40} ?=|\w{1,40} ?= ?(?:[A-Z]\w{0,30}\(|\[))/y;
const PARTIAL_STATEMENT = /\n(?:<[/\w]{0,5}|\$[\w/]{0,41} ?|\w{0,40} ?(?:= ?\w{0,31})?)$/y;
/** Further on, a quote inside a `${...}` must be escaped or of the other kind. */
const LONGEST_LOOK_AHEAD = 500;

/** Reads one string, in chunks that may be cut anywhere. */
export class StringReader {
  state: StringState = 'open';
  readonly isRaw: boolean;
  /** It has quotes that Express does not. */
  readonly hasOtherQuotes: boolean;
  readonly #closers: readonly string[];
  readonly #isTriple: boolean;
  #value = '';
  /** A line break that was typed is no part of a plain string's edge, as an escaped one is. */
  #edgeBreaks = '';

  constructor(opening: string) {
    this.isRaw = /^r/i.test(opening);
    const quote = this.isRaw ? opening.slice(1) : opening;
    this.#closers = CURLY_CLOSERS.get(quote) ?? [quote];
    this.#isTriple = quote.length > 1;
    this.hasOtherQuotes = !quote.startsWith('"');
  }

  get value(): string {
    return this.#value;
  }

  /** Reads on from `start` as far as it can decide, and says where it has stopped. */
  read(text: string, start: number, isLast: boolean): number {
    let at = start;
    /** Up to here it is inside a `${...}`, where a quote closes nothing. */
    let interpolationEnd = 0;
    while (at < text.length) {
      const plain = matchAt(PLAIN_TEXT, text, at);
      if (plain) {
        at += this.#add(plain);
        continue;
      }
      if (at >= interpolationEnd) {
        if (!isLast && this.#needsMore(text, at)) break;
        const closer = this.#closers.find((each) => text.startsWith(each, at));
        if (closer) {
          this.state = 'closed';
          return at + closer.length;
        }
        if (!this.#isTriple && matchAt(NEXT_STATEMENT, text, at)) {
          this.state = 'broken';
          break;
        }
        if (!this.isRaw && text.startsWith(OPENING, at)) {
          const length = endOfInterpolation(text.slice(at, at + LONGEST_LOOK_AHEAD), 0);
          if (length === UNFINISHED && !isLast && text.length < at + LONGEST_LOOK_AHEAD) break;
          interpolationEnd = at + length;
        }
      }
      at += this.#readSpecial(text, at);
    }
    return at;
  }

  #needsMore(text: string, at: number): boolean {
    const rest = text.slice(at, at + 3);
    if (rest === '$' || rest === '\r') return true;
    if (this.#closers.some((closer) => closer !== rest && closer.startsWith(rest))) return true;
    return Boolean(matchAt(PARTIAL_ESCAPE, text, at) ?? matchAt(PARTIAL_STATEMENT, text, at));
  }

  /** Takes an escape, a line break or any one character, and gives its length. */
  #readSpecial(text: string, at: number): number {
    const character = text[at];
    if (text.startsWith('\r\n', at)) return 1;
    if (character === '\n' && !this.#isTriple) {
      if (this.#value) this.#edgeBreaks += character;
      return 1;
    }
    if (character !== '\\' || this.isRaw) return this.#add(character);

    const unicode = matchAt(UNICODE_ESCAPE, text, at);
    const next = text.charAt(at + 1);
    // Other backslashes stay, so that a pattern such as "\d+" works as written.
    const escaped = ESCAPES.get(next) ?? character + next;
    this.#add(unicode ? String.fromCharCode(parseInt(unicode.slice(2), 16)) : escaped);
    return unicode?.length ?? 1 + next.length;
  }

  #add(text: string): number {
    this.#value += this.#edgeBreaks + text;
    this.#edgeBreaks = '';
    return text.length;
  }
}
