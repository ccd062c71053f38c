// What the executor itself says to a person.
import type {A2uiError} from '../../protocol/errors.js';
import type {Part} from '../parts.js';

/** How a message ended, as its client is told. */
export interface Ending {
  readonly kind:
    | 'answered'
    /** Nothing was done, and the parts say why. */
    | 'refused'
    /** Nothing was done, and a retry may succeed. */
    | 'unavailable'
    /** There is no answer, and a retry calls `respond` again. */
    | 'failed'
    /** There is no answer, and `respond` may have acted, so a retry gets this again. */
    | 'unknown';
  readonly parts: readonly Part[];
}

const MOST_REFUSALS_TOLD = 5;
// A provider's error may hold keys or prompts, so no cause is told.
const COULD_NOT_ANSWER = 'The agent could not answer.';
const MAY_HAVE_ACTED =
  'This may or may not have gone through, so it was not repeated. Please check before you start again.';

export const LOST_FORM =
  'This form has expired. What you entered is still in it. Please ask for a new one.';

export const UNAVAILABLE: Ending = {kind: 'unavailable', parts: [{text: COULD_NOT_ANSWER}]};
export const FAILED: Ending = {kind: 'failed', parts: [{text: COULD_NOT_ANSWER}]};
export const UNKNOWN: Ending = {
  kind: 'unknown',
  parts: [{text: `${COULD_NOT_ANSWER} ${MAY_HAVE_ACTED}`}],
};

/** For a repeat of a message whose answer is no longer kept. */
export const DONE_BEFORE: Part[] = [{text: 'This was received and answered earlier.'}];

/** Tells the person why their actions were refused, if any were. */
export function refusalOf(refused: readonly A2uiError[]): Part[] {
  if (!refused.length) return [];
  const reasons = new Set(refused.slice(0, MOST_REFUSALS_TOLD).map(({message}) => message));
  return [{text: `That was not accepted. ${[...reasons].join(' ')}`}];
}
