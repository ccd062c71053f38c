import type {Model} from '../model.js';

/** Gets the text of a model's call. */
export interface TextSink {
  onText(text: string): void;
  /** The last `length` characters have turned out to be thoughts. */
  onThoughts(length: number): void;
}

const TAG = '</think>';
/** In the middle of a line, and after a space or a quote, the tag is only being talked about. */
const END_OF_THOUGHTS = /(?<![ `"'])<\/think>|<\/think>(?=\r?\n)/;

/** The models whose last step began with such thoughts. */
const thinkers = new WeakSet<object>();

/** The length of the end of `text` that may yet become the end of the thoughts. */
function undecidedLength(text: string): number {
  const start = text.lastIndexOf('<');
  return start >= 0 && `${TAG}\r`.startsWith(text.slice(start)) ? text.length - start : 0;
}

/**
 * Drops the thoughts of one step that have no opening tag, since the chat template has written it.
 * They look like words until they end, so only a model that is known for them is held back.
 */
export class BareThoughts {
  readonly #model: object | undefined;
  readonly #sink: TextSink;
  readonly #holdsAll: boolean;
  #stage: 'unknown' | 'afterTag' | 'words' = 'unknown';
  #held = '';
  #passedLength = 0;
  /** Enough of the text so far to find a tag that comes in pieces. */
  #tail = '';

  constructor(model: Model, sink: TextSink) {
    this.#model = typeof model === 'string' ? undefined : model;
    this.#sink = sink;
    this.#holdsAll = this.#model !== undefined && thinkers.has(this.#model);
  }

  push(piece: string): void {
    if (this.#stage === 'unknown') return this.#search(piece);
    const text = this.#stage === 'afterTag' ? piece.trimStart() : piece;
    if (!text) return;
    this.#stage = 'words';
    this.#sink.onText(text);
  }

  /** The step has ended, or has shown that its thoughts come in another way. */
  release(): void {
    if (this.#stage !== 'unknown') return;
    if (this.#model) thinkers.delete(this.#model);
    this.#stage = 'words';
    this.push(this.#held);
  }

  #search(piece: string): void {
    const text = this.#tail + piece;
    const end = END_OF_THOUGHTS.exec(text);
    if (end) {
      if (this.#model) thinkers.add(this.#model);
      if (this.#passedLength) this.#sink.onThoughts(this.#passedLength);
      this.#stage = 'afterTag';
      return this.push(text.slice(end.index + TAG.length));
    }
    const undecided = undecidedLength(text);
    this.#tail = text.slice(-undecided - 1);
    this.#held += piece;
    const length = this.#holdsAll ? 0 : this.#held.length - undecided;
    if (length <= 0) return;
    this.#sink.onText(this.#held.slice(0, length));
    this.#held = this.#held.slice(length);
    this.#passedLength += length;
  }
}
