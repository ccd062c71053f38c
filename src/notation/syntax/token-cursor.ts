import {quote} from '../../protocol/errors.js';
import type {Place, Remark, Written} from './nodes.js';
import {isMark, type Token} from './token.js';

/**
 * Goes through the tokens of one statement. After a fault there seem to be no more of them, so what
 * came before it is read like a statement that is still being written.
 */
export class TokenCursor {
  fault: Remark | undefined;
  readonly slips: Remark[] = [];
  readonly #tokens: readonly Token[];
  readonly #statement: Written;
  readonly #isComplete: boolean;
  #index = 0;
  #place: Place;

  constructor(tokens: readonly Token[], statement: Written, isComplete: boolean) {
    this.#tokens = tokens;
    this.#statement = statement;
    this.#isComplete = isComplete;
    this.#place = {line: statement.line, statement};
  }

  get previous(): Token {
    return this.#tokens[this.#index - 1];
  }

  /** The tokens have run out, and more may come. */
  get isWaiting(): boolean {
    return !this.#isComplete && !this.peek();
  }

  /** Where the next token is, or else the last. */
  get place(): Place {
    const line = (this.peek() ?? this.previous)?.line ?? this.#place.line;
    if (line !== this.#place.line) this.#place = {line, statement: this.#statement};
    return this.#place;
  }

  peek(ahead = 0): Token | undefined {
    return this.fault ? undefined : this.#tokens[this.#index + ahead];
  }

  take(): Token {
    const token = this.#tokens[this.#index];
    if (token.slip) this.mend(token.slip);
    this.#index++;
    return token;
  }

  /** Takes the next token if it is this mark. */
  skip(mark: string): boolean {
    const isNext = isMark(this.peek(), mark);
    if (isNext) this.take();
    return isNext;
  }

  mend(message: string): void {
    this.slips.push({at: this.place, message});
  }

  fail(message: string, at = this.place): void {
    this.fault ??= {at, message};
  }

  /** A fault, unless what is expected may still be written. */
  expect(what: string): void {
    if (this.isWaiting) return;
    const next = this.peek();
    const after = this.previous ? ` after ${quote(this.previous.text)}` : '';
    const found = next ? `, not ${quote(next.text)}` : '';
    this.fail(next?.kind === 'error' ? next.text : `Write ${what}${after}${found}.`);
  }
}
