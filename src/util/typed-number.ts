// Numbers as people type them. They stay text throughout, so that no digit is rounded or dropped.
import {memoize} from './memoize.js';
import {trimText} from './trim-text.js';

interface Marks {
  readonly decimal: string;
  readonly group: string;
}

const DIGIT = /\p{Nd}/u;
const OTHER_DIGITS = /(?![0-9])\p{Nd}/gu;
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;
/** Captures the sign, the digits with the marks between them, and the exponent. */
const NUMBER = /^([+-]?) ?([\d.,' ]+)(e[+-]?\d+)?$/i;
/** Captures what stands before the last point or comma, that mark, and the digits after it. */
const LAST_MARK = /^(.*)([.,])(\d*)$/;
/** In threes, or as in India in twos and then three. Captures the mark. */
const GROUPED = /^[1-9]\d{0,2}(?=(\D))(?:\1\d{3})+$|^[1-9]\d?(,)(?:\d\d,)+\d{3}$/;
const JSON_SPELLING = /^-?\d+(\.\d+)?(e[+-]?\d+)?$/i;
/** No number that a person means is longer. */
const LONGEST_NUMBER = 1000;

const latinMarks = memoize((locale): Marks => {
  const parts = new Intl.NumberFormat(locale, {numberingSystem: 'latn'}).formatToParts(1234567.5);
  const markOf = (type: string): string => parts.find((part) => part.type === type)?.value ?? '';
  return {decimal: markOf('decimal'), group: markOf('group')};
});

/** Unicode lists the digits of every script in runs from zero to nine. */
function toLatinDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

function toAscii(text: string, {decimal}: Marks): string {
  return trimText(text)
    .replace(DIRECTION_MARKS, '')
    .replace(OTHER_DIGITS, toLatinDigit)
    .replace(/\s/g, ' ')
    .replace(/[−–－]/g, '-')
    .replace(/[’٬]/g, "'")
    .replace(/[，،]/g, ',')
    .replace(/[．。]/g, '.')
    .replaceAll('＋', '+')
    .replaceAll('٫', decimal);
}

/** The digits of a whole number. Spaces and apostrophes group them in any language. */
function readWhole(text: string, {group}: Marks): string | undefined {
  if (/^\d*$/.test(text)) return text;
  const match = GROUPED.exec(text);
  const mark = match?.[1] ?? match?.[2];
  return mark && [group, ' ', "'"].includes(mark) ? text.replaceAll(mark, '') : undefined;
}

function readDigits(text: string, marks: Marks, takesEitherMark: boolean): string | undefined {
  const whole = readWhole(text, marks);
  if (whole) return whole;
  const [, before = '', mark, fraction] = LAST_MARK.exec(text) ?? [];
  if (!mark || before.includes(mark) || !(before || fraction)) return undefined;
  if (mark !== marks.decimal && fraction) {
    // Where a mark is not the language's own, `1,200` may be meant either way.
    const mayGroup = GROUPED.test(text) || (mark === marks.group && !takesEitherMark);
    if (mayGroup) return undefined;
  }
  const integer = readWhole(before, marks);
  if (integer === undefined) return undefined;
  return fraction ? `${integer || 0}.${fraction}` : integer;
}

/**
 * A number that is typed as `locale` writes it, in JSON's spelling. Leading and trailing zeros stay,
 * since they may be those of a postcode or a price. Undefined for text that is no number, or could
 * be two. With `takesEitherMark`, the language's group mark may stand before decimals, as in `1,5`.
 */
export function readTypedNumber(
  text: string,
  locale: string,
  {takesEitherMark = false} = {},
): string | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  const marks = latinMarks(locale);
  const [, sign, written, exponent = ''] = NUMBER.exec(toAscii(text, marks)) ?? [];
  const digits = written && readDigits(written, marks, takesEitherMark);
  return digits ? (sign === '-' ? sign : '') + digits + exponent : undefined;
}

/** What a language writes for each digit, and for the point. */
const ownCharacters = memoize((locale): Partial<Record<string, string>> => {
  const latin = '1234567890.5';
  const own = [...new Intl.NumberFormat(locale, {useGrouping: false}).format(Number(latin))];
  // Some numerals, such as the Chinese, are not read back as digits.
  if (readTypedNumber(own.join(''), locale) !== latin) return {'.': latinMarks(locale).decimal};
  return Object.fromEntries([...latin].map((character, index) => [character, own[index]]));
});

/** The reverse, in the language's digits. Ungrouped, since it may be a year. Other text stays. */
export function writeTypedNumber(value: string, locale: string): string {
  if (!JSON_SPELLING.test(value)) return value;
  const own = ownCharacters(locale);
  return value.replace(/[\d.]/g, (character) => own[character] ?? character);
}
