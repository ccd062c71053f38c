import type {A2uiError} from '../protocol/errors.js';
import {asData} from './prompt/as-data.js';

/** A fault of a model's answer. */
export interface Problem extends Partial<Pick<A2uiError, 'surfaceId' | 'path'>> {
  message: string;
  /** The line of the answer, from 1. */
  line?: number;
  /** The source of the statement at fault. */
  statement?: string;
}

const MOST_PROBLEMS_TOLD = 20;
const LONGEST_TEXT = 500;
/** The model has the whole statement in its own answer. */
const LONGEST_START = 60;

/** An empty text becomes undefined, so that JSON leaves it out. */
function shorten(text: string | undefined, length = LONGEST_TEXT): string | undefined {
  return text ? text.slice(0, length) : undefined;
}

function describeProblem({line, statement, surfaceId, path, message}: Problem): string {
  return asData({
    line,
    statementStart: shorten(statement, LONGEST_START),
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
