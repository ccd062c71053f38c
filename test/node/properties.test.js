import assert from 'node:assert/strict';
import {test} from 'node:test';
import fc from 'fast-check';
import {start} from '../support/engine.js';
import {createSurface, setData} from '../support/messages.js';
import {keys, stepsArbitrary, valueArbitrary} from '../support/sessions.js';

const options = {seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 300)};

/** Sends a step's message or types its text, and returns the errors of the message. */
function perform(page, step) {
  if (step.message) return page.send(step.message);
  const fields = page.nodes().filter(({plan}) => plan.type === 'TextField');
  const field = fields[step.field % fields.length];
  if (field) {
    const namesakes = fields.filter(({id}) => id === field.id);
    page.type(field.id, step.text, namesakes.indexOf(field));
  }
  return [];
}

test('what shows equals a fresh render of the snapshot', () => {
  const property = fc.property(stepsArbitrary, fc.boolean(), (steps, lenient) => {
    const page = start([createSurface()], {lenient});
    for (const step of steps) {
      perform(page, step);
      if (step.isPainted) page.nodes();
    }
    // Text that a field's path cannot take stays in the field, so no snapshot has it.
    fc.pre(page.nodes().every(({local}) => !local?.size));
    const shown = page.outline();
    const fresh = start(page.engine.snapshot({drafts: true}), {lenient});
    assert.deepEqual(shown, fresh.outline());
  });
  fc.assert(property, options);
});

test('a rejected message changes nothing', () => {
  const property = fc.property(stepsArbitrary, (steps) => {
    const page = start([createSurface()], {limits: {elements: 25}});
    // The twin is given only the steps that the page accepts.
    const twin = start([createSurface()], {limits: {elements: 25}});
    for (const step of steps) {
      const errors = perform(page, step);
      if (errors.length === 0) perform(twin, step);
      if (step.isPainted) assert.deepEqual(page.outline(), twin.outline());
    }
    assert.deepEqual(page.data(), twin.data());
  });
  fc.assert(property, options);
});

function hasMember(container, key) {
  if (typeof container !== 'object' || container === null) return false;
  if (Array.isArray(container) && key === 'length') return false;
  return Object.hasOwn(container, key);
}

/** The rules of updateDataModel, written plainly. Throws where a write is an error. */
function referenceWrite(container, [key, ...rest], value) {
  if (key === undefined) return value;
  const isRemoval = value === undefined;
  if (isRemoval && !hasMember(container, key)) return container;

  const isIndex = /^\d+$/.test(key);
  const target = container ?? (isIndex ? [] : {});
  const takesKey = Array.isArray(target) ? isIndex : typeof target === 'object';
  if (!takesKey) throw new Error('not writable');

  const member = Object.hasOwn(target, key) ? target[key] : undefined;
  const written = referenceWrite(member, rest, value);
  if (Array.isArray(target)) return Object.assign([...target], {[key]: written});
  return Object.fromEntries([...Object.entries(target), [key, written]]);
}

/** The model that a write should leave, and whether it should be refused. */
function predict(model, {path, value}) {
  const removesRoot = path.length === 0 && value === undefined;
  if (removesRoot) return {model: {}, isRefused: false};
  try {
    return {model: referenceWrite(model, path, value), isRefused: false};
  } catch {
    return {model, isRefused: true};
  }
}

const escapeKey = (key) => key.replace('~', '~0').replace('/', '~1');
const pointerTo = (path) => `/${path.map(escapeKey).join('/')}`;
const asJson = (value) => JSON.parse(JSON.stringify(value));

test('the data model agrees with a simple reference', () => {
  const anyWrite = fc.record({
    path: fc.array(keys, {maxLength: 4}),
    value: fc.option(valueArbitrary, {nil: undefined}),
    isRead: fc.boolean(),
  });
  const property = fc.property(fc.array(anyWrite, {maxLength: 25}), (writes) => {
    const page = start([createSurface()]);
    const readings = [];
    let model = {};
    for (const write of writes) {
      const errors = page.send(setData(pointerTo(write.path), write.value));
      const prediction = predict(model, write);
      assert.equal(errors.length > 0, prediction.isRefused);
      model = prediction.model;
      if (write.isRead) {
        const actual = page.engine.surfaces.get('main').data.value;
        readings.push({actual, expected: asJson(model)});
      }
    }
    assert.deepEqual(page.data(), asJson(model));
    // Comparing last shows that no later write changed a value that had been handed out.
    for (const {actual, expected} of readings) assert.deepEqual(asJson(actual), expected);
  });
  fc.assert(property, options);
});
