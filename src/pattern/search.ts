import {memoize} from '../util/memoize.js';
import {compile, type Program} from './compile.js';
import {PatternError} from './pattern-error.js';
import {run} from './run.js';

export {PatternError};

/** The budget grows with the input, so that many small checks cannot add up to a freeze either. */
const BASE_STEPS = 20_000;
const STEPS_PER_CHARACTER = 1000;
const MOST_STEPS = 1_000_000;

/** The built-in parser names a fault too, which lets the script files leave out the messages of ours. */
function syntaxFault(pattern: string): string {
  try {
    return RegExp(pattern, /\\[pP]\{/.test(pattern) ? 'u' : '') && '';
  } catch (error) {
    return `: ${(error as Error).message.split(': ').at(-1)}`;
  }
}

const compiled = memoize(
  (pattern): Program | PatternError => {
    try {
      return compile(pattern);
    } catch (error) {
      return error instanceof PatternError
        ? error
        : new PatternError(pattern, `is invalid${syntaxFault(pattern)}`);
    }
  },
  100,
  10_000,
);

/**
 * An unanchored ECMAScript search that reads the text by code point.
 * @throws {PatternError} if the pattern is invalid or over budget.
 */
export function search(pattern: string, text: string): boolean {
  const program = compiled(pattern);
  if (program instanceof PatternError) throw program;
  const budget = Math.min(
    BASE_STEPS + (text.length + (pattern.length >> 4)) * STEPS_PER_CHARACTER,
    MOST_STEPS,
  );
  const isMatch = run(program, text, budget);
  if (isMatch === undefined) throw new PatternError(pattern, 'takes too many steps to match');
  return isMatch;
}
