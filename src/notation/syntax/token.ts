export type TokenKind = 'name' | 'path' | 'number' | 'string' | 'mark' | 'error';

export interface Token {
  readonly kind: TokenKind;
  /** As it is written. A string has its value here, and an error its message. */
  readonly text: string;
  /** Where it is in its block. */
  readonly start: number;
  readonly end: number;
  /** The line of the answer. */
  readonly line: number;
  readonly column: number;
  /** It is the first on its line, or follows a semicolon. */
  readonly isFirst: boolean;
  /** A string in which backslashes and `${` mean nothing. */
  readonly isRaw?: boolean;
  /** A string that is still being written. */
  readonly isOpen?: boolean;
  /** The slip that was mended to read it. */
  readonly slip?: string;
}

export const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
  ['${', '}'],
]);

export function isMark(token: Token | undefined, ...marks: string[]): boolean {
  return token?.kind === 'mark' && marks.includes(token.text);
}

export function isCloser(token: Token | undefined): boolean {
  return isMark(token, ')', ']', '}');
}

/** Whether a value may end with this token, so that what follows is no operand. */
export function endsValue(token: Token | undefined): boolean {
  return token !== undefined && (token.kind !== 'mark' || isCloser(token));
}

/** What a sticky pattern matches at one place. */
export function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}
