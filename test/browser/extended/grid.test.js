import {expect} from '@open-wc/testing';
import {bind, labelledButton, record, setData, template} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {box, text} from '../components/support.js';
import {extendedSurface} from './support.js';

const stat = (id, index) =>
  record('StatCard', id, {
    label: id,
    value: 412831.22,
    currency: 'USD',
    ...(!index && {change: 8}),
  });

const plan = (id, index) => [
  record('Card', id, {child: `${id} body`}),
  record('Column', `${id} body`, {children: [`${id} words`, `Choose ${id}`]}),
  text(`${id} words`, 'For people who take notes every day. '.repeat(index + 1)),
  ...labelledButton(`Choose ${id}`),
];

const surfaceOfWidth = (width) => `<a2ui-surface style="width: ${width}px"></a2ui-surface>`;

function showGrid(count, cell, columns, width) {
  const children = Array.from({length: count}, (_, index) => `cell ${index}`);
  const grid = record('Grid', 'root', {children, ...(columns && {columns})});
  return show(extendedSurface([grid, ...children.map(cell)]), surfaceOfWidth(width));
}

const cellsOf = (page) => [...page.find('a2ui-grid').children].map(box);

/** How many cells each line has. */
const linesOf = (page) =>
  [...Map.groupBy(cellsOf(page), ({top}) => top).values()].map(({length}) => length);

describe('Grid', () => {
  for (const [count, cell, columns, width, lines] of [
    [4, stat, 4, 900, [4]],
    [4, stat, 4, 600, [2, 2]],
    [4, stat, 4, 290, [2, 2]],
    [4, stat, 3, 900, [2, 2]],
    [5, stat, 4, 900, [3, 2]],
    [3, stat, 2, 900, [2, 1]],
    [3, stat, undefined, 900, [3]],
    [3, plan, 3, 700, [3]],
    [3, plan, 3, 500, [1, 1, 1]],
    [2, plan, 1, 900, [1, 1]],
  ]) {
    it(`puts ${count} ${cell.name}s, ${columns ?? 'any'} across, in lines of ${lines} at ${width} px`, async () => {
      const page = await showGrid(count, cell, columns, width);
      expect(linesOf(page)).to.deep.equal(lines);
      const [first, ...others] = cellsOf(page);
      for (const {width: cellWidth, height} of others) {
        expect(cellWidth).to.be.closeTo(first.width, 0.5);
        expect(height).to.be.closeTo(first.height, 0.5);
      }
    });
  }

  it('puts three stats two and one on a phone, and leaves no hole', async () => {
    const page = await showGrid(3, stat, 3, 330);
    expect(linesOf(page)).to.deep.equal([2, 1]);
    expect(cellsOf(page)[2].width).to.be.closeTo(330, 0.5);
  });

  it('lines up the buttons that close its Cards', async () => {
    const page = await showGrid(3, plan, 3, 700);
    expect(new Set(page.findAll('button').map((button) => box(button).top)).size).to.equal(1);
  });

  it('gives stacked prose only the height that it needs', async () => {
    const [short, , long] = cellsOf(await showGrid(3, plan, 3, 330));
    expect(short.height).to.be.below(long.height);
  });

  it('follows a template, whose cells keep their size when few are left', async () => {
    const records = [
      record('Grid', 'root', {children: template('/items', 'cell'), columns: 3}),
      record('StatCard', 'cell', {label: 'Orders', value: bind('count')}),
    ];
    const items = Array.from({length: 6}, (_, count) => ({count}));
    const page = await show(extendedSurface(records, {items}), surfaceOfWidth(700));
    expect(linesOf(page)).to.deep.equal([3, 3]);
    const [{width}] = cellsOf(page);
    await page.send(setData('/items', items.slice(0, 1)));
    expect(cellsOf(page)[0].width).to.be.closeTo(width, 0.5);
  });
});
