import type {A2uiError} from '../protocol/errors.js';
import {asData} from './prompt/as-data.js';

/** A fault of a model's answer. */
export interface Problem extends Partial<Pick<A2uiError, 'surfaceId' | 'path'>> {
  message: string;
  /** The position of the message at fault in the answer, from 0. */
  index?: number;
}

const MOST_PROBLEMS_TOLD = 20;
const LONGEST_TEXT = 500;

/** An empty text becomes undefined, so that JSON leaves it out. */
function shorten(text: string | undefined): string | undefined {
  return text ? text.slice(0, LONGEST_TEXT) : undefined;
}

function describeProblem({index, surfaceId, path, message}: Problem): string {
  return asData({
    messageNumber: index === undefined ? undefined : index + 1,
    surfaceId: shorten(surfaceId),
    path: shorten(path),
    error: shorten(message),
  });
}

/**
 * Problems as a model is told of them, one to a line.
 * @internal
 */
export function describeProblems(problems: readonly Problem[]): string {
  return problems.slice(0, MOST_PROBLEMS_TOLD).map(describeProblem).join('\n');
}
