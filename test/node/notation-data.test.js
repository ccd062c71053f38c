import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {defineCatalog} from '../../src/entries/agent.ts';
import {block, compile, extended, faultsOf, read, Session} from '../support/notation.js';

const orders = [
  {id: 'a', item: '**Lamp**', total: 19, state: 'open', card: '4111', lines: [{n: 1, cost: 5}]},
  {id: 'b', item: '${/secret}', total: 32, state: 'done', card: '4242', lines: []},
];
const shop = {name: 'Corner', owner: {mail: 'o@example.com', salary: 9}, orders};
const data = {orders, shop, unused: {secret: 1}};
const sentFor = (source) => compile(source, {data}).data;
const fieldsFor = (source) => Object.keys(sentFor(source).orders[0]).join();

describe('a result', () => {
  it('reaches the client only as far as it is read', () => {
    assert.deepEqual(sentFor('root = ["${$/shop/name}", $/shop/owner/mail, $/orders/1/item]'), {
      shop: {name: 'Corner', owner: {mail: 'o@example.com'}},
      orders: [null, {id: 'b', item: '${/secret}'}],
    });
  });

  it('is cut down to the fields that are read of each item, and its id', () => {
    for (const [source, fields] of [
      ['root = List(_template($/orders, $item))', 'id,item'],
      ['root = "${count($/orders)}"', 'id'],
      [`root = "\${sum($/orders, $total, $state == 'open')}"`, 'id,total,state'],
      ['root = List(_template(sort($/orders, $total), $item))', 'id,item,total'],
      ['root = DataTable($/orders, ["item"], sortBy="total")', 'id,item,total'],
      ['root = DataTable($/orders, $/c)\n$/c = ["item", {key: "state"}]', 'id,item,state'],
      ['root = DataTable($/orders, ["item"], _, {Pay: Event("p", {t: $total})})', 'id,item,total'],
      ['root = Chart("bar", $/orders, _, "state", "total")', 'id,total,state'],
      ['root = Select("Order", $/pick, $/orders)', 'id'],
      ['root = Select("Order", $/pick, map($/orders, [$id, $item]))', 'id,item'],
      ['root = DataTable($/orders)', 'id,item,total,state,card,lines'],
    ]) {
      assert.equal(fieldsFor(source), fields, source);
    }
    const nested = sentFor('root = _template($/orders, [_template($lines, $n)])');
    assert.deepEqual(nested.orders[0], {id: 'a', lines: [{n: 1}]});
  });

  it('goes whole to a component of which nothing is known', () => {
    const Plot = {properties: {of: {$ref: 'common_types.json#/$defs/DynamicValue'}}};
    const schema = {catalogId: 'own', components: {Plot}};
    const catalog = defineCatalog({schema, extends: extended});
    const {messages} = read('root = Plot($/shop/owner)', {catalog, data});
    assert.deepEqual(messages[1].updateDataModel.value, {shop: {owner: shop.owner}});
  });

  it('shows no more of itself while the answer streams, and comes before what reads it', () => {
    const text =
      block(`root = [DataTable($/orders, rowActions={Open: Event("open")}, columns=["item"]),
      DataTable($/orders, $/columns), DataTable($/orders, late)]\n$/columns = ["total"]\nlate = ["state"]`);
    const session = new Session({data});
    for (const character of text) {
      const {list, data: shown} = session.push(character).shown;
      if (list.some(({rows}) => rows)) assert.ok(shown.orders);
    }
    assert.doesNotMatch(JSON.stringify(session.end().finish().batches), /4111/);
  });

  it('is never Markdown, nor a template', () => {
    const textsOf = (source) => compile(source, {data}).list.flatMap(({text}) => text ?? []);
    const verbatim = (value) => ({call: 'formatString', args: {value}});
    assert.deepEqual(
      textsOf(`root = [$/shop/name, _template($/orders, $item), formatString($/orders/1/item),
        $/copy, $/own]\n$/copy = $/shop/name\n$/own = "**mine**"`),
      [
        verbatim('${/shop/name}'),
        verbatim('${/orders/1/item}'),
        verbatim('${/copy}'),
        {path: '/own'},
        verbatim('${item}'),
      ],
    );
    const [choice] = textsOf('root = Text($/shop/name || "*none*")');
    assert.deepEqual([choice.args.then, choice.args.else], [verbatim('${/shop/name}'), '*none*']);
  });

  it('cannot be written by the model, though an input may add a field', () => {
    for (const write of [
      '$/orders = []',
      '$/orders/0/total = 1',
      '$/orders/2 = {}',
      '$/ = {shop: 1}',
    ]) {
      assert.match(faultsOf(`root = $/shop/name\n${write}`, {data})[0], /^2: .* a tool's result/);
    }
    assert.equal(sentFor('root = [TextField("Note", $/shop/note), $/shop/note]').shop.note, '');
    assert.equal(
      fieldsFor('root = _template($/orders, [CheckBox($item, $again), $again])'),
      'id,item',
    );
    assert.equal(Object.hasOwn(shop, 'note'), false);
  });

  it('must have each path that is read, in some row', () => {
    for (const [source, fault] of [
      ['root = $/shop/nmae', /\$\/shop has no "nmae"; did you mean "name"\?/],
      ['root = $/order/0/item', /Nothing is at \$\/order; did you mean "orders"\?/],
      [
        'root = _template($/orders, $totl)',
        /No item of \$\/orders has "totl"; did you mean "total"/,
      ],
      ['root = _template($/shop, $name)', /\$\/shop is not a list; use "name", "owner", "orders"/],
      ['root = DataTable($/orders, ["status"])', /has "status"; did you mean "state"/],
      ['root = Chart("bar", $/orders, _, "day", ["total"])', /has "day"; use "id", "item"/],
      ['root = Select("s", $/s, $/orders/0/lines)', /has "value"; use "n", "cost". For options/],
      ['root = DataTable([{a: 1}], ["b"])', /No row has "b"; use "a"/],
    ]) {
      assert.match(faultsOf(source, {data})[0] ?? '', fault);
    }
    const sparse = {none: [], some: [{}, {a: 1}], empty: null};
    const source = 'root = [_template($/none, $a), _template($/some, $a), $/empty/a]';
    assert.deepEqual(faultsOf(source, {data: sparse}), []);
  });

  it('may have a dot in its name', () => {
    const {data: sent} = compile('root = $/crm.search/n', {data: {'crm.search': {n: 1, m: 2}}});
    assert.deepEqual(sent, {crm: {search: {n: 1}}});
  });

  it('may arrive while the answer streams, and need not be JSON yet', () => {
    const late = {};
    const session = new Session({data: late}).push('Looking. ');
    late['get-time'] = {at: new Date(0), big: 2n ** 64n};
    session.push(block('root = [$/get-time/at, $/get-time/big]')).end().finish();
    assert.deepEqual(session.shown.data['get-time'], {
      at: '1970-01-01T00:00:00.000Z',
      big: '18446744073709551616',
    });
  });
});

it('sends a total with the entries that it is made of', () => {
  const {records} = compile(`root = [NumberField("Seats", $/seats), TextField("Note", $/note), pay]
    pay = Button("Pay", Event("pay", {total: $/seats * 18}))`);
  assert.deepEqual(Object.keys(records.pay.action.event.context), ['total', 'seats']);
});

it('gives a Slider no value that the person has not chosen', () => {
  assert.deepEqual(compile('root = Slider("Score", $/score, 0, 10)').data ?? {}, {});
});
