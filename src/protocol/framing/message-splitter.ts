import {isObject} from '../../util/json.js';
import {surfaceIdOf} from '../envelope.js';
import {causeOf, Fault, quote} from '../errors.js';
import {type Limits, overLimit} from '../limits.js';
import {parseExactly, parseJson} from './parse-json.js';

const enum Char {
  Null = 0,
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
  OpenObject = 123,
  CloseObject = 125,
  ByteOrderMark = 0xfeff,
  Replacement = 0xfffd,
}

const enum State {
  BetweenMessages,
  InMessage,
  InString,
  AfterBackslash,
  /** After a fault, until a line starts a new message. */
  Skipping,
}

/** The text before the list in a wrapper, which is `{"messages": [...]}`. */
const WRAPPER_START = /^\{\s*"messages"\s*:\s*$/;

/** Takes each parsed message, or the `Fault` of a part that is not one, and its first line. */
export type OnMessage = (message: unknown, line: number) => void;

/** Gives the JSON that a text with a slip in it means, if there is no doubt. */
export type MendJson = (text: string) => string | undefined;

export interface SplitterOptions {
  /** Gets each piece of a message that a chunk leaves open. */
  readonly onPartial?: (text: string) => void;
  readonly mendJson?: MendJson;
  /** Gets the first line of each message that `mendJson` has mended. */
  onMended?(line: number): void;
  /** The line on which the text starts, if it is part of a longer one. */
  readonly firstLine?: number;
}

/**
 * Cuts text into messages as it arrives: a JSON list, `{messages}`, JSON Lines, or objects one
 * after another. It looks at each character once, so where the chunks end makes no difference.
 * After a broken message it resumes at the next line that opens one and is indented no deeper.
 */
export class MessageSplitter {
  readonly #limits: Limits;
  readonly #onMessage: OnMessage;
  readonly #options: SplitterOptions;
  #state = State.BetweenMessages;

  /** The lists that are open around the messages. */
  #openLists = 0;
  /** Which of those belongs to a wrapper, counted from 1. It is 0 outside a wrapper. */
  #wrapperLevel = 0;
  /** Text was skipped, so lists may have closed unseen. */
  #hasSkipped = false;

  #line: number;
  #indent = 0;
  #isAtLineStart = true;
  /** The last character outside a string that is not white space. */
  #previous = 0;

  /** The brackets that are open inside the open message. */
  #depth = 0;
  /** The open message has had only its first bracket, so it may turn out to be a wrapper. */
  #mayBeWrapper = false;
  #messageLine = 1;
  #messageIndent = 0;
  /** Where the open message starts in the current chunk. */
  #messageStart = 0;
  /** What earlier chunks held of it, or `undefined` once it has been refused for its size. */
  #pending: string | undefined = '';

  constructor(limits: Limits, onMessage: OnMessage, options: SplitterOptions = {}) {
    this.#limits = limits;
    this.#onMessage = onMessage;
    this.#options = options;
    this.#line = options.firstLine ?? 1;
  }

  push(chunk: string): void {
    this.#messageStart = 0;
    for (let index = 0; index < chunk.length; index++) {
      let char = chunk.charCodeAt(index);
      if (this.#state === State.InString) {
        // Most text is inside strings, where only three characters matter.
        while (char !== Char.Quote && char !== Char.Backslash && char !== Char.Newline) {
          if (index + 1 === chunk.length) break;
          index++;
          char = chunk.charCodeAt(index);
        }
        if (char === Char.Quote) this.#state = State.InMessage;
        else if (char === Char.Backslash) this.#state = State.AfterBackslash;
      } else if (this.#state === State.AfterBackslash && char !== Char.Newline) {
        this.#state = State.InString;
      } else if (char === Char.Space || char === Char.Tab) {
        if (this.#isAtLineStart) this.#indent++;
      } else if (char !== Char.Newline && char !== Char.Return && char !== Char.ByteOrderMark) {
        if (this.#isAtLineStart) this.#startLine(char, chunk, index);
        if (this.#state === State.InMessage) this.#readInMessage(char, chunk, index);
        else if (this.#state === State.BetweenMessages) this.#readBetweenMessages(char, index);
        this.#previous = char;
      }
      if (char === Char.Newline) this.#endLine(chunk, index);
    }

    if (!this.#hasOpenMessage) return;
    const piece = chunk.slice(this.#messageStart);
    this.#append(piece);
    if (this.#pending) this.#options.onPartial?.(piece);
  }

  /** Reports a message or a list that is still open. */
  end(): void {
    if (this.#hasOpenMessage) this.#abandonMessage('');
    else if (this.#openLists && !this.#hasSkipped) {
      this.#fail('The input ends before its list of messages does.', this.#line);
    }
  }

  get #hasOpenMessage(): boolean {
    return this.#state !== State.BetweenMessages && this.#state !== State.Skipping;
  }

  /** A line that looks like the start of a message ends a broken one before it. */
  #startLine(char: number, chunk: string, index: number): void {
    this.#isAtLineStart = false;
    const isOpening = char === Char.OpenObject || char === Char.OpenList;
    if (!isOpening || this.#indent > this.#messageIndent) return;
    const previous = this.#previous;
    const expectsValue =
      previous === Char.Comma || previous === Char.Colon || previous === Char.OpenList;
    if (this.#state === State.InMessage && !expectsValue) {
      this.#abandonMessage(chunk.slice(this.#messageStart, index));
    }
    if (this.#state === State.Skipping) this.#state = State.BetweenMessages;
  }

  #endLine(chunk: string, index: number): void {
    // JSON has no line break inside a string.
    const isInString = this.#state === State.InString || this.#state === State.AfterBackslash;
    if (isInString) this.#abandonMessage(chunk.slice(this.#messageStart, index));
    this.#line++;
    this.#indent = 0;
    this.#isAtLineStart = true;
  }

  #readInMessage(char: number, chunk: string, index: number): void {
    if (char === Char.Quote) {
      this.#state = State.InString;
    } else if (char === Char.OpenObject || char === Char.OpenList) {
      if (this.#mayBeWrapper && char === Char.OpenList) this.#enterIfWrapper(chunk, index);
      this.#mayBeWrapper = false;
      this.#depth++;
    } else if (char === Char.CloseObject || char === Char.CloseList) {
      this.#depth--;
      if (this.#depth === 0) this.#finishMessage(chunk.slice(this.#messageStart, index + 1));
    }
  }

  #readBetweenMessages(char: number, index: number): void {
    this.#messageStart = index;
    this.#messageLine = this.#line;
    this.#messageIndent = this.#indent;
    if (char === Char.OpenObject) this.#openMessage('');
    else if (char === Char.OpenList) this.#openLists++;
    else if (char === Char.CloseList && this.#openLists > 0) this.#closeList();
    else if (char !== Char.Comma) this.#refuseCharacter(char);
  }

  #openMessage(textSoFar: string): void {
    this.#state = State.InMessage;
    this.#depth = 1;
    this.#mayBeWrapper = this.#wrapperLevel === 0;
    this.#pending = textSoFar;
  }

  /** The messages in a wrapper are handed over one by one, like those of any other list. */
  #enterIfWrapper(chunk: string, index: number): void {
    const textSoFar = this.#pending + chunk.slice(this.#messageStart, index);
    if (!WRAPPER_START.test(textSoFar)) return;
    this.#state = State.BetweenMessages;
    this.#openLists++;
    this.#wrapperLevel = this.#openLists;
  }

  #closeList(): void {
    if (this.#openLists === this.#wrapperLevel) {
      // The rest of the wrapper must be JSON too, so it is read as one whose list is empty.
      this.#openMessage('{"messages":[');
      this.#wrapperLevel = 0;
    }
    this.#openLists--;
  }

  #refuseCharacter(char: number): void {
    this.#startSkipping();
    const found = quote(String.fromCharCode(char));
    const isOtherEncoding = char === Char.Null || char === Char.Replacement;
    const hint = isOtherEncoding ? ' The text is not UTF-8.' : '';
    this.#fail(
      `Line ${this.#line} is not JSON: a message starts with "{", not with ${found}.${hint}`,
    );
  }

  #startSkipping(): void {
    this.#state = State.Skipping;
    this.#hasSkipped = true;
  }

  #append(text: string): void {
    if (this.#pending === undefined) return;
    this.#pending += text;
    if (this.#pending.length <= this.#limits.messageSize) return;
    this.#pending = undefined;
    const problem = `The message on line ${this.#messageLine} is too long`;
    this.#onMessage(overLimit(this.#limits, 'messageSize', problem), this.#messageLine);
  }

  /** The whole text of the open message, or `undefined` if it was too long. */
  #takeText(lastPiece: string): string | undefined {
    this.#append(lastPiece);
    const text = this.#pending;
    this.#pending = '';
    return text;
  }

  #finishMessage(lastPiece: string): void {
    this.#state = State.BetweenMessages;
    const text = this.#takeText(lastPiece);
    if (text === undefined) return;
    let message: unknown;
    try {
      message = parseExactly(text);
    } catch (error) {
      message = parseJson(this.#options.mendJson?.(text) ?? '');
      const problem = `The message on line ${this.#messageLine} is not valid JSON: ${causeOf(error)}`;
      if (!surfaceIdOf(message)) return this.#fail(problem);
      this.#options.onMended?.(this.#messageLine);
    }
    this.#onMessage(message, this.#messageLine);
  }

  #abandonMessage(lastPiece: string): void {
    this.#startSkipping();
    const text = this.#takeText(lastPiece);
    if (text === undefined) return;
    this.#fail(
      `The message on line ${this.#messageLine} is cut off: a bracket or a quote is not closed.`,
    );
    this.#rescueLaterLines(text);
  }

  /** A line that was cut after a comma or a colon has swallowed the message on the next line. */
  #rescueLaterLines(text: string): void {
    const lines = text.split('\n');
    for (let offset = 1; offset < lines.length; offset++) {
      if (!lines[offset].startsWith('{')) continue;
      const value = parseJson(lines[offset]);
      // An object with an id is one of the broken message's records.
      const isMessage = isObject(value) && !('id' in value);
      if (isMessage) this.#onMessage(value, this.#messageLine + offset);
    }
  }

  #fail(message: string, line = this.#messageLine): void {
    this.#onMessage(new Fault('INVALID_JSON', message), line);
  }
}
