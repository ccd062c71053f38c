// However a stream is cut, and whatever is wrong with it, the result is that of reading it whole.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import {headlessBasicCatalog} from '../../../catalogs/basic/headless.ts';
import {Engine} from '../../../src/engine/engine.ts';
import {IncomingStream} from '../../../src/transports/incoming-stream.ts';
import {enableProgressive} from '../../../src/transports/progressive/enable.ts';
import {
  createSurface,
  deleteSurface,
  record,
  setComponents,
  setData,
} from '../../support/messages.js';

enableProgressive();

const PIECES = [
  ...'{}[]",:\\\n\r <>`é🙂\uFEFF',
  '\r\n',
  '\n\n',
  'data:',
  'data: ',
  'event: ping\n',
  '```',
  '```json',
  '<a2ui-json>',
  '</a2ui-json>',
  '<a2ui-json a="b">',
  '{"messages":[',
  '"components":[',
  'word',
];
const noise = fc.array(fc.constantFrom(...PIECES), {maxLength: 4}).map((pieces) => pieces.join(''));
const id = fc.constantFrom('root', 'a', 'b');
const textOrFault = fc.oneof({arbitrary: noise, weight: 6}, {arbitrary: fc.constant(7), weight: 1});
const anyRecord = fc.oneof(
  fc.tuple(id, textOrFault).map(([name, text]) => record('Text', name, {text})),
  fc
    .tuple(id, fc.array(id, {maxLength: 2}))
    .map(([name, children]) => record('Column', name, {children})),
);
const anyRecords = fc.array(anyRecord, {minLength: 1, maxLength: 3});
const anyMessage = fc.oneof(
  {arbitrary: anyRecords.map((records) => setComponents(records)), weight: 5},
  {arbitrary: noise.map((text) => setData('/v', text)), weight: 2},
  {arbitrary: fc.constantFrom(createSurface(), deleteSurface()), weight: 1},
);

const asEvent = (message) => `data: ${JSON.stringify(message)}\n\n`;

function asMultilineEvent(message) {
  const lines = JSON.stringify(message, null, 1).replace(/^/gm, 'data:');
  return `${lines.replaceAll('\n', '\r\n')}\r\n\r\n`;
}

function asModelOutput(message) {
  const fenced = ['```json', JSON.stringify([message]), '```'].join('\n');
  return `Some <b>prose</b>. <a2ui-json>\n${fenced}\n</a2ui-json>`;
}

const FRAMINGS = {
  list: (messages) => JSON.stringify(messages),
  indentedList: (messages) => JSON.stringify(messages, null, 1),
  wrappedList: (messages) => JSON.stringify({messages, more: [1]}),
  jsonLines: (messages) => messages.map((message) => JSON.stringify(message)).join('\r\n'),
  events: (messages) => messages.map(asEvent).join(': ping\n\n'),
  multilineEvents: (messages) => messages.map(asMultilineEvent).join(''),
  modelOutput: (messages) => messages.map(asModelOutput).join(' '),
};

function stateOf(engine) {
  const byId = (a, b) => a.id.localeCompare(b.id);
  return [...engine.surfaces.values()].map(({records, data}) => {
    const sources = records.plans().map(({source}) => source);
    return {records: sources.sort(byId), data: data.value};
  });
}

async function* streamOf(chunks) {
  yield* chunks;
}

async function read(chunks, lenient) {
  const engine = new Engine({catalogs: [headlessBasicCatalog], lenient});
  const codes = [];
  engine.subscribe({onError: ({code}) => codes.push(code)});
  const receiver = Object.assign(new EventTarget(), {core: engine.core});
  await new IncomingStream(receiver, {}).consume(streamOf(chunks));
  return {state: stateOf(engine), codes};
}

function damage(text, {place, removed, added}) {
  const at = place % text.length;
  return text.slice(0, at) + added + text.slice(at + removed);
}

/** Cuts `bytes` into chunks that take each of `sizes` in turn. */
function cut(bytes, sizes) {
  const chunks = [];
  let at = 0;
  while (at < bytes.length) {
    const size = sizes[chunks.length % sizes.length];
    chunks.push(bytes.subarray(at, at + size));
    at += size;
  }
  return chunks;
}

const anyStream = fc.record({
  updates: fc.array(anyMessage, {maxLength: 4}),
  framing: fc.constantFrom(...Object.keys(FRAMINGS)),
  edits: fc.array(fc.record({place: fc.nat(), removed: fc.nat(3), added: noise}), {maxLength: 3}),
  sizes: fc.array(fc.integer({min: 1, max: 40}), {minLength: 1, maxLength: 6}),
  lenient: fc.boolean(),
});

export default fc.asyncProperty(anyStream, async ({updates, framing, edits, sizes, lenient}) => {
  const messages = [createSurface(), ...updates];
  const text = edits.reduce(damage, FRAMINGS[framing](messages));
  const bytes = new TextEncoder().encode(text);
  const inChunks = await read(cut(bytes, sizes), lenient);
  const whole = await read([bytes], lenient);
  assert.deepEqual(inChunks, whole);
  if (edits.length) return;

  // An undamaged stream also has the effect of the messages that it was made from.
  const engine = new Engine({catalogs: [headlessBasicCatalog], lenient});
  engine.process(messages);
  assert.deepEqual(inChunks.state, stateOf(engine));
});
