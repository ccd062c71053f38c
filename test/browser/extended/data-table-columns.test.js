import {expect, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {visibleText} from '../../support/dom.js';
import {bind, labelledButton, record, setData} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {extendedSurface, showOne} from './support.js';
import {cells, firstColumn, numbered, search, showTable, status} from './table-support.js';

const showColumn = (column, values, props) =>
  showTable(
    {columns: [{key: 'v', ...column}], ...props},
    values.map((v) => ({v})),
  );
const totals = (page) => page.findAll('[part=table-total]').map(visibleText);

describe('DataTable’s columns', () => {
  it('takes bare keys, and puts them in words', async () => {
    const columns = ['id', 'pricePerNight', 'price_per_night', 'orderID'];
    const page = await showOne(
      'DataTable',
      {rows: [[1, 2, 3, 4]], columns: bind('/columns')},
      {columns},
    );
    expect(page.text()).to.equal('ID Price per night Price per night Order ID 1 2 3 4');
  });

  it('shows badges in their tones, one for each item of a list, and none for a blank', async () => {
    const tones = {paid: 'success', late: 'danger'};
    const page = await showColumn({format: 'badge', tones}, ['paid', ['late', 'constructor'], '']);
    const badges = page.findAll('[part=badge]');
    expect(badges.map(({dataset}) => dataset.tone)).to.eql(['success', 'danger', 'neutral']);
    await expect(page.element).to.be.accessible();
  });

  it('shows progress as a named bar', async () => {
    const page = await showColumn({format: 'progress', label: 'Done'}, [0.999, '0.25', 'soon'], {
      sortBy: 'v',
    });
    expect(firstColumn(page)).to.eql(['25%', '99.9%', 'soon']);
    expect(page.find('progress')).to.include({value: 25, ariaLabel: 'Done'});
    await expect(page.element).to.be.accessible();
  });

  it('reads checks out as yes and no, and sorts them so', async () => {
    const page = await showColumn({format: 'check'}, [true, 'No', null, 'Add-on', 1, false], {
      sortBy: 'v',
    });
    expect(firstColumn(page)).to.eql(['No', 'No', 'Yes', 'Yes', 'Add-on', '']);
  });

  it('shows times, in order across midnight if they have dates', async () => {
    const sorted = async (values) =>
      firstColumn(await showColumn({format: 'time'}, values, {sortBy: 'v'}));
    expect(await sorted(['14:30', '9:05', 'late'])).to.eql(['9:05 AM', '2:30 PM', 'late']);
    expect(await sorted(['2026-03-02T00:15', '2026-03-01T23:30'])).to.eql(['11:30 PM', '12:15 AM']);
  });

  it('links only to what the policy on URLs allows', async () => {
    const page = await showTable({columns: [{key: 'name', format: 'link', linkKey: 'url'}]}, [
      {name: 'Guide', url: 'https://docs.example/guide'},
      {url: 'https://docs.example/faq'},
      {name: 'Script', url: 'javascript:void 0'},
      {name: 'None'},
    ]);
    expect(firstColumn(page)).to.eql(['Guide', 'https://docs.example/faq', 'Script', 'None']);
    expect(page.findAll('a').map(({pathname}) => pathname)).to.eql(['/guide', '/faq']);
    expect(page.find('a').rel).to.equal('noopener noreferrer');
  });

  it('asks before it opens an address that was typed', async () => {
    const records = [
      record('Column', 'root', {children: ['field', 'table']}),
      record('TextField', 'field', {label: 'Address', value: bind('/rows/0/v')}),
      record('DataTable', 'table', {rows: bind('/rows'), columns: [{key: 'v', format: 'link'}]}),
    ];
    const page = await show(extendedSurface(records, {rows: [{v: 'https://docs.example/'}]}));
    await page.type(page.find('input'), 'private');
    await waitUntil(() => page.find('a[role=link]:not([href])'));
    await click(page.find('a'));
    await waitUntil(() => page.text().split('docs.example').length > 2);
  });

  it('writes a unit after each number', async () => {
    const page = await showColumn({unit: 'kg', decimals: 1}, [1200, 'unknown', null]);
    expect(firstColumn(page)).to.eql(['1,200.0 kg', 'unknown', '']);
  });

  it('reads a whole column of bars as percent if one value is', async () => {
    const columns = [{key: 'done', format: 'progress'}];
    const page = await showTable({columns}, [{done: 65}, {done: 1}]);
    expect(page.findAll('progress').map(({value}) => value)).to.eql([65, 1]);
  });

  it('wraps its words if that saves scrolling sideways', async () => {
    const markup = '<a2ui-surface style="display: block; width: 300px"></a2ui-surface>';
    const page = await showTable(
      {},
      [{a: 'Shared work spaces', b: '100 GB per person', c: 'Up to a year'}],
      markup,
    );
    const scroller = page.find('[part=table]');
    await waitUntil(() => scroller.scrollWidth <= scroller.clientWidth);
  });
});

describe('DataTable’s totals', () => {
  for (const [name, column, values, expected] of [
    ['decimals exactly', {total: 'sum'}, [0.1, 0.2, null], 'Total 0.3'],
    ['long integers', {total: 'sum'}, ['9007199254740993', 2], 'Total 9007199254740995'],
    [
      'only the cells with a figure',
      {total: 'average', unit: 'h'},
      [1, '', 'n/a', 2],
      'Average 1.5 h',
    ],
    [
      'amounts written as text',
      {total: 'sum', currency: 'USD'},
      ['$1,200.50', 10],
      'Total $1,210.50',
    ],
    ['nothing across currencies', {total: 'sum'}, ['$5', '€5'], 'Total –'],
  ]) {
    it(`add up ${name}`, async () => {
      expect(totals(await showColumn(column, values))).to.eql([expected]);
    });
  }

  it('stay in view, and follow the search and new data', async () => {
    const columns = [{key: 'name'}, {key: 'id', format: 'number', total: 'sum'}];
    const page = await showTable({columns, searchable: true}, numbered(1000));
    expect(totals(page)).to.eql(['Total', '499,500']);
    const bottomOf = (part) => page.find(`[part=${part}]`).getBoundingClientRect().bottom;
    expect(bottomOf('table-total')).to.be.closeTo(bottomOf('table'), 2);
    await search(page, 'row 99');
    expect(totals(page)).to.eql(['Total', '10,044']);
    await page.send(setData('/rows/99/id', 0));
    expect(totals(page)).to.eql(['Total', '9,945']);
    await expect(page.element).to.be.accessible();
  });
});

describe('DataTable’s search', () => {
  const columns = [{key: 'name'}, {key: 'on', format: 'date'}, {key: 'weight', unit: 'kg'}];
  const rows = [
    {name: 'Éclair', on: '2026-03-01', weight: 1200, note: 'unseen'},
    {name: 'Tart', on: '2026-04-01', weight: 3},
  ];

  it('matches what the cells show, whatever the case and the accents', async () => {
    const page = await showTable({columns, searchable: true}, rows);
    for (const query of ['ECLA', 'mar 1', '1,200 kg', 'mar eclair']) {
      await search(page, query);
      expect(firstColumn(page), query).to.eql(['Éclair']);
    }
    expect(status(page)).to.equal('1 of 2 match');
    await search(page, 'unseen');
    expect(cells(page)).to.eql([]);
    expect(page.text()).to.contain('No rows match');
  });

  it('submits nothing on Enter', async () => {
    const records = [
      record('Column', 'root', {children: ['table', 'Send']}),
      record('DataTable', 'table', {rows, searchable: true}),
      ...labelledButton('Send', {}, {variant: 'primary'}),
    ];
    const page = await show(extendedSurface(records));
    await search(page, 'tart');
    await sendKeys({press: 'Enter'});
    expect(page.actions).to.eql([]);
  });

  it('reads no hidden row again when it is given a part of the same rows', async () => {
    const page = await showTable({columns: [{key: 'name'}], searchable: true, sortBy: 'name'}, []);
    const table = page.find('a2ui-data-table');
    const read = new Set();
    const watched = numbered(3000).map(({id, name}) => ({
      id,
      get name() {
        read.add(id);
        return name;
      },
    }));
    table.rows = watched;
    await search(page, 'r');
    read.clear();
    table.rows = watched.filter(({id}) => id % 2);
    await search(page, 'row');
    expect(firstColumn(page).slice(0, 2)).to.eql(['Row 1', 'Row 3']);
    expect(read.size).to.be.below(100);
  });
});
