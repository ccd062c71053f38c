import {expect, fixtureCleanup, nextFrame} from '@open-wc/testing';
import fc from 'fast-check';
import {focusedElement} from '../../support/dom.js';
import {bind, record, setComponents, setData, surfaceOf, template} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {box, text} from './support.js';

const idsOf = (count) => Array.from({length: count}, (_, index) => `n${index}`);
const column = (children, props) => record('Column', 'root', {children, ...props});
const lines = (ids, props) => surfaceOf([column(ids, props), ...ids.map((id) => text(id))]);
const runsOf = (page) => [...page.find('a2ui-column, a2ui-list').shadowRoot.querySelectorAll('slot[name]')].map((slot) => slot.assignedElements());

describe('a long stack', () => {
  afterEach(() => scrollTo(0, 0));

  it('shows its children in their order after any changes, in runs that stay short', async () => {
    const ids = idsOf(90);
    const order = fc.oneof(fc.subarray(ids), fc.shuffledSubarray(ids), fc.shuffledSubarray(ids, {minLength: 80}), fc.subarray(ids, {minLength: 80}));
    await fc.assert(fc.asyncProperty(fc.array(order, {minLength: 2, maxLength: 6}), fc.boolean(), async (orders, isList) => {
      const list = [record('List', 'root', {children: template('/', 'row')}), text('row', bind('.'))];
      const page = await show(isList ? surfaceOf(list) : lines(ids));
      for (const wanted of orders) {
        await page.send(isList ? setData('/', wanted) : setComponents([column(wanted)]));
        expect(page.findAll('a2ui-text').map((each) => each.text)).to.deep.equal(wanted);
        for (const run of runsOf(page)) expect(run.length).to.be.within(1, 24);
      }
    }).afterEach(fixtureCleanup), {seed: 1, numRuns: 40});
  });

  for (const props of [{}, {align: 'center'}, {align: 'end'}, {justify: 'spaceBetween'}]) {
    it(`spaces and aligns them as a short one does, with ${JSON.stringify(props)}`, async () => {
      const steps = async (count) => {
        const page = await show(lines(idsOf(count), props));
        await nextFrame();
        await nextFrame();
        const boxes = page.findAll('a2ui-text').slice(10, 20).map(box);
        fixtureCleanup();
        return boxes.slice(1).map(({top, left}, index) => [top - boxes[index].top, left].map(Math.round));
      };
      expect(await steps(30)).to.deep.equal(await steps(20));
    });
  }

  it('lets a child with a weight take the free height', async () => {
    const page = await show(lines(idsOf(25)));
    await page.send(setComponents([column([...idsOf(25), 'rest']), text('rest', 'rest', {weight: 1})]));
    const stack = page.find('a2ui-column');
    stack.style.height = '3000px';
    stack.lastChild.scrollIntoView();
    await nextFrame();
    await nextFrame();
    expect(box(stack.lastChild).bottom).to.be.closeTo(box(stack).bottom, 1);
  });

  it('keeps the focus and the caret as it becomes long, grows in front, is wrapped and becomes short', async () => {
    const ids = idsOf(60);
    const page = await show(surfaceOf([column(['field']), record('TextField', 'field', {label: 'Name'}), ...ids.map((id) => text(id))]));
    const input = page.find('input');
    await page.type(input, 'ab');
    const wrapped = [column([...ids, 'card']), record('Card', 'card', {child: 'field'})];
    for (const records of [[column(['field', ...ids.slice(30)])], [column([...ids, 'field'])], wrapped, [column(['card'])]]) {
      await page.send(setComponents(records));
      await nextFrame();
      await nextFrame();
      expect([focusedElement() === input, input.selectionStart, input.checkVisibility()]).to.deep.equal([true, 2, true]);
    }
    expect(runsOf(page)).to.deep.equal([]);
  });
});
