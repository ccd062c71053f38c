import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {Evaluator} from '../../src/engine/expressions/evaluator.ts';
import {defineCatalog} from '../../src/entries/agent.ts';
import {isTruthy} from '../../src/util/coerce.ts';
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
      orders: [null, {item: '${/secret}'}],
    });
  });

  it('is cut down to the fields that are read of each item, and its id', () => {
    for (const [source, fields] of [
      ['root = List(_template($/orders, $item))', 'id,item'],
      ['root = "${count($/orders)}"', ''],
      [`root = "\${sum($/orders, $total, $state == 'open')}"`, 'total,state'],
      ['root = List(_template(sort($/orders, $total), $item))', 'id,item,total'],
      ['root = DataTable($/orders, ["item"], sortBy="total")', 'id,item,total'],
      ['root = DataTable($/orders, $/c)\n$/c = ["item", {key: "state"}]', 'id,item,state'],
      ['root = DataTable($/orders, ["item"], _, {Pay: Event("p", {t: $total})})', 'id,item,total'],
      ['root = Chart("bar", $/orders, _, "state", "total")', 'id,total,state'],
      ['root = Select("Order", $/pick, $/orders)', 'id'],
      ['root = Select("Order", $/pick, map($/orders, [$id, $item]))', 'id,item'],
      ['root = _template($/orders, Button($item, Event("pick", {order: $})))', 'id,item'],
      [
        'root = [_template($/orders, Button($item, set($/pick, $))), $/pick/total]',
        'id,item,total',
      ],
      ['root = DataTable($/orders)', 'id,item,total,state,card,lines'],
    ]) {
      assert.equal(fieldsFor(source), fields, source);
    }
    const nested = sentFor('root = _template($/orders, [_template($lines, $n)])');
    assert.deepEqual(nested.orders[0], {id: 'a', lines: [{n: 1}]});
  });

  it('sends no more than decides a test, a count or a comparison', () => {
    const user = {name: 'Ada', token: 'SECRET', score: 4711, mails: ['SECRET', 'SECRET', 'SECRET']};
    const rows = [
      {id: 'SECRET', name: 'Ritz', note: 'SECRET'},
      {name: 'Ibis', note: ''},
    ];
    const results = {user, rows, none: [], nobody: null, verdict: {valid: false, why: 'SECRET'}};
    for (const [condition, holds] of [
      ['$/user', true],
      ['!$/user', false],
      ['$/user/token && $/user/score && $/rows', true],
      ['$/none || $/nobody || $/verdict', false],
      ['$/user/token ? $/rows : $/user', true],
      ['$/user != null && $/user/token != "" && $/user/mails != ""', true],
      ['$/user == "Ada" || $/rows > 1 || $/user == $/user/name', false],
      ['required($/user/token)', true],
      ['count($/user/mails) == 3 && count($/rows, $note) == 1', true],
      ['filter($/rows, $name == "Ritz")', true],
      ['filter($/rows, $name == "Savoy")', false],
      ['contains($/rows, $/user/name)', false],
      ['contains(map($/rows, $name), "Ibis")', true],
    ]) {
      const source = `root = [Text("a", visible=${condition}), (${condition}) ? "yes" : "no",
        Button("Go", Event("go"), disabled=${condition}, checks=[?check(${condition}, "No")])]`;
      const session = new Session({data: results}).push(block(source), 1).end().finish();
      assert.deepEqual(session.reader.faults, [], condition);
      assert.doesNotMatch(JSON.stringify(session.batches), /SECRET|4711/, condition);
      const [surface] = session.client.core.surfaces.values();
      const {visible} = surface.records.get('root_children_1');
      const root = surface.data.value;
      const verdict = new Evaluator(surface, {locale: 'en', root}).attempt(visible, {item: root});
      assert.equal(isTruthy(verdict), holds, condition);
    }
  });

  it('goes as it is where it is entered, searched, or compared with an object', () => {
    assert.equal(sentFor('root = CheckBox("a", $/shop/name)').shop.name, 'Corner');
    assert.deepEqual(sentFor('root = Text("a", visible=contains($/shop/owner, "o@"))').shop, {
      owner: shop.owner,
    });
    const compared = sentFor('root = Text("a", visible=$/orders/0 == $/orders/1)');
    assert.deepEqual(compared.orders, orders);
  });

  it('sends a chart the fields that it draws, and no others on the way', () => {
    const flights = ['ANA', 'KLM', 'KLM'].map((airline, index) => ({
      id: index,
      airline,
      day: `2027-03-0${index + 1}`,
      margin: 'SECRET',
      price: 400 + index,
      stops: index % 2,
      supplier: {key: 'SECRET'},
    }));
    for (const [rest, fields] of [
      ['"Prices"', 'id,day,price,stops'],
      ['"Prices", "airline"', 'id,airline,price,stops'],
      ['"Prices", series=["price"]', 'id,day,price'],
      ['"Prices", "airline", ["price"]', 'id,airline,price'],
    ]) {
      const text = block(`root = Chart("bar", $/flights, ${rest})`);
      const session = new Session({data: {flights}}).push(text, 1).end().finish();
      assert.equal(Object.keys(session.shown.data.flights[0]).join(), fields);
      const sent = JSON.stringify(session.batches);
      assert.doesNotMatch(sent, /SECRET/);
      assert.equal(sent.includes('stops'), fields.includes('stops'), rest);
    }
  });

  it('is cut down in options, in rows that are lists, and at each level of a tree', () => {
    const results = {
      people: [{id: 1, name: 'Ada', title: 'SECRET'}],
      cells: [['a', 'b', 'SECRET']],
      tree: [{name: 'a', parts: [{name: 'b', x: 'SECRET', parts: [{name: 'c', x: 'SECRET'}]}]}],
    };
    for (const [source, name, sent] of [
      ['root = Select("Who", $/who, $/people)', 'people', [{id: 1, name: 'Ada'}]],
      ['root = Select("Which", $/which, $/cells)', 'cells', [['a', 'b']]],
      ['root = DataTable($/cells, ["one", "two"])', 'cells', [['a', 'b']]],
      [
        'root = _template($/tree, part)\npart = [$name, _template($parts, part)]',
        'tree',
        [{name: 'a', parts: [{name: 'b', parts: [{name: 'c'}]}]}],
      ],
    ]) {
      assert.deepEqual(compile(source, {data: results}).data[name], sent, source);
    }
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
