import assert from 'node:assert/strict';
import {test} from 'node:test';
import {formatPlain, formatValue} from '../../components/base/format-value.ts';
import {formatCurrency, formatNumber} from '../../src/util/format-number.ts';

const USD = {currency: 'USD'};
const PERCENT = {format: 'percent'};
const COMPACT = {format: 'compact'};
const NOISE = 0.1 + 0.2 - 0.3;
const ID = '1234567890123456789';

function testEach(format, cases) {
  for (const [value, options, text, locale = 'en'] of cases) {
    test(`${format.name} shows ${value} with ${JSON.stringify(options)} as ${text}`, () =>
      assert.equal(format(value, options, locale).replace(/\s/g, ' '), text));
  }
}

testEach(formatNumber, [
  [0.00042, {}, '0.00042'],
  [-0.00042, {}, '-0,00042', 'de'],
  [0.00042, {decimals: 2}, '0.00'],
  [-0, {}, '0'],
  [1.23456, {}, '1.235'],
  [99.9996, {}, '99.9996'],
  [1.6e-19, {}, '1.6E-19'],
  [NOISE, {}, '5.55E-17'],
  [ID, {}, '1,234,567,890,123,456,789'],
  [` -${ID} `, {grouping: false, decimals: 1}, `-${ID}.0`],
]);

testEach(formatCurrency, [
  [0, USD, '$0.00'],
  [0.01, USD, '$0.01'],
  [0.0042, USD, '$0.0042'],
  [0.0075, USD, '$0.0075'],
  [-0.00000015, USD, '-$0.00000015'],
  [0.0042, {...USD, decimals: 2}, '$0.00'],
  [0.4, {currency: 'JPY'}, '¥0.4'],
  [0.00042, {currency: 'USDT'}, 'USDT 0.00042'],
  [99.999, USD, '$100.00'],
  [-NOISE, USD, '$0.00'],
  [1e-18, USD, '$1E-18'],
  [ID, USD, '$1,234,567,890,123,456,789.00'],
]);

testEach(formatValue, [
  [0.9996, PERCENT, '99.96%'],
  [0.9995, PERCENT, '99.95%'],
  [0.9994, PERCENT, '99.9%'],
  [0.999912, PERCENT, '99.99%'],
  [-0.99999, PERCENT, '-99.999%'],
  [0.99999999999, PERCENT, '99.999999999%'],
  [0.9996, {...PERCENT, decimals: 0}, '100%'],
  [1, PERCENT, '100%'],
  [1.0004, PERCENT, '100.04%'],
  [1.0005, PERCENT, '100.1%'],
  [-1.0000012, PERCENT, '-100.0001%'],
  [1.0004, {...PERCENT, decimals: 0}, '100%'],
  [1 + 2 ** -52, PERCENT, '100%'],
  [0.7 + 0.2 + 0.1, PERCENT, '100%'],
  [0.0000042, PERCENT, '0.00042%'],
  [NOISE, PERCENT, '0%'],
  [0.04, COMPACT, '0.04'],
  [0.00042, {...COMPACT, ...USD}, '$0.00042'],
  [1250, COMPACT, '1.3K'],
  [NOISE, {}, '5.55E-17'],
  [ID, {}, '1,234,567,890,123,456,789'],
  [ID, PERCENT, '123,456,789,012,345,678,900%'],
  ['many', {}, ''],
]);

test('formatPlain writes a tiny number with an exponent', () =>
  assert.equal(formatPlain(1.6e-19, 'en'), '1.6E-19'));

for (const options of [{}, USD, {currency: 'JPY'}, PERCENT, COMPACT, {...COMPACT, ...USD}]) {
  test(`no small value shows as zero with ${JSON.stringify(options)}`, () => {
    for (let power = 0; power < 320; power++) {
      for (const digits of [1, -4.9, 5, 9.999]) {
        assert.match(formatValue(Number(`${digits}e-${power}`), options, 'en'), /^[^E]*[1-9]/);
      }
    }
  });
}

test('no share that is short of the whole shows as 100%', () => {
  for (let nines = 1; nines < 13; nines++) {
    for (const rest of ['', '4', '49', '5', '51', '89']) {
      const share = Number(`0.${'9'.repeat(nines)}${rest}`);
      assert.match(formatValue(share, PERCENT, 'en'), /^9/);
    }
  }
});
