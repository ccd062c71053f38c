const LONGEST_QUOTE = 60;

/** A pattern is invalid, or costs too much. The message never holds the text searched, which a person may have typed. */
export class PatternError extends Error {
  override name = 'PatternError';

  constructor(pattern: string, cause: string) {
    super(
      `The pattern /${pattern.slice(0, LONGEST_QUOTE)}${pattern.length > LONGEST_QUOTE ? '…' : ''}/ ${cause}.`,
    );
  }
}
