import assert from 'node:assert/strict';
import {test} from 'node:test';
import fc from 'fast-check';
import {marked} from 'marked';
import {sectionsOf} from '../../src/markdown/sections.ts';
import {textOf} from '../../src/markdown/view.ts';
import {readMarkdown} from '../support/markdown.js';

const ESCAPES = {'&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', "'": '&#39;'};
const escape = (text) => text.replace(/[&<>"']/g, (character) => ESCAPES[character]);

function htmlOf(views) {
  return views
    .map((item) => {
      if (typeof item === 'string') return escape(item);
      const {tag, children, attributes = {}} = item;
      if (tag === 'div' || tag === 'span') return htmlOf(children);
      const written = ['href', 'src', 'alt', 'title', 'start', 'align', 'checked']
        .filter((name) => attributes[name] !== undefined)
        .map((name) => ` ${name}="${escape(attributes[name])}"`);
      const start = `<${tag}${written.join('')}>`;
      const isVoid = /^(br|hr|img|input)$/.test(tag);
      return isVoid ? start : `${start}${htmlOf(children)}</${tag}>`;
    })
    .join('');
}

/** Leaves out what does not show. */
const normalized = (html) =>
  html
    .replace(/ (class="[^"]*"|start="1"|disabled=""|type="checkbox")|<tbody><\/tbody>/g, '')
    .replace(/(<p>)?(<input[^>]*>) ?/g, '$2$1')
    .replace(
      /\n*(<\/?(p|ul|ol|li|blockquote|pre|h\d|hr|table|thead|tbody|tr|th|td)\b[^>]*>|<\/code><\/pre>)\n*/g,
      '$1',
    );

const shown = (text) => normalized(htmlOf(readMarkdown(text)));
const shows = (rows) => rows.forEach(([text, html]) => assert.equal(shown(text), html, text));

const several = (part, maxLength, separator) =>
  fc.array(part, {minLength: 1, maxLength}).map((parts) => parts.join(separator));
const around = (inner, ...pairs) =>
  fc
    .tuple(fc.constantFrom(...pairs), inner)
    .map(([[before, after], text]) => before + text + after);

const word = fc.constantFrom(
  'tide',
  'Harbour',
  'naïve',
  '東京',
  '42',
  '$9.50',
  'snake_case_name',
  "it's",
  'R&D',
  'a < b',
  '2 * 3',
  '(aside)',
  'done.',
  'C#',
);
const words = several(word, 3, ' ').map((text) => `an ${text} end`);
const styled = around(
  words,
  ['*', '*'],
  ['_', '_'],
  ['**', '**'],
  ['__', '__'],
  ['***', '***'],
  ['~~', '~~'],
  ['`', '`'],
  ['`` ` ', ' ``'],
  ['**Note:** ', ''],
  ['**a *', '* b**'],
  ['*a **', '** b*'],
  ['("**', '**"),'],
  ['un**', '**ed'],
  ['\\*', '\\*'],
  ['[', ']'],
);
const linked = around(
  fc.oneof(words, around(words, ['**', '**'], ['`', '`'])),
  ['[', '](https://example.com/a_(b))'],
  ['[', '](/to "A title")'],
  ['[', '](</to>)'],
  ['[', '][Guide]'],
  ['**[', '](/to)**'],
  ['[![logo](/logo.png) ', '](/to)'],
);
const address = fc.constantFrom(
  'https://example.com/a_b_c?d=1',
  '(https://example.com/a).',
  'www.example.com,',
  '<https://example.com/>',
  'first.last@example.com.',
  '**https://example.com/a**',
  '[https://example.com/](/to)',
  '[guide]',
  '![A chart](/chart.png "Sales")',
  '&amp; &lt;',
);
const line = several(fc.oneof(words, styled, linked, address), 4, ' ');
const paragraph = fc.oneof(
  line,
  ...['\n', '  \n', ' so\\\n'].map((ending) => several(line, 3, ending)),
);
const code = several(fc.constantFrom('let a = *b*;', '  # c', '- d\n\n> e', '[f]: /g'), 3, '\n');
const fence = around(code, ['```js\n', '\n```'], ['~~~\n', '\n~~~'], ['````\n```\n', '\n````']);
const heading = around(line, ['# ', ''], ['### ', ' ###'], ['', '\n==='], ['', '\n---']);
const table = fc
  .tuple(
    fc.array(fc.constantFrom('---', ':--', '--:', ':-:'), {minLength: 2, maxLength: 4}),
    fc.array(fc.array(fc.oneof(line, fc.constant('`a\\|b`')), {minLength: 4, maxLength: 4}), {
      minLength: 1,
      maxLength: 3,
    }),
    fc.boolean(),
  )
  .map(([rule, [header, ...rows], hasEdges]) =>
    [header, rule, ...rows]
      .map((cells) => cells.slice(0, rule.length).join(' | '))
      .map((row) => (hasEdges ? `| ${row} |` : row))
      .join('\n'),
  );

function list(depth) {
  const tails = [
    fc.constant(''),
    around(words, ['\n', '']),
    around(paragraph, ['\n\n', '']),
    around(fence, ['\n', ''], ['\n\n', '']),
  ];
  if (depth) {
    tails.push(
      around(
        list(depth - 1).filter((text) => !text.startsWith('9')),
        ['\n', ''],
        ['\n\n', ''],
      ),
    );
  }
  const item = fc
    .tuple(fc.constantFrom('', '', '[ ] ', '[x] '), line, fc.oneof(...tails))
    .map((parts) => parts.join(''));
  return fc
    .tuple(
      fc.constantFrom('- ', '* ', '+   ', '1. ', '9) '),
      fc.array(item, {minLength: 1, maxLength: 3}),
      fc.constantFrom('\n', '\n\n'),
    )
    .map(([marker, items, gap]) =>
      items
        .map((text) => marker + text.replace(/\n(?!\n)/g, `\n${' '.repeat(marker.length)}`))
        .join(gap),
    );
}

const simpleBlock = fc.oneof(
  paragraph,
  heading,
  fence,
  table,
  list(2),
  fc.constantFrom('---', '* * *'),
  around(words, ['Code:\n\n    ', '']),
  around(words, ['- lazy\n', ''], ['> lazy\n', '']),
  around(
    fc.oneof(
      table,
      fence,
      list(0).filter((text) => !text.startsWith('9')),
    ),
    ['Lead:\n', ''],
  ),
);
const quote = several(simpleBlock, 2, '\n\nThen\n\n').map((text) => text.replace(/^/gm, '> '));
const document = several(
  fc.oneof({weight: 5, arbitrary: simpleBlock}, quote),
  4,
  '\n\nThen\n\n',
).map((text) => `${text}\n\n[guide]: /guide 'The guide'`);

test('ordinary markdown shows as marked shows it', () => {
  fc.assert(
    fc.property(document, (text) => assert.equal(shown(text), normalized(marked.parse(text)))),
    {seed: 1, numRuns: 1500},
  );
});

test('a growing text is cut as a fresh one is, and keeps its earlier sections', () => {
  fc.assert(
    fc.property(document, (text) => {
      let known = [];
      for (let length = 0; length < text.length; length += 7) {
        const sections = sectionsOf(text.slice(0, length), undefined, known);
        assert.deepEqual(sections, sectionsOf(text.slice(0, length)));
        assert.ok(known.slice(0, -2).every((section, index) => section === sections[index]));
        known = sections;
      }
    }),
    {seed: 1, numRuns: 60},
  );
});

test('an address ends where a reader would end it', () =>
  shows([
    [
      '[see https://example.com/a]',
      '[see <a href="https://example.com/a">https://example.com/a</a>]',
    ],
    ['_a@example.com_', '<em><a href="mailto:a@example.com">a@example.com</a></em>'],
    ['lit@3.3.1', 'lit@3.3.1'],
  ]));

test('a label that is a property of every object is no link', () =>
  shows([['[constructor] [toString]\n\n[a]: /a', '<p>[constructor] [toString]</p>']]));

test('tabs indent blocks, and stay in code', () =>
  shows([
    ['-\ta\n\t- b', '<ul><li>a<ul><li>b</li></ul></li></ul>'],
    ['- a\n  ```\n  \tb\n  ```', '<ul><li>a<pre><code>\tb</code></pre></li></ul>'],
  ]));

test('a wrapped line that starts with a number starts no list', () =>
  shows([['It was\n14. Then', '<p>It was\n14. Then</p>']]));

test('a no-break space is no indentation', () =>
  shows([['a\n\u00a0\u00a01. b', '<p>a\n1. b</p>']]));

test('a table fills its short rows', () =>
  shows([
    [
      'a|b\n-|-\nc',
      '<table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td>c</td><td></td></tr></tbody></table>',
    ],
  ]));

test('markers past the deepest nesting stay text', () => {
  assert.equal(
    shown(`${'>'.repeat(22)} a`),
    `${'<blockquote>'.repeat(20)}<p>&gt;&gt; a</p>${'</blockquote>'.repeat(20)}`,
  );
  assert.equal(shown(`${'*a '.repeat(100)}b${' c*'.repeat(100)}`).match(/<em>/g).length, 16);
});

test('blocks past the most that a text may have show as written', () => {
  assert.equal(textOf(readMarkdown('# a\n'.repeat(20_002))), `${'a'.repeat(20_000)}# a\n# a\n`);
});

test('emphasis needs no spaces in Chinese, Japanese and Korean', () => {
  shows([
    ['**「東京」**行き', '<strong>「東京」</strong>行き'],
    ['这是**“重点”**内容', '这是<strong>“重点”</strong>内容'],
    ['**注意：**ABC、**次。**へ', '<strong>注意：</strong>ABC、<strong>次。</strong>へ'],
    ['**서울(Seoul)**은', '<strong>서울(Seoul)</strong>은'],
    ['𠮷*(a)*と~~「旧」~~版', '𠮷<em>(a)</em>と<del>「旧」</del>版'],
    ['東 ** 京 ** 都_の_名', '東 ** 京 ** 都_の_名'],
    ['**(a)**b', '**(a)**b'],
  ]);
});
