// The pattern matcher gives the verdict of the built-in RegExp,
// on patterns small enough for that to finish.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import {PatternError, search} from '../../../src/pattern/search.ts';

const joined = (part, maxLength, separator = '') =>
  fc.array(part, {maxLength}).map((parts) => parts.join(separator));

const ATOMS = [
  'a',
  'a',
  'b',
  'b',
  'c',
  '1',
  ' ',
  '.',
  '\\d',
  '\\w',
  '\\W',
  '\\s',
  '[ab]',
  '[^a]',
  '[a-c1]',
  '[^]',
  '[]',
  '\\n',
  '\\x61',
  '\\1',
  '\\2',
  '\\k<n>',
];
const UNICODE_ATOMS = [
  '😀',
  '\\u{1F600}',
  '\\ud83d\\ude00',
  '\\p{L}',
  '\\P{Ll}',
  '[😀-😎é]',
  '[^\\p{N}b]',
];
const LOOSE_ATOMS = [
  '\\-',
  '\\@',
  '[\\w-.]',
  '[\\d-a-c]',
  ']',
  '{',
  '}',
  '\\c',
  '\\01',
  '\\8',
  '\\a',
];
const quantifier = fc.constantFrom(
  '',
  '',
  '',
  '',
  '*',
  '+',
  '?',
  '*?',
  '+?',
  '??',
  '{2}',
  '{0}',
  '{0,2}',
  '{1,3}?',
  '{2,}',
);
const opener = fc.constantFrom('(', '(', '(', '(?:', '(?:', '(?<n>');
const lookOpener = fc.constantFrom('(?=', '(?!', '(?<=', '(?<!');

function grammar(atoms, depth) {
  const terms = [
    {weight: 5, arbitrary: fc.tuple(fc.constantFrom(...atoms), quantifier)},
    {weight: 1, arbitrary: fc.tuple(fc.constantFrom('^', '$', '\\b', '\\B'))},
  ];
  if (depth) {
    const inner = grammar(atoms, depth - 1);
    terms.push(
      {weight: 3, arbitrary: fc.tuple(opener, inner, fc.constant(')'), quantifier)},
      {weight: 2, arbitrary: fc.tuple(lookOpener, inner, fc.constant(')'))},
    );
  }
  const sequence = joined(
    fc.oneof(...terms).map((parts) => parts.join('')),
    3,
  );
  return fc.oneof(
    sequence,
    sequence,
    fc.tuple(sequence, sequence).map((choices) => choices.join('|')),
  );
}

const plainAtoms = ATOMS.filter((atom) => !/\\[12k]/.test(atom));
const structured = fc.oneof(
  ...[
    plainAtoms,
    ['a', 'b', '.'],
    ['a', 'b', '.', '\\1', '\\2'],
    ATOMS,
    [...plainAtoms, ...UNICODE_ATOMS],
    [...ATOMS, ...LOOSE_ATOMS],
  ].map((atoms) => grammar(atoms, 2)),
);
const pattern = fc.oneof(
  structured,
  structured.map((source) => `^(?:${source})$`),
  joined(fc.constantFrom(...'ab1()[]{}|*+?^$\\.-,:=!<>kcdux'), 10),
);
const text = fc.oneof(
  joined(fc.constantFrom(...'ab'), 7),
  joined(fc.constantFrom(...'aabbc1 \n-@.{]éA😀'), 7),
);

function native(source, flags) {
  try {
    return new RegExp(source, flags);
  } catch {
    return undefined;
  }
}

/**
 * V8 starts a search in the middle of a surrogate pair, which the standard does not. So each start
 * is tried by itself.
 */
function expectedOf(expression, input) {
  let start = 0;
  return [...input, ''].some((character) => {
    expression.lastIndex = start;
    start += character.length;
    return expression.test(input);
  });
}

export default fc.property(
  pattern,
  fc.array(text, {minLength: 4, maxLength: 4}),
  (source, texts) => {
    const expression = native(source, 'uy') ?? native(source, 'y');
    const usesUnicode = /\\[pPu]\{|\\ud83d|😀/.test(source);
    for (const input of texts) {
      let actual;
      try {
        actual = search(source, input);
      } catch (error) {
        assert.ok(error instanceof PatternError, error);
        const mayRunOut = /\\[1-9k]/.test(source) && /too many steps/.test(error.message);
        assert.ok(!expression || mayRunOut || (usesUnicode && !expression.unicode), error);
        continue;
      }
      // Older engines refuse two groups of one name.
      // Only ours takes loose spellings and Unicode together.
      if (!expression) {
        assert.ok(
          usesUnicode || /\(\?<n>[^]*\(\?<n>/.test(source),
          'an invalid pattern was accepted',
        );
      } else if (expression.unicode || !(usesUnicode || input.includes('😀'))) {
        assert.equal(actual, expectedOf(expression, input), JSON.stringify(input));
      }
    }
  },
);
