import {expect} from '@open-wc/testing';
import {sendMouse} from '@web/test-runner-commands';
import {bind} from '../../support/messages.js';
import {labels, listOf, read, showChart, tooltip} from './chart-support.js';
import {SALES, showOne} from './support.js';

const NARROW = '<a2ui-surface lang="en" style="display: block; width: 328px"></a2ui-surface>';
const boxOf = (element) => element.getBoundingClientRect();
const plotBox = (page) => boxOf(page.find('[part=chart-plot]'));
const plain = (texts) => texts.map((text) => text.replace(/\s/g, ' '));

async function pointAt(page, x, y) {
  await sendMouse({type: 'move', position: [Math.round(x), Math.round(y)]});
  await page.find('a2ui-chart').updateComplete;
  return tooltip(page);
}

describe('Chart of horizontal bars', () => {
  const type = 'horizontalBar';
  const bars = (count) => listOf(count, (index) => ({name: `Bar ${index}`, n: index + 1}));

  it('grows with its bars, unless it is given a height', async () => {
    const heightOf = async (props, count) =>
      plotBox(await showChart({type, ...props}, bars(count))).height;
    expect(await heightOf({}, 3)).to.be.below(150);
    expect(await heightOf({}, 30)).to.be.above(800);
    expect(await heightOf({}, 5000)).to.be.below(2500);
    expect(await heightOf({height: 200}, 30)).to.equal(200);
  });

  it('stacks to both sides of zero', async () => {
    const page = await showChart({type, stacked: true}, [{name: 'A', a: 20, b: 10, c: -10}]);
    const [a, b, c] = page.findAll('.bars').map(boxOf);
    expect(b.left).to.be.closeTo(a.right, 1);
    expect(c.right).to.be.closeTo(a.left, 1);
    expect(a.width).to.be.closeTo(2 * c.width, 1);
  });

  it('shows long names whole in a narrow box, above their bars', async () => {
    const names = ['Customer success, northern Europe', 'Customer success, southern Europe'];
    const page = await showChart(
      {type},
      names.map((name) => ({name, n: 5})),
      NARROW,
    );
    expect(labels(page)).to.include.members(names);
    expect(boxOf(page.find('.bars')).width).to.be.above(200);
    for (const text of page.findAll('text')) {
      expect(boxOf(text).left).to.be.at.least(plotBox(page).left - 3);
      expect(boxOf(text).right).to.be.at.most(plotBox(page).right + 3);
    }
  });

  it('is read by pointer and by keyboard', async () => {
    const page = await showChart({type}, SALES);
    const {left, top} = plotBox(page);
    expect(await pointAt(page, left + 200, top + 60)).to.equal('Feb Revenue 150 Costs 95');
    expect(await read(page, 'ArrowDown')).to.equal('Mar Revenue 90 Costs 100');
    await expect(page.element).to.be.accessible();
  });
});

describe('Scatter plot', () => {
  const type = 'scatter';
  const FLATS = [
    {city: 'Porto', area: '80', rent: 900, costs: 200},
    {city: 'Lisbon', area: 40, rent: 1200},
    {city: 'Faro', rent: 700},
  ];

  it('takes the first numbers as x, and steps through each dot from the left', async () => {
    const page = await showChart({type}, FLATS);
    expect(await read(page, 'Home')).to.equal('Lisbon, Area: 40 Rent 1,200');
    expect(await read(page, 'End')).to.equal('Porto, Area: 80 Costs 200');
    expect(labels(page)).to.include('Area');
    expect(page.text()).to.contain('Showing 2 of 3 points');
    await expect(page.element).to.be.accessible();
  });

  it('points at the nearest dot, also among those with one x', async () => {
    const page = await showChart(
      {type},
      [10, 90].map((y) => ({x: 5, y})),
    );
    const {left, top, bottom} = boxOf(page.find('.scatter'));
    expect(await pointAt(page, left, top)).to.equal('X: 5 Y 90');
    expect(await pointAt(page, left, bottom)).to.equal('X: 5 Y 10');
  });

  it('draws thousands of dots as one path, and nothing once all series are off', async () => {
    const page = await showChart(
      {type},
      listOf(5000, (x) => ({x, a: x % 97, b: x % 13})),
    );
    expect(page.findAll('.scatter')).to.have.length(2);
    await page.press('A');
    await page.press('B');
    expect(page.findAll('.scatter')).to.eql([]);
    expect(page.errors).to.eql([]);
  });
});

describe('A unit', () => {
  it('follows the values on a chart’s axis, in its tooltip and in its text', async () => {
    const props = {type: 'bar', data: SALES, series: bind('/series'), unit: 'kg'};
    const page = await showOne('Chart', props, {series: ['revenue']});
    expect(plain(labels(page))).to.include('100 kg');
    expect(await read(page, 'Home')).to.equal('Jan Revenue 120 kg');
    expect(page.find('figure p').textContent).to.match(/lowest 90\skg \(Mar\)/);
  });

  it('goes into the title of the axis if it is long', async () => {
    const page = await showChart({unit: 'per minute', yLabel: 'Calls'}, SALES);
    expect(labels(page)).to.include.members(['Calls (per minute)', '100']);
  });

  it('follows a StatCard’s figure, but not its words', async () => {
    const textOf = async (props) =>
      (await showOne('StatCard', {label: 'L', ...props}))
        .find('[part=stat-value]')
        .textContent.trim();
    expect(await textOf({value: 1200, unit: 'kg'})).to.equal('1,200 kg');
    expect(await textOf({value: 8, currency: 'USD', unit: '/month'})).to.equal('$8.00/month');
    expect(await textOf({value: 0.5, format: 'percent', unit: '%'})).to.equal('50%');
    expect(await textOf({value: 'Unknown', unit: 'kg'})).to.equal('Unknown');
  });
});
