import {expect, waitUntil} from '@open-wc/testing';
import '../../src/entries/index.ts';
import '../../src/entries/progressive.ts';
import '../../src/entries/v0-8.ts';
import {createSurface, record, setComponents, surfaceOf} from '../support/messages.js';
import {pipe} from '../support/pipe.js';
import {show} from '../support/surface.js';

const LENIENT = '<a2ui-surface lenient></a2ui-surface>';
const search = record('Button', 'root', {child: {text: 'Search'}, action: 'find'});
const begin = {beginRendering: {surfaceId: 'main', root: 'top'}};
const update = (component) => ({
  surfaceUpdate: {surfaceId: 'main', components: [{id: 'top', component}]},
});
const unusable = update({Button: {child: 'label', action: {type: 'find', payload: 1}}});

describe('repairs in a page', () => {
  it('make a button work, and are warnings and no errors', async () => {
    const page = await show(undefined, LENIENT);
    const warnings = [];
    page.element.addEventListener('a2ui-warning', (event) => {
      warnings.push(`${event.detail.code} ${event.detail.path}`);
      event.preventDefault();
    });
    await page.send(surfaceOf([search]));
    await page.press('Search');
    expect(page.actions.map(({name}) => name)).to.eql(['find']);
    expect(warnings).to.eql(['REPAIRED /components/0/child', 'REPAIRED /components/0/action']);
    expect(page.errors).to.eql([]);
  });

  it('show while their message is still arriving, in the elements that stay', async () => {
    const page = await show([createSurface()], LENIENT);
    const stream = pipe(page);
    const json = JSON.stringify(setComponents([search]));
    await stream.write(json.slice(0, -3));
    await waitUntil(() => page.button('Search'));
    const button = page.button('Search');
    await stream.write(json.slice(-3));
    await stream.end();
    expect(page.button('Search') === button).to.equal(true);
  });
});

describe('what v0.8 cannot repair', () => {
  it('keeps the fallback when beginRendering follows', async () => {
    const page = await show([unusable]);
    await page.send(begin);
    expect(page.text()).to.contain('could not be displayed');
    await page.send(update({Text: {text: {literalString: 'Hi'}}}));
    await waitUntil(() => page.text() === 'Hi');
  });

  it('has a placeholder that names its type, or does without one', async () => {
    const page = await show([unusable, begin], LENIENT);
    expect(page.text()).to.equal('Button cannot be shown here.');
    await page.send(update({}));
    await waitUntil(() => page.text() === 'This part cannot be shown here.');
  });
});
