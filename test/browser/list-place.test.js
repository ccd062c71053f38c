import {expect} from '@open-wc/testing';
import {
  atRest,
  built,
  eventually,
  inView,
  list,
  range,
  removals,
  rowsInView,
  rowsOf,
  stackOf,
} from '../support/lists.js';
import {setData} from '../support/messages.js';
import {show} from '../support/surface.js';

const uneven = (rows) =>
  rows.map(({id, name}) => ({id, name: name + ' word'.repeat((Math.abs(id) % 3) * 25)}));
const newRows = (count) => uneven(range(1, count + 1).map((id) => ({id: -id, name: 'new'})));

const IN_PAGE = {scroll: (_page, distance) => scrollBy(0, distance)};
const IN_BOX = {
  markup: '<a2ui-surface style="height: 300px; overflow: auto"></a2ui-surface>',
  scroll: (page, distance) => page.element.scrollBy(0, distance),
};
const SIDEWAYS = {
  props: {direction: 'horizontal'},
  scroll: (page, distance) => stackOf(page).scrollBy(distance, 0),
};
const LEFTWARD = {
  props: {direction: 'horizontal'},
  markup: '<a2ui-surface dir="rtl"></a2ui-surface>',
  scroll: (page, distance) => stackOf(page).scrollBy(-distance, 0),
};

const SETTINGS = {
  'a List of 500': {...IN_PAGE, count: 500},
  'a Column of 500': {...IN_PAGE, count: 500, props: {component: 'Column'}},
  'a List of 500 in a box': {...IN_BOX, count: 500},
  'a strip of 500': {...SIDEWAYS, count: 500},
  'a List of 5,000': {...IN_PAGE, count: 5000},
  'a List of 5,000 in a box': {...IN_BOX, count: 5000},
  'a strip of 5,000': {...SIDEWAYS, count: 5000},
  'a strip of 5,000 from right to left': {...LEFTWARD, count: 5000},
};

for (const [name, {count, props, markup, scroll}] of Object.entries(SETTINGS)) {
  describe(`the place in ${name}`, () => {
    const rows = uneven(rowsOf(count));
    let page;
    let row;

    const corner = () => {
      const {x, y} = row.getBoundingClientRect();
      return x + y;
    };

    async function expectStillAfter(messages) {
      const before = corner();
      await page.send(messages);
      await atRest(page);
      expect(corner()).to.be.closeTo(before, 2);
    }

    beforeEach(async () => {
      page = await show(list(rows, props), markup);
      if (count <= 2000) await eventually(() => built(page).length === count);
      await atRest(page);
      scroll(page, 15_000);
      await atRest(page);
      row = rowsInView(page)[2];
    });

    afterEach(() => scrollTo(0, 0));

    it('stays when rows are put in front', async () => {
      await expectStillAfter(setData('/rows', [...newRows(1), ...rows]));
      await expectStillAfter(setData('/rows', [...newRows(300), ...rows]));
    });

    it('stays when rows are put in just before the view', async () => {
      const index = rows.findIndex((each) => each.name === row.text) - 4;
      await expectStillAfter(setData('/rows', rows.toSpliced(index, 0, ...newRows(5))));
    });

    it('stays when rows before it are removed', async () => {
      await expectStillAfter(removals(range(0, 22)));
    });
  });
}

describe('the place in a windowed List', () => {
  afterEach(() => scrollTo(0, 0));

  it('does not run after rows that are sorted elsewhere', async () => {
    const page = await show(list(5000));
    await atRest(page);
    scrollTo(0, 20_000);
    await atRest(page);
    await page.send(setData('/rows', rowsOf(5000).reverse()));
    await atRest(page);
    expect(scrollY).to.be.closeTo(20_000, 100);
  });

  it('shows new rows while it is at the top', async () => {
    const page = await show(list(5000));
    await atRest(page);
    await page.send(setData('/rows', [{id: -1, name: 'new'}, ...rowsOf(5000)]));
    await atRest(page);
    expect(inView(page)[0]).to.equal('new');
  });

  it('moves only as far as a strip of unequal rows is scrolled', async () => {
    const page = await show(list(uneven(rowsOf(5000)), SIDEWAYS.props));
    for (const distance of [0, 100_000]) {
      SIDEWAYS.scroll(page, distance);
      await atRest(page);
    }
    for (const distance of [500, 500, 500, -500, -500, -500, -500]) {
      const row = rowsInView(page).at(distance > 0 ? -1 : 0);
      const {left} = row.getBoundingClientRect();
      SIDEWAYS.scroll(page, distance);
      await atRest(page);
      expect(row.getBoundingClientRect().left).to.be.closeTo(left - distance, 2);
    }
  });
});
