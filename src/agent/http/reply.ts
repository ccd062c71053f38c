import type {Ending} from '../conversation/endings.js';
import type {Sayings} from '../conversation/sayings.js';
import type {LiveReply} from '../conversation/turn-request.js';
import type {Part} from '../parts.js';
import type {Format} from './formats.js';

const HEADERS = {
  // The last two keep compression and proxies from holding pieces back.
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

/** The answer to one request, as a `Response` whose body grows. */
export class HttpReply implements LiveReply {
  /** It resolves with the first piece, since until then the status can still tell of a failure. */
  readonly response: Promise<Response>;
  readonly #format: Format;
  readonly #onCancel: () => void;
  readonly #encoder = new TextEncoder();
  #respond!: (response: Response) => void;
  #body: ReadableStreamDefaultController<Uint8Array> | undefined;
  #isCancelled = false;
  #textNumber = 0;

  constructor(format: Format, onCancel: () => void) {
    this.#format = format;
    this.#onCancel = onCancel;
    this.response = new Promise((resolve) => {
      this.#respond = resolve;
    });
  }

  write(part: Part): void {
    this.#send(this.#format.part(part, this.#textNumber));
    if ('messages' in part) this.endText();
  }

  endText(): void {
    this.#textNumber++;
  }

  end(ending: Ending, sayings: Sayings): void {
    for (const part of 'parts' in ending ? ending.parts : []) {
      this.endText();
      this.write(part);
    }
    const closing = this.#format.ending(ending, sayings);
    const isToldByStatus = closing === undefined || ['failed', 'unavailable'].includes(ending.kind);
    if (!this.#body && isToldByStatus) {
      const status = ending.kind === 'unavailable' ? 503 : 500;
      this.#respond(new Response(sayings.couldNotAnswer, {status, headers: HEADERS}));
    } else if (closing === undefined) {
      this.#body?.error(new Error('The answer broke off.'));
    } else {
      this.#send(closing);
      if (!this.#isCancelled) this.#body?.close();
    }
  }

  #send(text: string): void {
    if (!this.#body) this.#begin();
    if (text && !this.#isCancelled) this.#body?.enqueue(this.#encoder.encode(text));
  }

  #begin(): void {
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.#body = controller;
      },
      cancel: () => {
        this.#isCancelled = true;
        this.#onCancel();
      },
    });
    const headers = {...HEADERS, 'content-type': this.#format.contentType};
    this.#respond(new Response(body, {headers}));
  }
}
