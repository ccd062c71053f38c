import type {Opening} from './block-openings.js';

export interface JsonSink {
  /** More of the block, without a markdown fence. It need not be valid JSON. */
  push(text: string): void;
  /** `isClosed` is false if the text ended before the closing tag. */
  end(isClosed: boolean): void;
}

interface Patterns {
  /** What the scanner has to act on. */
  mark: RegExp;
  /** An end of a chunk that the next chunk may turn into a mark. */
  partialMark: RegExp;
}

/** A quote, the closing tag, or a markdown fence. */
const OUTSIDE_STRING: Patterns = {
  mark: /"|<\/a2ui-json\s{0,9}>|```\w{0,9}(?=\W)/gi,
  partialMark: /(?:<\/?[\w-]{0,9}\s{0,9}|`{1,3}\w{0,9})$/,
};
/** An escape, a quote, or a line break. A quote that is never closed thus costs only one line. */
const IN_STRING: Patterns = {mark: /\\.|["\n]/g, partialMark: /\\$/};

/** Finds the end of a block of JSON. A closing tag inside a string does not close it. */
export class JsonBlockScanner {
  readonly #sink: JsonSink;
  readonly #opening: Pick<Opening, 'hasTag' | 'isFenced'>;
  #patterns = OUTSIDE_STRING;
  #heldBack = '';

  constructor(sink: JsonSink, opening: Pick<Opening, 'hasTag' | 'isFenced'>) {
    this.#sink = sink;
    this.#opening = opening;
  }

  /** Gives what follows the block, once that is closed. */
  push(chunk: string): string | undefined {
    const text = this.#heldBack + chunk;
    let passedUpTo = 0;
    let searchedUpTo = 0;
    for (;;) {
      const {mark} = this.#patterns;
      mark.lastIndex = searchedUpTo;
      const match = mark.exec(text);
      if (!match) break;
      const [found] = match;
      searchedUpTo = match.index + found.length;
      if (this.#patterns === IN_STRING) {
        const isEscape = found.length > 1;
        if (!isEscape) this.#patterns = OUTSIDE_STRING;
      } else if (found === '"') {
        this.#patterns = IN_STRING;
      } else {
        // Tags and fences are not passed on.
        this.#pass(text.slice(passedUpTo, match.index));
        passedUpTo = searchedUpTo;
        if (!found.startsWith('<') && !this.#opening.isFenced) continue;
        this.#sink.end(true);
        return text.slice(searchedUpTo);
      }
    }
    this.#heldBack = this.#patterns.partialMark.exec(text.slice(searchedUpTo))?.[0] ?? '';
    this.#pass(text.slice(passedUpTo, text.length - this.#heldBack.length));
    return undefined;
  }

  end(): void {
    const {hasTag, isFenced} = this.#opening;
    const endsWithFence = isFenced && this.#heldBack === '```';
    if (!endsWithFence) this.#pass(this.#heldBack);
    this.#sink.end(endsWithFence || (!hasTag && !isFenced));
  }

  #pass(text: string): void {
    if (text) this.#sink.push(text);
  }
}
