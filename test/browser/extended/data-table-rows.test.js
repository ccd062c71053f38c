import {expect, waitUntil} from '@open-wc/testing';
import {emulateMedia, sendKeys, sendMouse} from '@web/test-runner-commands';
import {focusedElement} from '../../support/dom.js';
import {setData} from '../../support/messages.js';
import {cells, firstColumn, numbered, OPEN, scrollTo, showTable} from './table-support.js';

const remove = (start, end = start + 1) =>
  Array.from({length: end - start}, (_, offset) => setData(`/rows/${start + offset}`));
const buttonOf = (page, name) => page.find(`button[aria-label="Open: ${name}"]`);
const topOf = (page, name) => buttonOf(page, name).getBoundingClientRect().top;
const rowHeight = (page) => page.find('[part=table-row]').offsetHeight;

async function pointAt(element) {
  const {x, y} = element.getBoundingClientRect();
  await sendMouse({type: 'move', position: [Math.round(x + 5), Math.round(y + 5)]});
  await waitUntil(() => element.matches(':hover'));
}

async function showScrolled(rows, position, props) {
  const page = await showTable({rowActions: OPEN, ...props}, rows);
  await scrollTo(page, position * rowHeight(page));
  return page;
}

const pointAway = () => sendMouse({type: 'move', position: [400, 590]});

beforeEach(pointAway);

describe('DataTable, when rows are removed', () => {
  it('leaves no row for a hole or a null, and acts on the right record', async () => {
    const page = await showTable({rowActions: OPEN}, [{id: 'a'}, null, {id: 'b'}, {id: 'c'}]);
    await page.send(remove(0));
    expect(firstColumn(page)).to.eql(['b', 'c']);
    expect(page.find('table').ariaRowCount).to.equal('3');
    await page.press('Open');
    expect(page.actions[0].context).to.eql({id: 'b'});
  });

  it('keeps a busy mark with its record', async () => {
    const page = await showTable({rowActions: OPEN}, numbered(3));
    page.element.addEventListener('a2ui-action', (event) => event.waitUntil(new Promise(() => {})));
    buttonOf(page, 1).click();
    await page.send(remove(0));
    expect(page.findAll('[aria-busy]').map(({ariaLabel}) => ariaLabel)).to.eql(['Open: 1']);
  });

  it('says so when none is left', async () => {
    const page = await showTable({columns: [{key: 'name'}]}, numbered(2));
    await page.send(remove(0, 2));
    expect(page.text()).to.equal('Name No rows');
  });

  it('starts a long table at the first row that is left', async () => {
    const page = await showTable({}, numbered(20_000));
    await page.send(remove(0, 250));
    expect(firstColumn(page)[0]).to.equal('250');
  });

  for (const count of [100, 20_000, 200_000]) {
    it(`holds the rows in view still, among ${count}`, async () => {
      const page = await showScrolled(numbered(count), 60);
      const name = firstColumn(page).find((id) => topOf(page, id) > 200);
      const top = topOf(page, name);
      await page.send(remove(0, 40));
      expect(topOf(page, name)).to.be.closeTo(top, 1);
    });
  }

  for (const [kind, rowOf] of [
    ['with ids', (id) => ({id})],
    ['without ids', (id) => ({name: String(id), count: 1})],
    ['that are lists', (id) => [id, 'open']],
  ]) {
    it(`holds the focused row still when a list of rows ${kind} is replaced`, async () => {
      const rows = numbered(5000).map(({id}) => rowOf(id));
      const page = await showScrolled(rows, 1000);
      buttonOf(page, 1005).focus();
      const top = topOf(page, 1005);
      await page.send(setData('/rows', rows.slice(300).toSpliced(702, 2)));
      expect(focusedElement().ariaLabel).to.equal('Open: 1005');
      expect(topOf(page, 1005)).to.be.closeTo(top, 1);
    });
  }

  it('holds the row under the pointer in a short table, until the pointer leaves', async () => {
    const page = await showTable({rowActions: OPEN}, numbered(5));
    const first = topOf(page, 0);
    const top = topOf(page, 3);
    await pointAt(buttonOf(page, 3));
    await page.send(remove(0));
    await page.send(remove(2));
    expect(topOf(page, 3)).to.be.closeTo(top, 1);
    await pointAway();
    await waitUntil(() => topOf(page, 1) === first, 'The gap stayed.');
  });

  it('holds the row under the pointer at the end of a table', async () => {
    const page = await showScrolled(numbered(12), 12);
    const top = topOf(page, 6);
    await pointAt(buttonOf(page, 6));
    await page.send(remove(8, 12));
    expect(topOf(page, 6)).to.be.closeTo(top, 1);
  });

  it('does not chase a row that is sorted to another place', async () => {
    const page = await showScrolled(numbered(5000), 1000, {sortBy: 'name'});
    const top = topOf(page, 1002);
    buttonOf(page, 1005).focus();
    await page.send(setData('/rows/1005/name', 'Z'));
    expect(topOf(page, 1002)).to.be.closeTo(top, 1);
  });

  it('shows rows that are added at the top of a table that is not scrolled', async () => {
    const page = await showTable({}, numbered(50));
    await page.send(setData('/rows', [{id: 'new'}, ...numbered(50)]));
    expect(page.find('[part=table]').scrollTop).to.equal(0);
  });

  it('goes on from a row with no id after its text has changed', async () => {
    const rows = ['A', 'B', 'C'].map((name) => ({name, status: 'open'}));
    const page = await showTable({rowActions: OPEN}, rows);
    buttonOf(page, 'B').focus();
    await page.send(setData('/rows/1/status', 'paid'));
    await sendKeys({press: 'Tab'});
    expect(focusedElement().ariaLabel).to.equal('Open: B');
  });

  for (const [count, removed, next] of [
    [50, 25, 26],
    [20_000, 25, 26],
    [26, 25, 24],
  ]) {
    it(`goes on from row ${next} of ${count} after the focused row is deleted`, async () => {
      const page = await showScrolled(numbered(count), 20);
      buttonOf(page, removed).focus();
      await page.send(remove(removed));
      await sendKeys({press: 'Enter'});
      expect(page.actions).to.eql([]);
      await sendKeys({press: 'Tab'});
      expect(focusedElement().ariaLabel).to.equal(`Open: ${next}`);
    });
  }
});

describe('DataTable, with many columns on a phone', () => {
  const ORDER = {
    customer: 'Northwind Traders Ltd',
    placed: '2027-03-01',
    town: 'Frankfurt am Main',
    status: 'Awaiting payment',
    // Too many columns to stack.
    ...Object.fromEntries([...'abcdefg'].map((key) => [key, 1])),
  };
  const isUncovered = (element) => {
    const {left, right, top, height} = element.getBoundingClientRect();
    const hit = (x) => element.getRootNode().elementFromPoint(x, top + height / 2);
    return [left + 2, right - 2].every((x) => element.contains(hit(x)));
  };

  for (const dir of ['ltr', 'rtl']) {
    for (const labels of [['Open'], ['Approve', 'Reject', 'View details']]) {
      it(`shows ${labels.length} buttons with the first column, ${dir}`, async () => {
        const rowActions = labels.map((label) => ({...OPEN[0], label}));
        const markup = `<a2ui-surface dir="${dir}" style="width: 328px"></a2ui-surface>`;
        // An overlay scrollbar may lie over the last row.
        const page = await showTable({rowActions}, [ORDER, ORDER], markup);
        const parts = [page.find('td bdi'), ...labels.map(page.button)];
        await waitUntil(() => parts.every(isUncovered), 'Something is out of view.');
      });
    }
  }

  it('does not scroll sideways when a button gets the focus', async () => {
    const markup = '<a2ui-surface style="width: 328px"></a2ui-surface>';
    const page = await showTable({rowActions: OPEN}, [ORDER], markup);
    await waitUntil(() => page.find('.pins-actions'));
    page.find('[part=table-action]').focus();
    expect(page.find('[part=table]').scrollLeft).to.equal(0);
  });

  it('keeps a short first column in view while the others scroll', async () => {
    const markup = '<a2ui-surface style="width: 328px"></a2ui-surface>';
    const page = await showTable({rowActions: OPEN}, [{id: 'A-1', ...ORDER}], markup);
    page.find('[part=table]').scrollLeft = 1000;
    await waitUntil(() => isUncovered(page.find('td bdi')), 'It is out of view.');
  });
});

describe('DataTable, with buttons that were pressed', () => {
  const prop = 'rowActions/0/action';

  for (const state of ['sent', 'failed']) {
    it(`moves no button for the mark of one that has ${state === 'sent' ? 'been sent' : state}`, async () => {
      const rowActions = ['Approve', 'Reject'].map((label) => ({...OPEN[0], label}));
      const markup = '<a2ui-surface style="width: 336px"></a2ui-surface>';
      const page = await showTable({rowActions}, numbered(3), markup);
      const boxes = () =>
        page.findAll('[part=table-action]').map((each) => each.getBoundingClientRect().toJSON());
      const before = boxes();
      page.find('a2ui-data-table').buttonStates = [{prop, item: ['rows', 0], state}];
      await waitUntil(() => page.find('.mark'));
      expect(boxes()).to.eql(before);
    });
  }

  it('names a button before it has drawn its rows', async () => {
    await showTable({}, []);
    const table = document.createElement('a2ui-data-table');
    Object.assign(table, {rows: [{id: 'P-1002'}], rowActions: OPEN});
    expect(table.nameButton({prop, item: ['rows', 0]})).to.equal('Open: P-1002');
  });
});

describe('DataTable, printed', () => {
  afterEach(() => dispatchEvent(new Event('afterprint')));

  it('builds every row at once, and then goes back to where it was', async () => {
    const page = await showScrolled(numbered(1500), 700);
    buttonOf(page, 705).focus();
    const top = topOf(page, 705);
    dispatchEvent(new Event('beforeprint'));
    expect(cells(page).length).to.equal(1500);
    dispatchEvent(new Event('afterprint'));
    expect(cells(page).length).to.be.below(40);
    expect(topOf(page, 705)).to.equal(top);
    expect(focusedElement().ariaLabel).to.equal('Open: 705');
  });

  it('says how many rows it prints of more than it can', async () => {
    const row = Array.from({length: 100}, () => 1);
    const page = await showTable({}, Array(1000).fill(row));
    dispatchEvent(new Event('beforeprint'));
    expect(page.find('.note').textContent).to.equal('Showing 300 of 1,000 rows');
  });

  it('keeps an id on one line', async function () {
    if (!navigator.userAgent.includes('Chrome')) this.skip();
    const page = await showTable({}, [{id: 'P-1000', note: 'Many words. '.repeat(50)}]);
    await emulateMedia({media: 'print'});
    try {
      expect(page.find('td bdi').getClientRects()).to.have.length(1);
    } finally {
      await emulateMedia({media: 'screen'});
    }
  });

  it('cuts off no row, and splits none', async function () {
    // Only Chromium can be told to lay a page out for paper.
    if (!navigator.userAgent.includes('Chrome')) this.skip();
    const page = await showScrolled(numbered(1500), 700);
    const top = topOf(page, 705);
    const scroller = page.find('[part=table]');
    await emulateMedia({media: 'print'});
    try {
      await waitUntil(() => cells(page).length === 1500);
      expect(scroller.clientHeight).to.equal(scroller.scrollHeight);
      expect(getComputedStyle(page.find('[part=table-row]')).breakInside).to.equal('avoid');
    } finally {
      await emulateMedia({media: 'screen'});
    }
    await waitUntil(() => cells(page).length < 40);
    expect(topOf(page, 705)).to.equal(top);
  });
});
