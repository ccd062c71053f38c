import {Fault} from '../protocol/errors.js';
import {readInput} from '../protocol/framing/read-input.js';
import {readMended} from '../protocol/framing/repair-json.js';
import {DEFAULT_LIMITS} from '../protocol/limits.js';
import type {JsonObject} from '../util/json.js';
import type {Place} from './syntax/nodes.js';

const EMPTY_BLOCK = 'The <a2ui-json> block holds no message.';
const UNCLOSED_BLOCK =
  'The answer ends inside an <a2ui-json> block: close it, and write less if it was cut off.';

const isFault = (message: unknown): message is Fault => message instanceof Fault;

/** One `<a2ui-json>` block. Its JSON is repaired only if it does not parse. */
export class JsonBlock {
  /** Parsed, and not yet validated. */
  messages: JsonObject[] = [];
  fault: Fault | undefined;
  isRepaired = false;
  /** What was done about the slips in its messages. */
  readonly repairs: string[] = [];
  /** Its messages have gone out. */
  isSent = false;
  readonly #line: number;
  #json = '';

  constructor(line: number) {
    this.#line = line;
  }

  get source(): string {
    // An objection points into the repaired messages, so those are what a model is shown.
    const json = this.repairs.length ? JSON.stringify(this.messages) : this.#json;
    return `<a2ui-json>${json}</a2ui-json>`;
  }

  get at(): Place {
    return {line: this.#line, statement: {line: this.#line, source: this.source}};
  }

  push(text: string): void {
    this.#json += text;
  }

  end(isClosed: boolean): void {
    const messages = isClosed ? this.#parse() : [new Fault('INVALID_JSON', UNCLOSED_BLOCK)];
    this.fault = messages.length ? messages.find(isFault) : new Fault('INVALID_JSON', EMPTY_BLOCK);
    if (!this.fault) this.messages = messages as JsonObject[];
  }

  /** Gives the messages, with a `Fault` in the place of what cannot be parsed. */
  #parse(): readonly unknown[] {
    const json = this.#json.trim();
    const parsed = readInput(json, DEFAULT_LIMITS);
    const mended = parsed.some(isFault) ? readMended(json, DEFAULT_LIMITS) : undefined;
    this.isRepaired = mended !== undefined;
    return mended ?? parsed;
  }
}
