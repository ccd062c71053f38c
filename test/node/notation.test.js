import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {headlessCatalogs} from '../../catalogs/headless.ts';
import {defineCatalog, readModelOutput} from '../../src/entries/agent.ts';
import {basic, block, compile, rootOf, Session} from '../support/notation.js';

const path = (text) => ({path: text});
const call = (name, args) => ({call: name, args});
const template = (value) => call('formatString', {value});
const truthy = (text) => call('truthy', {value: path(text)});
const textOf = (expression, options) => rootOf(`root = Text(${expression})`, options).text;
const valueOf = (expression) => rootOf(`root = StatCard("n", ${expression})`).value;
const find = ({list}, component) => list.find((record) => record.component === component);
const contextOf = (surface) => find(surface, 'Button').action.event.context;

describe('Express', () => {
  it('fills props in the order of the catalog, and names an inline child after its parent', () => {
    const source = 'root = Card(Button(label, _, Event("go")))\nlabel = Text("Go", variant="body")';
    assert.deepEqual(compile(source, {catalog: basic}).list, [
      {id: 'root', component: 'Card', child: 'root_child'},
      {id: 'root_child', component: 'Button', child: 'label', action: {event: {name: 'go'}}},
      {id: 'label', component: 'Text', text: 'Go', variant: 'body'},
    ]);
  });

  it('skips comments and semicolons, and reads every kind of string and number', () => {
    const {data, repairs} = compile(String.raw`# one
      root = Text("x"); $/a = ["a\n\"\u00e9", r"\d\n", """two
lines "here" """, "</a2ui>"] // two
      /* </a2ui> */ -- three
      $/größe = [.5, -2, 1e2, +3, 12345678901234567891, true, null,]`);
    assert.deepEqual(data, {
      a: ['a\n"é', '\\d\\n', 'two\nlines "here" ', '</a2ui>'],
      größe: [0.5, -2, 100, 3, '12345678901234567891', true, null],
    });
    assert.deepEqual(repairs, []);
  });

  it('takes checks in any place, each with the value of its input', () => {
    const source = 'root = TextField("Zip", $/zip, [?required, ?length(5, "Five")], "number")';
    const {checks, variant} = rootOf(source, {catalog: basic});
    assert.equal(variant, 'number');
    assert.deepEqual(checks, [
      {condition: call('required', {value: path('/zip')}), message: ''},
      {condition: call('length', {value: path('/zip'), min: 5}), message: 'Five'},
    ]);
  });

  it('writes 1.0 for its catalog, or when asked', () => {
    const source = 'root = List(_template($/rows, TextField("${@index(1)}", $name, ?required)))';
    for (const options of [{catalog: headlessCatalogs[1]}, {catalog: basic, version: '1.0'}]) {
      const {messages, list} = compile(source, options);
      assert.equal(messages[0].version, '1.0');
      assert.deepEqual(list[1].value, {'@path': 'name'});
      assert.equal(list[1]['@checks'][0].condition['@call'], 'required');
    }
  });

  it('goes by the document of any catalog', () => {
    const common = (type) => ({$ref: `common_types.json#/$defs/${type}`});
    const link = {
      properties: {words: {type: 'string'}, go: common('Action')},
      required: ['words', 'go'],
    };
    const Menu = {properties: {links: {type: 'array', items: link}}, required: ['links']};
    const catalog = defineCatalog({schema: {catalogId: 'own', components: {Menu}}, extends: basic});
    const source = block('root = Menu({"Home": Event("home")})');
    const [, {updateComponents}] = readModelOutput(source, {catalog}).parts[0].messages;
    assert.deepEqual(updateComponents.components[0].links, [
      {words: 'Home', go: {event: {name: 'home'}}},
    ]);
  });
});

describe('expressions', () => {
  it('binds operators as JavaScript does', () => {
    assert.deepEqual(
      valueOf('1 + $/a * 2 > 3 ? 4 : -5'),
      call('if', {
        condition: call('greaterThan', {
          a: call('add', {a: 1, b: call('multiply', {a: path('/a'), b: 2})}),
          b: 3,
        }),
        then: 4,
        else: -5,
      }),
    );
  });

  it('tells the keys of a path from division and subtraction', () => {
    const [a, b] = ['/a', '/b'].map(path);
    for (const [source, expected] of [
      ['$/a / $/b', call('divide', {a, b})],
      ['$/a/$/b', call('divide', {a, b})],
      ['$/a-$/b', call('subtract', {a, b})],
      ['$/a - 1', call('subtract', {a, b: 1})],
      ['$/a-1', call('subtract', {a, b: 1})],
      ['$/get-orders/0/prix_é', path('/get-orders/0/prix_é')],
      ['$/by/2026-11/n', path('/by/2026-11/n')],
      ['$/a["first name"][0]/b', path('/a/first name/0/b')],
      ['$/a.b', path('/a/b')],
    ]) {
      assert.deepEqual(valueOf(source), expected, source);
    }
  });

  it('makes a template of ${...} in either spelling, and of + with a string', () => {
    for (const [source, expected] of [
      ['"${$/a} and ${/b} and ${c} and ${$d/e}"', '${/a} and ${/b} and ${c} and ${d/e}'],
      ['"${formatCurrency($/a, "EUR")}"', "${formatCurrency(value: ${/a}, currency: 'EUR')}"],
      ['formatString("${formatNumber(value: ${/a})}")', '${formatNumber(value: ${/a})}'],
      ['"Hi " + $/a + "!"', 'Hi ${/a}!'],
      ['"$${$/a} \\${kept}"', '$${/a} \\${kept}'],
      ['"C:\\\\" + $/a', "C:${'\\\\'}${/a}"],
      [
        `"\${$/a && $/b ? 'y' : 'n'}"`,
        "${if(condition: if(condition: truthy(value: ${/a}), then: truthy(value: ${/b}), else: false), then: 'y', else: 'n')}",
      ],
    ]) {
      assert.deepEqual(textOf(source), template(expected), source);
    }
  });

  it('leaves as text a price, a raw string, and ${ in data', () => {
    assert.equal(textOf('"$5 or ${"'), '$5 or ${');
    assert.equal(textOf('r"${HOME}"'), '${HOME}');
    assert.equal(compile('root = "x"\n$/a = "${/b}"').data.a, '${/b}');
  });

  it('gives || a value where text is expected, and tests what is no boolean', () => {
    const a = path('/a');
    assert.deepEqual(textOf('$/a || "none"'), call('if', {condition: a, then: a, else: 'none'}));
    const {disabled, visible} = rootOf(
      'root = Button("Go", Event("go"), disabled=$/a, visible=!$/a || $/b > 1)',
    );
    assert.deepEqual(disabled, truthy('/a'));
    assert.deepEqual(visible.args.values[0], call('not', {value: truthy('/a')}));
    assert.equal(visible.args.values[1].call, 'greaterThan');
  });

  it('lets a blank optional field pass its checks', () => {
    const conditionOf = (checks) =>
      rootOf(`root = TextField("Mail", $/m, ${checks})`).checks.at(-1).condition;
    const value = path('/m');
    const isBlank = call('not', {value: call('required', {value})});
    assert.deepEqual(
      conditionOf('?email'),
      call('or', {values: [isBlank, call('email', {value})]}),
    );
    assert.deepEqual(conditionOf('[?required, ?email]'), call('email', {value}));
  });
});

describe('short forms', () => {
  it('makes a Text of a string, and a Column of a list where one child is expected', () => {
    const {list} = compile('root = Card(["a", part])\npart = ["b"]');
    assert.deepEqual(
      list.map(({component}) => component),
      ['Card', 'Column', 'Text', 'Column', 'Text'],
    );
  });

  it('fills listed objects from scalars, lists and maps', () => {
    const options = [
      {value: 'a', label: 'a'},
      {value: '1', label: 'One'},
    ];
    const source = 'root = ChoicePicker(value=$/v, options=["a", [1, "One"]])';
    assert.deepEqual(rootOf(source).options, options);
    assert.deepEqual(rootOf(source, {catalog: basic}).options, options);
    assert.deepEqual(rootOf('root = DataTable($/r, ["a", ["b", "B"], {key: "c"}])').columns, [
      {key: 'a'},
      {key: 'b', label: 'B'},
      {key: 'c'},
    ]);
    assert.deepEqual(rootOf('root = Facts({"2": "two", "1": Badge("one")})').facts, [
      {label: '2', value: 'two'},
      {label: '1', child: 'root_facts_2'},
    ]);
  });

  it('takes a template over a view, through names, in a list and as a lone child', () => {
    const names = '\nrows = _template(open, $title)\nopen = sort(filter($/t, !$done), "due")';
    for (const root of ['Column(rows)', 'Column([rows])', 'Card(rows)']) {
      const {children, items} = find(compile(`root = ${root}${names}`), 'Column');
      assert.equal(children.path, '/t');
      assert.deepEqual([items.args.by, items.args.list.call], [path('due'), 'filter']);
    }
  });

  it('moves the literal list of a template into the data, and lets a row hold its own kind', () => {
    const {records, data} = compile(
      'root = List(_template(tree, node))\nnode = [$name, _template($kids, node)]\ntree = [{name: "a"}]',
    );
    assert.deepEqual(data[records.root.children.path.slice(1)], [{name: 'a'}]);
    assert.deepEqual(records.node_children_2.children, {componentId: 'node', path: 'kids'});
  });

  it('makes two components of a condition between components', () => {
    const {list} = compile(
      'root = Row([$/a ? Badge("on") : off, $/b && Divider()])\noff = Icon("add")',
    );
    assert.deepEqual(
      list.slice(1).map(({component, visible}) => [component, visible]),
      [
        ['Badge', path('/a')],
        ['Column', call('not', {value: truthy('/a')})],
        ['Divider', path('/b')],
        ['Icon', undefined],
      ],
    );
  });

  it('asks for a date with its time, except in the order of the basic catalog', () => {
    const source = 'root = DateTimeInput("When", $/at, enableTime=true)';
    assert.equal(rootOf(source).enableDate, true);
    assert.equal(rootOf(source, {catalog: basic}).enableDate, undefined);
  });

  it("gives a Modal's trigger an action that sends nothing", () => {
    for (const options of [{}, {catalog: basic}]) {
      const {action} = find(compile('root = Modal(Button("Open"), "Hi")', options), 'Button');
      assert.deepEqual(Object.keys(action), ['functionCall']);
    }
  });

  it('starts each input empty, unless its path has data', () => {
    const {data} =
      compile(`root = [TextField("a", $/f/a), CheckBox("b", $/b), NumberField("n", $/n),
      ChoicePicker("c", $/c, ["x"]), Select("s", $/s, ["x"]), Slider("l", $/l, 2, 9),
      DataTable([{id: 1}], selection=$/ids), TextField("g", $/g)]\n$/g = "given"`);
    assert.deepEqual(data, {f: {a: ''}, b: false, c: [], s: '', ids: [], g: 'given'});
  });
});

describe('Event("name")', () => {
  it('carries all that is entered, under keys that are readable and differ', () => {
    const surface = compile(`root = [TextField("a", $/profile/name), TextField("b", $/billing/name),
      List(_template($/items, CheckBox($label, $done))), Rating($/shown),
      DataTable($/rows, selection=$/ids, sortBy=$/sort), Button("Go", Event("go")),
      Button("Next", set($/step, 2))]`);
    assert.deepEqual(contextOf(surface), {
      profileName: path('/profile/name'),
      billingName: path('/billing/name'),
      items: path('/items'),
      ids: path('/ids'),
      step: path('/step'),
    });
  });

  it("carries a row's own inputs and its id", () => {
    const surface = compile(`root = [TextField("Note", $/note), _template($/items, row)]
      row = Row([NumberField("n", $qty), Button("Add", Event("add"))])\n$/items = [{id: 7}]`);
    assert.deepEqual(contextOf(surface), {id: path('id'), note: path('/note'), qty: path('qty')});
  });

  it('carries a map inside its map by the keys of both, where v0.9 has no such value', () => {
    const surface = compile('root = Button("Go", Event("go", {user: {name: $/n}}))');
    assert.deepEqual(contextOf(surface), {'user.name': path('/n')});
  });

  it('carries nothing with an empty map', () => {
    const surface = compile(
      'root = [Button("No", Event("no", {})), TextField("a", $/a), Button("Go", Event("go"))]',
    );
    assert.deepEqual(contextOf(surface), {});
  });
});

describe('earlier surfaces', () => {
  const sent = compile(`surface("form")\nroot = [fields, Button("Go", Event("go"))]
    fields = [TextField("Name", $/name)]\n$/name = "Ada"`).messages;

  it('are left alone by a block that names none', () => {
    const again = compile('root = "one"').messages;
    const {messages} = compile('root = "two"', {sent: again});
    assert.notEqual(messages[0].createSurface.surfaceId, again[0].createSurface.surfaceId);
  });

  it('take only what changes, and their Events carry the new inputs', () => {
    const changed = compile('surface("form")\n$/name = "Bo"', {sent});
    assert.deepEqual(changed.messages, [
      {version: 'v0.9.1', updateDataModel: {surfaceId: 'form', path: '/name', value: 'Bo'}},
    ]);
    assert.deepEqual(compile('$/name = "Bo"', {sent}).messages, changed.messages);
    const source =
      'surface("form")\nfields = [TextField("Name", $/name), TextField("Town", $/town)]';
    assert.deepEqual(Object.keys(contextOf(compile(source, {sent}))), ['name', 'town']);
  });

  it('get nothing until the answer is finished', () => {
    for (const start of ['', 'deleteSurface("form")\n']) {
      const text = block(`${start}surface("form")\nroot = ["New", Divider()]\n$/name = "Bo"`);
      const session = new Session({sent}).push(text, 3).end();
      assert.deepEqual(session.batches, []);
      assert.equal(session.finish().shown.records.root_children_1.text, 'New');
    }
  });

  it('keep the id of each input and button, and of what holds it, and give it to no other', () => {
    const name = 'TextField("Name", $/name)';
    const town = 'Row(["Where", TextField("Town", $/town)])';
    const go = 'Button("Go", Event("go"))';
    const form = (...parts) => `surface("f")\nroot = Card([${parts}])`;
    const idsIn = ({list}) => {
      const purposeOf = ({value, action, component}) =>
        value?.path ?? action?.event.name ?? component;
      return new Map(list.filter(({text}) => !text).map((each) => [purposeOf(each), each.id]));
    };
    const first = compile(form(name, town, go));
    const before = idsIn(first);
    let history = first.messages;
    for (const parts of [
      ['TextField("Title", $/title)', name, town, go],
      ['Button("Stop", Event("stop"))', go, town, '"Text"', 'TextField("Full name", $/name)'],
      [town, go],
    ]) {
      const changed = compile(form(...parts), {sent: history});
      history = [...history, ...changed.messages];
      for (const [purpose, id] of idsIn(changed)) {
        if (before.has(purpose)) assert.equal(id, before.get(purpose), purpose);
        else assert.ok(![...before.values()].includes(id), purpose);
      }
      assert.equal(changed.list.length, compile(form(...parts)).list.length);
      assert.deepEqual(compile(form(...parts), {sent: history}).messages, []);
    }
  });

  it('can be deleted, and made again', () => {
    const kindsOf = (source) => compile(source, {sent}).messages.map((m) => Object.keys(m)[1]);
    assert.deepEqual(kindsOf('deleteSurface("form")'), ['deleteSurface']);
    assert.deepEqual(kindsOf('deleteSurface("form")\nsurface("form")\nroot = "new"'), [
      'deleteSurface',
      'createSurface',
      'updateComponents',
    ]);
  });
});
