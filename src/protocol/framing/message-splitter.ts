import {causeOf, Fault, quote} from '../errors.js';
import {isObject} from '../../util/json.js';
import {type Limits, overLimit} from '../limits.js';

const enum Char {
  Tab = 9,
  Newline = 10,
  Return = 13,
  Space = 32,
  Quote = 34,
  Comma = 44,
  Colon = 58,
  OpenList = 91,
  Backslash = 92,
  CloseList = 93,
  Open = 123,
  Close = 125,
  Bom = 0xfeff,
}
const enum State {
  Between,
  Message,
  Text,
  Escape,
  Skipping,
}

const WRAPPER = /^\{\s*"messages"\s*:\s*$/;

/** Takes each parsed message, or the `Fault` of a part that is not one, and the line on which it starts. */
export type OnMessage = (message: unknown, line: number) => void;

/**
 * Cuts text into messages as it arrives: a JSON list, `{messages}`, JSON Lines, or objects one after another. It looks
 * at each character once, so where the chunks end makes no difference. After a broken message it resumes at the next
 * line that opens one and is indented no deeper.
 */
export class MessageSplitter {
  readonly #limits: Limits;
  readonly #emit: OnMessage;
  readonly #onPartial: ((text: string) => void) | undefined;
  #state = State.Between;
  #openLists = 0;
  /** The level of the open list that `{messages}` holds, or 0. */
  #wrappedList = 0;
  /** The open message has had no bracket but its first. */
  #mayWrap = false;
  /** Text was skipped, so lists may have closed unseen. */
  #lostTrack = false;
  #depth = 0;
  /** The last character outside a string that is not white space. */
  #previous = 0;
  #line = 1;
  #indent = 0;
  #atLineStart = true;
  #startLine = 1;
  #startIndent = 0;
  /** The earlier chunks of the open message, or undefined once it has been refused for its size. */
  #pending: string | undefined = '';

  /** `onPartial` gets each piece of a message that a chunk leaves open. */
  constructor(limits: Limits, emit: OnMessage, onPartial?: (text: string) => void) {
    this.#limits = limits;
    this.#onPartial = onPartial;
    this.#emit = emit;
  }

  push(chunk: string): void {
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      let char = chunk.charCodeAt(index);
      if (this.#state === State.Text) {
        while (
          char !== Char.Quote &&
          char !== Char.Backslash &&
          char !== Char.Newline &&
          index + 1 < chunk.length
        )
          char = chunk.charCodeAt(++index);
        if (char === Char.Quote) this.#state = State.Message;
        else if (char === Char.Backslash) this.#state = State.Escape;
      } else if (this.#state === State.Escape && char !== Char.Newline) {
        this.#state = State.Text;
      } else if (char === Char.Space || char === Char.Tab) {
        if (this.#atLineStart) this.#indent++;
      } else if (char !== Char.Newline && char !== Char.Return && char !== Char.Bom) {
        const opens = char === Char.Open || char === Char.OpenList;
        if (opens && this.#atLineStart && this.#indent <= this.#startIndent) {
          const expectsValue =
            this.#previous === Char.Comma ||
            this.#previous === Char.Colon ||
            this.#previous === Char.OpenList;
          if (this.#state === State.Message && !expectsValue)
            this.#abandon(chunk.slice(start, index));
          if (this.#state === State.Skipping) this.#state = State.Between;
        }
        if (this.#state === State.Between) {
          start = index;
          this.#begin(char);
        } else if (this.#state === State.Message) {
          if (char === Char.Quote) this.#state = State.Text;
          else if (opens)
            this.#descend(
              char === Char.OpenList &&
                this.#mayWrap &&
                WRAPPER.test(this.#pending + chunk.slice(start, index)),
            );
          else if ((char === Char.Close || char === Char.CloseList) && --this.#depth === 0)
            this.#finish(chunk.slice(start, index + 1));
        }
        this.#previous = char;
        this.#atLineStart = false;
      }
      if (char === Char.Newline) {
        if (this.#state === State.Text || this.#state === State.Escape)
          this.#abandon(chunk.slice(start, index));
        this.#line++;
        this.#indent = 0;
        this.#atLineStart = true;
      }
    }
    if (!this.#isOpen) return;
    this.#append(chunk.slice(start));
    if (this.#pending) this.#onPartial?.(chunk.slice(start));
  }

  /** Reports a message or a list that is still open. */
  end(): void {
    if (this.#isOpen) this.#abandon('');
    else if (this.#openLists && !this.#lostTrack)
      this.#fail('The input ends before its list of messages does.', this.#line);
  }

  get #isOpen(): boolean {
    return this.#state !== State.Between && this.#state !== State.Skipping;
  }

  #begin(char: number): void {
    this.#startLine = this.#line;
    this.#startIndent = this.#indent;
    const endsWrapped =
      char === Char.CloseList && this.#openLists > 0 && this.#openLists === this.#wrappedList;
    if (char === Char.Open || endsWrapped) {
      this.#state = State.Message;
      this.#depth = 1;
      this.#mayWrap = !this.#wrappedList;
      // The rest of a wrapper is read as one whose list is empty.
      this.#pending = endsWrapped ? '{"messages":[' : '';
      if (endsWrapped) [this.#wrappedList, this.#openLists] = [0, this.#openLists - 1];
    } else if (char === Char.OpenList) {
      this.#openLists++;
    } else if (char === Char.CloseList && this.#openLists) {
      this.#openLists--;
    } else if (char !== Char.Comma) {
      this.#state = State.Skipping;
      this.#lostTrack = true;
      const hint = char === 0 || char === 0xfffd ? ' The text is not UTF-8.' : '';
      this.#fail(
        `Line ${this.#line} is not JSON: a message starts with "{", not with ${quote(String.fromCharCode(char))}.${hint}`,
      );
    }
  }

  #descend(intoWrapped: boolean): void {
    this.#mayWrap = false;
    this.#depth++;
    if (!intoWrapped) return;
    this.#state = State.Between;
    this.#wrappedList = ++this.#openLists;
  }

  #append(text: string): void {
    if (this.#pending === undefined) return;
    this.#pending += text;
    if (this.#pending.length <= this.#limits.messageSize) return;
    this.#pending = undefined;
    this.#emit(
      overLimit(this.#limits, 'messageSize', `The message on line ${this.#startLine} is too long`),
      this.#startLine,
    );
  }

  #take(rest: string): string | undefined {
    this.#append(rest);
    const text = this.#pending;
    this.#pending = '';
    return text;
  }

  #finish(rest: string): void {
    this.#state = State.Between;
    const text = this.#take(rest);
    if (text === undefined) return;
    const message = tryParse(text);
    if (message instanceof Error)
      this.#fail(`The message on line ${this.#startLine} is not valid JSON: ${causeOf(message)}`);
    else this.#emit(message, this.#startLine);
  }

  #abandon(rest: string): void {
    this.#state = State.Skipping;
    this.#lostTrack = true;
    const text = this.#take(rest);
    if (text === undefined) return;
    this.#fail(
      `The message on line ${this.#startLine} is cut off: a bracket or a quote is not closed.`,
    );
    // A line cut after a comma or a colon swallows the whole message on the next line.
    text.split('\n').forEach((line, offset) => {
      const message = offset && line.startsWith('{') ? tryParse(line) : undefined;
      if (isObject(message) && !(message instanceof Error) && !('id' in message))
        this.#emit(message, this.#startLine + offset);
    });
  }

  #fail(message: string, line = this.#startLine): void {
    this.#emit(new Fault('INVALID_JSON', message), line);
  }
}

/** The value, or the error. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return error;
  }
}
