import {Fault} from '../errors.js';
import type {Limits} from '../limits.js';
import {ModelOutputReader} from './model-output.js';
import {
  type Framing,
  readJson,
  readWhole,
  type StreamHandlers,
  type TextReader,
} from './stream-decoder.js';

/** Reads the JSON of one `<a2ui-json>` block. */
class BlockReader {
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

  end({isClosed}: {isClosed: boolean}): void {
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

/** Reads raw model text: prose, with messages in `<a2ui-json>` blocks. */
export const readModelText: Framing = (limits, handlers) => {
  let block: BlockReader | undefined;
  // If nobody takes prose and no block comes, the text may be JSON Lines with a broken first line.
  // It is kept, to be read as that in the end.
  let keptText = '';

  const reader = new ModelOutputReader({
    onText(text) {
      if (handlers.onText) handlers.onText(text);
      else if (!block && keptText.length <= limits.messageSize) keptText += text;
    },
    onBlockStart() {
      keptText = '';
      block = new BlockReader(limits, handlers);
    },
    onJson: (text) => block?.push(text),
    onBlockEnd: (isClosed) => block?.end({isClosed}),
  });
  return {
    push: (chunk) => reader.push(chunk),
    end() {
      reader.end();
      if (keptText) readWhole(readJson(limits, handlers), keptText);
    },
  };
};
