export type ErrorCode =
  | 'VALIDATION_FAILED'
  | 'UNALLOWED_PARENT'
  | 'UNALLOWED_CHILD'
  | 'LIMIT_EXCEEDED'
  | 'INVALID_JSON'
  | 'UNSUPPORTED'
  | 'EXPRESSION_FAILED'
  | 'COMPONENT_FAILED'
  | 'URL_REFUSED'
  | 'STREAM_FAILED'
  | 'SEND_FAILED';

/** The `detail` of `a2ui-error`. */
export interface A2uiError {
  code: ErrorCode;
  /** Empty when the fault belongs to no surface. */
  surfaceId: string;
  /** A JSON Pointer into the body of the message at fault, such as `/components/1/text`. May be empty. */
  path: string;
  message: string;
}

/** Thrown inside, and turned into an `A2uiError` where the input came in. */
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

export function toError(error: unknown, surfaceId: string, fallback: ErrorCode): A2uiError {
  const {code, path} = error instanceof Fault ? error : {code: fallback, path: ''};
  return {code, surfaceId, path, message: causeOf(error)};
}

/** Quotes a value from the input, cut short so that a message stays one sentence. */
export function quote(value: unknown): string {
  return JSON.stringify(
    typeof value === 'string' && value.length > 100 ? `${value.slice(0, 100)}…` : value,
  );
}

export function typeOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}

export function withArticle(type: string): string {
  return /^(null|undefined)$/.test(type) ? type : `${/^[aeiou]/.test(type) ? 'an' : 'a'} ${type}`;
}
