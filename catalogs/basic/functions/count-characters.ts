/** No character below U+0300 joins its neighbour, except for a carriage return. */
const MAY_JOIN = /[\u0300-\uffff\r]/;
/** The segmenter's cost per character grows with its input, so it gets this much at a time. */
const CHUNK_LENGTH = 256;
/**
 * The end of a chunk may cut its last character, and half of a surrogate pair may cut the one
 * before that too. These are counted with the next chunk.
 */
const DOUBTFUL_SEGMENTS = 2;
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
    const end = start + CHUNK_LENGTH;
    const segments = [...segmenter.segment(text.slice(start, end))];
    const isLastChunk = end >= text.length;
    const counted = isLastChunk
      ? segments.length
      : Math.max(segments.length - DOUBTFUL_SEGMENTS, 1);
    count += counted;
    start += segments[counted]?.index ?? CHUNK_LENGTH;
  }
  return count + Math.max(text.length - start, 0);
}
