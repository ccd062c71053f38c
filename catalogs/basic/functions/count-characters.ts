/** No character below U+0300 joins its neighbour, but for a carriage return. */
const MAY_JOIN = /[\u0300-\uffff\r]/;
/** The segmenter's cost per character grows with the length of its input. */
const SLICE = 256;
/** Past this many code units, each counts as one character. */
const LONGEST_SEGMENTED = 20_000;

let segmenter: Intl.Segmenter | undefined;

/** Counts what a person sees: an emoji, or a letter with its accents, is one character. */
export function countCharacters(text: string): number {
  if (!MAY_JOIN.test(text)) return text.length;
  segmenter ??= new Intl.Segmenter();
  let count = 0;
  let start = 0;
  while (start < Math.min(text.length, LONGEST_SEGMENTED)) {
    // The end of a slice may cut a character, and half of a surrogate pair may cut the one before it too.
    const segments = [...segmenter.segment(text.slice(start, start + SLICE))];
    const whole = start + SLICE < text.length ? Math.max(segments.length - 2, 1) : segments.length;
    count += whole;
    start += segments[whole]?.index ?? SLICE;
  }
  return count + Math.max(text.length - start, 0);
}
