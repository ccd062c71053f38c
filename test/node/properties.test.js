import assert from 'node:assert/strict';
import {test} from 'node:test';
import fc from 'fast-check';
import {start} from '../support/engine.js';
import {createSurface, setData} from '../support/messages.js';
import {keys, stepsArbitrary, valueArbitrary} from '../support/sessions.js';

const options = {seed: Number(process.env.SEED ?? 7), numRuns: Number(process.env.RUNS ?? 300)};

function perform(page, step) {
  if (step.message) return page.send(step.message);
  const fields = page.nodes().filter(({plan}) => plan.type === 'TextField');
  const field = fields[step.field % fields.length];
  if (field)
    page.type(field.id, step.text, fields.filter(({id}) => id === field.id).indexOf(field));
  return [];
}

test('what shows equals a fresh render of the snapshot', () => {
  fc.assert(
    fc.property(stepsArbitrary, fc.boolean(), (steps, lenient) => {
      const page = start([createSurface()], {lenient});
      for (const step of steps) {
        perform(page, step);
        if (step.isPainted) page.nodes();
      }
      // A field whose path cannot take its text keeps that to itself.
      fc.pre(page.nodes().every(({local}) => !local?.size));
      assert.deepEqual(
        page.outline(),
        start(page.engine.snapshot({drafts: true}), {lenient}).outline(),
      );
    }),
    options,
  );
});

test('a rejected message changes nothing', () => {
  fc.assert(
    fc.property(stepsArbitrary, (steps) => {
      const page = start([createSurface()], {limits: {elements: 25}});
      const twin = start([createSurface()], {limits: {elements: 25}});
      for (const step of steps) {
        if (!perform(page, step).length) perform(twin, step);
        if (step.isPainted) assert.deepEqual(page.outline(), twin.outline());
      }
      assert.deepEqual(page.data(), twin.data());
    }),
    options,
  );
});

/** The rules of updateDataModel, as plainly as they can be written. Throws where a write is an error. */
function reference(container, [key, ...rest], value) {
  if (key === undefined) return value;
  const isContainer = typeof container === 'object' && container !== null;
  if (
    value === undefined &&
    !(
      isContainer &&
      Object.hasOwn(container, key) &&
      !(Array.isArray(container) && key === 'length')
    )
  )
    return container;
  const isIndex = /^\d+$/.test(key);
  const target = container ?? (isIndex ? [] : {});
  if (typeof target !== 'object' || (Array.isArray(target) && !isIndex))
    throw new Error('not writable');
  const inner = reference(Object.hasOwn(target, key) ? target[key] : undefined, rest, value);
  if (Array.isArray(target)) return Object.assign([...target], {[key]: inner});
  return Object.fromEntries([...Object.entries(target), [key, inner]]);
}

test('the data model agrees with a simple reference', () => {
  const write = fc.record({
    path: fc.array(keys, {maxLength: 4}),
    value: fc.option(valueArbitrary, {nil: undefined}),
    isRead: fc.boolean(),
  });
  fc.assert(
    fc.property(fc.array(write, {maxLength: 25}), (writes) => {
      const page = start([createSurface()]);
      const handedOut = [];
      let expected = {};
      for (const {path, value, isRead} of writes) {
        const errors = page.send(
          setData(
            `/${path.map((key) => key.replace('~', '~0').replace('/', '~1')).join('/')}`,
            value,
          ),
        );
        let isError = false;
        try {
          expected = path.length || value !== undefined ? reference(expected, path, value) : {};
        } catch {
          isError = true;
        }
        assert.equal(errors.length > 0, isError);
        if (isRead)
          handedOut.push([page.engine.surfaces.get('main').data.value, JSON.stringify(expected)]);
      }
      handedOut.push([page.data(), JSON.stringify(expected)]);
      for (const [actual, text] of handedOut)
        assert.deepEqual(JSON.parse(JSON.stringify(actual)), JSON.parse(text));
    }),
    options,
  );
});
