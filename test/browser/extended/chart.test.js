import {expect, waitUntil} from '@open-wc/testing';
import {sendMouse} from '@web/test-runner-commands';
import {visibleText} from '../../support/dom.js';
import {bind, record, setData, template} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {labels, read, showChart, tooltip} from './chart-support.js';
import {extendedSurface, SALES} from './support.js';

describe('Chart', () => {
  afterEach(() => sendMouse({type: 'move', position: [0, 0]}));

  for (const type of ['line', 'area', 'bar']) {
    it(`finds the axis and the series of a ${type} chart by itself`, async () => {
      const page = await showChart({type}, SALES);
      expect(labels(page)).to.include.members(['Jan', 'Feb', 'Mar', '100']);
      expect(visibleText(page.find('[part=chart-legend]'))).to.equal('Revenue Costs');
      expect(await read(page, 'ArrowRight', 'ArrowRight')).to.equal('Feb Revenue 150 Costs 95');
    });
  }

  it('draws bars in proportion, downward for negative values', async () => {
    const page = await showChart({type: 'bar'}, [{name: 'A', gain: 30, loss: -10}]);
    const [gain, loss] = page.findAll('.bars').map((path) => path.getBBox());
    expect(gain.height / loss.height).to.be.closeTo(3, 0.02);
    expect(loss.y).to.be.closeTo(gain.y + gain.height, 0.2);
  });

  it('stacks series, and fits the axis to their sum', async () => {
    const page = await showChart({type: 'bar', stacked: true}, [{name: 'A', a: 60, b: 90}]);
    const [lower, upper] = page.findAll('.bars').map((path) => path.getBBox());
    expect(upper.y + upper.height).to.be.closeTo(lower.y, 0.2);
    expect(labels(page)).to.include('150');
  });

  it('orders dates, spaces them by time, and shows them as written', async () => {
    const page = await showChart({}, [
      {at: '2026-03-11T23:30:00-08:00', n: 3},
      {at: '2026-03-01T23:30:00-08:00', n: 1},
      {at: '2026-03-02T23:30:00-08:00', n: 2},
    ]);
    const [first, second, third] = [
      ...page
        .find('.dots')
        .getAttribute('d')
        .matchAll(/M([\d.]+)/g),
    ].map(([, x]) => +x);
    expect((third - first) / (second - first)).to.be.closeTo(10, 0.1);
    expect(await read(page, 'End')).to.equal('Mar 11, 2026, 11:30 PM N 3');
  });

  it('leaves a gap for a value that is not a number, and writes years without grouping', async () => {
    const page = await showChart(
      {},
      [1, '2', 'n/a', 4, 5].map((sales, index) => ({year: 2020 + index, sales})),
    );
    expect(page.find('.line').getAttribute('d').match(/M/g)).to.have.length(2);
    expect(await read(page, 'Home', 'ArrowRight', 'ArrowRight')).to.equal('2022 Sales –');
  });

  it('says that there is nothing to draw, at the height that the drawing will have', async () => {
    const page = await showChart({}, [3, 1, 2]);
    const {offsetHeight} = page.element;
    for (const data of [undefined, [], 'text', {}, [null], [{name: 'A', value: 'many'}]]) {
      await page.send(setData('/data', data));
      expect(page.text()).to.equal('No data to show');
      expect(page.element.offsetHeight).to.equal(offsetHeight);
    }
  });

  it('draws finite paths for any numbers', async () => {
    for (const type of ['line', 'area', 'bar', 'pie']) {
      const page = await showChart({type});
      for (const data of [
        [5],
        [0, 0],
        [-3, -3],
        [1e308, -1e308, 1],
        [1e99, 1],
        [5e-324, 1e-323],
        [1, 1 + 2 ** -52],
        [0.1, 0.1 + 0.2],
      ]) {
        await page.send(setData('/data', data));
        expect(page.errors, `${type} ${data}`).to.eql([]);
        expect(page.find('figure').innerHTML, `${type} ${data}`).not.to.match(/NaN|Infinity/);
      }
    }
  });

  it('shows a tooltip under the pointer, inside its box', async () => {
    const page = await showChart({format: 'currency', currency: 'USD', decimals: 0}, SALES);
    const box = page.find('[part=chart-plot]').getBoundingClientRect();
    await sendMouse({
      type: 'move',
      position: [Math.round(box.right - 10), Math.round(box.top + 50)],
    });
    await waitUntil(() => page.find('[part=chart-tooltip]'));
    expect(tooltip(page)).to.equal('Mar Revenue $90 Costs $100');
    expect(page.find('[part=chart-tooltip]').getBoundingClientRect().right).to.be.at.most(
      box.right,
    );
  });

  it('closes the tooltip on Escape', async () => {
    expect(await read(await showChart({}, SALES), 'Home', 'Escape')).to.equal('');
  });

  it('switches a series off from the legend, and keeps it off when data arrives', async () => {
    const page = await showChart({}, SALES);
    await page.press('Revenue');
    await page.send(setData('/data/0/costs', 81));
    expect(page.button('Revenue').getAttribute('aria-pressed')).to.equal('false');
    expect(await read(page, 'Home')).to.equal('Jan Costs 81');
  });

  it('gives screen readers a summary and a table', async () => {
    const page = await showChart(
      {title: 'Sales', series: [{key: 'revenue', label: 'Takings'}]},
      SALES,
    );
    expect(page.find('p').textContent).to.equal('Takings: lowest 90 (Mar), highest 150 (Feb).');
    expect(
      page
        .findAll('th, td')
        .map((cell) => cell.textContent)
        .join(),
    ).to.equal(',Takings,Jan,120,Feb,150,Mar,90');
  });

  it('shows shares and the total in a doughnut, and says that it leaves out negative values', async () => {
    const page = await showChart({type: 'doughnut'}, [
      {name: 'A', value: 30},
      {name: 'B', value: 10},
      {name: 'C', value: -5},
    ]);
    expect(page.text()).to.match(
      /^35 ?Total A 75.0% B 25.0% Negative values are not shown, but count in the total$/,
    );
    expect(await read(page, 'End')).to.equal('B 25% 10');
  });

  it('follows its container’s width', async () => {
    const page = await showChart({}, SALES);
    page.element.style.width = '300px';
    await waitUntil(() => page.find('.line').getBBox().width < 300);
    page.element.style.width = '600px';
    await waitUntil(() => page.find('.line').getBBox().width > 500);
  });

  it('reduces 10,000 points to a few for each pixel, and keeps a lone spike', async () => {
    const page = await showChart(
      {},
      Array.from({length: 10_000}, (_, x) => ({x, y: x === 4321 ? 1000 : x % 7})),
    );
    const line = page.find('.line');
    expect(line.getAttribute('d').split('L').length).to.be.below(4 * page.element.offsetWidth);
    expect(line.getBBox().height).to.be.above(200);
  });

  it('gathers the smallest of many slices, and says when it leaves series out', async () => {
    const pie = await showChart(
      {type: 'pie'},
      Array.from({length: 20_000}, (_, index) => ({name: `N${index}`, value: index + 1})),
    );
    expect(pie.findAll('.slice')).to.have.length(12);
    expect(pie.text()).to.match(/^N19999 .* Other 99.9%$/);
    const lines = await showChart({}, [
      Object.fromEntries([
        ['name', 'A'],
        ...Array.from({length: 5000}, (_, index) => [`s${index}`, index]),
      ]),
    ]);
    expect(lines.text()).to.contain('Showing 16 of 5,000 series');
  });

  it('draws every chart of a long template', async () => {
    const page = await show(
      extendedSurface(
        [
          record('Column', 'root', {children: template('/items', 'chart')}),
          record('Chart', 'chart', {type: 'line', data: bind('/data')}),
        ],
        {
          items: Array.from({length: 60}, (_, id) => ({id})),
          data: Array.from({length: 3000}, (_, index) => index),
        },
      ),
    );
    expect(page.findAll('.line')).to.have.length(60);
  });
});
