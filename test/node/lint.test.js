import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {describe, it} from 'node:test';
import {readModelOutput, validateMessages} from '../../src/entries/agent.ts';
import {KEYS} from '../../src/protocol/v1-0/syntax.ts';
import {filter, logicSurface, set} from '../support/logic.js';
import {
  bind,
  createSurface,
  event,
  invoke,
  labelledButton,
  record,
  setComponents,
  template,
} from '../support/messages.js';

const text = (id, path, props) => record('Text', id, {text: bind(path), ...props});
const field = (path) => record('TextField', 'field', {label: 'Field', value: bind(path)});
const list = (path, ...fields) => [
  record('List', 'list', {children: template(path, 'row')}),
  record('Row', 'row', {children: fields.map((_, index) => `cell${index}`)}),
  ...fields.map((each, index) => text(`cell${index}`, each)),
];
const table = (rows, keys, props) =>
  record('DataTable', 'table', {rows, columns: keys.map((key) => ({key})), ...props});
const search = labelledButton('Search');
const orders = [
  {id: 1, item: 'Lamp', total: 5},
  {id: 2, item: 'Dock', total: 7, note: 'Gift'},
];

const findingsOf = (messages, options) =>
  validateMessages(messages, options).map(
    ({severity, path, message}) =>
      `${severity} ${path.replace(/^\/components\/\d+/, '')}: ${message}`,
  );

describe('a path that leads nowhere', () => {
  const cases = {
    'a list': [
      list('/order', 'item'),
      {orders},
      '/children/path: Nothing is at "/order"; did you mean "/orders"?',
    ],
    'the rows of a table, once for all its columns': [
      [table(bind('/order'), ['item', 'total']), search],
      {orders},
      '/rows: Nothing is at "/order"; did you mean "/orders"?',
    ],
    'a list with another name': [
      [list('/results', 'item'), search],
      {orders},
      '/children/path: Nothing is at "/results"; did you mean "/orders"?',
    ],
    'a list one level down': [
      [list('/orders', 'item'), search],
      {data: {orders}},
      '/children/path: Nothing is at "/orders"; did you mean "/data/orders"?',
    ],
    'a list whose only action is in its rows': [
      [table(bind('/orders'), ['item'], {rowActions: [{label: 'Open', action: event('open')}]})],
      {},
      '/rows: Nothing is at "/orders".',
    ],
    'a key too many': [
      [text('a', '/data/title'), search],
      {title: 'Hi'},
      '/text: Nothing is at "/data"; did you mean "/title"?',
    ],
    'a key on the way': [
      [text('a', '/usr/name'), text('b', '/user/town'), search],
      {user: {name: 'Ada', town: 'Ely'}},
      '/text: Nothing is at "/usr"; did you mean "/user/name"?',
    ],
    'a binding with no data at all': [
      [text('a', '/title')],
      undefined,
      '/text: Nothing is at "/title".',
    ],
    'a path in a string': [
      [record('Text', 'a', {text: invoke('formatString', {value: 'Hi ${/nmae}'})})],
      {name: 'Ada'},
      '/text: Nothing is at "/nmae"; did you mean "/name"?',
    ],
    'a field of a row': [
      list('/orders', 'totl'),
      {orders},
      '/text: No item of "/orders" has "totl"; did you mean "total"?',
    ],
    'a field with another name': [
      [list('/rows', 'title'), search],
      {rows: [{id: 1, name: 'Lamp'}]},
      '/text: No item of "/rows" has "title"; use "id", "name".',
    ],
    'a field that is at the top': [
      list('/orders', 'currency'),
      {orders, currency: 'EUR'},
      '/text: No item of "/orders" has "currency"; did you mean "/currency"?',
    ],
    'a column': [
      [table(bind('/orders'), ['totl']), search],
      {orders},
      '/columns: No item of "/orders" has "totl"; did you mean "total"?',
    ],
    'a column of rows that are written out': [
      [table(orders, ['totl'])],
      {},
      '/columns: No row has "totl"; did you mean "total"?',
    ],
    'rows that are an object': [
      [table(bind('/page'), ['item'])],
      {page: {orders}},
      '/rows: "/page" is not a list; use "orders".',
    ],
    'a context': [
      [text('a', '/id'), labelledButton('Pay', {who: bind('/customer')})],
      {id: 1},
      '/action/event/context/who: Nothing is at "/customer"; use "id".',
    ],
    'a context beside the input that it means': [
      [
        field('/form/name'),
        labelledButton('Send', {a: bind('/form/name'), b: bind('/form/nmae')}),
        search,
      ],
      undefined,
      '/action/event/context/b: "/form" has no "nmae"; did you mean "/form/name"?',
    ],
    'a condition': [
      [record('Text', 'a', {text: 'Hi', visible: bind('/isOpne')})],
      {isOpen: true},
      '/visible: Nothing is at "/isOpne"; did you mean "/isOpen"?',
    ],
    'keys with dots between them': [
      [text('a', 'user.name'), search],
      {user: {name: 'Ada'}},
      '/text: Nothing is at "/user.name"; only "/" separates keys, as in "/user/name".',
    ],
    'an index in brackets': [
      [text('a', '/shop/orders[1].item')],
      {shop: {orders}},
      '/text: "/shop" has no "orders[1].item"; only "/" separates keys, as in "/shop/orders/1/item".',
    ],
    'dots in a row': [
      list('/rows', 'buyer.name'),
      {rows: [{buyer: {name: 'Ada'}}]},
      '/text: No item of "/rows" has "buyer.name"; only "/" separates keys, as in "buyer/name".',
    ],
    'a list that was sent as a string': [
      [table(bind('/orders'), ['item']), search],
      {orders: JSON.stringify(orders)},
      '/rows: "/orders" is not a list; the data is JSON inside a string, so send the value itself.',
    ],
    'a slash too many in a filter': [
      [table(filter(bind('/orders'), bind('/note')), ['item'])],
      {orders},
      `/rows: "/note" reads the top of the data, which has nothing there; inside a template, write "note" for the item's own.`,
    ],
  };
  for (const [name, [records, data, expected]] of Object.entries(cases)) {
    it(`is a warning for ${name}`, () => {
      assert.deepEqual(findingsOf(logicSurface(records, data)), [`warning ${expected}`]);
    });
  }

  it('is found in v0.8 and 1.0', () => {
    const surfaceId = 'main';
    const old = [
      {
        surfaceUpdate: {
          surfaceId,
          components: [{id: 'a', component: {Text: {text: bind('/nmae')}}}],
        },
      },
      {dataModelUpdate: {surfaceId, contents: [{key: 'name', valueString: 'Ada'}]}},
      {beginRendering: {surfaceId, root: 'a'}},
    ];
    const catalogId = 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json';
    const components = [record('Text', 'root', {text: {[KEYS.path]: '/nmae'}})];
    const next = {
      version: KEYS.version,
      createSurface: {surfaceId, catalogId, components, dataModel: {name: 'Ada'}},
    };
    for (const messages of [old, next]) {
      assert.match(findingsOf(messages).join('\n'), /^warning .*did you mean "\/name"\?$/);
    }
  });

  it('is no fault of an answer, and none of messages that continue a surface', () => {
    const messages = logicSurface(list('/order', 'item'), {orders});
    assert.deepEqual(readModelOutput('<a2ui>root = Text($/title)</a2ui>').errors, []);
    assert.deepEqual(findingsOf(messages, {partial: true}), []);
  });
});

describe('a sound surface has no warning', () => {
  const many = Array.from({length: 5000}, (_, id) => (id === 1234 ? {id, note: 'Rare'} : {id}));
  const cases = {
    'an input with no data yet': [
      [field('/form/name'), text('a', '/form/name'), labelledButton('Send', {form: bind('/form')})],
    ],
    'a path that a "set" writes': [
      [
        labelledButton('Pick', undefined, {action: set('/picked', {name: 'Ada'})}),
        text('a', '/picked/name'),
      ],
    ],
    'a result that an action brings': [[search, text('a', '/status'), list('/results', 'name')]],
    'a table that an action fills': [[search, table(bind('/results'), ['name'])]],
    'one order, to be picked from the orders': [
      [search, list('/orders', 'item'), text('a', '/order/item'), text('b', '/order')],
      {orders},
    ],
    'a total to come, beside a subtotal': [
      [search, text('a', '/subtotal'), text('b', '/total')],
      {subtotal: 5},
    ],
    'a second line to come': [[search, text('a', '/line'), text('b', '/line2')], {line: 'One'}],
    'a key with a dot in it': [[text('a', '/example.com')], {'example.com': 'Up', example: {}}],
    'an empty list': [[list('/orders', 'item'), table(bind('/orders'), ['item'])], {orders: []}],
    'null and empty stand-ins': [
      [text('a', '/user/name'), text('b', '/car/make'), list('/rows', 'a')],
      {user: null, car: {}, rows: null},
    ],
    'a hidden part': [[text('a', '/error/message', {visible: bind('/hasFailed')})]],
    'a field that one row in thousands has': [
      [table(bind('/many'), ['note']), list('/many', 'note')],
      {many},
    ],
    'a template over a map': [list('/byId', 'item'), {byId: {a: orders[0], b: orders[1]}}],
    'rows that are lists': [[table(bind('/rows'), ['item', 'total'])], {rows: [['Lamp', 5]]}],
    'the sort and the selection of a table': [
      [table(bind('/orders'), ['item'], {sortBy: bind('/sort')})],
      {orders},
    ],
  };
  for (const [name, [records, data]] of Object.entries(cases)) {
    it(`with ${name}`, () => assert.deepEqual(findingsOf(logicSurface(records, data)), []));
  }

  it('with what was entered in an earlier step', () => {
    const sent = logicSurface([field('/name'), labelledButton('Next', {name: bind('/name')})]);
    const step = [
      record('Column', 'root', {children: ['Send']}),
      ...labelledButton('Send', {name: bind('/name')}),
    ];
    assert.deepEqual(findingsOf(setComponents(step), {sent}), []);
  });

  it('among the examples of the playground', () => {
    const folder = new URL('../../demo/examples/', import.meta.url);
    const names = readdirSync(folder).filter((name) => /(?<!faulty)\.jsonl?$/.test(name));
    assert.ok(names.length > 20);
    for (const name of names) {
      const findings = findingsOf(readFileSync(new URL(name, folder), 'utf8'));
      assert.deepEqual(
        findings.filter((each) => /Nothing is at|has no "|No (item|row)/.test(each)),
        [],
        name,
      );
    }
  });
});

describe('a missing root', () => {
  it('names the record at the top', () => {
    const records = [record('Card', 'top', {child: 'a'}), record('Text', 'a', {text: 'Hi'})];
    assert.match(
      findingsOf([createSurface(), setComponents(records)]).join(),
      /did you mean "top"\?/,
    );
  });

  it('names beginRendering in v0.8', () => {
    const components = [{id: 'root', component: {Text: {text: {literalString: 'Hi'}}}}];
    assert.match(
      findingsOf({surfaceUpdate: {surfaceId: 'main', components}}).join(),
      /no beginRendering/,
    );
  });
});
