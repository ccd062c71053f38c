import assert from 'node:assert/strict';
import {test} from 'node:test';
import fc from 'fast-check';
import {basicFunctions} from '../../catalogs/basic/functions.ts';
import datePatterns from '../fuzz/targets/date-pattern.js';

/** `Intl` puts no-break spaces in, which differ between its versions. */
function call(name, args, locale = 'en') {
  const result = basicFunctions[name](args, {locale, timeZone: 'UTC'});
  return typeof result === 'string' ? result.replace(/\s/g, ' ') : result;
}

/** Each row is `[args, expected, locale]`, and the locale is optional. */
function assertResults(name, rows) {
  for (const [args, expected, locale] of rows) {
    assert.equal(call(name, args, locale), expected, JSON.stringify(args).slice(0, 200));
  }
}

/** Each row is `[format, expected, locale]`, and the locale is optional. */
function assertDates(value, rows) {
  const calls = rows.map(([format, expected, locale]) => [{value, format}, expected, locale]);
  assertResults('formatDate', calls);
}

/** Those of `values` that pass the check `name`. */
const passing = (name, values, args) => values.filter((value) => call(name, {value, ...args}));

test('required fails only on nothing, blank text, an unticked box and an empty list', () => {
  const absent = [undefined, null, '', '   ', '\u3000\n', false, []];
  const present = [0, true, 'a', ' a ', 'false', ['a']];
  assert.deepEqual(passing('required', [...absent, ...present]), present);
});

test('length counts what a person sees, and the items of a list', () => {
  const three = ['abc', '👍🏽👨‍👩‍👧🇩🇪', 'e\u0301a\u0308o', '日本語', 'a\r\nb', 123, ['a', 'b', 'c']];
  assert.deepEqual(passing('length', [...three, 'ab', 'abcd', undefined], {min: 3, max: 3}), three);
});

test('length counts long texts exactly', () => {
  for (const unit of ['👨‍👩‍👧', '🇩🇪', '👍🏽']) {
    assert.ok(call('length', {value: `a${unit.repeat(1000)}`, min: 1001, max: 1001}), unit);
  }
  assert.ok(call('length', {value: '語'.repeat(2e6), min: 2e6, max: 2e6}));
});

test('length takes a missing value as empty', () => {
  assert.ok(call('length', {max: 0}));
});

test('numeric takes numeric strings, has inclusive bounds, and blank is not zero', () => {
  const good = [-5, '5', ' 1.5 '];
  const bad = [5.1, '', ' ', null, true, '0x1', [], 'x'];
  assert.deepEqual(passing('numeric', [...good, ...bad], {min: -5, max: 5}), good);
});

test('email takes real addresses in any script', () => {
  const good = [
    'a@b.co',
    "o'neil+tag@mail.example.org",
    'jörg@bücher.example',
    'a@example.xn--p1ai',
  ];
  const bad = [
    '',
    'a',
    'a@b',
    'a@b.c',
    '@b.co',
    'a@@b.co',
    'a@b.co@c.co',
    'a b@c.co',
    'a..b@c.co',
    'a@b..co',
    'a@-b.co',
    'a@b.co,',
    'a@1.2.3.44',
    5,
    'a@'.repeat(1e6),
  ];
  assert.deepEqual(passing('email', [...good, ...bad]), good);
});

test('and, or and not know only "true" as a true string', () => {
  assertResults('and', [
    [{values: [true, 'true']}, true],
    [{values: [true, 'yes']}, false],
    [{}, false],
  ]);
  assertResults('or', [
    [{values: [undefined, 1]}, true],
    [{values: ['false', null]}, false],
  ]);
  assertResults('not', [
    [{value: 'false'}, true],
    [{}, true],
    [{value: true}, false],
  ]);
});

test('formatString, regex and openUrl hand text to the surface', () => {
  const context = {
    interpolate: (...args) => args,
    matches: (...args) => args,
    open: (...args) => args,
  };
  assert.deepEqual(basicFunctions.formatString({value: 5}, context), ['5']);
  assert.deepEqual(basicFunctions.regex({pattern: '^a'}, context), ['^a', '']);
  assert.deepEqual(basicFunctions.openUrl({url: 'https://example.com/'}, context), [
    'https://example.com/',
  ]);
});

test('formatNumber follows the locale, and survives silly options', () =>
  assertResults('formatNumber', [
    [{value: 1234.5}, '1,234.5'],
    [{value: '1234.5', decimals: '2'}, '1.234,50', 'de'],
    [{value: 1234.5, decimals: 0, grouping: false}, '1235'],
    [{value: -0.001, decimals: 2}, '0.00'],
    [{value: 1.5, decimals: -3}, '2'],
    [{value: 1, decimals: 1e9}, `1.${'0'.repeat(20)}`],
    [{value: 1.25, decimals: 'many'}, '1.25'],
    [{value: ''}, ''],
    [{}, ''],
  ]));

test('formatCurrency uses the decimals of the currency, and shows a code that Intl refuses', () =>
  assertResults('formatCurrency', [
    [{value: 1234.5, currency: 'usd'}, '$1,234.50'],
    [{value: 1234.5, currency: 'JPY'}, '¥1,235'],
    [{value: 1, currency: 'KWD'}, 'KWD 1.000'],
    [{value: 1234.5, currency: 'EUR'}, '1.234,50 €', 'de'],
    [{value: 9.99, currency: 'USD', decimals: 0}, '$10'],
    [{value: 5, currency: 'USDT'}, 'USDT 5.00'],
    [{value: 5, currency: '$&'}, '5,00 $&', 'de'],
    [{value: 5}, ''],
    [{currency: 'USD'}, ''],
  ]));

test("pluralize takes the form for exactly 0, 1 or 2, else for the locale's category, else other", () => {
  const forms = {one: 'one', few: 'few', many: 'many', other: 'other'};
  assertResults('pluralize', [
    [{value: '1', ...forms}, 'one'],
    [{value: 0, ...forms}, 'other'],
    [{value: 0, zero: 'none', ...forms}, 'none'],
    [{value: 0, zero: 'none', ...forms}, 'none', 'fr'],
    [{value: '2', two: 'a pair', ...forms}, 'a pair'],
    [{value: 2.5, two: 'a pair', ...forms}, 'other'],
    [{value: 1, ...forms}, 'one', 'ja'],
    [{value: 0, ...forms}, 'one', 'fr'],
    [{value: 22, ...forms}, 'few', 'pl'],
    [{value: 5, other: 'other'}, 'other', 'pl'],
    [{value: 1, one: '', other: 's'}, ''],
    [forms, ''],
  ]);
});

test('formatDate shows each field with the clock time as written', () =>
  assertDates('2024-12-30T00:05:07.089-03:30', [
    ['y yy yyyy YYYY G', '2024 24 2024 2024 AD'],
    ['M MM MMM MMMM MMMMM Q QQQ', '12 12 Dec December D 4 Q4'],
    ['d E EEEE EEEEE e', '30 Mon Monday M 1'],
    ['D w F', '365 1 5'],
    ['h hh H HH K k a', '12 12 0 00 0 24 AM'],
    ['m mm s ss S SSSS', '5 05 7 07 0 0890'],
    ['X XXX Z ZZZZ z', '-0330 -03:30 -0330 GMT-03:30 GMT-3:30'],
    ['ISO', '2024-12-30T00:05:07.089-03:30'],
  ]));

test('formatDate keeps quoted text', () =>
  assertDates('2025-03-10T15:00Z', [
    ["h 'o''clock' a", "3 o'clock PM"],
    ["''yy", "'25"],
    ["d 'days", '10 days'],
    ['yyyy-MM-ddTHH:mmX', '2025-03-10T15:00Z'],
    ['yyyy年M月d日', '2025年3月10日'],
    ["''''", "''"],
    ["'''a'''", "'a'"],
  ]));

test('formatDate reads moment.js habits as they were meant', () =>
  assertDates('2025-03-10T15:00', [
    ['YYYY-MM-DD', '2025-03-10'],
    ['dddd, MMM D, h A', 'Monday, Mar 10, 3 PM'],
  ]));

test('formatDate inflects a month only beside a day, and keeps to the Gregorian calendar', () =>
  assertDates('2025-03-10', [
    ['d MMMM', '10 марта', 'ru'],
    ['d LLLL', '10 март', 'ru'],
    ['MMMM yyyy', 'marzec 2025', 'pl'],
    ['MMMd日', '3月10日', 'ja'],
    ['yyyy MMMM', '2025 มีนาคม', 'th'],
  ]));

test('formatDate takes epoch numbers, months and times', () => {
  for (const value of [1741618800, 1741618800000, '1741618800']) {
    assertDates(value, [['yyyy-MM-dd HH:mm z', '2025-03-10 15:00 UTC']]);
  }
  assertDates('2025-03', [['MMM yyyy', 'Mar 2025']]);
  assertDates('19:30', [
    ['h:mm a', '7:30 PM'],
    ['MMM d', ''],
  ]);
  for (const value of ['2026-02-30', 'soon', '', null, undefined, true, {}, 1e300]) {
    assertDates(value, [['yyyy', '']]);
  }
});

test('date patterns agree with Date and Intl', () =>
  fc.assert(datePatterns, {seed: 1, numRuns: 500}));

test('no argument makes a function throw', () => {
  const names = [
    'value',
    'values',
    'min',
    'max',
    'decimals',
    'grouping',
    'currency',
    'format',
    'zero',
    'one',
    'other',
    'pattern',
    'url',
  ];
  const value = fc.oneof(
    fc.jsonValue({maxDepth: 2}),
    fc.double(),
    fc.constantFrom(undefined, '2025-03-10', 'EUR', 3),
  );
  const context = {locale: 'en', interpolate: String, matches: () => true, open: () => ''};
  const anyArgs = fc.record(Object.fromEntries(names.map((name) => [name, value])));
  const neverThrows = fc.property(anyArgs, (args) => {
    for (const run of Object.values(basicFunctions)) {
      assert.match(typeof run(args, context), /string|boolean/);
    }
  });
  fc.assert(neverThrows, {seed: 1, numRuns: 500});
});
