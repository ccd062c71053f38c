// A pattern of known fields and quoted text formats as Date and Intl say,
// and no pattern or value throws.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import {formatDate} from '../../../src/util/dates/format-date.ts';

const named = (options) => {
  const format = new Intl.DateTimeFormat('en', {timeZone: 'UTC', ...options});
  return (date) => format.format(date);
};
const isoSlice = (start, end) => (date) => date.toISOString().slice(start, end);
const FIELDS = {
  yyyy: isoSlice(0, 4),
  YYYY: isoSlice(0, 4),
  yy: isoSlice(2, 4),
  MM: isoSlice(5, 7),
  dd: isoSlice(8, 10),
  HH: isoSlice(11, 13),
  mm: isoSlice(14, 16),
  ss: isoSlice(17, 19),
  SSS: isoSlice(20, 23),
  M: named({month: 'numeric'}),
  MMM: named({month: 'short'}),
  MMMM: named({month: 'long'}),
  LLLL: named({month: 'long'}),
  d: named({day: 'numeric'}),
  E: named({weekday: 'short'}),
  EEEE: named({weekday: 'long'}),
  h: (date) => `${((date.getUTCHours() + 11) % 12) + 1}`,
  a: (date) => (date.getUTCHours() < 12 ? 'AM' : 'PM'),
};

const joined = (characters, maxLength) =>
  fc.array(fc.constantFrom(...characters), {maxLength}).map((parts) => parts.join(''));
const clock = fc.date({
  min: new Date('0001-01-01'),
  max: new Date('9999-12-31'),
  noInvalidDate: true,
});
const zone = fc.constantFrom('', 'Z', '+14:00', '-09:30');
const piece = fc.oneof(
  fc.record({field: fc.constantFrom(...Object.keys(FIELDS))}),
  fc.record({literal: joined("ady' $&年😀\n", 5).filter(Boolean)}),
);
const anyPattern = joined("GyYuQqMMMLwWddDFEEecaAbBhHKkmsSzZOvVXxT'''' :-😀", 24);
const anyValue = fc.oneof(
  fc.jsonValue({maxDepth: 1}),
  fc.double(),
  joined('00112259--::T Z+.', 25),
);
const locale = fc.constantFrom(
  'en',
  'de',
  'ru',
  'ja',
  'ar-EG',
  'fa',
  'th',
  'fi',
  'zh-Hant',
  'en-u-hc-h23',
  'tlh',
);

/** Apostrophes alone are only doubled: quotes around them would read as one more. */
const quote = (text) => (/^'+$/.test(text) ? text + text : `'${text.replaceAll("'", "''")}'`);

export default fc.property(
  clock,
  zone,
  fc.array(piece, {maxLength: 8}),
  anyPattern,
  anyValue,
  locale,
  (date, offset, pieces, format, value, lang) => {
    const written = date.toISOString().replace('Z', offset);
    const pattern = pieces.map(({field, literal}) => field ?? quote(literal)).join('/');
    const expected = pieces.map(({field, literal}) => literal ?? FIELDS[field](date)).join('/');
    assert.equal(formatDate(written, {format: pattern}, {locale: 'en', timeZone: 'UTC'}), expected);
    for (const input of [written, value]) {
      assert.doesNotMatch(formatDate(input, {format}, {locale: lang}), /undefined|NaN|null/);
    }
  },
);
