import assert from 'node:assert/strict';
import {test} from 'node:test';
import fc from 'fast-check';
import {readTypedNumber, writeTypedNumber} from '../../src/util/typed-number.js';

const LOCALES = 'en en-IN de de-CH de-AT fr es pt-BR sv pl ru tr ar-EG ar-MA fa he hi mr bn my ja';

const readable = [
  ['de', '12,50', '12.50'],
  ['de', '1.200,50', '1200.50'],
  ['de', '1.200', '1200'],
  ['de', '1 200,5', '1200.5'],
  ['de', ',5', '0.5'],
  ['de', '−3,', '-3'],
  ['en', '1,200', '1200'],
  ['en', ' +1,234,567.890 ', '1234567.890'],
  ['en', '12,34,567', '1234567'],
  ['en', '01234', '01234'],
  ['en', '1.5e-3', '1.5e-3'],
  ['en', '1234567890123456789', '1234567890123456789'],
  ['fr', '1\u202f200,5', '1200.5'],
  ['fr', '12.5', '12.5'],
  ['de-CH', '1’200,50', '1200.50'],
  ['ar-EG', '١٬٢٠٠٫٥', '1200.5'],
  ['ar-EG', '\u061c-١٢.٥', '-12.5'],
  ['en', '۱۲۳', '123'],
  ['ja', '－１，２００．５', '-1200.5'],
];
for (const [locale, text, expected] of readable) {
  test(`${JSON.stringify(text)} is ${expected} in ${locale}`, () =>
    assert.equal(readTypedNumber(text, locale), expected));
}

const refused = {
  en: ['', '-', '.', '10-20', '10 20', '1,5', '12,50', '1.200,50', '1,2,3', '1.2.3', '1,2345'],
  de: ['1.5', '12.50', '1,200.50', '1.20.000', '0.125', '€12', '12%', '10²', '½', '0x10', '1e'],
  fr: ['1.200', '1,200,5'],
};
for (const [locale, texts] of Object.entries(refused)) {
  test(`what is no number in ${locale}, or could be two, is not read`, () => {
    const read = texts.filter((text) => readTypedNumber(text, locale) !== undefined);
    assert.deepEqual(read, []);
  });
}

test('a keypad with only the other mark can type decimals, and groups keep their meaning', () => {
  const read = (text) => readTypedNumber(text, 'de', {takesEitherMark: true});
  assert.deepEqual(['12.50', '0.125', '1.200'].map(read), ['12.50', '0.125', '1200']);
});

const amounts = fc.integer({min: -1e9, max: 1e9}).map((thousandths) => thousandths / 1000);
const locales = fc.constantFrom(...LOCALES.split(' '));

test('whatever Intl writes in a language is read back', () =>
  fc.assert(
    fc.property(amounts, locales, (amount, locale) => {
      assert.equal(readTypedNumber(amount.toLocaleString(locale), locale), String(amount));
    }),
    {seed: 1, numRuns: 3000},
  ));

test('whatever a field shows for a value is read back', () =>
  fc.assert(
    fc.property(amounts.map(String), locales, (value, locale) => {
      assert.equal(readTypedNumber(writeTypedNumber(value, locale), locale), value);
    }),
    {seed: 1, numRuns: 3000},
  ));
