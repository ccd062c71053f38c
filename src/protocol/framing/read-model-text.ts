import {Fault} from '../errors.js';
import type {Limits} from '../limits.js';
import {ModelOutputReader} from './model-output.js';
import {
  type Framing,
  notationIsMissing,
  readJson,
  readWhole,
  type StreamHandlers,
  type TextReader,
} from './stream-decoder.js';

/** Reads the JSON of one `<a2ui-json>` block. */
export class JsonBlockReader {
  readonly #handlers: StreamHandlers;
  readonly #json: TextReader;
  #isEmpty = true;
  #hasFault = false;

  constructor(limits: Limits, handlers: StreamHandlers) {
    this.#handlers = handlers;
    const onMessage = (message: unknown): void => {
      this.#isEmpty = false;
      this.#hasFault ||= message instanceof Fault;
      handlers.onMessage(message);
    };
    this.#json = readJson(limits, {...handlers, onMessage});
  }

  push(text: string): void {
    this.#json.push(text);
  }

  end(isClosed: boolean): void {
    this.#json.end();
    // A fault in the JSON already says what is wrong with the block.
    if (this.#hasFault) return;
    if (!isClosed) this.#fail('An <a2ui-json> block is not closed.');
    else if (this.#isEmpty) this.#fail('An <a2ui-json> block holds no message.');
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
