import type {A2uiError} from '../../protocol/errors.js';

/** Something wrong with a list of messages. */
export interface Finding extends A2uiError {
  /** The position of the message in the list, from 0. */
  index: number;
  /** An error must be mended before sending. A warning is probably a mistake, but the UI works. */
  severity: 'error' | 'warning';
}

/** What a lint rule says of one record. `pointer` starts at the record. */
export type Report = (
  id: string,
  pointer: string,
  message: string,
  severity?: Finding['severity'],
) => void;

export const isError = ({severity}: Pick<Finding, 'severity'>): boolean => severity === 'error';
