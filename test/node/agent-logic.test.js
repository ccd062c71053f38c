// The kit reaches the page's verdicts on hidden inputs, totals and local actions.
import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {validateAction, validateMessages} from '../../src/entries/agent.ts';
import {actionOf} from '../support/agent.js';
import {filter, logicSurface, operate, required, search, set, sort} from '../support/logic.js';
import {
  bind,
  event,
  invoke,
  labelledButton,
  record,
  setData,
  template,
} from '../support/messages.js';

function judge(sent, context, source = 'Send', name = source) {
  return validateAction(actionOf(name, context, source), {sent});
}
const passes = (...args) => assert.equal(judge(...args).errors, undefined);
const refuses = (why, ...args) => assert.match(judge(...args).errors?.[0].message ?? '', why);
const bound = (...names) => Object.fromEntries(names.map((name) => [name, bind(`/${name}`)]));
const field = (id, props) => record('TextField', id, {label: id, value: bind(`/${id}`), ...props});

describe('a hidden input', () => {
  const form = (context, data) =>
    logicSurface(
      [
        record('CheckBox', 'business', {label: 'Business', value: bind('/business')}),
        record('Column', 'more', {children: ['vat', 'branch'], visible: bind('/business')}),
        field('vat', {checks: required('/vat')}),
        field('branch', {checks: required('/branch'), visible: bind('/vat')}),
        labelledButton('Send', context),
      ],
      data,
    );
  const sent = form(bound('business', 'vat', 'branch'), {vat: 'DE1'});

  it('need not be sent, and is then not in the data', () => {
    assert.deepEqual(judge(sent, {business: false}).action.data, {business: false});
  });
  it('must not be sent', () => refuses(/is hidden/, sent, {business: false, vat: 'DE1'}));
  it('is checked once it shows', () => {
    refuses(/"vat"/, sent, {business: true});
    refuses(/"branch"/, sent, {business: true, vat: 'DE2', branch: ''});
    passes(sent, {business: true, vat: 'DE2', branch: 'North'});
  });
  it("counts in a total as the agent's value, and so does in a condition", () => {
    const total = operate('multiply', bind('/amount'), bind('/rate'));
    const number = (id, props) =>
      record('NumberField', id, {label: id, value: bind(`/${id}`), ...props});
    const claim = logicSurface(
      [
        record('CheckBox', 'more', {label: 'More', value: bind('/more')}),
        number('amount'),
        number('rate', {visible: bind('/more')}),
        field('manager', {
          checks: required('/manager'),
          visible: operate('greaterThan', total, 500),
        }),
        labelledButton('Send', {...bound('more', 'amount', 'rate', 'manager'), total}),
      ],
      {rate: 2},
    );
    assert.deepEqual(judge(claim, {more: false, amount: 10, total: 20}).action.unchecked, []);
    refuses(/"total" differs/, claim, {more: false, amount: 10, total: null});
    refuses(/"manager"/, claim, {more: false, amount: 300, total: 600});
  });
  it('is sent if its own value is what hides it', () => {
    const visible = invoke('not', {value: bind('/done')});
    const task = record('CheckBox', 'done', {label: 'Done', value: bind('/done'), visible});
    passes(logicSurface([task, labelledButton('Send', bound('done'))], {done: false}), {
      done: true,
    });
  });
  it('is sent if a button that shows has set it', () => {
    const tip = logicSurface([
      labelledButton('Ten', {}, {action: set('/tip', '10')}),
      field('tip', {visible: false}),
      labelledButton('Send', bound('tip')),
    ]);
    passes(tip, {tip: '10'});
    refuses(/is hidden/, tip, {tip: '11'});
  });
  it('is listed as unchecked if what hides it was not sent', () => {
    assert.equal(judge(form(bound('vat')), {}).action.unchecked.length, 1);
  });
});

describe('a button', () => {
  const agreed = (props) =>
    logicSurface([
      record('CheckBox', 'agree', {label: 'Agree', value: bind('/agree')}),
      labelledButton('Send', bound('agree'), props),
    ]);
  it('raises nothing while it is hidden', () => {
    refuses(/does not show/, agreed({visible: bind('/isAdmin')}), {agree: true});
    refuses(/does not show/, agreed({visible: bind('/agree')}), {agree: false});
    passes(agreed({visible: bind('/agree')}), {agree: true});
  });
  it('raises nothing while it is disabled', () => {
    refuses(/is disabled/, agreed({disabled: true}), {agree: true});
  });

  const rows = [
    {id: 1, name: 'One', isOpen: true},
    {id: 2, name: 'Two', isOpen: false},
  ];
  const list = (where) =>
    logicSurface(
      [
        field('query'),
        record('List', 'found', {
          children: template('/rows', 'Send'),
          items: filter(bind('/rows'), where),
        }),
        labelledButton('Send', {id: bind('id')}),
      ],
      {rows, query: 'One'},
    );
  it('is not in a row that no entry could bring into view', () => {
    passes(list(bind('isOpen')), {id: 1});
    refuses(/does not show/, list(bind('isOpen')), {id: 2});
  });
  it('may be in any row that a search could find', () => passes(list(search('name')), {id: 2}));
  it("is only in a filtered table's own rows", () => {
    const rowActions = [{label: 'Open', action: event('Open', {id: bind('id')})}];
    const table = logicSurface(
      [record('DataTable', 'root', {rows: filter(bind('/rows'), bind('isOpen')), rowActions})],
      {rows},
    );
    passes(table, {id: 1}, 'root', 'Open');
    refuses(/"id" differs/, table, {id: 2}, 'root', 'Open');
  });
});

describe('a total', () => {
  const of = operate('multiply', bind('price'), bind('quantity'));
  const total = invoke('sum', {list: bind('/cart'), of});
  const shop = (context) =>
    logicSurface(
      [
        record('List', 'lines', {children: template('/cart', 'count')}),
        record('NumberField', 'count', {label: 'Quantity', value: bind('quantity'), min: 0}),
        labelledButton('Send', context),
      ],
      {cart: [{price: 0.1, quantity: 1}]},
    );
  const sent = shop({...bound('cart'), total});
  const cart = [{price: 0.1, quantity: 3}];

  it('is computed again', () => {
    passes(sent, {cart, total: 0.3});
    refuses(/"total" differs/, sent, {cart, total: 0.01});
    refuses(/"cart" differs/, sent, {cart: [{price: 0.01, quantity: 3}], total: 0.03});
  });
  it('over a sorted list is computed again, and the list may come in any order', () => {
    const sorted = sort(bind('/cart'), bind('price'));
    const overSorted = shop({...bound('cart'), total: invoke('sum', {list: sorted, of})});
    passes(overSorted, {cart, total: 0.3});
    refuses(/"total" differs/, overSorted, {cart, total: 0.01});
    const names = logicSurface([labelledButton('Send', {names: sort(bind('/names'))})], {
      names: ['z', 'ä'],
    });
    passes(names, {names: ['z', 'ä']});
    refuses(/"names" differs/, names, {names: ['a', 'z']});
  });
  it("in words is replaced by the server's own", () => {
    const worded = shop({
      ...bound('cart'),
      total: invoke('formatCurrency', {value: total, currency: 'EUR'}),
    });
    assert.equal(judge(worded, {cart, total: '0,01 €'}).action.context.total, '€0.30');
  });
  it('must go with the entries that it is made of', () => {
    assert.deepEqual(validateMessages(sent), []);
    assert.match(validateMessages(shop({total}))[0].message, /bind that path in this context too/);
    refuses(/"total" differs/, shop({total}), {total: 0.3});
  });
});

describe('a value', () => {
  const alone = (input, data) =>
    logicSurface([input, labelledButton('Send', bound('x'))].flat(), data);
  const input = (component, props) =>
    record(component, 'x', {label: 'X', value: bind('/x'), ...props});

  it('that only `set` writes is one of those that it writes', () => {
    const sent = alone(labelledButton('Pro', {}, {action: set('/x', 20)}), {x: 10});
    passes(sent, {x: 10});
    passes(sent, {x: 20});
    refuses(/Nothing sets "\/x"/, sent, {x: 1});
  });
  it('of a counter is one that its buttons can reach', () => {
    const step = (label, name, props) =>
      labelledButton(label, {}, {action: set('/x', operate(name, bind('/x'), 1)), ...props});
    const less = step('Less', 'subtract', {disabled: operate('atMost', bind('/x'), 1)});
    const sent = alone([step('More', 'add'), less].flat(), {x: 2});
    for (const x of [1, 7, 900]) passes(sent, {x});
    for (const x of [0, -49, 1.5, 'many']) refuses(/Nothing sets/, sent, {x});
  });
  it('of an input that was disabled later has passed its checks', () => {
    const email = input('TextField', {variant: 'email', disabled: bind('/same')});
    const same = record('CheckBox', 'same', {label: 'Same', value: bind('/same')});
    const sent = logicSurface([email, same, labelledButton('Send', bound('x', 'same'))], {x: ''});
    passes(sent, {same: true, x: 'ann@example.com'});
    refuses(/not valid/, sent, {same: true, x: 'ann@'});
  });
  it('of a disabled input cannot change', () => {
    refuses(/cannot be changed/, alone(input('TextField', {disabled: true}), {x: 'a'}), {x: 'b'});
  });
  it('of a Rating without a label cannot change', () => {
    refuses(/differs/, alone(record('Rating', 'x', {value: bind('/x')}), {x: 2}), {x: 5});
    passes(alone(input('Rating'), {x: 2}), {x: 5});
    refuses(/not a number that it takes/, alone(input('Rating'), {x: 2}), {x: -1});
  });
  it('of a NumberField may be emptied', () =>
    passes(alone(input('NumberField'), {x: 2}), {x: null}));
  it('of a Select is among the options that the other entries leave', () => {
    const options = filter(bind('/towns'), operate('equals', bind('land'), bind('/land')));
    const towns = [
      {id: 1, name: 'Oslo', land: 'NO'},
      {id: 2, name: 'Lund', land: 'SE'},
    ];
    const sent = logicSurface(
      [field('land'), input('Select', {options}), labelledButton('Send', bound('land', 'x'))],
      {towns},
    );
    passes(sent, {land: 'SE', x: 2});
    refuses(/not offered/, sent, {land: 'SE', x: 1});
    refuses(/not offered/, sent, {land: 'SE', x: [2]});
    const filled = [...sent, setData('/land', 'NO'), setData('/x', 1)];
    passes(filled, {land: 'NO', x: 1});
    refuses(/no longer offered/, filled, {land: 'SE', x: 1});
  });
  it("of a table's selection lists its own rows", () => {
    const table = record('DataTable', 'x', {rows: bind('/rows'), selection: bind('/x')});
    const sent = alone(table, {rows: [{id: 'a'}, {id: 'b'}]});
    passes(sent, {x: ['b']});
    refuses(/not offered/, sent, {x: ['c']});
    refuses(/must be a list/, sent, {x: 'a'});
  });
});

it("a Fieldset's check holds back an action that carries what it reads", () => {
  const checks = [
    {condition: operate('lessThan', bind('/from'), bind('/to')), message: 'Too early'},
  ];
  const sent = logicSurface([
    record('Fieldset', 'stay', {children: ['from', 'to'], checks}),
    field('from'),
    field('to'),
    labelledButton('Send', bound('from', 'to')),
  ]);
  passes(sent, {from: '2027-01-01', to: '2027-01-02'});
  refuses(/Too early/, sent, {from: '2027-01-03', to: '2027-01-02'});
});

it('the action for a change may leave out the inputs that are not ready', () => {
  const onChange = event('Look up', bound('postcode', 'name'));
  const sent = logicSurface([
    record('Column', 'root', {children: ['postcode', 'name']}),
    field('postcode', {onChange}),
    field('name', {checks: required('/name')}),
  ]);
  passes(sent, {postcode: '0150'}, 'postcode', 'Look up');
  refuses(/"name"/, sent, {postcode: '0150', name: ' '}, 'postcode', 'Look up');
});

it('a suggestion is one of those that were made', () => {
  const sent = logicSurface([field('note'), record('Suggestions', 'next', {texts: ['Yes', 'No']})]);
  assert.deepEqual(validateMessages(sent), []);
  passes(sent, {text: 'No'}, 'next', 'suggestion');
  refuses(/"text" differs/, sent, {text: 'Maybe'}, 'next', 'suggestion');
});

it('the basic catalog has no "visible"', () => {
  const [create, ...rest] = logicSurface([record('Text', 'root', {text: 'Hi', visible: false})]);
  create.createSurface.catalogId =
    'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json';
  assert.match(validateMessages([create, ...rest])[0].message, /"visible"/);
});
