import assert from 'node:assert/strict';
import {describe, test} from 'node:test';
import {inlineCatalog} from '../../src/catalog/inline.ts';
import {
  basicCatalog,
  defineCatalog,
  extendedCatalog,
  readInlineCatalog,
  validateAction,
} from '../../src/entries/agent.ts';
import {drawable, start} from '../support/engine.js';
import {bind, invoke, labelledButton, record, surfaceOf, template} from '../support/messages.js';

const catalogId = 'https://shop.example/catalog';
const common = (name) => ({
  $ref: `https://a2ui.org/specification/v0_9/common_types.json#/$defs/${name}`,
});

/** A component's schema, from the common type of each prop. */
function schemaOf({checks, ...types}) {
  const entries = Object.entries(types).map(([prop, type]) => [prop, common(type)]);
  const own = {properties: Object.fromEntries(entries)};
  return checks ? {allOf: [common('Checkable'), own]} : own;
}

const catalogWith = (name, props, options) =>
  defineCatalog({
    schema: {catalogId, components: {[name]: schemaOf(props)}},
    extends: basicCatalog,
    ...options,
  });

const show = (catalog, records, data) =>
  start(surfaceOf(records, data, {catalogId: catalog.id}), {catalogs: [drawable(catalog)]});

const required = (path) => [
  {condition: invoke('required', {value: bind(path)}), message: 'Needed'},
];
const event = {event: {name: 'go'}};

/** Whether the kit lets `/x` come back changed from a surface that shows it in `shown`. */
function acceptsChange(catalog, shown, {from, to}) {
  const button = labelledButton('Send', {x: bind('/x')});
  const [{id, action: raised}] = button;
  const sent = surfaceOf([shown, button], {x: from}, {catalogId: catalog.id});
  const action = {
    name: raised.event.name,
    surfaceId: 'main',
    sourceComponentId: id,
    timestamp: '2027-01-01T00:00:00Z',
    context: {x: to},
  };
  const {errors} = validateAction({version: 'v0.9.1', action}, {sent, catalogs: [catalog]});
  if (errors) assert.match(errors[0].message, /differs from what the surface holds/);
  return !errors;
}

// Each of these names once decided how a component behaved.
for (const [name, prop] of [
  ['Widget', 'amount'],
  ['Slider', 'value'],
  ['StatCard', 'value'],
  ['ColorPicker', 'selected'],
]) {
  describe(`a ${name} with the prop "${prop}"`, () => {
    const bound = (props) => record(name, 'it', {[prop]: bind('/x'), ...props});
    const picture = record('Image', 'picture', {
      url: invoke('formatString', {value: '/p-${/x}.png'}),
    });

    test('may have its value changed, for the kit', () => {
      const catalog = catalogWith(name, {[prop]: 'DynamicNumber'});
      assert.ok(acceptsChange(catalog, bound(), {from: 1, to: 2}));
    });

    test('may not, once its author says that it edits nothing', () => {
      const catalog = catalogWith(name, {[prop]: 'DynamicNumber'}, {traits: {[name]: {edits: []}}});
      assert.ok(!acceptsChange(catalog, bound(), {from: 1, to: 2}));
    });

    test('can put a number in the URL of a picture', () => {
      const page = show(catalogWith(name, {[prop]: 'DynamicNumber'}), [bound(), picture], {x: 1});
      page.input('it', {[prop]: 4});
      assert.equal(page.find('picture').view.props.url, 'https://app.example/p-4.png');
    });

    test('cannot put text there, even through a prop for numbers', () => {
      const page = show(catalogWith(name, {[prop]: 'DynamicNumber'}), [bound(), picture], {x: 1});
      page.input('it', {[prop]: 'secret'});
      assert.equal(page.find('picture').view.props.url, '');
    });

    test('cannot put a number there, once its author says that it is typed', () => {
      const traits = {[name]: {choices: []}};
      const catalog = catalogWith(name, {[prop]: 'DynamicNumber'}, {traits});
      const page = show(catalog, [bound(), picture], {x: 1});
      page.input('it', {[prop]: 4111});
      assert.equal(page.find('picture').view.props.url, '');
    });

    test('is an input if it has an action and checks its own value', () => {
      const catalog = catalogWith(name, {[prop]: 'DynamicString', action: 'Action', checks: true});
      const page = show(catalog, [bound({action: event, checks: required('/x')})]);
      assert.equal(page.find('it').plan.role, 'input');
    });
  });
}

describe('a component with an action, checks and a bound prop', () => {
  const props = {caption: 'DynamicString', action: 'Action', checks: true};
  const checking = (path) =>
    record('Widget', 'it', {caption: bind('/x'), action: event, checks: required(path)});

  test('is a button if its checks are about something else', () => {
    const page = show(catalogWith('Widget', props), [checking('/other')]);
    assert.equal(page.find('it').plan.role, 'button');
  });

  test('stays a button if its author says that it edits nothing', () => {
    const catalog = catalogWith('Widget', props, {traits: {Widget: {edits: []}}});
    assert.equal(show(catalog, [checking('/x')]).find('it').plan.role, 'button');
  });

  test('raises its action only once its own check passes', () => {
    const page = show(catalogWith('Widget', props), [checking('/x')]);
    page.press('it');
    assert.equal(page.actions.length, 0);
    page.input('it', {caption: 'boots'});
    page.press('it');
    assert.equal(page.actions.length, 1);
  });
});

describe('a component with an action that carries its own prop', () => {
  /** The kit's errors for a press that sends `x`, where the agent had sent `from`. */
  function errorsFor(type, {from, x}) {
    const catalog = catalogWith('Widget', {shown: type, action: 'Action', checks: true});
    const action = {event: {name: 'go', context: {x: bind('/x')}}};
    const widget = record('Widget', 'root', {shown: bind('/x'), action, checks: required('/x')});
    const sent = surfaceOf([widget], {x: from}, {catalogId});
    const timestamp = '2027-01-01T00:00:00Z';
    const raised = {
      name: 'go',
      surfaceId: 'main',
      sourceComponentId: 'root',
      timestamp,
      context: {x},
    };
    const {errors = []} = validateAction({action: raised}, {sent, catalogs: [catalog]});
    return errors.map(({message}) => message);
  }

  test('may send text that was typed in it', () => {
    assert.deepEqual(errorsFor('DynamicString', {from: '', x: 'boots'}), []);
  });

  test('has its failing check reported once', () => {
    assert.deepEqual(errorsFor('DynamicString', {from: 'boots', x: ''}), ['Needed']);
  });

  test('may not change the amount on it', () => {
    assert.match(errorsFor('DynamicNumber', {from: 500, x: 1})[0], /differs from what the surface/);
  });
});

describe('the kit refuses a change to what is only shown', () => {
  const price = {from: '12.00', to: '0.01'};
  const text = record('Text', 'it', {text: bind('/x')});
  const stat = record('StatCard', 'it', {label: 'Price', value: bind('/x')});
  const copyOf = (catalog) => ({...inlineCatalog(catalog), catalogId});

  test('by a Text', () => assert.ok(!acceptsChange(basicCatalog, text, price)));
  test('by a StatCard', () => assert.ok(!acceptsChange(extendedCatalog, stat, price)));

  test('by the Text of a catalog that copies the basic one', () => {
    assert.ok(!acceptsChange(defineCatalog({schema: copyOf(basicCatalog)}), text, price));
  });

  test('by the StatCard of an inline catalog', () => {
    assert.ok(!acceptsChange(readInlineCatalog(copyOf(extendedCatalog)), stat, price));
  });

  test('as the label of a custom input', () => {
    const props = {label: 'DynamicString', value: 'DynamicString', checks: true};
    const shown = record('Widget', 'it', {label: bind('/x'), value: bind('/y')});
    assert.ok(!acceptsChange(catalogWith('Widget', props), shown, price));
  });

  test('as the records of a custom table', () => {
    const catalog = catalogWith('Widget', {orders: 'DynamicValue'});
    const shown = record('Widget', 'it', {orders: bind('/x')});
    assert.ok(!acceptsChange(catalog, shown, {from: [{price: 12}], to: [{price: 0}]}));
  });
});

describe('a list', () => {
  const rows = Array.from({length: 100_001}, () => 0);
  const records = [
    record('Feed', 'it', {children: template('/rows', 'row')}),
    [record('Text', 'row', {text: 'A'})],
  ];
  const codesWith = (options) => {
    const catalog = catalogWith('Feed', {children: 'ChildList'}, options);
    const page = start(surfaceOf(records, {rows}, {catalogId}), {catalogs: [catalog]});
    return page.errors.map(({code}) => code);
  };

  test('counts in full against the limit on elements', () => {
    assert.deepEqual(codesWith({}), ['LIMIT_EXCEEDED']);
  });

  test('counts as one window if its class has a rowCount', () => {
    class Feed {
      set rowCount(_count) {}
    }
    assert.deepEqual(codesWith({elements: {Feed}}), []);
  });

  test('counts as one window if its author says so', () => {
    assert.deepEqual(codesWith({elements: {Feed: 'x-feed'}, traits: {Feed: {isList: true}}}), []);
  });
});

describe('traits', () => {
  const props = {amount: 'DynamicNumber'};

  test('are inherited, also by a component that is declared again', () => {
    const base = catalogWith('Widget', props, {traits: {Widget: {edits: []}}});
    const catalog = catalogWith('Widget', props, {extends: base});
    const shown = record('Widget', 'it', {amount: bind('/x')});
    assert.ok(!acceptsChange(catalog, shown, {from: 1, to: 2}));
  });

  for (const [traits, problem] of [
    [{Wiget: {}}, /"traits" names "Wiget".*did you mean "Widget"/],
    [{Widget: {edit: []}}, /"edit" is not a trait; did you mean "edits"/],
    [{Widget: {edits: ['amout']}}, /names "amout".*did you mean "amount"/],
    [{Widget: {edits: 'amount'}}, /"edits" must be a list of props/],
    [{Widget: {value: ['amount']}}, /"value" must be one prop/],
    [{Widget: {role: 'buton'}}, /did you mean "button"/],
    [{Widget: {isList: 'yes'}}, /must be true or false/],
    [{Widget: null}, /must be an object/],
  ]) {
    test(`${JSON.stringify(traits)} is refused with its cause`, () => {
      assert.throws(() => catalogWith('Widget', props, {traits}), problem);
    });
  }
});
