import {expect} from '@open-wc/testing';
import {emit} from '../../src/entries/index.ts';
import {focusedElement} from '../support/dom.js';
import {
  atRest,
  built,
  inView,
  isWithin,
  list,
  range,
  removals,
  rowsOf,
  stackOf,
} from '../support/lists.js';
import {
  bind,
  invoke,
  labelledButton,
  record,
  setData,
  surfaceOf,
  template,
} from '../support/messages.js';
import {show} from '../support/surface.js';

const names = (ids) => ids.map((id) => `row ${id}`);

async function showWithout(count, indexes, ...rest) {
  const page = await show(list(count, ...rest));
  await page.send(removals(indexes));
  await atRest(page);
  return page;
}

describe('a long List whose rows are removed by path', () => {
  afterEach(() => scrollTo(0, 0));

  for (const removed of [1, 22, 250, 2500]) {
    it(`comes to rest on the first rows that are left after ${removed}`, async () => {
      const page = await showWithout(20_000, range(0, removed));
      expect(inView(page).slice(0, 12)).to.deep.equal(names(range(removed, removed + 12)));
    });
  }

  it('ends on the last row that is left', async () => {
    const page = await showWithout(3000, range(2500, 3000));
    for (let jump = 0; jump < 2; jump++) {
      scrollTo(0, document.documentElement.scrollHeight);
      await atRest(page);
    }
    expect(inView(page).at(-1)).to.equal('row 2499');
  });

  it('fills the view wherever it is scrolled, with holes all over', async () => {
    const left = range(0, 4000).filter((id) => id % 7 === 0 && (id < 1000 || id > 2000));
    const page = await showWithout(
      4000,
      range(0, 4000).filter((id) => !left.includes(id)),
    );
    for (const share of [0.3, 0.9, 0.5]) {
      scrollTo(0, document.documentElement.scrollHeight * share);
      await atRest(page);
      const shown = inView(page);
      const first = names(left).indexOf(shown[0]);
      expect(shown.slice(0, 15)).to.deep.equal(names(left.slice(first, first + 15)));
    }
  });

  for (const left of [[], [2999], [3, 1500, 2998]]) {
    it(`is as short as the ${left.length} rows that are left`, async () => {
      const page = await showWithout(
        3000,
        range(0, 3000).filter((id) => !left.includes(id)),
      );
      expect(inView(page)).to.deep.equal(names(left));
      expect(stackOf(page).offsetHeight).to.be.at.most(left.length * 40);
    });
  }

  it('shows a row that is written into a hole', async () => {
    const page = await showWithout(3000, range(0, 500));
    await page.send(setData('/rows/7', {id: 7, name: 'back'}));
    expect(inView(page).slice(0, 2)).to.deep.equal(['back', 'row 500']);
  });

  it('does so sideways too', async () => {
    const page = await showWithout(3000, range(0, 250), {direction: 'horizontal'});
    expect(inView(page).slice(0, 8)).to.deep.equal(names(range(250, 258)));
  });

  it('counts only the rows that show in rowCount, firstRow and a2ui-range', async () => {
    const page = await showWithout(3000, range(0, 1000));
    const element = stackOf(page);
    expect(element.rowCount).to.equal(2000);
    emit(element, 'a2ui-range', {start: 10, end: 13});
    expect(built(page).map(({text}) => text)).to.deep.equal(names([1010, 1011, 1012]));
  });

  it('shows a failing field that lies beyond the holes', async () => {
    const rows = rowsOf(3000).with(2400, {id: 2400, name: ''});
    const checks = [{condition: invoke('required', {value: bind('name')}), message: 'Needed'}];
    const records = [
      labelledButton('Save', {rows: bind('/rows')}),
      record('List', 'list', {children: template('/rows', 'row')}),
      record('TextField', 'row', {label: 'Name', value: bind('name'), checks}),
    ];
    const page = await show(surfaceOf(records, {rows}));
    await page.send(removals(range(0, 1000)));
    await page.press('Save');
    await atRest(page);
    expect(focusedElement().value).to.equal('');
    expect(isWithin(focusedElement())).to.be.true;
  });
});
