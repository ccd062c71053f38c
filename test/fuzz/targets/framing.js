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
const anyRecord = fc.oneof(
  fc
    .tuple(id, fc.oneof({arbitrary: noise, weight: 6}, {arbitrary: fc.constant(7), weight: 1}))
    .map(([name, text]) => record('Text', name, {text})),
  fc
    .tuple(id, fc.array(id, {maxLength: 2}))
    .map(([name, children]) => record('Column', name, {children})),
);
const anyMessage = fc.oneof(
  {
    arbitrary: fc
      .array(anyRecord, {minLength: 1, maxLength: 3})
      .map((records) => setComponents(records)),
    weight: 5,
  },
  {arbitrary: noise.map((text) => setData('/v', text)), weight: 2},
  {arbitrary: fc.constantFrom(createSurface(), deleteSurface()), weight: 1},
);

const FRAMINGS = [
  (list) => JSON.stringify(list),
  (list) => JSON.stringify(list, null, 1),
  (list) => JSON.stringify({messages: list, more: [1]}),
  (list) => list.map((message) => JSON.stringify(message)).join('\r\n'),
  (list) => list.map((message) => `data: ${JSON.stringify(message)}\n\n`).join(': ping\n\n'),
  (list) =>
    list
      .map(
        (message) =>
          `${JSON.stringify(message, null, 1).replace(/^/gm, 'data:').replaceAll('\n', '\r\n')}\r\n\r\n`,
      )
      .join(''),
  (list) =>
    list
      .map(
        (message) =>
          `Some <b>prose</b>. <a2ui-json>\n\`\`\`json\n${JSON.stringify([message])}\n\`\`\`\n</a2ui-json>`,
      )
      .join(' '),
];

function stateOf(engine) {
  const byId = (a, b) => a.id.localeCompare(b.id);
  return [...engine.surfaces.values()].map(({records, data}) => [
    records
      .plans()
      .map(({source}) => source)
      .sort(byId),
    data.value,
  ]);
}

async function read(chunks, lenient) {
  const engine = new Engine({catalogs: [headlessBasicCatalog], lenient});
  const codes = [];
  engine.subscribe({onError: ({code}) => codes.push(code)});
  await new IncomingStream({core: engine.core}, {}).consume(
    (async function* source() {
      yield* chunks;
    })(),
  );
  return {state: stateOf(engine), codes};
}

const damage = fc.array(fc.tuple(fc.nat(), fc.nat(3), noise), {maxLength: 3});
const sizes = fc.array(fc.integer({min: 1, max: 40}), {minLength: 1, maxLength: 6});

export default fc.asyncProperty(
  fc.array(anyMessage, {maxLength: 4}),
  fc.nat(FRAMINGS.length - 1),
  damage,
  sizes,
  fc.boolean(),
  async (rest, framing, edits, steps, lenient) => {
    const messages = [createSurface(), ...rest];
    let text = FRAMINGS[framing](messages);
    for (const [place, removed, added] of edits)
      text =
        text.slice(0, place % text.length) + added + text.slice((place % text.length) + removed);
    const bytes = new TextEncoder().encode(text);
    const chunks = [];
    for (let at = 0; at < bytes.length; at += chunks.at(-1).length)
      chunks.push(bytes.subarray(at, at + steps[chunks.length % steps.length]));

    const cut = await read(chunks, lenient);
    assert.deepEqual(cut, await read([bytes], lenient));
    if (edits.length) return;
    const engine = new Engine({catalogs: [headlessBasicCatalog], lenient});
    engine.process(messages);
    assert.deepEqual(cut.state, stateOf(engine));
  },
);
