import {expect} from '@open-wc/testing';
import {visibleText} from '../../support/dom.js';
import {labels, listOf, names, read, rowsAt, showChart} from './chart-support.js';

const PHONE = '<a2ui-surface lang="en" style="width: 296px"></a2ui-surface>';
const LONG = 'Enterprise subscription renewals in North America,';
const ID = '1234567890123456789';

const legend = (page) => visibleText(page.find('[part=chart-legend]'));
const total = (page) => page.find('.total').textContent;
const isCut = (element) => element.scrollWidth > element.clientWidth;

/** The places, on a grid over the plot, that lie in more than one area. */
function overlapsOf(page) {
  const areas = page.findAll('.area');
  const {width, height} = page.find('svg').getBoundingClientRect();
  const isWellInside = (area, x, y) =>
    [-1, 1].every((shift) => area.isPointInFill(new DOMPoint(x, y + shift)));
  const grid = listOf(width / 4, (column) => listOf(height / 4, (row) => [column * 4, row * 4]));
  return grid
    .flat()
    .filter(([x, y]) => areas.filter((area) => isWellInside(area, x, y)).length > 1);
}

describe('The names in a Chart', () => {
  for (const type of ['bar', 'pie']) {
    it(`show in full in the legend and the tooltip of a ${type} chart`, async () => {
      const series = ['a', 'b'].map((key) => ({key, label: `${LONG} ${key}`}));
      const page = await showChart({type, series}, [{x: `${LONG} East`, a: 1, b: 2}], PHONE);
      await read(page, 'Home');
      expect(page.findAll('.legend, .tooltip, .entry > span, strong').filter(isCut)).to.eql([]);
    });
  }

  for (const [count, nameAt] of [
    [2, (index) => `${LONG} region ${index}`],
    [6, (index) => `${LONG} ${index} (net of refunds)`],
    [24, (index) => `warehouse_inventory_snapshot_${100 + index}`],
    [8, (index) => `${index < 4 ? 'North' : 'South'} ${LONG} ${index % 4} (net of refunds)`],
    [24, (index) => `Town ${index}`],
    [
      24,
      (index) => `${2025 + Math.floor(index / 12)}-${String((index % 12) + 1).padStart(2, '0')}`,
    ],
  ]) {
    it(`tell each of ${count} bars such as "${nameAt(0)}" apart on a phone`, async () => {
      const data = listOf(count, (index) => ({x: nameAt(index), n: 1}));
      const page = await showChart({type: 'bar'}, data, PHONE);
      const xLabels = labels(page).filter((label) => label !== '0' && label !== '1');
      expect(new Set(xLabels).size).to.equal(count);
    });
  }

  it('stay inside a low chart when they are turned', async () => {
    const data = rowsAt(listOf(24, (index) => `${LONG} ${index}`));
    const page = await showChart({type: 'bar', height: 120}, data, PHONE);
    const bottoms = page.findAll('text').map((text) => text.getBoundingClientRect().bottom);
    expect(Math.max(...bottoms)).to.be.at.most(page.find('svg').getBoundingClientRect().bottom);
  });
});

describe('The figures in a Chart', () => {
  for (const [values, ticks] of [
    [
      [1, 1],
      ['0', '1'],
    ],
    [
      [0, 2],
      ['0', '1', '2'],
    ],
    [
      [-1, 1],
      ['-1', '0', '1'],
    ],
    [
      [0.5, 2],
      ['0', '0.5', '1', '1.5', '2'],
    ],
  ]) {
    it(`have the ticks ${ticks} for ${values}`, async () => {
      const page = await showChart(
        {type: 'bar'},
        values.map((n) => ({x: 'A', n})),
      );
      expect(labels(page).filter((label) => label !== 'A')).to.eql(ticks);
    });
  }

  for (const [props, n, text] of [
    [{currency: 'USD'}, 0.0042, '$0.0042'],
    [{format: 'percent'}, 0.9996, '99.96%'],
    [{format: 'percent'}, '12.5%', '12.5%'],
    [{currency: 'USD'}, '$1,200.50', '$1,200.50'],
    [{}, ID, '1,234,567,890,123,456,789'],
  ]) {
    it(`give ${text} in the tooltip, the summary and the table`, async () => {
      const page = await showChart(props, [{x: 'A', n}]);
      expect(await read(page, 'Home')).to.equal(`A N ${text}`);
      expect(page.find('p').textContent).to.contain(`lowest ${text} (A)`);
      expect(page.findAll('td').at(-1).textContent).to.equal(text);
    });
  }

  it('show no share as all or nothing', async () => {
    const page = await showChart({type: 'pie'}, [
      {x: 'A', n: 9999},
      {x: 'B', n: 1},
    ]);
    expect(legend(page)).to.equal('A 99.99% B 0.01%');
  });

  for (const [values, text] of [
    [[10, -25], '-15'],
    [[0.1, 0.2, -0.3], '0'],
    [[ID, 2, '-1234567890123456788'], '3'],
    [['12,000', '300', 100], '12,400'],
    [['1.200,50', '950'], '2,150.5'],
    [['$1.2k', '$950', '($50)'], '2,100'],
  ]) {
    it(`total ${values} as ${text}`, async () => {
      expect(total(await showChart({type: 'doughnut'}, values))).to.equal(text);
    });
  }

  for (const name of ['Other', 'others']) {
    it(`gather the data’s own "${name}" with the smallest slices`, async () => {
      const data = [{x: name, n: 87}, ...listOf(13, (index) => ({x: `N${index}`, n: 1}))];
      const page = await showChart({type: 'pie'}, data);
      expect(legend(page).match(/others? \S+/gi)).to.eql(['Other 89.0%']);
    });
  }

  for (const [what, rows] of [
    [
      'gaps',
      [
        [3, 2, 1],
        [9, 1, 1],
        [null, 2, 1],
        [4, null, 1],
        [8, 1, 2],
      ],
    ],
    [
      'changes of sign',
      [
        [3, 2, -1],
        [-5, 1, 4],
        [2, -3, 1],
        [0, -1, -2],
        [6, 0, 2],
      ],
    ],
    [
      'a thin layer',
      [
        [1, 9, 1],
        [5, 0, 1],
        [9, 0, 1],
        [9, 9, 1],
      ],
    ],
  ]) {
    it(`stack areas with ${what} without overlap`, async () => {
      const data = rows.map(([a, b, c], x) => ({x, a, b, c}));
      const page = await showChart({type: 'area', stacked: true}, data, PHONE);
      expect(overlapsOf(page)).to.eql([]);
    });
  }

  for (const type of ['bar', 'doughnut']) {
    it(`say how many values of a ${type} chart could not be read`, async () => {
      const page = await showChart({type}, ['$950', '$1.2 lakh', 'many', '', '$20', '€8']);
      expect(page.find('.note').textContent).to.match(/could not be read: 3$/);
    });
  }

  it('rest a stacked area on something, across a gap and a change of sign', async () => {
    const data = [
      [50, -20],
      [60, 10],
      [null, -30],
      [70, -10],
    ].map(([a, b], x) => ({x, a, b, c: 10}));
    const page = await showChart({type: 'area', stacked: true}, data, PHONE);
    const areas = page.findAll('.area');
    const top = areas.at(-1).getBBox();
    const isFilled = (x, y) => areas.some((area) => area.isPointInFill(new DOMPoint(x, y)));
    const aboveZero = page.find('.zero').getBBox().y - 3;
    const xs = listOf(20, (index) => top.x + ((index + 0.5) * top.width) / 20);
    expect(xs.filter((x) => !isFilled(x, aboveZero))).to.eql([]);
    expect(page.find('.line').getAttribute('d').match(/M/g)).to.have.length(2);
  });

  it('keep the labels of the y axis beside it on a right-to-left page', async () => {
    const markup = '<a2ui-surface lang="he" dir="rtl"></a2ui-surface>';
    const page = await showChart({currency: 'EUR'}, [-500, 500], markup);
    const {right} = page.find('text').getBoundingClientRect();
    expect(right).to.be.at.most(page.find('.grid').getBoundingClientRect().left + 2);
  });
});

describe('A Chart with no xKey', () => {
  for (const [columns, expected] of [
    [{year: [2021, 2022], revenue: [5, 6], status: ['actual', 'actual']}, 'year'],
    [{year: [2021, 2022, 2023], revenue: [5, 6, 4], status: ['actual', 'actual', 'plan']}, 'year'],
    [{status: ['actual', 'actual'], year: [2021, 2022], revenue: [5, 6]}, 'year'],
    [{year: [2021, 2022], revenue: ['$950', '$1,200']}, 'year'],
    [{region: ['EU', 'EU'], month: ['Jan', 'Feb'], sales: [5, 6]}, 'month'],
    [{sales: [5, 6, 7], month: ['Jan', 'Feb', 'Jan']}, 'month'],
    [{votes: [5, 6], rating: ['1 star', '2 stars']}, 'rating'],
    [{sales: [5, 6, 7], firm: ['3M', 'Acme', 'Globex']}, 'firm'],
  ]) {
    it(`names the points of ${JSON.stringify(columns)} by ${expected}`, async () => {
      const rowAt = (index) =>
        Object.fromEntries(Object.entries(columns).map(([key, cells]) => [key, cells[index]]));
      const page = await showChart({type: 'bar'}, listOf(columns[expected].length, rowAt));
      expect(names(page)).to.eql(columns[expected].map(String));
    });
  }
});

describe('A printed Chart', () => {
  const WIDE = '<a2ui-surface lang="en" style="width: 1280px"></a2ui-surface>';
  const rightOf = (element) => element.getBoundingClientRect().right;
  afterEach(() => dispatchEvent(new Event('afterprint')));

  it('is drawn for paper at once, and then for the screen again', async () => {
    const page = await showChart({}, [1, 2], WIDE);
    dispatchEvent(new Event('beforeprint'));
    expect(page.find('.line').getBBox().width).to.be.below(720);
    dispatchEvent(new Event('afterprint'));
    expect(page.find('.line').getBBox().width).to.be.above(1200);
  });

  it('fits a narrower page without being drawn again', async () => {
    const page = await showChart({}, [1, 2], WIDE);
    page.element.style.width = '500px';
    expect(rightOf(page.find('.line'))).to.be.at.most(rightOf(page.element));
  });

  it('stays with its title', async () => {
    const page = await showChart({title: 'Sales'}, [1, 2]);
    expect(getComputedStyle(page.find('figure')).breakInside).to.equal('avoid');
  });
});
