// A status message may be one token of a text, or a whole remark such as "Searching…", and nothing
// marks which. A token that starts a word brings its own space, so a remark is known by the lack of one.

const STARTS_WITH_CAPITAL = /^[*_#"“¿¡]*\p{Lu}/u;
/** Not after a single capital, as in "U.S.". */
const ENDS_SENTENCE = /(?<!(?:^|\P{L})\p{Lu})[.!?]$/u;
const TRAILS_OFF = /(?:…|\.\.\.)$/;
const STARTS_IN_LOWER_CASE = /^[\s\p{Ll}.,;:!?'’)]/u;
const ENDS_IN_WORD = /[\p{Ll}\d]$/u;

export const hasSeveralWords = (text: string): boolean => /\S\s\S/.test(text);

/** Whether `text` visibly goes on from `before`. */
export function goesOn(before: string, text: string): boolean {
  return STARTS_IN_LOWER_CASE.test(text) || /\s$/.test(before);
}

/** Whether `text` is a new remark. `isWhole` says that `before` is all of the last one. */
export function startsRemark(before: string, text: string, isWhole: boolean): boolean {
  if (goesOn(before, text)) return false;
  if (isWhole && TRAILS_OFF.test(before)) return true;
  if (!STARTS_WITH_CAPITAL.test(text)) return false;
  if (ENDS_SENTENCE.test(before)) return hasSeveralWords(text) || ENDS_SENTENCE.test(text);
  const isPhrase = STARTS_WITH_CAPITAL.test(before) && hasSeveralWords(before);
  return isWhole && isPhrase && ENDS_IN_WORD.test(before) && hasSeveralWords(text);
}
