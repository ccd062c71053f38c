import assert from 'node:assert/strict';
import {test} from 'node:test';
import {maskVerbatim, unmaskAddress} from '../../src/markdown/verbatim.ts';
import {start} from '../support/engine.js';
import {invoke, labelledButton, surfaceOf} from '../support/messages.js';

const VALUES = ['B&B Nice', 'Flat #4', 'C++', '100%', 'a=b?c'];

function opened(template, v) {
  const url = invoke('formatString', {value: template});
  const action = {functionCall: invoke('openUrl', {url})};
  const page = start(surfaceOf([labelledButton('Go', undefined, {action})], {v}));
  page.press('Go');
  return new URL(page.opened[0]);
}

for (const value of VALUES) {
  test(`"${value}" arrives whole in a parameter of openUrl`, () => {
    const {searchParams} = opened('https://x.example/?q=${/v}&lang=en', value);
    assert.deepEqual(Object.fromEntries(searchParams), {q: value, lang: 'en'});
  });

  test(`"${value}" arrives whole in a parameter of a Markdown link`, () => {
    const before = 'https://x.example/?q=';
    const range = {start: before.length, end: before.length + value.length};
    const address = unmaskAddress(maskVerbatim(`${before}${value}&lang=en`, [range]));
    assert.deepEqual(Object.fromEntries(new URL(address).searchParams), {q: value, lang: 'en'});
  });
}

test('a value that is a whole address, or is encoded already, stays as it is', () => {
  assert.equal(
    opened('${/v}', 'https://x.example/?a=1&b=2#c').href,
    'https://x.example/?a=1&b=2#c',
  );
  assert.equal(opened('https://x.example/?q=${/v}', 'a%26b').search, '?q=a%26b');
});
