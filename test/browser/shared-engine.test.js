import {expect, fixture} from '@open-wc/testing';
import {Engine} from '../../src/entries/index.ts';
import {record, surfaceOf} from '../support/messages.js';

const faulty = (surfaceId) =>
  surfaceOf([record('Text', 'words', {text: 'Hello', colour: 'red'})], undefined, {surfaceId});

describe('A strict and a lenient element on one engine', () => {
  let engine;
  let strict;
  let lenient;

  beforeEach(async () => {
    const page = await fixture(`<div>
      <a2ui-surface surface-id="strict"></a2ui-surface>
      <a2ui-surface surface-id="lenient" lenient></a2ui-surface>
    </div>`);
    page.addEventListener('a2ui-error', (event) => event.preventDefault());
    engine = new Engine();
    strict = page.firstElementChild;
    lenient = page.lastElementChild;
    strict.engine = engine;
    lenient.engine = engine;
    await Promise.all([strict.updateComplete, lenient.updateComplete]);
  });

  /** Runs `work` inside the lenient element's listener for the error in its own message. */
  function duringLenientError(work) {
    lenient.addEventListener('a2ui-error', work, {once: true});
    lenient.process(faulty('lenient'));
    expect(engine.surfaces.get('lenient').root).to.exist;
  }

  it("keeps the strict one strict inside the other's error listener", () => {
    duringLenientError(() => strict.process(faulty('strict')));
    expect(engine.surfaces.get('strict').root).to.be.undefined;
  });

  it('keeps the engine itself strict there', () => {
    duringLenientError(() => engine.process(faulty('strict')));
    expect(engine.surfaces.get('strict').root).to.be.undefined;
  });

  it("fires an error of the engine's own input at the element that shows the surface", () => {
    const ids = [];
    strict.addEventListener('a2ui-error', ({detail}) => ids.push(detail.surfaceId));
    duringLenientError(() => engine.process(faulty('strict')));
    expect(ids).to.deep.equal(['strict']);
  });
});

for (const tag of ['a2ui-surface', 'a2ui-provider']) {
  it(`<${tag}> fires the errors of input that follows its new engine at once`, async () => {
    const element = await fixture(`<${tag}></${tag}>`);
    const codes = [];
    element.addEventListener('a2ui-error', (event) => {
      event.preventDefault();
      codes.push(event.detail.code);
    });
    element.engine = new Engine();
    element.process({});
    expect(codes).to.deep.equal(['VALIDATION_FAILED']);
  });
}
