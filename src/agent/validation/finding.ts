import type {A2uiError} from '../../protocol/errors.js';

/** An error must be mended before sending. A warning is probably a mistake, but the UI works. */
export type Severity = 'error' | 'warning';

/** Something wrong with a list of messages. */
export interface Finding extends A2uiError {
  /** The position of the message in the list, from 0. */
  index: number;
  severity: Severity;
}

/** @internal */
export function isError({severity}: {severity: Severity}): boolean {
  return severity === 'error';
}
