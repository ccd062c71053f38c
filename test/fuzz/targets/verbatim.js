// Whatever a verbatim part holds, the text reads as it does with a plain word in that place.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import {fillVerbatim, readMarkdown} from '../../support/markdown.js';

/** No piece and no view's own attribute holds this. */
const WORD = 'QQ';
const PIECES = [
  ...[' ', '    ', '\t', '\u00a0', '\n', '\n\n', '# ', '- ', '1', '. ', '> ', '[x] ', '---', '='],
  ...['*', '**', '_', '~~', '`', '```', '|', '|-|', '[', ']', '![', '](', '(', ')', '](/a)', '"'],
  ...['[r]', '[r]: /a', '<', '>', '<a:', '\\', '&', 'amp', ';', 'www.', '@', 'a.bc', 'r', '😀'],
];
const joined = (pieces, limits) =>
  fc.array(fc.constantFrom(...pieces), {...limits, size: 'max'}).map((list) => list.join(''));

const templates = joined([...PIECES, '%', '%', '%', '%', '%', '%'], {maxLength: 20});
const values = joined(PIECES, {minLength: 1, maxLength: 8});

/** A task's name is cut short, so it is left out. */
function describe(source, change = (text) => text) {
  return JSON.stringify(readMarkdown(source), (key, value) => {
    if (key === 'aria-label') return undefined;
    return typeof value === 'string' ? change(value) : value;
  });
}

export default fc.property(templates, values, (template, value) => {
  const expected = describe(fillVerbatim(template, WORD), (text) => text.split(WORD).join(value));
  assert.equal(describe(fillVerbatim(template, value)), expected);
});
