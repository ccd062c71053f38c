// The patterns that find Markdown within a line.
import {VERBATIM_EDGE} from './verbatim.js';

function anyOf(patterns: RegExp[]): string {
  return patterns.map(({source}) => source).join('|');
}

/** All that inline Markdown can start with. An underscore inside a word starts nothing. */
const ANY_SYNTAX = /[*`[\\\n\r]|~~|(?<![a-z\d])_|&#?\w+;|<[a-z]|:\/\/|www\.|\S@\w/i;

/** A quick test. If it fails, the text shows as written. */
export function mayHaveInlineSyntax(text: string): boolean {
  return ANY_SYNTAX.test(text);
}

const ESCAPE = /\\[!-/:-@[-`{-~]/;
const MARKED_LINE_END = /(?:\\|(?<! ) +)\n/;
const RUN_OF_MARKS = /([*_~`])\1*/;
const BRACKET = /!?\[|\]/;
const ADDRESS_IN_ANGLES = /<([a-z][a-z\d+.-]+:[^\s<>]*|[\w.+-]+@[\w.-]+)>/;
const BARE_URL_START = `(?:https?://|www\\.)[-\\w${VERBATIM_EDGE}]`;
/** It ends before the punctuation of its sentence, and before a bracket that it did not open. */
const BARE_URL_REST = /(?:[^\s<>`()[\]]|\([^\s<>()]*\)|\[\w*\])*(?<![?!.,:;*_~'"\\])/;
const BARE_URL = new RegExp(BARE_URL_START + BARE_URL_REST.source);
const BARE_EMAIL = /[a-z\d][\w.+-]{0,63}@(?:[\w-]+\.)+[a-z]{2,}/;
const BARE_ADDRESS = new RegExp(`(?<![a-z\\d])(${anyOf([BARE_URL, BARE_EMAIL])})`);

/** Captures the mark of a run, an address in angle brackets, and a bare address. */
export const TOKEN = new RegExp(
  anyOf([ESCAPE, MARKED_LINE_END, RUN_OF_MARKS, BRACKET, ADDRESS_IN_ANGLES, BARE_ADDRESS]),
  'gi',
);

/** Captures the opening backticks and the code. */
export const CODE_SPAN = /(`+)([^]*?[^`])\1(?!`)/y;
