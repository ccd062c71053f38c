/** The width of a label in pixels. */
export type Measure = (text: string) => number;

/** No label has room for more, and measuring takes time. */
const LONGEST_MEASURED = 500;
/** In pixels. It bounds how many letters can fit. */
const NARROWEST_LETTER = 3;
/** In letters. No label has room for more of one word. */
const LONGEST_WORD = 12;

let sharedContext: CanvasRenderingContext2D | undefined;

/** All charts share one canvas, so the result is right only until the next call. */
export function measureIn(font: string): Measure {
  // A new canvas always gives a 2D context.
  sharedContext ??= document.createElement('canvas').getContext('2d')!;
  const context = sharedContext;
  context.font = font;
  return (text) => context.measureText(text.slice(0, LONGEST_MEASURED)).width;
}

export function shorten(text: string, width: number, measure: Measure): string {
  if (measure(text) <= width) return text;
  const letters = [...text].slice(0, Math.ceil(width / NARROWEST_LETTER));
  while (letters.length > 1 && measure(`${letters.join('')}…`) > width) letters.pop();
  return `${letters.join('').trimEnd()}…`;
}

interface Name {
  text: string;
  /** The room that it has. */
  width: number;
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/**
 * Shortens a name so that the letter at `place`, which tells it from another, still shows. The word
 * around that letter may take `endShare` of the room, and what it leaves goes to the name's start.
 */
function shortenAround(
  {text, width}: Name,
  place: number,
  endShare: number,
  measure: Measure,
): string {
  const usual = shorten(text, width, measure);
  if (usual === text || place < usual.length - 1) return usual;
  const endWidth = width * endShare;
  const start = [...text.slice(0, place)];
  const endFrom = (first: number): string => `…${start.slice(first).join('')}${text.slice(place)}`;
  const showsPlace = (first: number): boolean => {
    const end = endFrom(first);
    const kept = shorten(end, endWidth, measure);
    return kept === end || kept.length - 1 > end.length - (text.length - place);
  };
  let first = Math.max(start.lastIndexOf(' ') + 1, start.length - LONGEST_WORD);
  while (first < start.length && !showsPlace(first)) first++;
  const end = shorten(endFrom(first), endWidth, measure);
  const opening = shorten(start.slice(0, first).join(''), width - measure(end), measure);
  const both = opening.replace(/…$/, '').trimEnd() + end;
  return measure(both) <= width ? both : end;
}

/** Shortens names at their ends, or in the middle where two would otherwise read the same. */
export function shortenApart(names: Name[], measure: Measure): string[] {
  const sorted = [...new Set(names.map(({text}) => text))].sort();
  const shortenAll = (endShare: number): string[] =>
    names.map((name) => {
      const index = sorted.indexOf(name.text);
      const neighbours = [sorted[index - 1] ?? '', sorted[index + 1] ?? ''];
      const place = Math.max(...neighbours.map((other) => sharedLength(name.text, other)));
      return shortenAround(name, place, endShare, measure);
    });
  const shortened = shortenAll(1);
  // Names can differ in two places, as with two regions that each have the same teams.
  return new Set(shortened).size < sorted.length ? shortenAll(1 / 2) : shortened;
}
