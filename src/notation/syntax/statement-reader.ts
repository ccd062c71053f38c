import {Lexer} from './lexer.js';
import type {Statement, Written} from './nodes.js';
import {parseStatement} from './parser.js';
import {CLOSERS, endsValue, isCloser, isMark, type Token} from './token.js';

export interface StatementReaderOptions {
  /** The line of the answer on which the block starts. */
  readonly line: number;
  readonly isFenced: boolean;
  onStatement(statement: Statement): void;
}

/** A text that is being written is worth showing again after so many characters, or this share. */
const LEAST_GROWTH = 12;
const LEAST_GROWTH_SHARE = 1 / 12;

const isTarget = (token: Token | undefined): token is Token =>
  token?.kind === 'name' || token?.kind === 'path';

/** Splits one block into statements. A bracket that is never closed costs only its own. */
export class StatementReader {
  readonly #lexer: Lexer;
  readonly #onStatement: StatementReaderOptions['onStatement'];
  #source = '';
  /** Those of the statement that is being written. */
  #tokens: Token[] = [];
  #openBrackets: string[] = [];
  #hasFinishedValue = false;
  #shownTextLength = 0;
  #endsMidStatement = false;

  constructor({line, isFenced, onStatement}: StatementReaderOptions) {
    this.#onStatement = onStatement;
    this.#lexer = new Lexer({line, isFenced, onToken: (token) => this.#add(token)});
  }

  /** The block so far, with its closing tag. */
  get source(): string {
    return this.#source;
  }

  get isClosed(): boolean {
    return this.#lexer.isClosed;
  }

  /** The text has ended inside a bracket, a string or a word. */
  get endsMidStatement(): boolean {
    return this.#endsMidStatement;
  }

  /** Whether there may be more to show than at the last `peek`. */
  get hasNews(): boolean {
    const growth = (this.#lexer.openString?.text.length ?? 0) - this.#shownTextLength;
    const leastGrowth = Math.max(LEAST_GROWTH, this.#shownTextLength * LEAST_GROWTH_SHARE);
    return this.#hasFinishedValue || growth >= leastGrowth;
  }

  /** Gives what follows the block, once that is closed. */
  push(chunk: string): string | undefined {
    const rest = this.#lexer.push(chunk);
    this.#source += chunk;
    if (rest === undefined) return undefined;
    this.#source = this.#source.slice(0, this.#source.length - rest.length);
    this.#endStatement();
    return rest;
  }

  end(): void {
    const isInString = this.#lexer.openString !== undefined;
    this.#lexer.end();
    const last = this.#tokens.at(-1);
    const isWhole = !last || isCloser(last) || last.kind === 'string';
    this.#endsMidStatement = isInString || this.#openBrackets.length > 0 || !isWhole;
    this.#endStatement();
  }

  /** The statement that is being written. */
  peek(): Statement | undefined {
    const {openString} = this.#lexer;
    this.#hasFinishedValue = false;
    this.#shownTextLength = openString?.text.length ?? 0;
    const tokens = openString ? [...this.#tokens, openString] : this.#tokens;
    return tokens.length ? parseStatement(tokens, this.#written(tokens), false) : undefined;
  }

  #add(token: Token): void {
    const previous = this.#tokens.at(-1);
    const isAtTop = !this.#openBrackets.length;
    if (isAtTop && token.isFirst && endsValue(previous) && token.kind !== 'mark') {
      this.#endStatement();
    } else if (isMark(token, '=') && isTarget(previous) && this.#startsStatement(previous)) {
      this.#tokens.pop();
      this.#endStatement();
      this.#tokens.push(previous);
    }
    this.#tokens.push(token);
    if (token.kind === 'mark' && CLOSERS.has(token.text)) this.#openBrackets.push(token.text);
    if (isCloser(token)) this.#openBrackets.pop();
    if (token.kind === 'string') this.#shownTextLength = 0;
    this.#hasFinishedValue ||= token.kind === 'string' || isCloser(token) || isMark(token, ',');
  }

  /** Whether the name or path before a "=" is no argument's, and no part of an expression. */
  #startsStatement(target: Token): boolean {
    const before = this.#tokens.at(-2);
    if (!before) return false;
    const bracket = this.#openBrackets.at(-1);
    if (!bracket) return target.isFirst || (endsValue(before) && target.start > before.end);
    const mayBeArgument = target.kind === 'name' && bracket !== '[' && isMark(before, ',', bracket);
    return target.isFirst && target.column <= this.#tokens[0].column && !mayBeArgument;
  }

  #endStatement(): void {
    const tokens = this.#tokens;
    this.#tokens = [];
    this.#openBrackets = [];
    if (!tokens.length) return;
    this.#hasFinishedValue = true;
    this.#onStatement(parseStatement(tokens, this.#written(tokens), true));
  }

  /** Cutting the text out copies the block so far, so that waits until someone asks. */
  #written(tokens: readonly Token[]): Written {
    const [{line, start}] = tokens;
    const {end} = tokens[tokens.length - 1];
    const cut = (): string => this.#source.slice(start, end);
    return {
      line,
      get source() {
        return cut();
      },
    };
  }
}
