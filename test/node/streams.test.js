import assert from 'node:assert/strict';
import {test} from 'node:test';
import Ajv from 'ajv/dist/2020.js';
import fc from 'fast-check';
import {headlessBasicCatalog} from '../../catalogs/basic/headless.ts';
import {defineCatalog} from '../../src/catalog/define-catalog.ts';
import {inlineCatalog} from '../../src/catalog/inline.ts';
import {Engine} from '../../src/engine/engine.ts';
import {ModelOutputReader} from '../../src/protocol/framing/model-output.ts';
import {applyPatch} from '../../src/transports/ag-ui/json-patch.ts';
import {difference} from '../../src/transports/ag-ui/snapshot-difference.ts';
import {FunctionRounds} from '../../src/transports/function-rounds.ts';
import {HeldFaults} from '../../src/transports/held-faults.ts';
import framing from '../fuzz/targets/framing.js';
import {
  createSurface,
  deleteSurface,
  record,
  setComponents,
  setData,
  surfaceOf,
} from '../support/messages.js';
import {readPublished} from '../support/published-schemas.js';

test('any way of cutting a stream into chunks gives the same result', () =>
  fc.assert(framing, {seed: 4, numRuns: 500}));

test('model output is split into prose and blocks, wherever its chunks end', () => {
  const text =
    'a < b <a2ui-json kind="x">```json\n["</a2ui-json> \\" ```"]\n```</a2ui-json> then <a2ui-json>[1';
  for (const chunks of [[text], [...text]]) {
    const seen = [];
    const add = (piece) => seen.push(piece);
    const reader = new ModelOutputReader({
      onText: add,
      openJson() {
        add('«');
        return {push: add, end: (isClosed) => add(isClosed ? '»' : '…')};
      },
    });
    for (const chunk of chunks) reader.push(chunk);
    reader.end();
    assert.equal(seen.join(''), 'a < b «\n["</a2ui-json> \\" ```"]\n» then «[1…');
  }
});

test('a held fault is forgiven only when all that its message set has come again', () => {
  const faults = new HeldFaults();
  const text = (id) => record('Text', id, {text: id});
  const hold = () =>
    faults.hold(
      {message: {}, reply: {error: {surfaceId: 'main', path: '/components/0/text'}}},
      setComponents([text('a'), text('b')]),
    );
  hold();
  faults.forgive(setComponents([text('a')]));
  faults.forgive(setComponents([text('b')], {surfaceId: 'other'}));
  assert.equal(faults.take().length, 1);
  hold();
  faults.forgive(setComponents([text('b'), text('a')]));
  assert.deepEqual(faults.take(), []);
});

test('the difference of two snapshots repeats only what a change would overwrite', () => {
  const [create, records] = surfaceOf([record('Divider', 'line')]);
  const before = [create, records, setData('/a', {}), setData('/a/b', 1), setData('/c', 1)];
  assert.deepEqual(difference(before, before), []);
  assert.deepEqual(difference(before, before.with(2, setData('/a', {x: 1}))), [
    setData('/a', {x: 1}),
    setData('/a/b', 1),
  ]);
  assert.deepEqual(difference(before, []), [deleteSurface()]);
});

test('a JSON patch adds, moves and tests', () => {
  const patch = [
    {op: 'add', path: '/list/-', value: 2},
    {op: 'move', from: '/list/0', path: '/first'},
    {op: 'test', path: '/first', value: 1},
  ];
  assert.deepEqual(applyPatch({list: [1]}, patch, 100), {list: [2], first: 1});
});

test('a JSON patch reaches only own keys', () => {
  const patch = [{op: 'add', path: '/__proto__/x', value: 1}];
  assert.throws(() => applyPatch({}, patch, 100), /cannot "add"/);
});

test('a JSON patch cannot copy without end', () => {
  const patch = Array(60).fill({op: 'copy', from: '/a', path: '/a/-'});
  assert.throws(() => applyPatch({a: []}, patch, 1000), /cannot "copy"/);
});

/** The inline form of a catalog that extends the basic one with a recursive component. */
function inlineShop() {
  const schema = {
    catalogId: 'shop',
    components: {
      Menu: {type: 'object', properties: {entry: {$ref: '#/$defs/entry', description: 'The top.'}}},
    },
    $defs: {
      entry: {
        type: 'object',
        properties: {title: {type: 'string'}, inner: {$ref: '#/$defs/entry'}},
      },
    },
  };
  return inlineCatalog(defineCatalog({schema, extends: headlessBasicCatalog}));
}

test('an inline catalog has the published form', () => {
  const inline = inlineShop();
  const validate = new Ajv({strict: false}).compile(readPublished('v0.9', 'client_capabilities'));
  assert.ok(
    validate({'v0.9': {supportedCatalogIds: [], inlineCatalogs: [inline]}}),
    JSON.stringify(validate.errors),
  );
  const divider = record('Divider', 'line', {weight: 1});
  assert.ok(new Ajv({strict: false}).validate(inline.components.Divider, divider));
});

test('an inline catalog works without the catalog that it extends', () => {
  const engine = new Engine({catalogs: [defineCatalog({schema: inlineShop()})]});
  const menu = (title) =>
    setComponents([
      record('Menu', 'root', {entry: {inner: {inner: {title}}}}),
      record('Text', 'a', {text: 'Hi'}),
    ]);
  const create = createSurface({catalogId: 'shop', theme: {primaryColor: '#112233'}});
  assert.deepEqual(engine.process([create, menu('Tea')]), []);
  const paths = engine.process(menu(1)).map(({path}) => path);
  assert.deepEqual(paths, ['/components/0/entry/inner/inner/title']);
});

test('function rounds count only what the agent sets off, and start again after a pause', (t) => {
  t.mock.timers.enable({apis: ['Date']});
  const rounds = new FunctionRounds();
  function exchange({times, pauseMs, message = setData('/a', 1), isAnswerToFunction = false}) {
    for (let count = 0; count < times; count++) {
      t.mock.timers.tick(pauseMs);
      rounds.noteArrival(message, isAnswerToFunction);
      rounds.admit(0);
    }
  }
  const response = {message: {agentFunctionResponse: {}}, isAnswerToFunction: true};
  assert.doesNotThrow(() => exchange({times: 200, pauseMs: 0, ...response}));
  assert.doesNotThrow(() => exchange({times: 200, pauseMs: 2000}));
  assert.throws(() => exchange({times: 51, pauseMs: 10}), /50 rounds/);

  // No pause excuses a write that comes in answer to a call.
  rounds.reset();
  const slowAnswers = {times: 51, pauseMs: 20_000, isAnswerToFunction: true};
  assert.throws(() => exchange(slowAnswers), /50 rounds/);
});

test('only so many function calls may wait', () => {
  assert.throws(() => new FunctionRounds().admit(1001), /waiting/);
});
