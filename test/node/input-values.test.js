import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {foldText} from '../../src/util/fold-text.ts';
import {isUrl} from '../../src/util/is-url.ts';
import {readOptions} from '../../src/util/options.ts';
import {stepsAround} from '../../src/util/steps.ts';

describe('readOptions', () => {
  it('reads each shape, and keeps the type of a value', () => {
    const given = ['a', 0, [1, 'One'], {id: 2, title: 'Two'}, {value: 'v', id: 3}, ['', 'Any']];
    assert.deepEqual(
      readOptions(given).map(({value, label}) => [value, label]),
      [
        ['a', 'a'],
        [0, '0'],
        [1, 'One'],
        [2, 'Two'],
        ['v', 'v'],
        ['', 'Any'],
      ],
    );
  });

  it('drops blanks and repeats', () => {
    assert.deepEqual(readOptions([null, '', ' ', [], {}, 1, '1']), [{value: 1, label: '1'}]);
    assert.deepEqual(readOptions('a'), []);
  });
});

it('foldText drops case and accents, also those that are part of a letter', () => {
  assert.equal(foldText(' Łódź, TROMSØ, Straße, İzmir '), 'lodz, tromso, strasse, izmir');
});

it('isUrl asks for a scheme and a host', () => {
  for (const text of ['https://example.com', 'ssh://git@example.com/a']) assert.ok(isUrl(text));
  for (const text of ['example.com', 'http:a', 'https://', 'https://a b', 'mailto:a@example.com']) {
    assert.ok(!isUrl(text), text);
  }
});

describe('stepsAround', () => {
  it('finds every decimal on its step', () => {
    for (let cents = -5000; cents <= 5000; cents++) {
      assert.equal(stepsAround(cents / 100, {step: 0.01, base: -0.3}), undefined);
    }
    assert.equal(stepsAround(3e-8, {step: 1e-8, base: 0}), undefined);
  });

  it('names the steps on either side of any other', () => {
    assert.deepEqual(stepsAround(0.1 + 0.2, {step: 0.1, base: 0}), {below: 0.3, above: 0.4});
    assert.deepEqual(stepsAround(-1, {step: 2, base: 0.5}), {below: -1.5, above: 0.5});
  });
});
