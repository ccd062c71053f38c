import {Fault} from '../errors.js';
import type {Limits} from '../limits.js';
import {ModelOutputReader} from './model-output.js';
import {unwrap} from './read-input.js';
import {LONGEST_REPAIR, readMended} from './repair-json.js';
import {
  type Framing,
  notationIsMissing,
  readJson,
  readWhole,
  type StreamHandlers,
  type TextReader,
} from './stream-decoder.js';

const isFault = (message: unknown): boolean => message instanceof Fault;

/**
 * Reads the JSON of one `<a2ui-json>` block as it arrives. From its first fault on it waits for the
 * end, where the whole block is mended as the kit would mend it.
 */
export class JsonBlockReader {
  readonly #limits: Limits;
  readonly #handlers: StreamHandlers;
  readonly #json: TextReader;
  /** Undefined once it is too long to be mended. */
  #text: string | undefined = '';
  #passedCount = 0;
  /** The first fault, and all that has come after it. */
  readonly #held: unknown[] = [];

  constructor(limits: Limits, handlers: StreamHandlers) {
    this.#limits = limits;
    this.#handlers = handlers;
    const onMessage = (message: unknown): void => {
      if (this.#held.length || isFault(message)) this.#held.push(message);
      else this.#pass(message);
    };
    const onPartial = (text: string): void => {
      if (!this.#held.length) handlers.onPartial?.(text);
    };
    this.#json = readJson(limits, {onMessage, onPartial});
  }

  push(text: string): void {
    const isKept = this.#text !== undefined && this.#text.length <= LONGEST_REPAIR;
    this.#text = isKept ? this.#text + text : undefined;
    this.#json.push(text);
  }

  end(isClosed: boolean): void {
    this.#json.end();
    const mayBeMended = isClosed && this.#held.length > 0;
    const mended = mayBeMended ? readMended(this.#text ?? '', this.#limits) : undefined;
    const rest = mended?.slice(this.#passedCount) ?? this.#held;
    for (const message of rest) this.#pass(message);
    // A fault in the JSON already says what is wrong with the block.
    if (rest.some(isFault)) return;
    if (!isClosed) this.#fail('An <a2ui-json> block is not closed.');
    else if (!this.#passedCount) this.#fail('An <a2ui-json> block holds no message.');
  }

  #pass(message: unknown): void {
    this.#passedCount += unwrap(message).length;
    this.#handlers.onMessage(message);
  }

  #fail(message: string): void {
    this.#handlers.onMessage(new Fault('INVALID_JSON', message));
  }
}

/** Makes the reader of the prose and the blocks in raw model text. */
export type ReadBlocks = (handlers: {
  onText(text: string): void;
  /** Called at the start of each block. */
  onBlock(): void;
}) => TextReader;

/**
 * If nobody takes prose and no block comes, the text may be JSON Lines with a broken first line. It
 * is kept, to be read as that in the end.
 */
export function readBlocksOrJson(
  limits: Limits,
  handlers: StreamHandlers,
  readBlocks: ReadBlocks,
): TextReader {
  let hasBlock = false;
  let keptText = '';
  const reader = readBlocks({
    onText(text) {
      if (handlers.onText) handlers.onText(text);
      else if (!hasBlock && keptText.length <= limits.messageSize) keptText += text;
    },
    onBlock() {
      hasBlock = true;
    },
  });
  return {
    push: (chunk) => reader.push(chunk),
    end() {
      reader.end();
      if (keptText && !hasBlock) readWhole(readJson(limits, handlers), keptText);
    },
  };
}

/** Reads raw model text: prose, with messages in `<a2ui-json>` blocks. */
export const readModelText: Framing = (limits, handlers) =>
  readBlocksOrJson(
    limits,
    handlers,
    ({onText, onBlock}) =>
      new ModelOutputReader({
        onText,
        openJson() {
          onBlock();
          return new JsonBlockReader(limits, handlers);
        },
        openNotation() {
          throw notationIsMissing();
        },
      }),
  );
