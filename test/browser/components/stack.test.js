import {expect, fixtureCleanup, nextFrame, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import fc from 'fast-check';
import {focusedElement} from '../../support/dom.js';
import {bind, record, setComponents, setData, surfaceOf, template} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {box, text} from './support.js';

const idsOf = (count) => Array.from({length: count}, (_, index) => `n${index}`);
const column = (children, props) => record('Column', 'root', {children, ...props});
const lines = (ids, props) => surfaceOf([column(ids, props), ...ids.map((id) => text(id))]);
const runsOf = (page) =>
  [...page.find('a2ui-column, a2ui-list').shadowRoot.querySelectorAll('slot[name]')].map((slot) =>
    slot.assignedElements(),
  );

/** A stack checks its layout in one frame. Its runs are shown or skipped in the next two. */
async function layoutSettled() {
  for (let frame = 0; frame < 3; frame++) await nextFrame();
}

describe('a long stack', () => {
  afterEach(() => scrollTo(0, 0));

  it('shows its children in their order after any changes, in runs that stay short', async () => {
    const ids = idsOf(90);
    const order = fc.oneof(
      fc.subarray(ids),
      fc.shuffledSubarray(ids),
      fc.shuffledSubarray(ids, {minLength: 80}),
      fc.subarray(ids, {minLength: 80}),
    );
    await fc.assert(
      fc
        .asyncProperty(
          fc.array(order, {minLength: 2, maxLength: 6}),
          fc.boolean(),
          async (orders, isList) => {
            const list = [
              record('List', 'root', {children: template('/', 'row')}),
              text('row', bind('.')),
            ];
            const page = await show(isList ? surfaceOf(list) : lines(ids));
            for (const wanted of orders) {
              await page.send(isList ? setData('/', wanted) : setComponents([column(wanted)]));
              expect(page.findAll('a2ui-text').map((each) => each.text)).to.deep.equal(wanted);
              for (const run of runsOf(page)) expect(run.length).to.be.within(1, 24);
            }
          },
        )
        .afterEach(fixtureCleanup),
      {seed: 1, numRuns: 40},
    );
  });

  for (const props of [{}, {align: 'center'}, {align: 'end'}, {justify: 'spaceBetween'}]) {
    it(`spaces and aligns them as a short one does, with ${JSON.stringify(props)}`, async () => {
      const steps = async (count) => {
        const page = await show(lines(idsOf(count), props));
        await layoutSettled();
        const boxes = page.findAll('a2ui-text').slice(10, 20).map(box);
        fixtureCleanup();
        return boxes
          .slice(1)
          .map(({top, left}, index) => [top - boxes[index].top, left].map(Math.round));
      };
      expect(await steps(30)).to.deep.equal(await steps(20));
    });
  }

  const styled = (rules) =>
    `<style>a2ui-surface::part(column) { ${rules} }</style><a2ui-surface></a2ui-surface>`;

  it('shares its free height by weight, also when the weights change', async () => {
    const page = await show(lines(idsOf(26)), styled('height: 1200px'));
    const heights = async (...records) => {
      await page.send(setComponents(records));
      await layoutSettled();
      return [0, 1, 13].map((index) => Math.round(box(page.findAll('a2ui-text')[index]).height));
    };
    await layoutSettled();
    const [first, ...others] = await heights(
      ...['n0', 'n1', 'n13'].map((id) => text(id, id, {weight: 1})),
    );
    expect(first).to.be.above(50);
    expect(others).to.deep.equal([first, first]);
    expect(await heights(text('n0'), text('n1'), text('n13'))).to.deep.equal([24, 24, 24]);
  });

  for (const rules of [
    'display: grid; grid-template-columns: repeat(5, 1fr)',
    'flex-flow: row wrap',
  ]) {
    it(`follows a layout that the page gives it: ${rules}`, async () => {
      const page = await show(
        surfaceOf([
          column(idsOf(40)),
          ...idsOf(40).map((id) => record('CheckBox', id, {label: id, value: false})),
        ]),
        styled(rules),
      );
      await waitUntil(() => page.find('a2ui-column[data-flat]'));
      const [first, second] = page.findAll('a2ui-check-box').map(box);
      expect(second.top).to.equal(first.top);
      expect(second.left).to.be.above(first.left);
    });
  }

  it('keeps its length when the page makes it scroll', async () => {
    const page = await show(lines(idsOf(300)), styled('max-height: 200px; overflow: auto'));
    await layoutSettled();
    expect(page.find('a2ui-column').scrollHeight).to.be.above(300 * 24);
  });

  it('leaves each child its clicks when the page closes the gap', async () => {
    const page = await show(
      surfaceOf([
        column(idsOf(30)),
        ...idsOf(30).map((id) => record('CheckBox', id, {label: id, value: false})),
      ]),
      styled('gap: 0'),
    );
    await layoutSettled();
    for (const child of page.findAll('a2ui-check-box').slice(0, 14)) {
      const {left, bottom} = box(child);
      const hit = page.element.shadowRoot.elementFromPoint(left + 5, bottom - 2);
      expect(hit === child).to.be.true;
    }
  });

  it('goes on taking keys in a row that has been moved far out of view', async () => {
    const rows = idsOf(100).map((id) => ({id}));
    const field = record('TextField', 'row', {label: bind('id'), value: bind('text')});
    const page = await show(
      surfaceOf([record('List', 'root', {children: template('/rows', 'row')}), field], {rows}),
    );
    const input = page.find('input');
    await page.type(input, 'ab');
    await page.send(setData('/rows', [...rows.slice(1), rows[0]]));
    await layoutSettled();
    await sendKeys({type: 'cd'});
    expect(input.value).to.equal('abcd');
  });

  it('does not fade an open dialog in again as it becomes long', async () => {
    const modal = [
      record('Modal', 'modal', {trigger: 'n0', content: 'n1'}),
      ...idsOf(40).map((id) => text(id)),
    ];
    const page = await show(surfaceOf([column(['modal']), ...modal]));
    await click(page.find('[part=modal-trigger]'));
    const dialog = page.find('dialog');
    await waitUntil(() => getComputedStyle(dialog).opacity === '1');
    await page.send(setComponents([column(['modal', ...idsOf(40).slice(2)])]));
    await layoutSettled();
    expect(dialog.matches(':modal')).to.be.true;
    expect(getComputedStyle(dialog).opacity).to.equal('1');
  });

  it('keeps the focus and the caret as it becomes long, grows in front, is wrapped and becomes short', async () => {
    const ids = idsOf(60);
    const page = await show(
      surfaceOf([
        column(['field']),
        record('TextField', 'field', {label: 'Name'}),
        ...ids.map((id) => text(id)),
      ]),
    );
    const input = page.find('input');
    await page.type(input, 'ab');
    const wrapped = [column([...ids, 'card']), record('Card', 'card', {child: 'field'})];
    for (const records of [
      [column(['field', ...ids.slice(30)])],
      [column([...ids, 'field'])],
      wrapped,
      [column(['card'])],
    ]) {
      await page.send(setComponents(records));
      await layoutSettled();
      expect(focusedElement() === input).to.be.true;
      expect(input.selectionStart).to.equal(2);
      expect(input.checkVisibility()).to.be.true;
    }
    expect(runsOf(page)).to.deep.equal([]);
  });
});
