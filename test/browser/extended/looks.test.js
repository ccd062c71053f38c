import {expect, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {bind, event, record} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {violationsIn} from '../components/support.js';
import {drop, extendedSurface, fileOf, SALES} from './support.js';

const LONG_WORD = 'Unbreakable'.repeat(20);

/** Every component in every state, with `words` wherever an agent can put text. */
async function showEverything(words, attributes) {
  const page = await show(undefined, `<div ${attributes}><a2ui-surface></a2ui-surface></div>`);
  page.element.upload = async ({name}) => {
    if (name === 'bad') throw new Error(words);
    return name === 'slow' ? new Promise(() => {}) : name;
  };
  const data = SALES.map((row) => ({...row, month: words}));
  const rowActions = [{label: words, action: event('open')}];
  await page.send(
    extendedSurface([
      record('Row', 'figures', {children: ['rise', 'fall', 'level']}),
      ...Object.entries({rise: 1, fall: -1, level: 0}).map(([id, change]) =>
        record('StatCard', id, {label: words, value: words, change, description: words, weight: 1}),
      ),
      ...['line', 'area', 'bar', 'pie', 'doughnut'].map((type) =>
        record('Chart', `${type} chart`, {
          type,
          title: words,
          data,
          xLabel: words,
          yLabel: words,
          series: [{key: 'revenue', label: words}, {key: 'costs'}],
        }),
      ),
      record('Chart', 'no points', {type: 'line', data: []}),
      record('DataTable', 'short table', {title: words, rows: data, rowActions, sortBy: 'costs'}),
      record('DataTable', 'long table', {
        rows: Array.from({length: 3000}, (_, id) => ({id, words})),
        rowActions,
        height: 120,
      }),
      record('DataTable', 'no table', {rows: [], emptyText: words}),
      record('FileUpload', 'files', {
        label: words,
        description: words,
        value: bind('/f'),
        multiple: true,
      }),
    ]),
  );
  drop(
    page.find('[part=upload-zone]'),
    fileOf('slow'),
    fileOf('bad'),
    fileOf(words),
    fileOf(words, '', 0),
  );
  await waitUntil(() => page.button('Try again'));
  page.find('[part=chart-plot]').focus();
  await sendKeys({press: 'End'});
  expect(page.errors).to.eql([]);
  return page;
}

describe('The extended components', () => {
  for (const [scheme, words] of [
    ['light', 'Some words'],
    ['dark', 'Some words'],
    ['light', ''],
  ]) {
    it(`break no WCAG rule in ${scheme}${words ? '' : ', when the agent names nothing'}`, async () => {
      const page = await showEverything(
        words,
        `style="color-scheme: ${scheme}; background: Canvas"`,
      );
      expect(await violationsIn(page.element)).to.eql([]);
    });
  }

  for (const dir of ['ltr', 'rtl']) {
    it(`never widen a phone's page (${dir})`, async () => {
      const page = await showEverything(
        LONG_WORD,
        `dir="${dir}" style="width: 328px; overflow: auto"`,
      );
      expect(page.element.parentElement.scrollWidth).to.equal(328);
    });
  }

  it('make the Cards around them wrap on a phone', async () => {
    const page = await show(
      extendedSurface([
        record('Row', 'root', {children: ['a', 'b']}),
        record('Card', 'a', {child: 'chart', weight: 1}),
        record('Chart', 'chart', {type: 'bar', data: SALES}),
        record('Card', 'b', {child: 'table'}),
        record('DataTable', 'table', {rows: SALES}),
      ]),
      '<div style="width: 328px"><a2ui-surface></a2ui-surface></div>',
    );
    expect(page.findAll('a2ui-card').map(({offsetWidth}) => offsetWidth)).to.eql([328, 328]);
  });

  it('share a Row by weight, and wrap before a figure or a chart is squeezed', async () => {
    const page = await show(
      extendedSurface([
        record('Row', 'root', {children: ['a', 'b', 'c']}),
        record('StatCard', 'a', {label: 'A', value: 1, weight: 1}),
        record('StatCard', 'b', {label: 'B', value: 1234567, weight: 1}),
        record('Chart', 'c', {type: 'bar', data: SALES, weight: 2}),
      ]),
    );
    const boxesAt = (width) => {
      page.element.style.width = `${width}px`;
      return page
        .findAll('a2ui-stat-card, a2ui-chart')
        .map((element) => element.getBoundingClientRect());
    };
    const [a, b, chart] = boxesAt(1000);
    expect(b.width).to.be.closeTo(a.width, 1);
    expect(chart.width).to.be.closeTo(2 * a.width, 1);
    expect(boxesAt(328)[2].width).to.equal(328);
    expect(
      new Set(page.findAll('[part=stat-value]').map(({offsetHeight}) => offsetHeight)).size,
    ).to.equal(1);
  });
});
