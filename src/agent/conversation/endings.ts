import type {A2uiError} from '../../protocol/errors.js';
import {isOutOfDate} from '../actions/action-result.js';
import type {Part} from '../parts.js';
import {ENGLISH, type Sayings} from './sayings.js';

/** How a message ended, as its client is told. */
export type Ending =
  /** With `refused`, nothing was done, and the parts say why. */
  | {readonly kind: 'answered' | 'refused'; readonly parts: readonly Part[]}
  | {readonly kind: 'unavailable' | 'failed' | 'unknown'};

/** Nothing was done, and a retry may succeed. */
export const UNAVAILABLE: Ending = {kind: 'unavailable'};
/** There is no answer, and a retry calls `respond` again. */
export const FAILED: Ending = {kind: 'failed'};
/** There is no answer, and `respond` may have acted, so a retry gets this again. */
export const UNKNOWN: Ending = {kind: 'unknown'};

const MOST_REFUSALS_TOLD = 5;

export function partsOf(ending: Ending, {couldNotAnswer, mayHaveActed}: Sayings): readonly Part[] {
  if ('parts' in ending) return ending.parts;
  return [{text: ending.kind === 'unknown' ? `${couldNotAnswer} ${mayHaveActed}` : couldNotAnswer}];
}

function reasonOf(error: A2uiError, sayings: Sayings): string {
  if (error.message === ENGLISH.lostForm) return sayings.lostForm;
  return isOutOfDate(error) ? sayings.outOfDate : error.message;
}

/** Tells the person why their actions were refused, if any were. */
export function refusalOf(refused: readonly A2uiError[], sayings: Sayings): Part[] {
  if (!refused.length) return [];
  const told = refused.slice(0, MOST_REFUSALS_TOLD);
  const reasons = new Set(told.map((error) => reasonOf(error, sayings)));
  return [{text: [sayings.notAccepted, ...reasons].join(' ')}];
}
