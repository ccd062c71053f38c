// Any text is read without an error, keeps its words, reads the same as it grows,
// and takes time in proportion to its length.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import {sectionsOf} from '../../../src/markdown/sections.ts';
import {readMarkdown} from '../../support/markdown.js';

/** No syntax holds this letter, so each one is somebody's word. */
const LETTER = 'q';
const PIECES = [
  LETTER,
  LETTER,
  `${LETTER} `,
  ' ',
  ' ',
  '  ',
  '    ',
  '\t',
  '\u00a0',
  '\u2028',
  '\n',
  '\n',
  '\n',
  '\n\n',
  '\r\n',
  '#',
  '# ',
  '-',
  '- ',
  '+ ',
  '1. ',
  '2) ',
  '>',
  '> ',
  '[x] ',
  '*',
  '**',
  '_',
  '__',
  '~',
  '~~',
  '`',
  '``',
  '```',
  '~~~',
  '---',
  '=',
  '|',
  '|-|',
  ':',
  '[',
  ']',
  '![',
  '](',
  '(',
  ')',
  '](/a)',
  '[r]',
  '[r]: /a',
  ']:',
  '"',
  ' "',
  "'",
  '<',
  '<a:',
  '\\',
  '&',
  '&amp;',
  '&#',
  ';',
  'http://',
  'www.',
  '@',
  '.',
  'a',
  'a.bc',
  '😀',
  'א',
];
const joined = (maxLength) =>
  fc.array(fc.constantFrom(...PIECES), {maxLength, size: 'max'}).map((pieces) => pieces.join(''));

/** Just under the longest section that is read as markdown. */
const LONG = 120_000;
/** Linear reading takes a fraction of this, and quadratic reading many times more. */
const MOST_MS = 1000;

const lettersIn = (text) => text.split(LETTER).length - 1;

function checkWords(text) {
  const kept = lettersIn(
    JSON.stringify(readMarkdown(text), (key, value) =>
      key === 'tag' || key === 'part' || key === 'aria-label' ? undefined : value,
    ),
  );
  // Markdown itself hides a fence's language, a definition, a cell past the last column,
  // and the addresses in an image's text.
  const mayHide = /(```|~~~)[^\n]*q|\]:|-[^]*\n[^]*\||!\[[^]*\[/.test(text);
  assert.ok(mayHide || kept >= lettersIn(text), 'a letter was lost');
}

function checkGrowth(text, cut) {
  assert.deepEqual(sectionsOf(text, undefined, sectionsOf(text.slice(0, cut))), sectionsOf(text));
}

function processorTime(text) {
  const before = process.cpuUsage();
  readMarkdown(text);
  return process.cpuUsage(before).user / 1000;
}

function checkTime([head, first, middle, second, tail]) {
  const fill = (unit) => unit && unit.repeat(LONG / 2 / unit.length);
  const text = `${head}${fill(first)}${middle}${fill(second)}${tail}\n\n[r]: /a`;
  // A second try rules out a pause for compiling or for garbage collection.
  assert.ok(processorTime(text) < MOST_MS || processorTime(text) < MOST_MS, 'it is too slow');
}

const short = fc.tuple(joined(40), fc.nat(80));
const long = fc.tuple(joined(3), joined(4), joined(2), joined(4), joined(2));

export default fc.property(
  fc.oneof({weight: 30, arbitrary: fc.record({short})}, fc.record({long})),
  ({short, long}) => {
    if (long) return checkTime(long);
    checkWords(short[0]);
    checkGrowth(...short);
  },
);
