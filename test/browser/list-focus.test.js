import {expect} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {focusedElement, visibleText} from '../support/dom.js';
import {
  atRest,
  built,
  isWithin,
  list,
  removals,
  rowsInView,
  rowsOf,
  stackOf,
} from '../support/lists.js';
import {
  bind,
  event,
  labelledButton,
  record,
  setComponents,
  setData,
  surfaceOf,
} from '../support/messages.js';
import {show} from '../support/surface.js';

const FIELD = record('TextField', 'row', {label: 'Name', value: bind('name')});
const deleteButton = (id) => [
  record('Button', id, {child: 'name', action: event('delete', {id: bind('id')})}),
  record('Text', 'name', {text: bind('name')}),
];
const ROW = [record('Row', 'row', {children: ['delete']}), ...deleteButton('delete')];
const WITH_BUTTON_AFTER = '<a2ui-surface></a2ui-surface><button>After</button>';

async function pressTab({shift = false} = {}) {
  if (shift) await sendKeys({down: 'Shift'});
  await sendKeys({press: 'Tab'});
  if (shift) await sendKeys({up: 'Shift'});
}

describe('the keyboard, after the focused row is removed', () => {
  afterEach(() => scrollTo(0, 0));

  async function deleteRow(messages, id, answer = removals([id])) {
    const page = await show(messages, WITH_BUTTON_AFTER);
    await atRest(page);
    page.button(`row ${id}`).focus();
    await sendKeys({press: 'Enter'});
    await page.send(answer);
    await atRest(page);
    return page;
  }

  for (const [component, count] of [
    ['List', 5],
    ['List', 100],
    ['List', 3000],
    ['Column', 5],
    ['Column', 100],
  ]) {
    it(`goes on to the next row of a ${component} of ${count}`, async () => {
      await deleteRow(list(count, {component}, ROW), 2);
      await pressTab();
      expect(visibleText(focusedElement())).to.equal('row 3');
    });
  }

  it('goes on to the next row when the whole array is sent again', async () => {
    await deleteRow(list(5, {}, ROW), 2, setData('/rows', rowsOf(5).toSpliced(2, 1)));
    await pressTab();
    expect(visibleText(focusedElement())).to.equal('row 3');
  });

  it('goes back to the row before', async () => {
    await deleteRow(list(5, {}, ROW), 2);
    await pressTab({shift: true});
    expect(visibleText(focusedElement())).to.equal('row 1');
  });

  it('keeps its place when the next row goes too', async () => {
    const page = await deleteRow(list(6, {}, ROW), 2);
    await page.send(removals([3]));
    await pressTab();
    expect(visibleText(focusedElement())).to.equal('row 4');
  });

  it('stays at the end after the last row', async () => {
    await deleteRow(list(5, {}, ROW), 4);
    await pressTab();
    expect(visibleText(focusedElement())).to.equal('row 3');
  });

  it('goes on after a list that is now empty', async () => {
    await deleteRow(list(1, {}, ROW), 0);
    await pressTab();
    expect(visibleText(focusedElement())).to.equal('After');
  });

  it('deletes no other row with a second Enter, where the row is the button', async () => {
    const page = await deleteRow(list(5, {}, deleteButton('row')), 2);
    await sendKeys({press: 'Enter'});
    expect(page.actions).to.have.length(1);
    await pressTab();
    expect(visibleText(focusedElement())).to.equal('row 3');
  });

  it('types into no other record, where the row is a field', async () => {
    const page = await show(list(3, {}, FIELD));
    page.find('input').focus();
    await page.send(removals([0]));
    await sendKeys({type: 'x'});
    expect(page.findAll('input').map(({value}) => value)).to.deep.equal(['row 1', 'row 2']);
  });

  it('goes on to the next child of a list that was written out', async () => {
    const labels = ['row 0', 'row 1', 'row 2'];
    const column = (children) => record('Column', 'root', {children});
    const messages = surfaceOf([column(labels), ...labels.map((label) => labelledButton(label))]);
    await deleteRow(messages, 1, setComponents([column(['row 0', 'row 2'])]));
    await pressTab();
    expect(visibleText(focusedElement())).to.equal('row 2');
  });

  it('leaves no tab stop behind', async () => {
    const page = await deleteRow(list(5, {}, ROW), 2);
    await pressTab();
    expect(page.findAll('a2ui-row[tabindex]')).to.have.length(0);
  });

  it('is left alone if the person has gone elsewhere', async () => {
    const page = await show(list(5, {}, ROW), WITH_BUTTON_AFTER);
    page.button('row 2').focus();
    page.button('After').focus();
    await page.send(removals([2]));
    expect(visibleText(focusedElement())).to.equal('After');
  });
});

describe('a focused field in a long List', () => {
  afterEach(() => scrollTo(0, 0));

  for (const count of [100, 5000]) {
    it(`does not pull the view back as ${count} rows change`, async () => {
      const page = await show(list(count, {}, FIELD));
      page.find('input').focus();
      await atRest(page);
      for (let step = 0; step < 6; step++) {
        scrollBy(0, 300);
        await page.send(removals([count - 1 - step]));
        await atRest(page);
      }
      expect(scrollY).to.be.closeTo(1800, 100);
    });
  }
});

for (const [name, props, markup, sign] of [
  ['down the page', {}, undefined, 0],
  ['sideways', {direction: 'horizontal'}, undefined, 1],
  ['from right to left', {direction: 'horizontal'}, '<a2ui-surface dir="rtl"></a2ui-surface>', -1],
]) {
  describe(`a focused row outside the window, ${name}`, () => {
    afterEach(() => scrollTo(0, 0));

    /** Focuses a row in the middle, and scrolls `distance` away from it. */
    async function leaveBehind(distance) {
      const page = await show(list(5000, props, FIELD), markup);
      const scroll = async (by) => {
        if (sign) stackOf(page).scrollBy(sign * by, 0);
        else scrollBy(0, by);
        await atRest(page);
      };
      await scroll(0);
      await scroll(100_000);
      const row = rowsInView(page)[1];
      row.focus();
      await atRest(page);
      await scroll(distance);
      return {page, row, id: Number(/\d+/.exec(row.value))};
    }

    for (const distance of [50_000, -50_000]) {
      it(`is as far away as it was scrolled: ${distance}`, async () => {
        const {row} = await leaveBehind(distance);
        const {x, y} = row.getBoundingClientRect();
        expect(sign ? x * sign : y).to.be.closeTo(-distance, 2000);
      });

      it(`gives Tab to the next row: ${distance}`, async () => {
        const {page, id} = await leaveBehind(distance);
        await pressTab();
        await atRest(page);
        expect(focusedElement().value).to.equal(`row ${id + 1}`);
        expect(isWithin(focusedElement())).to.be.true;
      });
    }

    it('is not among the rows in view', async () => {
      const {row} = await leaveBehind(2500);
      expect(isWithin(row)).to.be.false;
    });

    it('takes keys, and comes back into view among its neighbours', async () => {
      const {page, row, id} = await leaveBehind(50_000);
      await sendKeys({type: 'x'});
      await atRest(page);
      expect(row.value).to.contain('x');
      expect(isWithin(row)).to.be.true;
      expect(built(page)[built(page).indexOf(row) + 1].value).to.equal(`row ${id + 1}`);
    });
  });
}
