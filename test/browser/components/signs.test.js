import {expect, waitUntil} from '@open-wc/testing';
import {emulateMedia} from '@web/test-runner-commands';
import {click} from '../../support/surface.js';
import {button, column, leaf, showAt, words} from './row-support.js';
import {box, press} from './support.js';

function tabs(count) {
  const content = words('Content');
  const titled = (_, index) => ({title: `A long title, number ${index}`, child: content[0].id});
  return [...leaf('Tabs', {tabs: Array.from({length: count}, titled)}), ...content];
}

describe('Tabs', () => {
  const arrows = (page) => page.findAll('.more').map(({classList}) => classList[1]);

  for (const dir of ['ltr', 'rtl']) {
    it(`show an arrow on each side that has more, ${dir}`, async () => {
      const page = await showAt(328, tabs(8));
      page.element.dir = dir;
      await waitUntil(() => arrows(page).join() === 'after');
      await click(page.find('.after'));
      await waitUntil(() => arrows(page).join() === 'before,after');
      page.find('a2ui-tabs').focus();
      await press('End');
      await waitUntil(() => arrows(page).join() === 'before');
    });
  }

  it('lose their arrow when all fit', async () => {
    const page = await showAt(250, tabs(2));
    await waitUntil(() => arrows(page).length);
    page.element.style.width = '760px';
    await waitUntil(() => !arrows(page).length);
  });

  it('bring the chosen tab into view', async () => {
    const page = await showAt(328, tabs(8));
    page.find('a2ui-tabs').reveal('tabs/5/child');
    expect(box(page.find('[aria-selected=true]')).right).to.be.below(box(page.element).right);
  });
});

it('A default button has a fill that a field has not', async () => {
  const page = await showAt(328, column([leaf('TextField', {label: 'Name'}), button('Save')]));
  const fillOf = (selector) => getComputedStyle(page.find(selector)).backgroundColor;
  page.element.style.setProperty('--a2ui-color-control', 'color(srgb 1 1 1)');
  page.element.style.setProperty('--a2ui-duration', '0s');
  expect(fillOf('button')).not.to.equal(fillOf('input'));
});

describe('Printed', () => {
  const picker = (displayStyle) =>
    leaf('ChoicePicker', {displayStyle, options: [{label: 'A', value: 'a'}], value: ['a']});

  for (const [name, records, selector] of [
    ['a ticked box', leaf('CheckBox', {label: 'Yes', value: true}), 'input'],
    ['a chosen radio button', picker('checkbox'), 'input'],
    ['a chosen chip', picker('chips'), '.chip'],
    ['a slider', leaf('Slider', {max: 10, value: 6}), 'input'],
  ]) {
    it(`${name} keeps its fill`, async () => {
      const page = await showAt(328, records);
      expect(getComputedStyle(page.find(selector)).printColorAdjust).to.equal('exact');
    });
  }

  it('every tab is on the page', async function () {
    // Only Chromium lets a test pretend to print.
    if (!globalThis.chrome) this.skip();
    const page = await showAt(328, tabs(8));
    await emulateMedia({media: 'print'});
    const {right} = box(page.findAll('[role=tab]').at(-1));
    await emulateMedia({media: 'screen'});
    expect(right).to.be.at.most(box(page.element).right);
  });
});
