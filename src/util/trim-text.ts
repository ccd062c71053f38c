/** White space, and the marks of no width that come along with pasted text. */
const INVISIBLE = /[\s\u200b\u2060\p{Bidi_Control}]/u;

/** The text without what cannot be seen at its ends. */
export function trimText(text: string): string {
  let start = 0;
  let end = text.length;
  while (start < end && INVISIBLE.test(text[start])) start++;
  while (end > start && INVISIBLE.test(text[end - 1])) end--;
  return text.slice(start, end);
}
