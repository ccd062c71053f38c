// Parts of a text can be verbatim: they show as they are, and are never syntax. Before the text is
// read, each of their characters that could be syntax is swapped for a stand-in, which the reader
// takes for a letter. The views get the real characters back.
//
// A stand-in is a low surrogate with no high one before it. No real text holds one, and
// `maskVerbatim` replaces any that it is given, so a text cannot forge them.
import {inUrl} from '../util/url-parameter.js';
import {view, type Attributes, type View} from './view.js';

/** The code units of a text from `start` up to `end`. */
export type TextRange = Readonly<Record<'start' | 'end', number>>;

/** ASCII's punctuation, and all that `\s` matches. */
const SYNTAX_CHARACTERS =
  '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~ \t\n\v\f\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005' +
  '\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000\ufeff';
const SYNTAX_CHARACTER = /[!-/:-@[-`{-~\s]/g;

/**
 * Stands for nothing, at both ends of a verbatim part. With it, even an empty part is a word, and
 * no part can complete the syntax beside it, as `1` would in front of `. `.
 */
export const VERBATIM_EDGE = '\udc00';
const FIRST_STAND_IN = VERBATIM_EDGE.charCodeAt(0) + 1;
/** With the `u` flag, these match no half of a pair. */
const STAND_INS = /[\udc00-\udfff]/gu;
const VERBATIM_EDGES = /\udc00/u;
const LONE_SURROGATES = /[\ud800-\udfff]/gu;
const REPLACEMENT_CHARACTER = '\ufffd';

function standInFor(character: string): string {
  return String.fromCharCode(FIRST_STAND_IN + SYNTAX_CHARACTERS.indexOf(character));
}

function characterFor(standIn: string): string {
  return SYNTAX_CHARACTERS.charAt(standIn.charCodeAt(0) - FIRST_STAND_IN);
}

function wellFormed(text: string): string {
  return text.replace(LONE_SURROGATES, REPLACEMENT_CHARACTER);
}

function maskPart(part: string): string {
  const masked = wellFormed(part).replace(/\r\n?/g, '\n').replace(SYNTAX_CHARACTER, standInFor);
  return VERBATIM_EDGE + masked + VERBATIM_EDGE;
}

/** The source to read for a text. The ranges are in order, and do not overlap. */
export function maskVerbatim(text: string, ranges: readonly TextRange[] = []): string {
  let source = '';
  let position = 0;
  for (const {start, end} of ranges) {
    source += wellFormed(text.slice(position, start)) + maskPart(text.slice(start, end));
    position = end;
  }
  return source + wellFormed(text.slice(position));
}

export function hasVerbatim(source: string): boolean {
  return source.search(STAND_INS) >= 0;
}

export function unmask(source: string): string {
  return source.replace(STAND_INS, characterFor);
}

/** Like `unmask`. A verbatim part in a query parameter is encoded, so that it stays one value. */
export function unmaskAddress(source: string): string {
  let address = '';
  source.split(VERBATIM_EDGES).forEach((part, index) => {
    const isVerbatim = index % 2 === 1;
    address += isVerbatim ? inUrl(address, unmask(part)) : unmask(part);
  });
  return address;
}

function unmaskAttributes(attributes: Attributes): Attributes {
  const entries = Object.entries(attributes).map(([name, value]) => {
    const isAddress = name === 'href' || name === 'src';
    return [name, value && (isAddress ? unmaskAddress(value) : unmask(value))];
  });
  return Object.fromEntries(entries);
}

function unmaskView(item: View): View {
  if (typeof item === 'string') return unmask(item);
  const {tag, children, attributes} = item;
  return view(tag, unmaskViews(children), attributes && unmaskAttributes(attributes));
}

export function unmaskViews(views: readonly View[]): View[] {
  return views.map(unmaskView).filter((item) => item !== '');
}
