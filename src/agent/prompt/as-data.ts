/** The start of a tag, and the line breaks that JSON does not escape. */
const UNSAFE_IN_PROMPT = /[<\u0085\u2028\u2029]/g;
const PLAIN_NAME = /^[A-Za-z_@][\w-]*$/;

function unicodeEscape(character: string): string {
  const hex = character.charCodeAt(0).toString(16);
  return `\\u${hex.padStart(4, '0')}`;
}

/** JSON that is safe in a prompt: someone else's text can start no line, tag or block in it. */
export function asData(value: unknown): string {
  return JSON.stringify(value).replace(UNSAFE_IN_PROMPT, unicodeEscape);
}

/** A name from a catalog, quoted only if it has to be. */
export function asName(name: string): string {
  return PLAIN_NAME.test(name) ? name : asData(name);
}
