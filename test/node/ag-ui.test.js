import assert from 'node:assert/strict';
import {describe, test} from 'node:test';
import {A2UI_SCHEMA_CONTEXT_DESCRIPTION} from '@ag-ui/a2ui-middleware';
import {RunAgentInputSchema} from '@ag-ui/core/schemas';
import {validateA2UIComponents} from '@ag-ui/a2ui-toolkit';
import {headlessBasicCatalog as basic} from '../../catalogs/basic/headless.ts';
import {headlessExtendedCatalog as extended} from '../../catalogs/extended/headless.ts';
import {defineCatalog} from '../../src/catalog/define-catalog.ts';
import {agUi} from '../../src/transports/ag-ui/ag-ui.ts';
import {interruptedBy, sse, toolCall, words} from '../support/ag-ui.js';
import {note} from '../support/live.js';
import {record} from '../support/messages.js';

/** A transport, and `say(text, ...events)`, which resolves to its request and to what showed. */
function conversation({catalogs = [basic], locale = 'en', ...options} = {}) {
  let events;
  let input;
  let turns = 0;
  const fetch = async (_, {body}) => {
    input = RunAgentInputSchema.parse(JSON.parse(body));
    return new Response([...events, {type: 'RUN_FINISHED'}].map(sse).join(''));
  };
  const transport = agUi('http://127.0.0.1/run', {fetch, ...options});
  return async (text, ...given) => {
    events = given.flat();
    const texts = new Map();
    const messages = [];
    const turn = {
      id: `turn-${++turns}`,
      text,
      locale,
      replies: [],
      signal: new AbortController().signal,
      limits: {messageSize: 1e6},
      catalogs: () => catalogs,
      hasSurface: () => true,
      redraw: (more) => messages.push(...more),
      dropFailures() {},
    };
    await transport.send(turn, {
      text: (more, id) => more && texts.set(id, (texts.get(id) ?? '') + more),
      messages: (more) => messages.push(...more),
    });
    return {input, texts: [...texts.values()], messages};
  };
}

const user = (id, content) => ({id, role: 'user', content});
const assistant = (id, content) => ({id, role: 'assistant', content});
const snapshot = (...messages) => ({type: 'MESSAGES_SNAPSHOT', messages});
const activity = (id, text) => ({
  id,
  role: 'activity',
  activityType: 'a2ui-surface',
  content: {a2ui_operations: note(text)},
});
const activityEvent = ({id, content}) => ({
  type: 'ACTIVITY_SNAPSHOT',
  messageId: id,
  activityType: 'a2ui-surface',
  content,
});

describe('the catalog in the context', () => {
  const Seat = {type: 'object', properties: {row: {type: 'number'}}, required: ['row']};
  const own = defineCatalog({
    extends: extended,
    schema: {catalogId: 'urn:seats', components: {Seat}},
  });
  const contextOf = async (options) => (await conversation(options)('Hi')).input.context;
  async function schemaOf(options) {
    const context = await contextOf(options);
    return JSON.parse(
      context.find(({description}) => description === A2UI_SCHEMA_CONTEXT_DESCRIPTION).value,
    );
  }

  test('is the fullest one, whatever their order, or the one that is named', async () => {
    const idOf = async (catalogs, catalogId) => (await schemaOf({catalogs, catalogId})).catalogId;
    assert.equal(await idOf([basic]), basic.id);
    assert.equal(await idOf([basic, extended]), extended.id);
    assert.equal(await idOf([extended, basic, own]), own.id);
    assert.equal(await idOf([extended, basic], basic.id), basic.id);
    await assert.rejects(idOf([basic], 'urn:none'), /The page has no catalog "urn:none"/);
  });

  test("has all that it inherits, in a form that the middleware's validation reads", async () => {
    const catalog = await schemaOf({catalogs: [own]});
    assert.deepEqual(Object.keys(catalog.components), [...own.components.keys()]);
    assert.deepEqual(Object.keys(catalog.commonProps), ['weight', 'visible', 'items']);
    const codesOf = (root) =>
      validateA2UIComponents({catalog, components: [root]}).errors.map(({code}) => code);
    assert.deepEqual(codesOf(record('Seat', 'root', {row: 1, visible: true})), []);
    assert.deepEqual(codesOf(record('Badge', 'root', {})), ['missing_required_prop']);
    assert.deepEqual(codesOf(record('Metric', 'root', {})), ['unknown_component']);
  });

  test("leaves room for a history within Express's default limit of 100 kB", async () => {
    assert.ok(JSON.stringify(await contextOf({catalogs: [extended]})).length < 55_000);
  });

  test("is absent for a page that takes only text, and gives way to the app's own", async () => {
    assert.deepEqual(await contextOf({catalogs: []}), []);
    const mine = {description: A2UI_SCHEMA_CONTEXT_DESCRIPTION, value: '{}'};
    assert.deepEqual(await schemaOf({context: [mine]}), {});
  });
});

describe('a snapshot of the messages', () => {
  const hi = user('turn-1', 'Hi');
  for (const [name, events, expected] of [
    ['comes twice', [snapshot(hi, assistant('a', 'A')), snapshot(hi, assistant('a', 'A'))], ['A']],
    [
      'has other ids than the stream',
      [...words('x', 'A '), snapshot(user('u', 'Hi'), assistant('a', 'A'))],
      ['A '],
    ],
    [
      'comes before the stream',
      [snapshot(hi, assistant('a', 'AB')), ...words('a', 'A', 'BC')],
      ['ABC'],
    ],
    ['completes the stream', [...words('a', 'A'), snapshot(hi, assistant('a', 'AB'))], ['AB']],
    [
      'joins what was streamed',
      [...words('x', 'A'), ...words('y', 'B'), snapshot(hi, assistant('a', 'A\nB'))],
      ['A', 'B'],
    ],
    [
      'has older turns',
      [snapshot(user('u', 'Old'), assistant('o', 'Old'), hi, assistant('a', 'A'))],
      ['A'],
    ],
    [
      'repeats words on purpose',
      [...words('x', 'A'), snapshot(hi, assistant('a', 'A'), assistant('b', 'A'))],
      ['A', 'A'],
    ],
  ]) {
    test(`shows each message once if it ${name}`, async () => {
      assert.deepEqual((await conversation()('Hi', events)).texts, expected);
    });
  }

  test('shows the same words in a later turn, and not the earlier turn again', async () => {
    const say = conversation();
    await say('Hi', words('x', 'OK'), activityEvent(activity('n', 'Note')));
    const thread = [hi, assistant('a', 'OK'), activity('n', 'Note'), user('turn-2', 'Hi')];
    const {texts, messages} = await say('Hi', snapshot(...thread, assistant('b', 'OK')));
    assert.deepEqual([texts, messages], [['OK'], []]);
  });
});

describe('the history', () => {
  async function historyAfter(...events) {
    const say = conversation();
    const {texts} = await say('Hi', ...events);
    return {texts, messages: (await say('More')).input.messages.slice(1, -1)};
  }
  const encrypted = (subtype, entityId) => ({
    type: 'REASONING_ENCRYPTED_VALUE',
    subtype,
    entityId,
    encryptedValue: 'x',
  });

  for (const role of ['developer', 'system', 'user']) {
    test(`keeps a ${role} message under its role, and does not show it`, async () => {
      const [start, ...rest] = words('m', 'Psst');
      assert.deepEqual(await historyAfter({...start, role}, rest), {
        texts: [],
        messages: [{id: 'm', role, content: 'Psst'}],
      });
    });
  }

  test('keeps encrypted values, with or without a summary, and on a call', async () => {
    const {messages} = await historyAfter(
      encrypted('message', 'r'),
      toolCall('c', 'find', {}),
      encrypted('tool-call', 'c'),
    );
    assert.deepEqual(messages[0], {id: 'r', role: 'reasoning', content: '', encryptedValue: 'x'});
    assert.equal(messages[1].toolCalls[0].encryptedValue, 'x');
  });

  test('keeps reasoning before its answer through a snapshot that lacks it', async () => {
    const stored = snapshot(user('turn-1', 'Hi'), assistant('a', 'A'));
    const {messages} = await historyAfter(encrypted('message', 'r'), words('x', 'A'), stored);
    assert.deepEqual(
      messages.map(({id}) => id),
      ['r', 'a'],
    );
  });

  test('has a result right after its call', async () => {
    const result = {type: 'TOOL_CALL_RESULT', messageId: 't', toolCallId: 'c', content: '1'};
    const {messages} = await historyAfter(toolCall('c', 'find', {}), words('a', 'A'), result);
    assert.deepEqual(
      messages.map(({id}) => id),
      ['c', 't', 'a'],
    );
  });

  test('keeps apart the chunks of subagents that speak at once', async () => {
    const chunk = (subagentRunId, delta, messageId) => ({
      type: 'TEXT_MESSAGE_CHUNK',
      subagentRunId,
      delta,
      messageId,
    });
    const {texts, messages} = await historyAfter(
      chunk('1', 'A', 'a'),
      chunk('2', 'B', 'b'),
      chunk('1', 'a'),
    );
    assert.deepEqual(texts, ['Aa', 'B']);
    assert.deepEqual(
      messages.map(({content}) => content),
      texts,
    );
  });
});

describe('a run', () => {
  test('skips a delta that does not fit, whole, and says so', async (t) => {
    const warn = t.mock.method(console, 'warn', () => {});
    const say = conversation();
    const patch = [
      {op: 'add', path: '/b', value: 2},
      {op: 'remove', path: '/none'},
    ];
    const {texts} = await say(
      'Hi',
      {type: 'STATE_SNAPSHOT', snapshot: {a: 1}},
      {type: 'STATE_DELTA', delta: patch},
      {type: 'ACTIVITY_DELTA', messageId: 'n', activityType: 'a2ui-surface', patch},
      words('a', 'A'),
    );
    assert.deepEqual([texts, (await say('More')).input.state], [['A'], {a: 1}]);
    assert.equal(warn.mock.callCount(), 2);
  });

  test('that is cancelled counts as stopped', async () => {
    const cancelled = {type: 'RUN_FINISHED', outcome: {type: 'cancelled'}};
    await assert.rejects(conversation()('Hi', cancelled), {name: 'AbortError'});
  });

  test('fails with the cause if its only surface was rejected', async () => {
    const content = {status: 'retrying', errors: [{message: 'No root'}]};
    await assert.rejects(conversation()('Hi', activityEvent({id: 'n', content})), /No root/);
  });
});

describe('words after an interrupt', () => {
  const confirmation = {reason: 'confirmation'};
  const asking = (responseSchema) => ({reason: 'input_required', responseSchema});
  const approval = asking({properties: {approved: {type: 'boolean'}, why: {type: 'string'}}});
  const twoFields = asking({
    properties: {a: {type: 'string'}, b: {type: 'string'}},
    required: ['a', 'b'],
  });
  for (const [interrupt, text, payload, locale] of [
    [confirmation, 'Yes!', true],
    [confirmation, 'nein', false, 'de-CH'],
    [confirmation, 'yes, but not to Bob', undefined],
    [confirmation, 'ok?', undefined],
    [{...confirmation, expiresAt: '2001-01-01T00:00:00Z'}, 'yes', undefined],
    [approval, 'no', {approved: false}],
    [asking({enum: ['Red', 'Blue']}), 'blue', 'Blue'],
    [asking({type: 'number', maximum: 5}), '1,5', 1.5, 'de'],
    [asking({type: 'number', maximum: 5}), '6', undefined],
    [asking({properties: {city: {type: 'string'}}}), 'Oslo', {city: 'Oslo'}],
    [asking({properties: {self: {$ref: '#'}}, required: ['self']}), 'Oslo', undefined],
    [twoFields, 'Oslo', undefined],
    [{reason: 'acme:question'}, 'Oslo', 'Oslo'],
  ]) {
    test(`"${text}" is ${JSON.stringify(payload) ?? 'no answer'} to ${JSON.stringify(interrupt)}`, async () => {
      const say = conversation({locale});
      await say('Hi', interruptedBy({id: 'i', ...interrupt}));
      const {input} = await say(text);
      const entry = payload === undefined ? {status: 'cancelled'} : {status: 'resolved', payload};
      assert.deepEqual(input.resume, [{interruptId: 'i', ...entry}]);
      assert.equal(input.messages.at(-1).content, text);
    });
  }

  test('go with and without the answer in turn, until the agent takes one', async () => {
    const say = conversation();
    const refusal = {type: 'RUN_ERROR', message: 'No.'};
    await say('Hi', interruptedBy({id: 'i', ...confirmation}));
    await assert.rejects(say('One', refusal));
    await assert.rejects(say('Two', refusal));
    assert.deepEqual((await say('Three')).input.resume, [{interruptId: 'i', status: 'cancelled'}]);
  });

  test("are not LangGraph's answer to a yes or no question unless they are one", async () => {
    const say = conversation();
    await say('Hi', {type: 'CUSTOM', name: 'on_interrupt', value: confirmation});
    assert.deepEqual((await say('Do not charge me')).input.forwardedProps, {});
  });

  test("answer LangGraph's own event, which a page without catalogs shows as words", async () => {
    const say = conversation({catalogs: []});
    const {texts} = await say('Hi', {
      type: 'CUSTOM',
      name: 'on_interrupt',
      value: '{"message":"Where?"}',
    });
    const {input} = await say('Oslo');
    assert.deepEqual(
      [texts, input.forwardedProps, input.resume],
      [['Where?'], {command: {resume: 'Oslo'}}, undefined],
    );
  });
});
