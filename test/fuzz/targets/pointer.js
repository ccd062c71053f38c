// Pointers round-trip, agree with a character-by-character reader,
// and reach only a value's own keys.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import {overlap, parsePath, toPointer, valueAt} from '../../../src/util/pointer.ts';

const joined = (pieces) =>
  fc.array(fc.constantFrom(...pieces), {maxLength: 4}).map((parts) => parts.join(''));
const key = fc.oneof(
  fc.constantFrom('a', '0', '1', '01', '-', '.', 'length', '__proto__', 'constructor', 'toString'),
  joined([...'~/01.a %名😀']),
);
const keys = fc.array(key, {maxLength: 4});
const {json} = fc.letrec((tie) => ({
  json: fc.oneof(
    {maxDepth: 3},
    fc.constantFrom(null, 0, 'text', true),
    fc.array(tie('json'), {maxLength: 2}),
    fc.dictionary(key, tie('json'), {maxKeys: 4}),
  ),
}));

function readSlowly(text) {
  const read = [''];
  for (let index = 0; index < text.length; index++) {
    const escaped = {'~0': '~', '~1': '/'}[text.slice(index, index + 2)];
    if (text[index] === '/') read.push('');
    else read[read.length - 1] += escaped ?? text[index];
    if (escaped) index++;
  }
  const absolute = text[0] === '/';
  if (absolute || read[0] === '.') read.shift();
  return {absolute, keys: read.at(-1) === '' ? read.slice(0, -1) : read};
}

const ownValue = (value, name) =>
  value && typeof value === 'object' ? new Map(Object.entries(value)).get(name) : undefined;

export default fc.property(keys, keys, json, (path, other, data) => {
  // A trailing slash is ignored, so a last key that is empty needs one more.
  assert.deepEqual(parsePath(`${toPointer(path)}/`), {absolute: true, keys: [...path]});
  for (const text of [other.join('/'), toPointer(other)]) {
    assert.deepEqual(parsePath(text), readSlowly(text));
  }
  assert.equal(valueAt(data, path), path.reduce(ownValue, data));
  const [shorter, longer] = [path, other]
    .map((list) => `${toPointer(list)}/`)
    .sort((a, b) => a.length - b.length);
  assert.equal(overlap(path, other), longer.startsWith(shorter));
});
