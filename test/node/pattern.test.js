import assert from 'node:assert/strict';
import {test} from 'node:test';
import fc from 'fast-check';
import {PatternError, search} from '../../src/pattern/search.ts';
import agreesWithRegExp from '../fuzz/targets/pattern.js';

function verdicts(rows) {
  for (const [pattern, matching, failing] of rows) {
    const name = pattern.slice(0, 80);
    assert.equal(search(pattern, matching), true, name);
    assert.equal(search(pattern, failing), false, name);
  }
}

const refuses = (pattern, text, cause) =>
  assert.throws(
    () => search(pattern, text),
    (error) => error instanceof PatternError && cause.test(error.message),
  );

test('ordinary patterns work', () =>
  verdicts([
    ['\\d{3}', 'ab 123 c', 'ab 12 c'],
    ['^(?=.*[A-Z])(?=.*\\d)(?!.*\\s).{8,}$', 'Uppercase1', 'Upper case1'],
    ['(?<=\\$)\\d+(?<!0)$', '$15', '$10'],
    ['^(["\']).*?\\1$', '"a"', '"a\''],
    ['^(?<d>\\d)-\\k<d>$', '4-4', '4-5'],
    ['^(?:\\d{1,3}\\.){3}\\d{1,3}$', '10.0.0.255', '10.0.0'],
    ['\\bcat\\b', 'a cat', 'concat'],
    ['^a$', 'a', 'a\n'],
    ['^(?i:[a-c]x)y$', 'BXy', 'BXY'],
    ['(?m:^b$)', 'a\nb', 'ab'],
    ['^(?s:.).$', '\na', 'a\n'],
  ]));

test('text is read by code point, with Unicode properties', () =>
  verdicts([
    ['^.{2}$', '😀😎', '😀'],
    ['^\\p{Lu}\\p{Ll}+$', 'Éloïse', 'éloïse'],
    ['^[😀-😎]+$', '😁', 'a'],
    ['(?<=^.)a', '😀a', 'bba'],
  ]));

test('loose spellings work, also beside Unicode ones', () =>
  verdicts([
    ['^\\w+\\@\\w+\\-\\d$', 'a@b-1', 'a@b1'],
    ['^[\\w-.]+$', 'a-b.c', 'a,b'],
    ['^[\\p{L}\\d-.\\ \\_]+\\@{x}]$', 'é-1. _@{x}]', 'é,@{x}]'],
    ['\\uda', 'uda', 'da'],
  ]));

test('catastrophic patterns get the right answer', () => {
  const run = 'a'.repeat(2000);
  verdicts(
    [
      '^(a+)+$',
      '^(a|aa)*$',
      '^a*a*a*a*a*a*a*a*$',
      '^(a*)*$',
      '^(\\w+\\s?)*$',
      '^(?=(a+)+$)',
      '(a{1,10})+$',
      '^(.*a){12}$',
    ].map((pattern) => [pattern, run, `${run}!`]),
  );
  verdicts([['(?=.*\\d)(?=.*[A-Z])', `${run}1A`, `${run}1`]]);
});

test('long texts and large counts need no call stack', () =>
  verdicts([
    ['^(?:a|b)*$', 'ab'.repeat(30_000), `${'ab'.repeat(30_000)}c`],
    ['^[^]{1,65535}$', 'a'.repeat(65_535), 'a'.repeat(65_536)],
    ['^\\d{4}$', '1234', '1'.repeat(5e6)],
  ]));

test('a refusal names its cause, and never the text', () => {
  refuses('(a', '', /invalid/);
  refuses('\\p{Nonsense}', '', /invalid/);
  refuses('a'.repeat(10_001), '', /longer than 10000/);
  refuses('('.repeat(4000) + ')'.repeat(4000), '', /more than 100 deep/);
  refuses('((ab){1000}){1000}', '', /too large/);
  refuses('(?:){999999999999}', '', /too large/);
  refuses(
    '^(a+)+\\1$',
    `${'a'.repeat(50)}!`,
    /^The pattern \/\^\(a\+\)\+\\1\$\/ takes too many steps to match\.$/,
  );
  refuses('(?!.*x)a', `${'b'.repeat(5e6)}x`, /too many steps/);
});

test('a search that runs out of steps never gives an answer', () => {
  refuses('^a{2000000}', 'a'.repeat(1_500_000), /too many steps/);
  refuses('^(?!a*b)', `${'a'.repeat(1_500_000)}b`, /too many steps/);
});

test('verdicts equal those of RegExp', () => fc.assert(agreesWithRegExp, {seed: 1, numRuns: 2000}));
