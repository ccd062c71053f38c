// Regular expressions for patterns that an agent wrote. The built-in engine cannot be stopped, and
// a careless pattern can keep it busy for years. This one parses a pattern (parse.ts), compiles it
// (compile.ts), and runs it within a budget of steps (matcher.ts).
import {memoize} from '../util/memoize.js';
import {compile} from './compile.js';
import {Matcher} from './matcher.js';
import {PatternError} from './pattern-error.js';
import type {Program} from './program.js';

export {PatternError};

// The budget grows with the input, so that many small checks cannot add up to a freeze either.
const BASE_STEPS = 20_000;
const STEPS_PER_CHARACTER = 1000;
const MOST_STEPS = 1_000_000;
/** This many characters of the pattern earn as many steps as one character of the text. */
const PATTERN_CHARACTERS_PER_CHARACTER = 16;

const REMEMBERED_PATTERNS = 100;
const LONGEST_REMEMBERED_PATTERN = 10_000;

/** Says what is wrong in the words of the built-in parser, which people know and can look up. */
function describeInvalid(pattern: string): string {
  const hasProperty = /\\[pP]\{/.test(pattern);
  try {
    new RegExp(pattern, hasProperty ? 'u' : '');
  } catch (error) {
    // The message quotes the whole pattern, and ends in the fault.
    if (error instanceof Error) return `is invalid: ${error.message.split(': ').at(-1)}`;
  }
  return 'is invalid';
}

/** Returns its error, so that a bad pattern is remembered too. */
function tryToCompile(pattern: string): Program | PatternError {
  try {
    return compile(pattern);
  } catch (error) {
    if (error instanceof PatternError) return error;
    return new PatternError(pattern, describeInvalid(pattern));
  }
}

const programFor = memoize(tryToCompile, REMEMBERED_PATTERNS, LONGEST_REMEMBERED_PATTERN);

function stepsFor(pattern: string, text: string): number {
  const characters = text.length + Math.floor(pattern.length / PATTERN_CHARACTERS_PER_CHARACTER);
  return Math.min(BASE_STEPS + characters * STEPS_PER_CHARACTER, MOST_STEPS);
}

/**
 * An unanchored ECMAScript search that reads the text by code point.
 * @throws {PatternError} if the pattern is invalid or over budget.
 */
export function search(pattern: string, text: string): boolean {
  const program = programFor(pattern);
  if (program instanceof PatternError) throw program;
  const isMatch = new Matcher(program, text, stepsFor(pattern, text)).search();
  if (isMatch === undefined) throw new PatternError(pattern, 'takes too many steps to match');
  return isMatch;
}
