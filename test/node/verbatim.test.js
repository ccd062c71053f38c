import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import fc from 'fast-check';
import {plainViews} from '../../src/markdown/long-text.ts';
import {maskVerbatim, VERBATIM_EDGE} from '../../src/markdown/verbatim.ts';
import {textOf} from '../../src/markdown/view.ts';
import verbatimProperty from '../fuzz/targets/verbatim.js';
import {fillVerbatim, readMarkdown} from '../support/markdown.js';

const VALUES = [
  ...['2*3*4', '__init__.py', '# 1', '1. x', '1', '&amp;', '`a`', '```', 'C:\\*\\', 'a | b', '**'],
  ...['one\n\n- two\n===', 'https://x.example/a_b_', 'me@x.example', '![](/a)', '](/a)', ') "x'],
  ...[' padded ', '\u00a0\u3000', '「名」', '€5!', '😀', '\ue000', '<a:b>', '$&'],
];

function markupOf(item) {
  if (typeof item === 'string') return item;
  const {href, src, alt, title} = item.attributes ?? {};
  const head = [item.tag, href, src, alt, title].filter((part) => part !== undefined).join(' ');
  return `<${head}>${item.children.map(markupOf).join('')}</>`;
}

const read = (template, value) =>
  readMarkdown(fillVerbatim(template, value)).map(markupOf).join('');

/** Templates and what they show as. `%` is the value. */
const PLACES = {
  '%': '<span>%</>',
  '%. %': '<span>%. %</>',
  '**%**': '<span><strong>%</></>',
  'a**%**b _%_ ~~%~~': '<span>a<strong>%</>b <em>%</> <del>%</></>',
  '**Total:**%': '<span><strong>Total:</>%</>',
  '(**%**) (*%*)': '<span>(<strong>%</>) (<em>%</>)</>',
  '%_%_%': '<span>%_%_%</>',
  '&%; \\%': '<span>&%; \\%</>',
  '# %': '<h1>%</>',
  'a\n%\n%': '<p>a\n%\n%</>',
  '- 1 %': '<ul><li>1 %</></>',
  '- %\n- b': '<ul><li>%</><li>b</></>',
  '> %\n\nb': '<blockquote><p>%</></><p>b</>',
  '|%|b|\n|-|-|\n|%|d|':
    '<div><table><thead><tr><th>%</><th>b</></></><tbody><tr><td>%</><td>d</></></></></>',
  '`%`': '<span><code>%</></>',
  '```\n%\n```\nb': '<pre><code>%</></><p>b</>',
  '[%](/a "%")': '<span><a /a %>%</></>',
  '![%](/a)': '<span><img /a %></></>',
  '[Help](/a/%) b': '<span><a /a/%>Help</> b</>',
  '[Site](%)': '<span><a %>Site</></>',
  '[Site](<%>)': '<span><a %>Site</></>',
  'https://x.example/% b': '<span><a https://x.example/%>https://x.example/%</> b</>',
  'https://%/a': '<span><a https://%/a>https://%/a</></>',
  '[Help][1]\n\n[1]: /a/%': '<p><a /a/%>Help</></>',
  '[%]\n\n[1]: /a': '<p>[%]</>',
};

describe('a verbatim part of Markdown', () => {
  for (const [template, markup] of Object.entries(PLACES)) {
    it(`shows as it is in ${JSON.stringify(template)}`, () => {
      for (const value of [...VALUES, '']) {
        assert.equal(read(template, value), markup.split('%').join(value));
      }
    });
  }

  it('keeps every character', () => {
    const codes = Array.from({length: 0x10000}, (_, code) => String.fromCharCode(code));
    const text = codes.filter((character) => character.isWellFormed() && character !== '\r');
    assert.equal(textOf(readMarkdown(fillVerbatim('%', text.join('')))), text.join(''));
  });

  it('has one kind of line break', () => {
    assert.equal(read('%', 'a\r\nb\rc'), '<span>a\nb\nc</>');
  });

  it('is the address of a definition only if it is plainly one', () => {
    assert.equal(read('[a]\n\n[a]: %', 'https://x.example/'), '<p><a https://x.example/>a</></>');
    assert.equal(read('[a]\n\n[a]: %', 'and/or'), '<p>[a]</><p>[a]: and/or</>');
  });

  it('shows as it is in a text that is too long to read', () => {
    const value = '*a* 😀\n'.repeat(200_000);
    assert.ok(textOf(readMarkdown(fillVerbatim('%', value))) === value);
    assert.equal(textOf(plainViews(fillVerbatim('*%*', 'a_b'))), '*a_b*');
  });

  it('cannot be forged, or ended from within', () => {
    const forged = maskVerbatim(fillVerbatim('%', '*'));
    assert.equal(textOf(readMarkdown(forged)), '\ufffd'.repeat(3));
    assert.equal(read('%', `${VERBATIM_EDGE}*a*\ud83d`), '<span>\ufffd*a*\ufffd</>');
  });

  it('never changes the structure of a generated text', () => {
    fc.assert(verbatimProperty, {seed: 16, numRuns: 3000});
  });
});
