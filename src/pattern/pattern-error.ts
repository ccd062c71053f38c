const LONGEST_QUOTE = 60;

/**
 * A pattern is invalid, or costs too much. The message never holds the text that was searched,
 * because a person may have typed it.
 */
export class PatternError extends Error {
  override name = 'PatternError';

  constructor(pattern: string, cause: string) {
    const quote = pattern.length > LONGEST_QUOTE ? `${pattern.slice(0, LONGEST_QUOTE)}…` : pattern;
    super(`The pattern /${quote}/ ${cause}.`);
  }
}
