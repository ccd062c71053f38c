// Text that is too long to read or to lay out shows as written, cut into chunks. The browser can
// then skip the layout of the chunks that are far from the screen.
import {unmask} from './verbatim.js';
import {hasRightToLeft} from '../util/right-to-left.js';
import {view, type View} from './view.js';

const CHUNK_LENGTH = 8000;
const HIGH_SURROGATE = /[\ud800-\udbff]/;

/** Laying out a block that holds right-to-left script can take quadratic time. */
export function isTooLongForOneBlock(text: string): boolean {
  return text.length > CHUNK_LENGTH && hasRightToLeft(text);
}

/** Cuts after a line if it can, else after a word, and never inside a surrogate pair. */
function cutAtBreak(chunk: string): string {
  for (const separator of ['\n', ' ']) {
    const index = chunk.lastIndexOf(separator);
    if (index > CHUNK_LENGTH / 2) return chunk.slice(0, index + 1);
  }
  return HIGH_SURROGATE.test(chunk.slice(-1)) ? chunk.slice(0, -1) : chunk;
}

export function chunksOf(text: string): string[] {
  const chunks: string[] = [];
  let start = 0;
  while (start < text.length) {
    const end = start + CHUNK_LENGTH;
    const chunk = end < text.length ? cutAtBreak(text.slice(start, end)) : text.slice(start);
    chunks.push(chunk);
    start += chunk.length;
  }
  return chunks;
}

/** The text as written. */
export function plainViews(source: string): View[] {
  return chunksOf(unmask(source)).map((chunk) => view('div', [chunk], {class: 'chunk'}));
}
