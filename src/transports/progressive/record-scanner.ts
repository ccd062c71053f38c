import {parseJson} from '../../protocol/framing/parse-json.js';
import {isObject, type JsonObject} from '../../util/json.js';

/** Records lie inside three brackets: `{kind: {components: [record]}}`. */
const LIST_DEPTH = 3;
const OPENS_RECORDS = /"components"\s*:\s*\[$/;
/** How far back from the list's bracket its key is looked for. */
const KEY_WINDOW = 100;
/** In a server-sent event, this starts each line. No JSON string holds a line break. */
const EVENT_PREFIX = /[\r\n]data:/g;

function parseObject(text: string): JsonObject | undefined {
  const value = parseJson(text.replace(EVENT_PREFIX, ''));
  return isObject(value) ? value : undefined;
}

/**
 * Finds the finished records in the text of a message that is still arriving. It looks at each
 * character once, and collects one piece of text at a time: first the envelope, then each record.
 */
export class RecordScanner {
  /** The message up to its records, with an empty list in their place. */
  envelope: JsonObject | undefined;
  readonly #onRecord: (record: JsonObject) => void;
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  #isDone = false;
  /** What earlier chunks held of the open piece. */
  #pending = '';
  /** Where the open piece starts in the current chunk. */
  #pieceStart = 0;

  constructor(onRecord: (record: JsonObject) => void) {
    this.#onRecord = onRecord;
  }

  push(chunk: string): void {
    this.#pieceStart = 0;
    for (let index = 0; index < chunk.length && !this.#isDone; index++) {
      const char = chunk[index];
      if (this.#isInString) {
        this.#isInString = this.#isEscaped || char !== '"';
        this.#isEscaped = !this.#isEscaped && char === '\\';
      } else if (this.#depth === 0) {
        // Whatever comes before the message's first brace is no part of it.
        if (char === '{') this.#openBracket(chunk, index);
      } else if (char === '"') {
        this.#isInString = true;
      } else if (char === '{' || char === '[') {
        this.#openBracket(chunk, index);
      } else if (char === '}' || char === ']') {
        this.#closeBracket(chunk, index);
      }
    }
    const isInPiece = !this.#isDone && this.#depth > this.#pieceDepth;
    if (isInPiece) this.#pending += chunk.slice(this.#pieceStart);
  }

  /** The number of brackets around the piece that is being looked for. */
  get #pieceDepth(): number {
    return this.envelope ? LIST_DEPTH : 0;
  }

  #pieceUpTo(chunk: string, index: number): string {
    return this.#pending + chunk.slice(this.#pieceStart, index + 1);
  }

  #openBracket(chunk: string, index: number): void {
    if (this.#depth === this.#pieceDepth) {
      this.#pieceStart = index;
      this.#pending = '';
    }
    this.#depth++;
    const mayOpenRecords = this.#depth === LIST_DEPTH && chunk[index] === '[';
    if (mayOpenRecords) this.#readEnvelope(this.#pieceUpTo(chunk, index));
  }

  #closeBracket(chunk: string, index: number): void {
    this.#depth--;
    if (!this.envelope) {
      // The message may end without having had a list.
      this.#isDone = this.#depth === 0;
    } else if (this.#depth < LIST_DEPTH) {
      this.#isDone = true;
    } else if (this.#depth === LIST_DEPTH) {
      const record = parseObject(this.#pieceUpTo(chunk, index));
      if (record) this.#onRecord(record);
    }
  }

  /** Only the message's first list is tried, which keeps the cost linear. */
  #readEnvelope(head: string): void {
    const opensRecords = OPENS_RECORDS.test(head.slice(-KEY_WINDOW));
    this.envelope = opensRecords ? parseObject(`${head}]}}`) : undefined;
    this.#isDone = !this.envelope;
  }
}
