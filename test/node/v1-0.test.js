import assert from 'node:assert/strict';
import {test} from 'node:test';
import {dataModelsOf} from '../../src/engine/metadata.ts';
import {setImmediate as settle} from 'node:timers/promises';
import {defineCatalog} from '../../src/catalog/define-catalog.ts';
import {headlessCatalogs} from '../../catalogs/headless.ts';
import {drawable, start} from '../support/engine.js';
import {event, labelledButton, record, surfaceOf, template} from '../support/messages.js';
import {publishedValidator} from '../support/published-schemas.js';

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
const column = (...children) => [
  record('Column', 'root', {children: children.map((child) => [child].flat()[0].id)}),
  ...children.flat(),
];
const field = (props) => record('TextField', 'field', {label: 'F', value: at('/v'), ...props});
const open = (messages, options, origin) => start(messages, {catalogs, ...options}, origin);
const isValidReply = publishedValidator('1.0', 'renderer_to_agent', {stock: declare('stock')});

test('createSurface with components and data is whole or not at all', () => {
  assert.deepEqual(open([create([record('Text', 'root', {text: at('/a')})], {a: 'A'})]).texts(), [
    'A',
  ]);
  const {engine, errors} = open([
    create([record('Text', 'root', {text: {path: '/a'}})], {a: 'A'}),
    create(undefined, undefined, {theme: {}}),
  ]);
  assert.deepEqual(
    [engine.surfaces.size, errors.map(({path}) => path)],
    [0, ['/components/0/text', '/theme']],
  );
});

test('null deletes, and @index follows a row that moves', () => {
  const text = {'@call': 'formatString', args: {value: '${@index(offset: 1)}${.}'}};
  const page = open([
    create(
      [record('List', 'root', {children: template('/rows', 'row')}), record('Text', 'row', {text})],
      {rows: ['a', 'b'], x: 1},
    ),
  ]);
  page.texts();
  page.send(write('/rows', ['c', 'a', 'b']), write('/x', null), write('/rows/1', null));
  assert.deepEqual([page.texts(), page.data()], [['1c', '3b'], {rows: ['c', null, 'b']}]);
  assert.deepEqual(open(page.engine.snapshot()).texts(), ['1c', '3b']);
});

test('an action has literal objects, escaped keys and a user message', () => {
  const action = {
    event: {
      ...event('go', {file: {path: 'a.txt', '@@type': at('/v')}}).event,
      userMessage: at('/v'),
    },
  };
  const sent = [];
  const page = open(
    [create(column(labelledButton('Go', undefined, {action})), {v: 'Yes'})],
    {},
    {agent: {send: async (reply) => void sent.push(reply)}},
  );
  page.press('Go');
  assert.deepEqual(
    [sent[0].action.context, sent[0].action.userMessage, isValidReply(sent[0])],
    [{file: {path: 'a.txt', '@type': 'Yes'}}, 'Yes', true],
  );
});

test('only a result of severity error holds an action back', () => {
  const page = open([
    create(
      column(field({checks: [{condition: at('/result')}]}), labelledButton('Go', {v: at('/v')})),
      {result: {valid: false, message: 'Late', severity: 'warning'}},
    ),
  ]);
  page.press('Go');
  assert.deepEqual(
    [page.find('field').failures, page.actions.length],
    [[{message: 'Late', isError: false}], 1],
  );
  page.send(write('/result/severity', null));
  page.press('Go');
  assert.equal(page.actions.length, 1);
});

test('each record and call uses the catalog that it names, and no other', () => {
  const menu = [
    record('Menu', 'menu', {'@catalogId': 'shop', children: ['item']}),
    record('Item', 'item', {catalogId: 'shop', text: call('echo', 'Tea')}),
  ];
  assert.deepEqual(open([create(column(menu))]).texts(), ['Tea']);
  const paths = (...messages) => open(messages).errors.map(({path}) => path);
  assert.deepEqual(
    paths(create([record('Item', 'x', {'@catalogId': 'shop', text: {'@call': 'echo'}})])),
    ['/components/0/text/@call'],
  );
  assert.deepEqual(paths(create([record('Divider', 'root')], {}, {catalogId: undefined})), [
    '/components/0/component',
  ]);
  assert.deepEqual(paths(create(undefined, {}, {catalogId: headlessCatalogs[0].id})), [
    '/catalogId',
  ]);
  assert.deepEqual(paths(create([record('Text', 'root', {text: call('crash', 1)})])), [
    '/components/0/text',
  ]);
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
  assert.deepEqual(
    reports.map((reply) => [reply.error.code, isValidReply(reply)]),
    [
      ['UNALLOWED_CHILD', true],
      ['UNALLOWED_PARENT', true],
    ],
  );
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
  await settle();
  const results = page.sent
    .map((reply) => reply.rendererFunctionResponse)
    .sort((a, b) => a.functionCallId - b.functionCallId);
  assert.deepEqual(
    results.map(({value, error}) => value ?? error.code),
    ['old', 'EXECUTION_ERROR', ...Array(3).fill('INVALID_FUNCTION_CALL')],
  );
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
  await settle();
  assert.deepEqual(
    [page.sent.map((sent) => sent.callAgentFunction.callFunction), isValidReply(page.sent[0])],
    [[call('stock', 'tea')], true],
  );
  page.send(answer(page.sent[0], {value: 4}));
  assert.deepEqual([page.texts(), page.errors], [['4', '4'], []]);
});

test('a call that gets no answer ends after 30 seconds', async (t) => {
  t.mock.timers.enable({apis: ['setTimeout']});
  const page = open([create([record('Text', 'root', {text: call('stock', 1)})])]);
  page.texts();
  t.mock.timers.tick(30_000);
  assert.match(page.errors[0].message, /"stock" failed: no answer/);
});

test('what was typed goes to a function of the agent only with an action, unless the host allows it', async () => {
  for (const allowTypedCalls of [false, true]) {
    const checks = [{condition: call('stock', at('/v')), message: 'None left'}];
    const page = open(
      [
        create(column(field({checks}), labelledButton('Go', {left: call('stock', at('/v'))})), {
          v: '',
        }),
      ],
      {allowTypedCalls},
    );
    const asked = async () =>
      settle().then(() => page.sent.map((sent) => sent.callAgentFunction.callFunction.args.of));
    page.type('field', 'tea');
    assert.deepEqual(await asked(), allowTypedCalls ? ['', 'tea'] : ['']);
    page.press('Go');
    assert.deepEqual([(await asked()).at(-1), page.actions], ['tea', []]);
    page.send(page.sent.map((sent) => answer(sent, {value: true})));
    await settle();
    assert.deepEqual(
      page.actions.map(({context}) => context),
      [{left: true}],
    );
  }
});

test('metadata and replies validate against the schemas of their versions', () => {
  const sent = [];
  const agent = {send: async (reply) => void sent.push(reply), report: (reply) => sent.push(reply)};
  const messages = [
    ...surfaceOf([labelledButton('Go')], {}, {sendDataModel: true}),
    create(undefined, {}, {surfaceId: 'new', sendDataModel: true}),
    'not JSON',
    {},
  ];
  const page = open(
    messages.map((each) => (each.version === 'v0.9.1' ? {...each, version: 'v0.9'} : each)),
    {},
    {agent},
  );
  page.press('Go');
  const [old, current] = [page.engine.capabilities(), page.engine.capabilities('1.0')];
  const models = dataModelsOf(page.engine.core, agent);
  assert.deepEqual(
    [
      ...sent.map((reply) => publishedValidator('v0.9', 'client_to_server')(reply)),
      publishedValidator('v0.9', 'client_capabilities')(old.a2uiClientCapabilities),
      publishedValidator('v0.9', 'client_data_model')(models.a2uiClientDataModel),
      publishedValidator('1.0', 'renderer_capabilities')(current.a2uiRendererCapabilities),
      publishedValidator('1.0', 'renderer_data_model')(models.a2uiRendererDataModel),
    ],
    Array(7).fill(true),
  );
  assert.deepEqual(current.a2uiRendererCapabilities['1.0'].supportedCatalogIds, [BASIC, 'shop']);
});
