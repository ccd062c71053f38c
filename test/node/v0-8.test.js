import assert from 'node:assert/strict';
import {test} from 'node:test';
import {start} from '../support/engine.js';
import {pathsOf} from '../support/errors.js';
import {publishedValidator} from '../support/published-schemas.js';
import {recordingAgent} from '../support/recording-agent.js';

const surfaceId = 'main';
const begin = (root, more) => ({beginRendering: {surfaceId, root, ...more}});
const update = (...components) => ({surfaceUpdate: {surfaceId, components}});
const write = (path, ...contents) => ({dataModelUpdate: {surfaceId, path, contents}});
const part = (id, type, props) => ({id, component: {[type]: props}});
const literalOrBinding = (value) => (typeof value === 'string' ? {literalString: value} : value);
const text = (id, value) => part(id, 'Text', {text: literalOrBinding(value)});
const named = (key, name) => ({key, valueMap: [{key: 'name', valueString: name}]});
const rows = (componentId) =>
  part('top', 'List', {children: {template: {componentId, dataBinding: '/people'}}});

test('components and data wait for beginRendering, which may name any root, and again', () => {
  const page = start([
    update(text('top', {path: 'user.tags[1]'}), text('root', 'Other')),
    write('user', {key: 'tags', valueString: '["a","b"]'}),
  ]);
  assert.deepEqual(page.texts(), []);
  page.send(begin('top'));
  assert.deepEqual(page.texts(), ['b']);
  page.send(begin('root'), {deleteSurface: {surfaceId: 'other'}});
  assert.deepEqual(page.texts(), ['Other']);
  assert.deepEqual(page.errors, []);
});

test('a template goes over a map in the order of its keys, and its paths start at the item', () => {
  for (const path of ['name', '/name', './name', '/item/name']) {
    const page = start([
      update(text('row', {path})),
      update(rows('row')),
      write('/people', named('9', 'Nine'), named('2', 'Two')),
      begin('top'),
    ]);
    const nine = page.find('row');
    page.send(write('/people/1', {key: 'name', valueString: 'One'}));
    assert.deepEqual(page.texts(), ['Nine', 'Two', 'One']);
    assert.equal(page.find('row'), nine);
    assert.deepEqual(start(page.engine.snapshot()).texts(), ['Nine', 'Two', 'One']);
  }
});

test('outside a template, "/item" is an ordinary key', () => {
  const page = start([
    update(text('top', {path: '/item/name'})),
    write('/', named('item', 'Lamp')),
    begin('top'),
  ]);
  assert.deepEqual(page.texts(), ['Lamp']);
});

test('a number in a path makes a map, not an array', () => {
  const page = start([write('/orders/20270102', {key: '.', valueNumber: 5})]);
  assert.deepEqual(page.data(), {orders: {20270102: 5}});
  assert.deepEqual(page.errors, []);
});

test('a literal beside a path is written once', () => {
  const field = update(
    part('top', 'TextField', {
      label: {literalString: 'Name'},
      text: {path: '/name', literalString: 'Guest'},
    }),
  );
  const page = start([field, begin('top')]);
  assert.deepEqual(page.data(), {name: 'Guest'});
  page.type('top', 'Mine');
  page.send(field);
  assert.deepEqual(page.data(), {name: 'Mine'});
});

test('a literal beside a path in a template is written for each item that has none', () => {
  const list = start([
    begin('top'),
    update(rows('row'), text('row', {path: 'name', literalString: 'Nobody'})),
    write('/people', named('a', 'A'), {key: 'b', valueMap: []}),
  ]);
  assert.deepEqual(list.texts(), ['A', 'Nobody']);
  list.send(
    write('/people/c/pet', {key: 'kind', valueString: 'cat'}),
    write('/people/a', {key: 'age', valueNumber: 3}),
  );
  assert.deepEqual(list.texts(), ['Nobody', 'Nobody', 'Nobody']);
});

/** What a v0.8 component is drawn as: the `name` of a v0.9 component, and its props. */
function twin(type, props) {
  const shown = start([update(part('top', type, props)), begin('top')]).outline();
  return {name: shown.type, ...shown.props};
}

test("a Slider's bounds are renamed, and its maximum is 100 by default", () => {
  const slider = twin('Slider', {value: {literalNumber: 3}, minValue: 1});
  assert.deepEqual(slider, {name: 'Slider', value: 3, min: 1, max: 100});
});

test("an Image's fit is respelled", () => {
  const image = twin('Image', {url: {path: '/u'}, fit: 'scale-down'});
  assert.equal(image.fit, 'scaleDown');
});

test("a Button's primary flag becomes a variant", () => {
  const button = twin('Button', {child: 'x', primary: true, action: {name: 'go'}});
  assert.equal(button.variant, 'primary');
});

test('a TextField for a date becomes a DateTimeInput', () => {
  const field = twin('TextField', {label: {literalString: 'Day'}, textFieldType: 'date'});
  assert.equal(field.name, 'DateTimeInput');
});

test('a MultipleChoice becomes a ChoicePicker', () => {
  const picker = twin('MultipleChoice', {
    selections: {literalArray: []},
    options: [],
    maxAllowedSelections: 1,
    variant: 'chips',
  });
  assert.equal(picker.name, 'ChoicePicker');
  assert.equal(picker.variant, 'mutuallyExclusive');
  assert.equal(picker.displayStyle, 'chips');
});

test('errors point into the message as it was written, and it changes nothing', () => {
  const FAULTS = [
    [
      part('a', 'Text', {text: {literalString: 'A'}, usageHint: 'h7'}),
      '/component/Text/usageHint',
      /^"usageHint" cannot be "h7"/,
    ],
    [
      part('a', 'Text', {text: {literalBoolean: true}}),
      '/component/Text/text/literalBoolean',
      /must be a string/,
    ],
    [
      part('a', 'Modal', {entryPointChild: 'b'}),
      '/component/Modal/contentChild',
      /Modal needs "contentChild"/,
    ],
    [
      part('a', 'Row', {children: {explicitList: ['b', true]}}),
      '/component/Row/children/explicitList/1',
      /must be a string/,
    ],
    [
      part('a', 'Tabs', {tabItems: [{title: {literalString: 'T'}}]}),
      '/component/Tabs/tabItems/0/child',
      /"tabItems\/0" needs "child"/,
    ],
    [
      part('a', 'Button', {child: 'b', action: {name: 'go', context: [{value: {}}]}}),
      '/component/Button/action/context/0/key',
      /needs "key"/,
    ],
    [
      part('a', 'MultipleChoice', {selections: [], options: [{label: 'A', code: 1}]}),
      '/component/MultipleChoice/options/0/value',
      /^"options\/0" needs "value"/,
    ],
    [
      part('a', 'Button', {child: 'b', action: {path: '/next'}}),
      '/component/Button/action',
      /^An action is an object with "name"/,
    ],
    [
      part('a', 'Button', {child: 'b', action: {literalString: '/next'}}),
      '/component/Button/action',
      /^An action is an object with "name"/,
    ],
    [part('a', 'Blink', {}), '/component/Blink', /"Blink" is not a component/],
    [{id: 'a', component: 'Text'}, '/component', /must be an object/],
  ];
  for (const [faulty, path, message] of FAULTS) {
    const page = start([update(text('fine', {path: '/x', literalString: 'x'}), faulty)]);
    assert.deepEqual(pathsOf(page.errors), [`/components/1${path}`]);
    assert.equal(page.engine.surfaces.size, 0);
    assert.match(page.errors[0].message, message);

    const lenientPage = start([update(text('fine', 'x'), faulty)], {lenient: true});
    assert.equal(lenientPage.errors.length, 1);
  }
});

test('the fallback stays when other messages follow a rejected update, until there is a root', () => {
  const page = start([update(part('top', 'Blink', {})), write('/a'), begin('top')]);
  const {fallbacks, surfaces} = page.engine.core;
  assert.ok(fallbacks.standsInFor(surfaces.get('main')));
  page.send(update(text('top', 'Hi')));
  assert.ok(!fallbacks.standsInFor(surfaces.get('main')));
});

test('a placeholder names the type of a record that could not be translated', () => {
  const button = part('top', 'Button', {child: 'b', action: {type: 'go', payload: 1}});
  const {type, placeholder} = start([update(button), begin('top')], {lenient: true}).outline();
  assert.deepEqual([type, placeholder], ['Button', 'missing']);
});

test('a snapshot is in v0.8, and keeps data that entries cannot spell', () => {
  const page = start([
    begin('top', {styles: {primaryColor: '#112233'}}),
    update(part('top', 'TextField', {label: {literalString: 'L'}, text: {path: '/a.b'}})),
  ]);
  page.type('top', '[1, 2]');
  const snapshot = page.engine.snapshot({drafts: true});
  const isValid = publishedValidator('v0.8', 'server_to_client');
  assert.ok(snapshot.every((message) => isValid(message)));
  assert.deepEqual(start(snapshot).data(), {'a.b': '[1, 2]'});
  assert.deepEqual(start(snapshot).engine.snapshot(), snapshot);
});

test('replies are in v0.8', () => {
  const {agent, sent} = recordingAgent();
  const button = part('top', 'Button', {
    child: 'x',
    action: {name: 'go', context: [{key: 'n', value: {literalNumber: 1}}]},
  });
  const page = start([update(button), begin('top'), update(part('y', 'Blink', {}))], {}, {agent});
  page.press('top');
  const isValid = publishedValidator('v0.8', 'client_to_server');
  assert.deepEqual(sent.map(Object.keys), [['error'], ['userAction']]);
  for (const message of sent) assert.ok(isValid(message));
  assert.deepEqual(sent[1].userAction.context, {n: 1});
});

test('capabilities can be given in v0.8', () => {
  const page = start([begin('top')]);
  assert.deepEqual(page.engine.capabilities('v0.8'), {
    a2uiClientCapabilities: {
      supportedCatalogIds: ['https://a2ui.org/specification/v0_8/standard_catalog_definition.json'],
    },
  });
});
