export interface ModelOutputHandlers {
  /** More prose. It is not trimmed. */
  onText(text: string): void;
  onBlockStart?(): void;
  /** More of the open block, without a markdown fence. It need not be valid JSON. */
  onJson(text: string): void;
  /** `isClosed` is false if the text ended before the closing tag. */
  onBlockEnd(isClosed: boolean): void;
}

/** The reader is in prose, in a block, or in a JSON string inside a block. */
type Mode = 'prose' | 'block' | 'string';

interface Patterns {
  /** What the reader has to act on in this mode. */
  mark: RegExp;
  /** An end of a chunk that the next chunk may turn into a mark. */
  partialMark: RegExp;
}

const PATTERNS: Record<Mode, Patterns> = {
  // The opening tag.
  prose: {
    mark: /<a2ui-json(?:\s[^<>]{0,200})?>/g,
    partialMark: /<(?:[\w-]{0,9}|a2ui-json\s[^<>]{0,200})$/,
  },
  // A quote, the closing tag, or a markdown fence.
  block: {
    mark: /"|<\/a2ui-json\s{0,9}>|```\w{0,9}(?=\W)/g,
    partialMark: /(?:<\/?[\w-]{0,9}\s{0,9}|`{1,3}\w{0,9})$/,
  },
  // An escape, a quote, or a line break. A quote that is never closed thus costs only one line.
  string: {mark: /\\.|["\n]/g, partialMark: /\\$/},
};

/**
 * Splits what a model writes into prose and `<a2ui-json>` blocks, as it arrives. A closing tag
 * inside a JSON string does not close the block. Where the chunks end makes no difference.
 */
export class ModelOutputReader {
  readonly #handlers: ModelOutputHandlers;
  #mode: Mode = 'prose';
  /** The end of the last chunk, which waits for the next because it may start a mark. */
  #heldBack = '';

  constructor(handlers: ModelOutputHandlers) {
    this.#handlers = handlers;
  }

  push(chunk: string): void {
    const text = this.#heldBack + chunk;
    let passedUpTo = 0;
    let searchedUpTo = 0;
    for (;;) {
      const {mark} = PATTERNS[this.#mode];
      mark.lastIndex = searchedUpTo;
      const match = mark.exec(text);
      if (!match) break;
      const [found] = match;
      searchedUpTo = match.index + found.length;
      if (this.#mode === 'string') {
        const isEscape = found.length > 1;
        if (!isEscape) this.#mode = 'block';
      } else if (found === '"') {
        this.#mode = 'string';
      } else {
        // Tags and fences are not passed on.
        this.#pass(text.slice(passedUpTo, match.index));
        passedUpTo = searchedUpTo;
        const isTag = found.startsWith('<');
        if (isTag) this.#crossTag();
      }
    }
    const {partialMark} = PATTERNS[this.#mode];
    this.#heldBack = partialMark.exec(text.slice(searchedUpTo))?.[0] ?? '';
    this.#pass(text.slice(passedUpTo, text.length - this.#heldBack.length));
  }

  end(): void {
    this.#pass(this.#heldBack);
    this.#heldBack = '';
    if (this.#mode !== 'prose') this.#handlers.onBlockEnd(false);
    this.#mode = 'prose';
  }

  #crossTag(): void {
    if (this.#mode === 'prose') {
      this.#mode = 'block';
      this.#handlers.onBlockStart?.();
    } else {
      this.#mode = 'prose';
      this.#handlers.onBlockEnd(true);
    }
  }

  #pass(text: string): void {
    if (!text) return;
    if (this.#mode === 'prose') this.#handlers.onText(text);
    else this.#handlers.onJson(text);
  }
}
