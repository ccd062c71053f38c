import {isObject, type JsonObject} from '../../util/json.js';
import {tryParse} from '../../protocol/framing/message-splitter.js';

/** Records lie at `{kind: {components: [record]}}`. */
const LIST_DEPTH = 3;
const OPENS_RECORDS = /"components"\s*:\s*\[$/;
/** Inside a server-sent event, each line has this before it. JSON has no line break in a string. */
const EVENT_PREFIX = /[\r\n]data:/g;

function parseObject(text: string): JsonObject | undefined {
  const value = tryParse(text.replace(EVENT_PREFIX, ''));
  return isObject(value) && !(value instanceof Error) ? value : undefined;
}

/** Finds the finished records in the text of a message that is still arriving. It looks at each character once. */
export class RecordScanner {
  /** The message up to its records, with an empty list in their place. */
  envelope: JsonObject | undefined;
  readonly #onRecord: (record: JsonObject) => void;
  #depth = 0;
  #isInString = false;
  #isEscaped = false;
  #isDone = false;
  /** The earlier chunks of the envelope, and later of the open record. */
  #pending = '';

  constructor(onRecord: (record: JsonObject) => void) {
    this.#onRecord = onRecord;
  }

  push(chunk: string): void {
    let start = 0;
    for (let index = 0; index < chunk.length && !this.#isDone; index++) {
      const char = chunk[index];
      if (this.#isInString) {
        this.#isInString = this.#isEscaped || char !== '"';
        this.#isEscaped = !this.#isEscaped && char === '\\';
      } else if (char === '"') {
        this.#isInString = this.#depth > 0;
      } else if (char === '{' || (char === '[' && this.#depth)) {
        if (this.#depth++ === (this.envelope ? LIST_DEPTH : 0))
          [start, this.#pending] = [index, ''];
        if (char === '[' && this.#depth === LIST_DEPTH)
          this.#openList(this.#pending + chunk.slice(start, index + 1));
      } else if ((char === '}' || char === ']') && this.#depth) {
        this.#depth--;
        const record =
          this.envelope &&
          this.#depth === LIST_DEPTH &&
          parseObject(this.#pending + chunk.slice(start, index + 1));
        if (record) this.#onRecord(record);
        this.#isDone = this.#depth < (this.envelope ? LIST_DEPTH : 1);
      }
    }
    if (!this.#isDone && this.#depth > (this.envelope ? LIST_DEPTH : 0))
      this.#pending += chunk.slice(start);
  }

  /** Only the first list is tried, which keeps the cost linear. */
  #openList(head: string): void {
    this.envelope = OPENS_RECORDS.test(head.slice(-100)) ? parseObject(`${head}]}}`) : undefined;
    this.#isDone = !this.envelope;
  }
}
