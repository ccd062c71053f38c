/**
 * What became of something that the person sent. `notSent` cannot have been acted on. `noAnswer`
 * may have been: the answer was stopped, cut off or unreadable, or never came.
 */
export type SendOutcome = 'answered' | 'notSent' | 'noAnswer';

export type SendFailure = Exclude<SendOutcome, 'answered'>;

/** How one try at sending ended. */
export interface SendResult {
  readonly outcome: SendOutcome;
  /** A part of the answer has arrived. A failure after that has been reported already. */
  readonly hasBegun?: boolean;
  /** The person or the page gave up on it, so its failure is no fault. */
  readonly isStopped?: boolean;
  /** It was answered, and the answer says that it was not carried out. */
  readonly isNotDone?: boolean;
  /** The page shows the agent's words about it. */
  readonly isExplained?: boolean;
  readonly cause?: unknown;
}

/** Says that a turn cannot have been acted on. After any other error, it may have been. */
export class NotSentError extends Error {
  override name = 'NotSentError';
}

/** The agent has read an action and will not take it, so the same again is of no use. */
export class RefusedError extends NotSentError {
  constructor() {
    super('The agent did not accept it.');
  }
}

export function isRefusal({outcome, cause}: SendResult): boolean {
  return outcome === 'notSent' && cause instanceof RefusedError;
}

/** It goes by the name, since the error may come from another copy of this package. */
export function failureOf(error: unknown): SendFailure {
  return error instanceof Error && error.name === 'NotSentError' ? 'notSent' : 'noAnswer';
}

/** A retry that is not sent does not take back an earlier try, which may have arrived. */
export function afterRetry(earlier: SendOutcome | undefined, latest: SendOutcome): SendOutcome {
  return earlier === 'noAnswer' && latest === 'notSent' ? earlier : latest;
}

/** The message of a `SEND_FAILED` error, unless this result needs none. */
export function describeFailure(subject: string, result: SendResult): string | undefined {
  const {outcome, hasBegun, isStopped, cause} = result;
  if (outcome === 'answered' || isStopped || (hasBegun && outcome === 'noAnswer')) return undefined;
  const reason = cause instanceof Error ? cause.message : String(cause);
  return `${subject} ${outcome === 'notSent' ? 'was not sent' : 'got no answer'}: ${reason}`;
}
