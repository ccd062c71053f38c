export interface ModelOutputHandlers {
  /** More prose. It is not trimmed. */
  onText(text: string): void;
  onBlockStart?(): void;
  /** More of the open block, without a markdown fence. It may be anything but valid JSON. */
  onJson(text: string): void;
  /** `isClosed` is false if the text ended before the closing tag. */
  onBlockEnd(isClosed: boolean): void;
}

type Place = 'prose' | 'block' | 'string';

/** What ends a run of text in each place, and the end of a chunk that may yet become that. */
const PATTERNS: Record<Place, {mark: RegExp; unfinished: RegExp}> = {
  prose: {
    mark: /<a2ui-json(?:\s[^<>]{0,200})?>/g,
    unfinished: /<(?:[\w-]{0,9}|a2ui-json\s[^<>]{0,200})$/,
  },
  block: {
    mark: /"|<\/a2ui-json\s{0,9}>|```\w{0,9}(?=\W)/g,
    unfinished: /(?:<\/?[\w-]{0,9}\s{0,9}|`{1,3}\w{0,9})$/,
  },
  // JSON has no line break inside a string, so a quote that is never closed costs one line.
  string: {mark: /\\.|["\n]/g, unfinished: /\\$/},
};

/**
 * Splits what a model writes into prose and `<a2ui-json>` blocks, as it arrives. A closing tag inside a JSON string
 * does not close the block. Where the chunks end makes no difference.
 */
export class ModelOutputReader {
  readonly #handlers: ModelOutputHandlers;
  #place: Place = 'prose';
  #held = '';

  constructor(handlers: ModelOutputHandlers) {
    this.#handlers = handlers;
  }

  push(chunk: string): void {
    const text = this.#held + chunk;
    let passed = 0;
    let searched = 0;
    for (;;) {
      const {mark} = PATTERNS[this.#place];
      mark.lastIndex = searched;
      const match = mark.exec(text);
      if (!match) break;
      const [found] = match;
      searched = match.index + found.length;
      if (this.#place === 'string') {
        if (found.length === 1) this.#place = 'block';
      } else if (found === '"') {
        this.#place = 'string';
      } else {
        this.#pass(text.slice(passed, match.index));
        passed = searched;
        if (found.startsWith('<')) this.#crossTag();
      }
    }
    this.#held = PATTERNS[this.#place].unfinished.exec(text.slice(searched))?.[0] ?? '';
    this.#pass(text.slice(passed, text.length - this.#held.length));
  }

  end(): void {
    this.#pass(this.#held);
    this.#held = '';
    if (this.#place !== 'prose') this.#handlers.onBlockEnd(false);
    this.#place = 'prose';
  }

  #crossTag(): void {
    const opens = this.#place === 'prose';
    this.#place = opens ? 'block' : 'prose';
    if (opens) this.#handlers.onBlockStart?.();
    else this.#handlers.onBlockEnd(true);
  }

  #pass(text: string): void {
    if (text) this.#handlers[this.#place === 'prose' ? 'onText' : 'onJson'](text);
  }
}
