import assert from 'node:assert/strict';
import {test} from 'node:test';
import {readProse} from '../../src/protocol/framing/event-prose.ts';
import {unwrap} from '../../src/protocol/framing/read-input.ts';
import {readModelText} from '../../src/protocol/framing/read-model-text.ts';
import {decodeStream} from '../../src/protocol/framing/stream-decoder.ts';
import {DEFAULT_LIMITS as limits} from '../../src/protocol/limits.ts';
import {deleteSurface} from '../support/messages.js';

const MESSAGE = JSON.stringify(deleteSurface());
const events = (...pieces) => pieces.map((piece) => `data: ${piece}\n\n`).join('');

/** The words of a stream, with a mark for each message and fault. */
function decode(chunks, contentType) {
  let seen = '';
  const handlers = {
    onText(text) {
      seen += text;
    },
    onMessage(value) {
      for (const message of unwrap(value)) seen += message.deleteSurface ? '■' : '✗';
    },
  };
  const decoder = decodeStream(limits, handlers, {
    readOther: readModelText,
    readProse,
    contentType,
  });
  for (const chunk of chunks) decoder.push(chunk);
  decoder.end();
  return seen;
}

for (const [name, stream, expected, contentType] of [
  ['a bare data line', `data\n\n${events(MESSAGE)}`, '■'],
  ['a bare data line in the first event', `data\r\n${events(MESSAGE)}`, '■'],
  ['unknown fields', `trace-id: 7\nready\n\n${events(MESSAGE)}`, '■'],
  ['any field, if it is labelled', `Hello there: 7\n${events(MESSAGE)}`, '■', 'text/event-stream'],
  ['prose that is labelled wrongly', 'Hello there', 'Hello there', 'text/event-stream'],
  ['prose with a colon', 'note: this is all', 'note: this is all'],
  ['prose that quotes an event', 'Like this:\ndata: 1', 'Like this:\ndata: 1'],
  ['tokens', events('It is', ' ', '42', '[1]', ' "so"', '[DONE]'), 'It is 42[1] "so"'],
  ['tokens as JSON strings', events('"One"', '"\\ntwo"'), 'One\ntwo'],
  ['prose and messages', events('Here', MESSAGE, 'Done'), 'Here■Done'],
  ['a block over several events', events('Here<a2', 'ui-json>', MESSAGE, '</a2ui-json>'), 'Here■'],
  ['a broken message', events('{"version"'), '✗'],
]) {
  test(`a stream with ${name}, whole or by the letter`, () => {
    assert.equal(decode([stream], contentType), expected);
    assert.equal(decode([...stream], contentType), expected);
  });
}
