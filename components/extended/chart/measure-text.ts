/** The width of a label in pixels. */
export type Measure = (text: string) => number;

/** No label has room for more, and measuring takes time. */
const LONGEST_MEASURED = 500;
/** In pixels. It bounds how many letters can fit. */
const NARROWEST_LETTER = 3;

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
