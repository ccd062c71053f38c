// What keeps the browser's own layout of a text from freezing the page.
import {view, type View} from './view.js';

/** Only the chunks near the screen are laid out. */
const CHUNK = 8000;
/** A block that holds right-to-left script can take quadratic time. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\ud802\ud803\ud83a\ud83b]/;
/** So can a pile of combining marks. Unicode holds that no language needs more than 30 in a row. */
const PILE_OF_MARKS = /([\p{M}\p{Cf}]{30})[\p{M}\p{Cf}]+/gu;

export const drawable = (text: string): string => text.replace(PILE_OF_MARKS, '$1');

export const isTooLongForOneBlock = (text: string): boolean =>
  text.length > CHUNK && RIGHT_TO_LEFT.test(text);

/** A rough guess, in milliseconds. */
export const layoutTime = (nodes: number, text: string): number =>
  nodes * 0.004 + text.length * (RIGHT_TO_LEFT.test(text) ? 0.003 : 0.0002);

/** Cuts after a line if it can, else after a word, and never inside a surrogate pair. */
export function chunksOf(text: string): string[] {
  const chunks: string[] = [];
  for (let start = 0; start < text.length;) {
    let chunk = text.slice(start, start + CHUNK);
    if (start + CHUNK < text.length) {
      const cut = [chunk.lastIndexOf('\n'), chunk.lastIndexOf(' ')].find(
        (index) => index > CHUNK / 2,
      );
      chunk = chunk.slice(0, cut ? cut + 1 : /[\ud800-\udbff]/.test(chunk.at(-1)!) ? -1 : CHUNK);
    }
    chunks.push(chunk);
    start += chunk.length;
  }
  return chunks;
}

/** The text as written. */
export const plainViews = (source: string): View[] =>
  chunksOf(source).map((chunk) => view('div', [chunk], {class: 'chunk'}));
