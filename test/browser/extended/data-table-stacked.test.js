import {expect, waitUntil} from '@open-wc/testing';
import {bind} from '../../support/messages.js';
import {click} from '../../support/surface.js';
import {box, violationsIn} from '../components/support.js';
import {firstColumn, OPEN, scrollTo, search, showTable} from './table-support.js';

const COLUMNS = [
  {key: 'name'},
  {key: 'mail'},
  {key: 'state', format: 'badge'},
  {key: 'amount', currency: 'EUR', total: 'sum'},
];

const orders = (length) =>
  Array.from({length}, (_, id) => ({
    id,
    name: `Order ${id}`,
    mail: id ? `customer.number.${id}@example.com` : undefined,
    state: id % 2 ? 'Awaiting payment' : undefined,
    amount: id,
  }));

const isStacked = (page) => page.find('[part=table]').matches('.stacks');

async function showOnPhone(rows, props, dir = 'ltr') {
  const page = await showTable(
    {columns: COLUMNS, selection: bind('/ticked'), rowActions: OPEN, ...props},
    rows,
    `<a2ui-surface lang="en" dir="${dir}" style="width: 328px"></a2ui-surface>`,
  );
  await waitUntil(() => isStacked(page));
  return page;
}

describe('DataTable, too wide for a phone', () => {
  for (const dir of ['ltr', 'rtl']) {
    it(`shows all of each row, and the total, ${dir}`, async () => {
      const page = await showOnPhone(orders(3), {}, dir);
      const frame = box(page.find('[part=table]'));
      const isOutside = (cell) => box(cell).left < frame.left || box(cell).right > frame.right;
      expect(page.findAll('[part=table-cell], tfoot bdi').filter(isOutside)).to.have.length(0);
      expect(await violationsIn(page.element)).to.eql([]);
    });
  }

  it('can be sorted and ticked', async () => {
    const page = await showOnPhone(orders(3), {sortBy: 'name'});
    await click(page.find('th button'));
    await waitUntil(() => page.find('td.first').textContent.includes('Order 2'));
    await click(page.find('thead input'));
    await waitUntil(() => page.findAll('.row :checked').length === 3);
  });

  it('scrolls through a window of equally tall rows to the last', async () => {
    const page = await showOnPhone(orders(1000), {selection: undefined});
    const heights = page.findAll('[part=table-row]').map((row) => box(row).height);
    expect(Math.max(...heights)).to.be.closeTo(Math.min(...heights), 0.1);
    const scroller = page.find('[part=table]');
    await waitUntil(() => scroller.scrollHeight > 999 * heights[0]);
    await scrollTo(page, scroller.scrollHeight);
    expect(firstColumn(page).at(-1)).to.equal('Order 999');
  });

  it('stays stacked during a search, and has columns again when there is room', async () => {
    const columns = ['name', 'mail', 'amount'].map((key) => ({key}));
    const page = await showOnPhone(orders(3), {columns, searchable: true, rowActions: undefined});
    await search(page, 'Order 0');
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    expect(isStacked(page)).to.equal(true);
    page.element.style.width = '700px';
    await waitUntil(() => !isStacked(page));
  });
});
