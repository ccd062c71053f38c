import {withPlainMarks} from './other-marks.js';

export const OPENING = '${';

/** The text has ended, and more of it could still close the `${`. */
export const UNFINISHED = -1;
/** It is no `${...}`, however the text goes on. */
export const NOT_CLOSED = -2;

const DEEPEST_BRACES = 8;
/** A quote after anything else ends the string around the `${`, and starts none inside it. */
const BEFORE_STRING = /[(,:?=<>+|&[]/;

function endOfQuoted(text: string, start: number, depth: number): number {
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === text[start]) return at + 1;
    if (text[at] === '\\') {
      at++;
    } else if (text.startsWith(OPENING, at)) {
      const end = endOfInterpolation(text, at, depth + 1);
      if (end < 0) return end;
      at = end - 1;
    }
  }
  return UNFINISHED;
}

/** Where the `${` at `start` ends, after its `}`. Quotes of both kinds may be inside it. */
export function endOfInterpolation(text: string, start: number, outerDepth = 0): number {
  let depth = outerDepth;
  let previous = '';
  for (let at = start + 1; at < text.length; at++) {
    const character = text[at];
    if (character === '\\') {
      at++;
    } else if (character === '"' || character === "'") {
      const opensString =
        BEFORE_STRING.test(withPlainMarks(previous)) || (previous === '{' && character === "'");
      const end = opensString ? endOfQuoted(text, at, depth) : NOT_CLOSED;
      if (end < 0) return end;
      at = end - 1;
    } else if (character === '{') {
      if (++depth > DEEPEST_BRACES) return NOT_CLOSED;
    } else if (character === '}' && --depth === outerDepth) {
      return at + 1;
    }
    if (character.trim()) previous = character;
  }
  return UNFINISHED;
}

/** A string's own words, or the source of one `${...}` without its braces. */
export type Piece = {words: string} | {source: string; isClosed: boolean};

/** One or two braces around something, as the templates of other languages have. */
const BARE_BRACES = /(?<![$\\{])\{(?:\{([^{}]{1,200})\}|([^{}]{1,200}))\}/g;

/** Splits words at each `{...}` that has a path from the top in it, and that `isSound` accepts. */
export function splitBareBraces(words: string, isSound: (source: string) => boolean): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  for (const {0: whole, 1: inTwo, 2: inOne, index} of words.matchAll(BARE_BRACES)) {
    const source = inTwo ?? inOne;
    if (!/\$\/\p{L}/u.test(source) || !isSound(source)) continue;
    pieces.push({words: words.slice(at, index)}, {source, isClosed: true});
    at = index + whole.length;
  }
  return [...pieces, {words: words.slice(at)}];
}

/** What follows a `${` that was surely meant as one. */
const EXPRESSION_START = /\s*(?:\$[/\p{L}]|\/\p{L}|\w+\()/uy;

/** Splits a string at each `${...}`. `\${`, and a `${` that starts nothing, are words. */
export function splitInterpolations(text: string): Piece[] {
  const pieces: Piece[] = [];
  let words = '';
  let at = 0;
  for (let open = text.indexOf(OPENING); open >= 0; open = text.indexOf(OPENING, at)) {
    const isEscaped = text[open - 1] === '\\';
    words += text.slice(at, isEscaped ? open - 1 : open);
    at = open + OPENING.length;
    const end = isEscaped ? NOT_CLOSED : endOfInterpolation(text, open);
    const source = text.slice(at, end < 0 ? undefined : end - 1);
    EXPRESSION_START.lastIndex = at;
    const isMeant = end < 0 ? !isEscaped && EXPRESSION_START.test(text) : source.trim() !== '';
    if (!isMeant) {
      words += OPENING;
      continue;
    }
    if (words) pieces.push({words});
    words = '';
    pieces.push({source, isClosed: end >= 0});
    at = end < 0 ? text.length : end;
  }
  words += text.slice(at);
  return words ? [...pieces, {words}] : pieces;
}
