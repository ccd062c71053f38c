import {expect, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {focusedElement} from '../../support/dom.js';
import {bind, labelledButton, record, setData} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {extendedSurface} from './support.js';
import {cells, firstColumn, numbered, OPEN, scrollTo, showTable} from './table-support.js';

const ORDERS = [
  {id: 'a', item: 'Item 10', total: 5},
  {id: 'b', item: 'item 9', total: null},
  {id: 'c', item: 'Éclair', total: '40'},
];

describe('DataTable', () => {
  it('formats and aligns each column, and shows an unsuitable value as written', async () => {
    const page = await showTable(
      {
        columns: [
          {key: 'year'},
          {key: 'price', format: 'currency', currency: 'EUR'},
          {key: 'share', format: 'percent', align: 'center'},
          {key: 'at', format: 'datetime'},
          {key: 'isPaid'},
        ],
      },
      [
        {year: 2026, price: '1234.5', share: 0.25, at: '2026-03-01T23:30:00-08:00', isPaid: true},
        {price: 'free', at: '2026-02-30', isPaid: '<b>no</b>'},
      ],
    );
    expect(cells(page)).to.eql([
      ['2026', '€1,234.50', '25%', 'Mar 1, 2026, 11:30 PM', 'Yes'],
      ['', 'free', '', '2026-02-30', '<b>no</b>'],
    ]);
    expect(
      page
        .findAll('td[part]')
        .slice(0, 4)
        .map((cell) => getComputedStyle(cell).textAlign),
    ).to.eql(['end', 'end', 'center', 'start']);
  });

  it('takes its columns from the rows when it has none', async () => {
    expect((await showTable({}, [{unit_price: 1}, {firstName: 'A'}])).text()).to.equal(
      'Unit price First name 1 A',
    );
  });

  it('says when there are no rows', async () => {
    const page = await showTable({columns: [{key: 'name'}], emptyText: 'No orders yet'});
    for (const rows of [[], 'text', {}]) {
      await page.send(setData('/rows', rows));
      expect(page.text()).to.equal('Name No orders yet');
    }
  });

  it('sorts text naturally and numbers by value, with blanks last', async () => {
    const page = await showTable({}, ORDERS);
    await page.press('Item');
    expect(firstColumn(page)).to.eql(['c', 'b', 'a']);
    await page.press('Total');
    expect(firstColumn(page)).to.eql(['a', 'c', 'b']);
    await sendKeys({press: 'Enter'});
    expect(firstColumn(page)).to.eql(['c', 'a', 'b']);
    expect(page.findAll('th').map((header) => header.getAttribute('aria-sort'))).to.eql([
      null,
      null,
      'descending',
    ]);
    expect(page.errors).to.eql([]);
  });

  it('sorts dates by the instant that they name', async () => {
    const rows = [
      {id: 'late', at: '2026-01-01T09:00-08:00'},
      {id: 'early', at: '2026-01-01T12:00Z'},
    ];
    expect(
      firstColumn(
        await showTable(
          {columns: [{key: 'id'}, {key: 'at', format: 'datetime'}], sortBy: 'at'},
          rows,
        ),
      ),
    ).to.eql(['early', 'late']);
  });

  it('keeps the person’s order when rows arrive', async () => {
    const page = await showTable({sortBy: 'id'}, ORDERS);
    await page.press('Item');
    await page.send(setData('/rows/3', {id: 'd', item: 'Apple'}));
    expect(firstColumn(page)).to.eql(['d', 'c', 'b', 'a']);
  });

  it('writes a bound order to the data model, and leaves the rows there unsorted', async () => {
    const page = await show(
      extendedSurface(
        [
          record('DataTable', 'table', {
            rows: bind('/rows'),
            sortBy: bind('/by'),
            sortDirection: bind('/way'),
          }),
          labelledButton('Send', {by: bind('/by'), way: bind('/way'), rows: bind('/rows')}),
        ],
        {rows: ORDERS},
      ),
    );
    await page.press('Item');
    await page.press('Send');
    expect(page.actions[0].context).to.eql({by: 'item', way: 'asc', rows: ORDERS});
  });

  it('raises a row’s action for that row, in any order', async () => {
    const page = await showTable({rowActions: OPEN, sortBy: 'id', sortDirection: 'desc'}, ORDERS);
    await page.press('Open');
    expect(page.actions.map(({name}) => name)).to.eql(['open']);
    expect(page.actions[0].context).to.eql({id: 'c'});
    expect(page.button('Open').getAttribute('aria-label')).to.equal('Open: c');
  });

  it('keeps the focus with its record when rows move', async () => {
    const page = await showTable({rowActions: OPEN}, ORDERS);
    page.button('Open').focus();
    await page.send(setData('/rows', [{id: 'new'}, ...ORDERS.toReversed()]));
    await sendKeys({press: 'Enter'});
    expect(page.actions[0].context).to.eql({id: 'a'});
  });

  it('builds only a window of 50,000 rows, and acts on the right one', async () => {
    const page = await showTable({rowActions: OPEN}, numbered(50_000));
    const widths = () => page.findAll('th').map((header) => header.offsetWidth);
    const before = widths();
    expect(page.find('table').getAttribute('aria-rowcount')).to.equal('50001');
    await scrollTo(page, 25_000 * page.find('[part=table-row]').offsetHeight);
    expect(cells(page).length).to.be.below(40);
    expect(widths()).to.eql(before);
    const row = page.find('[aria-rowindex="25002"]');
    expect(row.getBoundingClientRect().top).to.be.closeTo(
      page.find('th').getBoundingClientRect().bottom,
      1,
    );
    await click(row.querySelector('button'));
    expect(page.actions[0].context).to.eql({id: 25_000});
    await scrollTo(page, 0);
    expect(focusedElement() === page.find('[part=table]')).to.be.true;
  });

  it('reaches the last of more rows than a browser can give height to', async () => {
    const page = await showTable(
      {},
      Array.from({length: 900_000}, (_, index) => index),
    );
    await scrollTo(page, 1e7);
    expect(firstColumn(page).at(-1)).to.equal('899999');
    const row = page.findAll('[part=table-row]').at(-1).getBoundingClientRect();
    const box = page.find('[part=table]').getBoundingClientRect();
    expect(row.bottom).to.be.closeTo(box.bottom, 3);
  });

  it('shows rows when the list shrinks while it is scrolled', async () => {
    const page = await showTable({}, numbered(5000));
    await scrollTo(page, 200_000);
    await page.send(setData('/rows', numbered(1000)));
    await waitUntil(() => firstColumn(page).at(-1) === '999');
  });

  it('cuts megabytes of text to a line', async () => {
    const page = await showTable({}, [{note: 'word '.repeat(400_000)}]);
    expect(firstColumn(page)[0]).to.match(/^(word ){60}…$/);
  });

  it('says when it leaves columns out', async () => {
    const page = await showTable({}, [
      Object.fromEntries(Array.from({length: 5000}, (_, index) => [`c${index}`, index])),
    ]);
    expect(page.text()).to.contain('Showing 100 of 5,000 columns');
  });
});
