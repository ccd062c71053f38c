// What keeps the browser's own layout of a text from freezing the page.
import {hasRightToLeft} from '../../../src/util/right-to-left.js';

const MS_PER_NODE = 0.004;
const MS_PER_CHARACTER = 0.0002;
const MS_PER_RIGHT_TO_LEFT_CHARACTER = 0.003;

/** Unicode holds that no language needs more than 30 combining marks in a row. */
const PILE_OF_MARKS = /([\p{M}\p{Cf}]{30})[\p{M}\p{Cf}]+/gu;

/** Laying out a pile of combining marks can take quadratic time. */
export function withoutPilesOfMarks(text: string): string {
  return text.replace(PILE_OF_MARKS, '$1');
}

/** A rough guess, in milliseconds. */
export function estimateLayoutTime(nodeCount: number, text: string): number {
  const perCharacter = hasRightToLeft(text) ? MS_PER_RIGHT_TO_LEFT_CHARACTER : MS_PER_CHARACTER;
  return nodeCount * MS_PER_NODE + text.length * perCharacter;
}
