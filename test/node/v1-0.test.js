import assert from 'node:assert/strict';
import {test} from 'node:test';
import {setImmediate as drainMicrotasks} from 'node:timers/promises';
import {headlessCatalogs} from '../../catalogs/headless.ts';
import {defineCatalog} from '../../src/catalog/define-catalog.ts';
import {dataModelsOf} from '../../src/engine/metadata.ts';
import {drawable, start} from '../support/engine.js';
import {pathsOf} from '../support/errors.js';
import {labelledButton, record, surfaceOf, template} from '../support/messages.js';
import {publishedValidator} from '../support/published-schemas.js';
import {recordingAgent} from '../support/recording-agent.js';

const common = (name) => ({$ref: `common_types.json#/$defs/${name}`});
const declare = (name, more) => ({
  type: 'object',
  properties: {
    '@call': {const: name},
    args: {type: 'object', properties: {of: common('DynamicValue')}},
  },
  required: ['@call'],
  ...more,
});
const schema = {
  catalogId: 'shop',
  protocolVersion: '1.0',
  components: {
    Menu: {
      properties: {children: common('ChildList')},
      allowedChildren: ['Item'],
      allowedParents: ['Surface', 'Column'],
    },
    Item: {properties: {text: common('DynamicString')}, allowedParents: ['Menu']},
  },
  functions: {
    stock: declare('stock'),
    echo: declare('echo', {allowedCallers: 'rendererOrAgent'}),
    crash: declare('crash', {allowedCallers: 'agentOnly'}),
  },
};
const shop = defineCatalog({
  schema,
  functions: {echo: ({of}) => of, crash: () => assert.fail('boom')},
});
const catalogs = [...headlessCatalogs, shop].map(drawable);
const BASIC = headlessCatalogs[1].id;

const message = (kind, body) => ({version: '1.0', [kind]: body});
const create = (components, dataModel, more) =>
  message('createSurface', {surfaceId: 'main', catalogId: BASIC, components, dataModel, ...more});
const write = (path, value) => message('updateDataModel', {surfaceId: 'main', path, value});
const answer = (sent, outcome) =>
  message('agentFunctionResponse', {
    functionCallId: sent.callAgentFunction.functionCallId,
    ...outcome,
  });
const at = (path) => ({'@path': path});
const call = (name, of) => ({'@call': name, catalogId: 'shop', args: {of}});

/** A root that holds `children`. A child may be a list of records, with its top one first. */
function column(...children) {
  const ids = children.map((child) => (Array.isArray(child) ? child[0].id : child.id));
  return [record('Column', 'root', {children: ids}), ...children.flat()];
}
const field = (props) => record('TextField', 'field', {label: 'F', value: at('/v'), ...props});
const open = (messages, options, channel) => start(messages, {catalogs, ...options}, channel);
const isValidReply = publishedValidator('1.0', 'renderer_to_agent', {stock: declare('stock')});

test('createSurface may bring components and data', () => {
  const page = open([create([record('Text', 'root', {text: at('/a')})], {a: 'A'})]);
  assert.deepEqual(page.texts(), ['A']);
});

test('a createSurface with any fault creates nothing', () => {
  const {engine, errors} = open([
    create([record('Text', 'root', {text: {path: '/a'}})], {a: 'A'}),
    create(undefined, undefined, {theme: {}}),
  ]);
  assert.equal(engine.surfaces.size, 0);
  assert.deepEqual(pathsOf(errors), ['/components/0/text', '/theme']);
});

test('null deletes, and @index follows a row that moves', () => {
  const text = {'@call': 'formatString', args: {value: '${@index(offset: 1)}${.}'}};
  const page = open([
    create(
      [record('List', 'root', {children: template('/rows', 'row')}), record('Text', 'row', {text})],
      {rows: ['a', 'b'], x: 1},
    ),
  ]);
  // Draw the rows first, so that the writes move rows that exist.
  page.texts();
  page.send(write('/rows', ['c', 'a', 'b']), write('/x', null), write('/rows/1', null));
  assert.deepEqual(page.texts(), ['1c', '3b']);
  assert.deepEqual(page.data(), {rows: ['c', null, 'b']});
  assert.deepEqual(open(page.engine.snapshot()).texts(), ['1c', '3b']);
});

test('an action has literal objects, escaped keys and a user message', () => {
  const context = {file: {path: 'a.txt', '@@type': at('/v')}};
  const action = {event: {name: 'go', context, userMessage: at('/v')}};
  const button = labelledButton('Go', undefined, {action});
  const {agent, sent} = recordingAgent();
  const page = open([create(column(button), {v: 'Yes'})], {}, {agent});
  page.press('Go');
  assert.deepEqual(sent[0].action.context, {file: {path: 'a.txt', '@type': 'Yes'}});
  assert.equal(sent[0].action.userMessage, 'Yes');
  assert.equal(isValidReply(sent[0]), true);
});

test('only a result of severity error holds an action back', () => {
  const page = open([
    create(
      column(field({checks: [{condition: at('/result')}]}), labelledButton('Go', {v: at('/v')})),
      {result: {valid: false, message: 'Late', severity: 'warning'}},
    ),
  ]);
  page.press('Go');
  assert.deepEqual(page.find('field').failures, [{message: 'Late', isError: false}]);
  assert.equal(page.actions.length, 1);
  page.send(write('/result/severity', null));
  page.press('Go');
  assert.equal(page.actions.length, 1);
});

test('each record and call uses the catalog that it names', () => {
  const menu = [
    record('Menu', 'menu', {'@catalogId': 'shop', children: ['item']}),
    record('Item', 'item', {catalogId: 'shop', text: call('echo', 'Tea')}),
  ];
  assert.deepEqual(open([create(column(menu))]).texts(), ['Tea']);
});

const faultPaths = (sent) => pathsOf(open([sent]).errors);

test("a call does not take its record's catalog", () => {
  const item = record('Item', 'x', {'@catalogId': 'shop', text: {'@call': 'echo'}});
  assert.deepEqual(faultPaths(create([item])), ['/components/0/text/@call']);
});

test('a record must name a catalog if its surface names none', () => {
  const sent = create([record('Divider', 'root')], {}, {catalogId: undefined});
  assert.deepEqual(faultPaths(sent), ['/components/0/component']);
});

test('a surface cannot use the catalog of an older version', () => {
  const sent = create(undefined, {}, {catalogId: headlessCatalogs[0].id});
  assert.deepEqual(faultPaths(sent), ['/catalogId']);
});

test('a record cannot call a function that is only for the agent', () => {
  const text = record('Text', 'root', {text: call('crash', 1)});
  assert.deepEqual(faultPaths(create([text])), ['/components/0/text']);
});

test('allowedParents and allowedChildren hold across messages', () => {
  const reports = [];
  const update = (...components) => message('updateComponents', {surfaceId: 'main', components});
  open(
    [
      create([record('Menu', 'root', {children: ['a']})], {}, {catalogId: 'shop'}),
      update(record('Divider', 'a', {'@catalogId': BASIC})),
      update(record('Item', 'root')),
      update(record('Item', 'a')),
    ],
    {},
    {agent: {report: (reply) => reports.push(reply)}},
  );
  const codes = reports.map(({error}) => error.code);
  assert.deepEqual(codes, ['UNALLOWED_CHILD', 'UNALLOWED_PARENT']);
  for (const reply of reports) assert.ok(isValidReply(reply));
});

test('the agent may call only what allows it, and reads no draft', async () => {
  const page = open([create(column(field()), {v: 'old'})]);
  page.type('field', 'draft');
  const calls = [
    call('echo', at('/v')),
    call('crash', 1),
    call('stock', 1),
    call('nope', 1),
    call('echo', {'@call': 'email', catalogId: BASIC, args: {value: 'a'}}),
  ];
  page.send(
    calls.map((callFunction, index) =>
      message('callRendererFunction', {
        surfaceId: 'main',
        functionCallId: `${index}`,
        callFunction,
      }),
    ),
  );
  await drainMicrotasks();
  const responses = page.sent
    .map((reply) => reply.rendererFunctionResponse)
    .sort((a, b) => a.functionCallId - b.functionCallId);
  assert.equal(responses.length, calls.length);
  const [echoed, crashed, ...refused] = responses;
  assert.equal(echoed.value, 'old');
  assert.equal(crashed.error.code, 'EXECUTION_ERROR');
  for (const {error} of refused) assert.equal(error.code, 'INVALID_FUNCTION_CALL');
  assert.ok(page.sent.every((reply) => isValidReply(reply)));
});

test('a function with no implementation goes to the agent, once for identical calls', async () => {
  const page = open([
    create(
      column(
        record('Text', 'a', {text: call('stock', at('/v'))}),
        record('Text', 'b', {text: call('echo', call('stock', 'tea'))}),
      ),
      {v: 'tea'},
    ),
  ]);
  assert.deepEqual(page.texts(), ['', '']);
  await drainMicrotasks();
  assert.deepEqual(
    page.sent.map((sent) => sent.callAgentFunction.callFunction),
    [call('stock', 'tea')],
  );
  assert.equal(isValidReply(page.sent[0]), true);
  page.send(answer(page.sent[0], {value: 4}));
  assert.deepEqual(page.texts(), ['4', '4']);
  assert.deepEqual(page.errors, []);
});

test('a call that gets no answer ends after 30 seconds', (t) => {
  t.mock.timers.enable({apis: ['setTimeout']});
  const page = open([create([record('Text', 'root', {text: call('stock', 1)})])]);
  // Drawing makes the call.
  page.texts();
  t.mock.timers.tick(30_000);
  assert.match(page.errors[0].message, /"stock" failed: no answer/);
});

/** A field whose check asks the agent about its value, and a button that asks the same. */
/** The test's clock is mocked, or a call that it leaves open would keep Node waiting. */
function openStockForm(t, options) {
  t.mock.timers.enable({apis: ['setTimeout']});
  const stock = call('stock', at('/v'));
  const checks = [{condition: stock, message: 'None left'}];
  const records = column(field({checks}), labelledButton('Go', {left: stock}));
  return open([create(records, {v: ''})], options);
}

/** The argument of each call that has gone to the agent. */
async function askedAbout(page) {
  await drainMicrotasks();
  return page.sent.map((sent) => sent.callAgentFunction.callFunction.args.of);
}

test('typing alone sends nothing typed to a function of the agent', async (t) => {
  const page = openStockForm(t, {allowTypedCalls: false});
  page.type('field', 'tea');
  assert.deepEqual(await askedAbout(page), ['']);
});

test('the host can let typed text go to a function of the agent', async (t) => {
  const page = openStockForm(t, {allowTypedCalls: true});
  page.type('field', 'tea');
  assert.deepEqual(await askedAbout(page), ['', 'tea']);
});

for (const allowTypedCalls of [false, true]) {
  test(`an action asks about typed text and waits (allowTypedCalls: ${allowTypedCalls})`, async (t) => {
    const page = openStockForm(t, {allowTypedCalls});
    page.type('field', 'tea');
    await drainMicrotasks();
    page.press('Go');
    const asked = await askedAbout(page);
    assert.equal(asked.at(-1), 'tea');
    assert.deepEqual(page.actions, []);

    page.send(page.sent.map((sent) => answer(sent, {value: true})));
    await drainMicrotasks();
    const contexts = page.actions.map(({context}) => context);
    assert.deepEqual(contexts, [{left: true}]);
  });
}

/** One agent sends a surface in v0.9, a surface in 1.0 and two faulty messages. */
function openBothVersions() {
  const {agent, sent} = recordingAgent();
  const older = surfaceOf([labelledButton('Go')], {}, {sendDataModel: true});
  const messages = [
    ...older.map((each) => ({...each, version: 'v0.9'})),
    create(undefined, {}, {surfaceId: 'new', sendDataModel: true}),
    'not JSON',
    {},
  ];
  return {page: open(messages, {}, {agent}), agent, sent};
}

function assertPublished(version, schemaName, value) {
  const isValid = publishedValidator(version, schemaName);
  assert.ok(isValid(value), `${JSON.stringify(value)} is not a ${schemaName} of ${version}`);
}

test('replies for a v0.9 surface, or for no surface, are in v0.9', () => {
  const {page, sent} = openBothVersions();
  page.press('Go');
  assert.equal(sent.length, 3);
  for (const reply of sent) assertPublished('v0.9', 'client_to_server', reply);
});

test('capabilities validate against the schemas of their versions', () => {
  const {engine} = openBothVersions().page;
  assertPublished('v0.9', 'client_capabilities', engine.capabilities().a2uiClientCapabilities);
  const current = engine.capabilities('1.0').a2uiRendererCapabilities;
  assertPublished('1.0', 'renderer_capabilities', current);
  assert.deepEqual(current['1.0'].supportedCatalogIds, [BASIC, 'shop']);
});

test('data models validate against the schemas of their versions', () => {
  const {page, agent} = openBothVersions();
  const models = dataModelsOf(page.engine.core, agent);
  assertPublished('v0.9', 'client_data_model', models.a2uiClientDataModel);
  assertPublished('1.0', 'renderer_data_model', models.a2uiRendererDataModel);
});
