import {Fault} from '../errors.js';
import type {Limits} from '../limits.js';
import {MessageSplitter, type OnMessage} from './message-splitter.js';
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

export interface BlockHandlers extends Pick<StreamHandlers, 'onPartial'> {
  onMessage: OnMessage;
  /** The block has been mended from this line on. */
  onMended?(line: number): void;
}

/**
 * Reads the JSON of one `<a2ui-json>` block as it arrives. From its first fault on it waits for the
 * end, where the whole block is mended as the kit would mend it.
 */
export class JsonBlockReader {
  readonly #limits: Limits;
  readonly #handlers: BlockHandlers;
  readonly #firstLine: number;
  readonly #json: TextReader;
  /** Undefined once it is too long to be mended. */
  #text: string | undefined = '';
  #passedCount = 0;
  /** The first fault, and all that has come after it. */
  readonly #held: {message: unknown; line: number}[] = [];

  constructor(limits: Limits, handlers: BlockHandlers, firstLine: number) {
    this.#limits = limits;
    this.#handlers = handlers;
    this.#firstLine = firstLine;
    const onMessage: OnMessage = (message, line) => {
      if (this.#held.length || isFault(message)) this.#held.push({message, line});
      else this.#pass(message, line);
    };
    const onPartial = (text: string): void => {
      if (!this.#held.length) handlers.onPartial?.(text);
    };
    this.#json = new MessageSplitter(limits, onMessage, {onPartial, firstLine});
  }

  push(text: string): void {
    const isKept = this.#text !== undefined && this.#text.length <= LONGEST_REPAIR;
    this.#text = isKept ? this.#text + text : undefined;
    this.#json.push(text);
  }

  end(isClosed: boolean): void {
    this.#json.end();
    if (isClosed && this.#held.length) this.#mend();
    for (const {message, line} of this.#held) this.#pass(message, line);
    // A fault in the JSON already says what is wrong with the block.
    if (this.#held.some(({message}) => isFault(message))) return;
    if (!isClosed) this.#fail('An <a2ui-json> block is not closed.');
    else if (!this.#passedCount) this.#fail('An <a2ui-json> block holds no message.');
  }

  #mend(): void {
    const mended = readMended(this.#text ?? '', this.#limits)?.slice(this.#passedCount);
    if (!mended) return;
    const lines = this.#held.splice(0).map(({line}) => line);
    this.#handlers.onMended?.(lines[0]);
    // A comment between messages is a fault with a line of its own, which leaves only the first sure.
    const linesMatch = lines.length === mended.length;
    for (const [index, message] of mended.entries()) {
      this.#held.push({message, line: lines[linesMatch ? index : 0]});
    }
  }

  #pass(message: unknown, line: number): void {
    this.#passedCount += unwrap(message).length;
    this.#handlers.onMessage(message, line);
  }

  #fail(message: string): void {
    this.#handlers.onMessage(new Fault('INVALID_JSON', message), this.#firstLine);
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
        openJson({line}) {
          onBlock();
          return new JsonBlockReader(limits, handlers, line);
        },
        openNotation() {
          throw notationIsMissing();
        },
      }),
  );
