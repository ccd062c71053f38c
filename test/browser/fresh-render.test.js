import {expect, fixtureCleanup} from '@open-wc/testing';
import fc from 'fast-check';
import {createSurface} from '../support/messages.js';
import {stepsArbitrary} from '../support/sessions.js';
import {show} from '../support/surface.js';

const shown = (page) =>
  page
    .findAll('*')
    .map((element) => [element.localName, element.style.flex, element.value, element.text])
    .concat(page.text());

it('after any messages and edits, the DOM equals a fresh render of the snapshot', async () => {
  await fc.assert(
    fc
      .asyncProperty(stepsArbitrary, async (steps) => {
        const page = await show([createSurface()]);
        for (const {message, field, text, isPainted} of steps) {
          if (message) page.element.process(message);
          if (!message || isPainted) await page.element.updateComplete;
          const inputs = message ? [] : page.findAll('input');
          if (inputs.length)
            Object.assign(inputs[field % inputs.length], {value: text}).dispatchEvent(
              new Event('input', {bubbles: true}),
            );
        }
        await page.element.updateComplete;
        // A field whose path cannot take its text keeps that to itself, and only a rejected message brings the fallback.
        fc.pre(
          page.element.engine.surfaces.get('main').root &&
            !page.errors.some(({message}) => message.startsWith('In component')),
        );
        expect(shown(page)).to.deep.equal(
          shown(await show(page.element.engine.snapshot({drafts: true}))),
        );
      })
      .afterEach(fixtureCleanup),
    {seed: 3, numRuns: 150},
  );
});
