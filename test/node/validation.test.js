import assert from 'node:assert/strict';
import {test} from 'node:test';
import {dataModelsOf} from '../../src/engine/metadata.ts';
import {start} from '../support/engine.js';
import {codesOf, pathsOf} from '../support/errors.js';
import {
  bind,
  createSurface,
  deleteSurface,
  event,
  invoke,
  record,
  setComponents,
  setData,
  surfaceOf,
} from '../support/messages.js';

const text = (props) => record('Text', 'root', {text: 'Hi', ...props});
const button = (props) => record('Button', 'root', {child: 'label', action: event('go'), ...props});

/** Each row has a faulty record, the place of its fault, and the message or a pattern for it. */
const FAULTS = [
  [text({text: 42}), '/text', '"text" must be a string, a binding or a call, not a number.'],
  [text({variant: 'H2'}), '/variant', '"variant" cannot be "H2"; did you mean "h2"?'],
  [text({varient: 'h2'}), '/varient', 'Text has no property "varient"; did you mean "variant"?'],
  [record('Text', 'root', {txt: 'Hi'}), '/txt', 'Text has no property "txt"; did you mean "text"?'],
  [record('Card', 'root'), '/child', 'Card needs "child".'],
  [
    record('Checkbox', 'root'),
    '/component',
    '"Checkbox" is not a component of this catalog; did you mean "CheckBox"?',
  ],
  [record('Crad', 'root'), '/component', /did you mean "Card"/],
  [{component: 'Divider'}, '/id', 'A component needs "id".'],
  [
    record('Icon', 'root', {name: 'shopping_cart'}),
    '/name',
    '"name" cannot be "shopping_cart"; did you mean "shoppingCart"?',
  ],
  [
    record('Row', 'root', {children: ['a', text()]}),
    '/children/1',
    /id of a component that is listed on its own, not an object/,
  ],
  [record('Tabs', 'root', {tabs: []}), '/tabs', '"tabs" must have at least 1 item.'],
  [record('Tabs', 'root', {tabs: [{title: 'A'}]}), '/tabs/0/child', '"tabs/0" needs "child".'],
  [text({text: {path: '/a', fallback: 'x'}}), '/text', /no binding or call/],
  [text({text: invoke('formatCurency', {})}), '/text/call', /did you mean "formatCurrency"/],
  [text({text: invoke('formatNumber', {value: 'ten'})}), '/text/args/value', /must be a number/],
  [
    text({text: {...invoke('not', {value: true}), returnType: 'boolean'}}),
    '/text/returnType',
    /must return "string"/,
  ],
  [
    button({checks: [{condition: invoke('length', {value: 'a'}), message: 'm'}]}),
    '/checks/0/condition/args',
    'length needs "min" or "max".',
  ],
  [
    button({action: {name: 'go'}}),
    '/action/name',
    /An action has no property "name"; use "event", "functionCall"/,
  ],
  [button({action: event('go', {a: {b: 1}})}), '/action/event/context/a', /not an object/],
  [text({weight: '1'}), '/weight', /must be a number/],
];

for (const [faulty, path, message] of FAULTS) {
  test(`one error names the place and the cause: ${message}`, () => {
    const {errors} = start([createSurface(), setComponents([record('Divider', 'fine'), faulty])]);
    assert.deepEqual(codesOf(errors), ['VALIDATION_FAILED']);
    const [error] = errors;
    assert.equal(error.surfaceId, 'main');
    assert.equal(error.path, `/components/1${path}`);
    if (typeof message === 'string') assert.equal(error.message, message);
    else assert.match(error.message, message);
  });
}

test('ordinary spellings pass', () => {
  const {errors} = start(
    surfaceOf([
      record('TextField', 'a', {
        label: 'A',
        checks: [{...invoke('required', {value: bind('/a')}), message: 'Needed'}],
      }),
      record('DateTimeInput', 'b', {value: '', min: '09:00', max: '2027-01-02T17:30'}),
      record('List', 'c', {children: [], listStyle: 'ordered'}),
      record('Button', 'd', {
        child: 'x',
        action: {functionCall: invoke('openUrl', {url: bind('/url')})},
      }),
    ]).map(({version: _, ...message}) => message),
  );
  assert.deepEqual(errors, []);
});

test('a faulty message does not stop the rest of its list', () => {
  const page = start([
    7,
    {},
    {updateComponent: {}},
    {...createSurface(), ...deleteSurface()},
    {...createSurface(), version: 'v2'},
    ...surfaceOf([text()]),
  ]);
  assert.deepEqual(
    page.errors.map(({message}) => message.split(/[;,]/)[0]),
    [
      'A message must be an object',
      'The message is empty',
      '"updateComponent" is not a kind of message',
      'A message has one kind',
      'The version "v2" is unknown',
    ],
  );
  assert.deepEqual(page.texts(), ['Hi']);
});

test('lenient mode drops what is wrong, and reports each fault once', () => {
  const messages = surfaceOf([
    record('Text', 'a', {text: 'A', variant: 'huge', gap: 4}),
    record('Text', 'b', {text: true}),
    record('Marquee', 'c'),
  ]);
  const page = start(messages, {lenient: true});
  page.send(messages[1]);
  assert.deepEqual(pathsOf(page.errors), [
    '/components/1/variant',
    '/components/1/gap',
    '/components/2/text',
    '/components/3/component',
  ]);
  const shown = page
    .outline()
    .children.map(({type, placeholder, props}) => ({type, placeholder, props}));
  assert.deepEqual(shown, [
    {type: 'Text', placeholder: undefined, props: {text: 'A', variant: 'body'}},
    {type: 'Text', placeholder: 'missing', props: {}},
    {type: 'Marquee', placeholder: 'missing', props: {}},
  ]);
});

test('lenient mode drops the least that it can', () => {
  const checks = [
    {condition: invoke('nope', {}), message: 'A'},
    {condition: false, message: 'B'},
  ];
  const options = [
    {label: 'A', value: 'a', hint: 'x'},
    {label: bind('/b')},
    {label: 'C', value: 'c'},
  ];
  const page = start(surfaceOf([record('ChoicePicker', 'root', {value: [], options, checks})]), {
    lenient: true,
  });
  const {props, failures} = page.outline();
  assert.deepEqual(props.options, [
    {label: 'A', value: 'a'},
    {label: 'C', value: 'c'},
  ]);
  assert.deepEqual(
    failures.map(({message}) => message),
    ['B'],
  );
  assert.deepEqual(
    page.errors.map(({path}) => path.slice('/components/0'.length)),
    ['/checks/0/condition/call', '/options/0/hint', '/options/1/value'],
  );
});

test('lenient mode breaks a cycle, and keeps the valid part of a theme', () => {
  const records = [
    record('Column', 'root', {children: ['a', 'loop']}),
    text({id: 'a'}),
    record('Card', 'loop', {child: 'root'}),
  ];
  const theme = {primaryColor: 'red', agentDisplayName: 'Desk'};
  const page = start(surfaceOf(records, undefined, {theme}), {lenient: true});
  assert.deepEqual(pathsOf(page.errors), ['/theme/primaryColor', '/components/2/child']);
  assert.deepEqual(page.texts(), ['Hi']);
  assert.deepEqual(page.engine.surfaces.get('main').settings.theme, {agentDisplayName: 'Desk'});
});

test('lenient mode takes a record that closed a cycle, once the cycle is gone', () => {
  const loop = record('Card', 'loop', {child: 'inner'});
  const page = start(
    surfaceOf([record('Card', 'root', {child: 'loop'}), record('Card', 'inner', {child: 'loop'})]),
    {lenient: true},
  );
  page.send(setComponents([loop]), setComponents([text({id: 'inner'})]), setComponents([loop]));
  assert.deepEqual(page.texts(), ['Hi']);
  assert.equal(page.errors.length, 1);
});

test('lenient mode never lets a misspelled key overwrite or remove data', () => {
  const page = start(surfaceOf([text()], {a: 1}), {lenient: true});
  page.send(
    {updateDataModel: {surfaceId: 'main', pth: '/b', value: 2}},
    {updateDataModel: {surfaceId: 'main', path: '/a', vale: 2}},
  );
  assert.deepEqual(page.data(), {a: 1});
  assert.equal(page.errors.length, 2);
});

test("the host's objects are neither changed nor kept", () => {
  const rows = [{name: 'a'}];
  const page = start([
    ...surfaceOf([text()]),
    setData('/rows', rows),
    setData('/rows/0/name', 'b'),
  ]);
  assert.deepEqual(rows, [{name: 'a'}]);
  rows.push({name: 'c'});
  assert.deepEqual(page.data(), {rows: [{name: 'b'}]});
});

test('an object that is not JSON is reported', () => {
  const circular = {};
  circular.self = circular;
  const {errors} = start([createSurface(), setData('/a', circular), setData('/a', 1n)]);
  assert.deepEqual(codesOf(errors), ['INVALID_JSON', 'INVALID_JSON']);
});

test('an agent cannot touch the surface of another, nor be sent its data', () => {
  const first = {agent: {send() {}}};
  const second = {agent: {send() {}}};
  const {engine} = start(surfaceOf([text()], {secret: 1}, {sendDataModel: true}), {}, first);
  const errors = engine.core.process(
    [setData('/secret', 2), deleteSurface(), createSurface()],
    second,
  );
  assert.equal(errors.length, 3);
  for (const {message} of errors) assert.match(message, /belongs to another/);
  assert.deepEqual(dataModelsOf(engine.core, second.agent), {});
  assert.deepEqual(dataModelsOf(engine.core, first.agent), {
    a2uiClientDataModel: {version: 'v0.9.1', surfaces: {main: {secret: 1}}},
  });
});
