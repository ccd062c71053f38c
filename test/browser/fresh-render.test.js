import {expect, fixtureCleanup} from '@open-wc/testing';
import fc from 'fast-check';
import {createSurface} from '../support/messages.js';
import {stepsArbitrary} from '../support/sessions.js';
import {show} from '../support/surface.js';

const outlineOf = (page) =>
  page
    .findAll('*')
    .map(({localName, style, value, text}) => ({localName, flex: style.flex, value, text}));

async function typeInto(page, {field, text}) {
  await page.element.updateComplete;
  const inputs = page.findAll('input');
  if (!inputs.length) return;
  const input = inputs[field % inputs.length];
  input.value = text;
  input.dispatchEvent(new Event('input', {bubbles: true}));
}

async function matchesFreshRender(steps) {
  const page = await show([createSurface()]);
  for (const step of steps) {
    if (step.message) page.element.process(step.message);
    else await typeInto(page, step);
    if (step.isPainted) await page.element.updateComplete;
  }
  await page.element.updateComplete;

  const {engine} = page.element;
  // Without a root, a rejected message brings the fallback, which a snapshot does not hold.
  fc.pre(Boolean(engine.surfaces.get('main').root));
  // Nor does it hold the text of a field whose path could not take it.
  fc.pre(!page.errors.some(({message}) => message.startsWith('In component')));

  const fresh = await show(engine.snapshot({drafts: true}));
  expect(outlineOf(page)).to.deep.equal(outlineOf(fresh));
  expect(page.text()).to.equal(fresh.text());
}

it('after any messages and edits, the DOM equals a fresh render of the snapshot', async () => {
  const property = fc.asyncProperty(stepsArbitrary, matchesFreshRender).afterEach(fixtureCleanup);
  await fc.assert(property, {seed: 3, numRuns: 150});
});
