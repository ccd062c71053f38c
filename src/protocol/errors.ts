export type ErrorCode =
  | 'VALIDATION_FAILED'
  | 'UNALLOWED_PARENT'
  | 'UNALLOWED_CHILD'
  | 'LIMIT_EXCEEDED'
  | 'INVALID_JSON'
  | 'INEXACT_NUMBER'
  | 'REPAIRED'
  | 'UNSUPPORTED'
  | 'EXPRESSION_FAILED'
  | 'COMPONENT_FAILED'
  | 'URL_REFUSED'
  | 'STREAM_FAILED'
  | 'SEND_FAILED'
  | 'STORAGE_FAILED';

/** The `detail` of `a2ui-error`. */
export interface A2uiError {
  code: ErrorCode;
  /** Empty when the fault belongs to no surface. */
  surfaceId: string;
  /**
   * A JSON Pointer into the body of the message at fault, such as `/components/1/text`. It may be
   * empty.
   */
  path: string;
  message: string;
}

/** What our code throws at bad input. The place where the input came in makes it an `A2uiError`. */
export class Fault extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    public path = '',
  ) {
    super(message);
  }
}

export function invalid(path: string, message: string): Fault {
  return new Fault('VALIDATION_FAILED', message, path);
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The error for whatever was thrown. Anything but a `Fault` gets the `fallback` code. */
export function toError(error: unknown, surfaceId: string, fallback: ErrorCode): A2uiError {
  const {code, path} = error instanceof Fault ? error : {code: fallback, path: ''};
  return {code, surfaceId, path, message: causeOf(error)};
}

const LONGEST_QUOTE = 100;

/** Quotes a value from the input, cut short so that a message stays one sentence. */
export function quote(value: unknown): string {
  const isTooLong = typeof value === 'string' && value.length > LONGEST_QUOTE;
  return JSON.stringify(isTooLong ? `${value.slice(0, LONGEST_QUOTE)}…` : value);
}

/** Like `typeof`, but with the names that JSON Schema has for null and for arrays. */
export function typeOf(value: unknown): string {
  if (value === null) return 'null';
  return Array.isArray(value) ? 'array' : typeof value;
}

/** "a string" or "an object", but "null". */
export function withArticle(type: string): string {
  if (type === 'null' || type === 'undefined') return type;
  return /^[aeiou]/.test(type) ? `an ${type}` : `a ${type}`;
}
