import {expect, waitUntil} from '@open-wc/testing';
import {bind, record, setData} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {extendedSurface, showOne} from './support.js';

/** Where the first of these characters is drawn. */
function boxOf(element, character) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !walker.currentNode.data.includes(character));
  const offset = walker.currentNode.data.indexOf(character);
  const range = new Range();
  range.setStart(walker.currentNode, offset);
  range.setEnd(walker.currentNode, offset + 1);
  return range.getBoundingClientRect();
}

const showCard = (props, attributes = 'lang="en"') =>
  showOne(
    'StatCard',
    {label: 'Figure', value: 1, ...props},
    undefined,
    `<a2ui-surface ${attributes}></a2ui-surface>`,
  );

describe('StatCard', () => {
  for (const [props, text] of [
    [{value: 1234567.5}, '1,234,567.5'],
    [{value: '007'}, '007'],
    [{value: '1200', format: 'currency', currency: 'EUR'}, '€1,200.00'],
    [{value: 1200, currency: 'JPY'}, '¥1,200'],
    [{value: 0.034, format: 'percent'}, '3.4%'],
    [{value: 1250000, format: 'compact', currency: 'USD', decimals: 2}, '$1.25M'],
    [{value: 0.00004}, '0.00004'],
    [{value: 0}, '0'],
    [{value: 0.0042, currency: 'USD'}, '$0.0042'],
    [{value: 0.9996, format: 'percent'}, '99.96%'],
    [{value: '1234567890123456789', format: 'number'}, '1,234,567,890,123,456,789'],
    [{value: 'n/a', format: 'percent'}, 'n/a'],
  ]) {
    it(`shows ${JSON.stringify(props)} as ${text}`, async () => {
      expect((await showCard(props)).text()).to.equal(`Figure ${text}`);
    });
  }

  it('shows no change with an arrow, not with a line like a minus sign', async () => {
    const page = await showCard({change: 0});
    expect(page.find('[part=stat-change] path').getBBox().height).to.be.above(0);
  });

  it('waits for its data with a dash, then follows it in the page’s language', async () => {
    const page = await showOne(
      'StatCard',
      {label: 'Umsatz', value: bind('/v')},
      undefined,
      '<a2ui-surface lang="de"></a2ui-surface>',
    );
    expect(page.text()).to.equal('Umsatz –');
    await page.send(setData('/v', 1234.5));
    expect(page.text()).to.equal('Umsatz 1.234,5');
  });

  for (const [part, props] of [
    ['value', {value: -48210.59, currency: 'EUR'}],
    ['value', {value: 'Net -€48,210.59 a month'}],
    ['value', {value: '-48 210,59 €'}],
    ['change', {change: 'by -€48,210.59'}],
    ['description', {description: 'It was -€48,210.59'}],
  ]) {
    it(`keeps the sign on the line of the digits in ${JSON.stringify(props)}`, async () => {
      const page = await showCard(props);
      const box = page.find(`[part=stat-${part}]`);
      for (let width = 100; width < 300; width += 10) {
        page.element.style.width = `${width}px`;
        expect(boxOf(box, '-').top, `at ${width}px`).to.equal(boxOf(box, '9').top);
      }
    });
  }

  it('sets a figure smaller for as long as it does not fit', async () => {
    const page = await showCard({value: -48210.59, currency: 'EUR'}, 'style="width: 140px"');
    const box = page.find('[part=stat-value]');
    const sizeOf = (element) => getComputedStyle(element).fontSize;
    await waitUntil(() => box.scrollWidth <= box.clientWidth);
    page.element.style.width = '400px';
    await waitUntil(() => sizeOf(box.querySelector('bdi')) === sizeOf(box));
  });

  for (const [lang, part, props] of [
    ['en', 'value', {value: -59, currency: 'EUR'}],
    ['he', 'value', {value: -59, currency: 'EUR'}],
    ['he', 'change', {change: -59}],
    ['he', 'change', {change: '-59 מקומות'}],
    ['ar', 'description', {description: 'كان -59% أمس'}],
  ]) {
    it(`puts the sign before the digits of ${JSON.stringify(props)}, right to left in ${lang}`, async () => {
      const box = (await showCard(props, `dir="rtl" lang="${lang}"`)).find(`[part=stat-${part}]`);
      expect(boxOf(box, '-').left).to.be.below(boxOf(box, '5').left);
    });
  }

  it('does not take the hyphen after a Hebrew prefix for a minus', async () => {
    const page = await showCard({description: 'עלה ב-59%'}, 'dir="rtl" lang="he"');
    const box = page.find('[part=stat-description]');
    expect(boxOf(box, '-').left).to.be.above(boxOf(box, '9').left);
  });

  it('fills the line onto which it wraps, if it has a weight', async () => {
    const cards = ['a', 'b', 'c'].map((id) =>
      record('StatCard', id, {label: 'Figure', value: 1, weight: 1}),
    );
    const row = record('Row', 'root', {children: ['a', 'b', 'c']});
    const page = await show(
      extendedSurface([row, ...cards]),
      '<a2ui-surface style="width: 328px"></a2ui-surface>',
    );
    expect(page.findAll('[part=stat-card]').map((card) => card.offsetWidth)).to.eql([
      158, 158, 328,
    ]);
  });

  for (const [props, text, direction, tone] of [
    [{change: 12.5}, '+12.5%', 'Up', 'good'],
    [{change: -2}, '-2%', 'Down', 'bad'],
    [{change: 3, trend: 'down'}, '3%', 'Down', 'bad'],
    [{change: '-3 tickets', goodTrend: 'down'}, '-3 tickets', 'Down', 'good'],
    [{change: '+0.0%'}, '+0.0%', 'Unchanged', undefined],
    [{change: 0.004}, '+0.004%', 'Up', 'good'],
    [{change: -99.999}, '-99.999%', 'Down', 'bad'],
    [{change: (0.1 + 0.2 - 0.3) * 100}, '0%', 'Unchanged', undefined],
    [{change: '+0 seats'}, '+0 seats', 'Unchanged', undefined],
    [{change: '−0,0 %'}, '−0,0 %', 'Unchanged', undefined],
    [{change: '2,5 %'}, '2,5 %', 'Up', 'good'],
    [{change: '$-5'}, '$-5', 'Down', 'bad'],
    [{change: 4, goodTrend: 'none'}, '+4%', 'Up', undefined],
  ]) {
    it(`says in words and colour what ${JSON.stringify(props)} means`, async () => {
      const page = await showCard(props);
      const badge = page.find('[part=stat-change]');
      expect(badge.textContent.trim()).to.equal(text);
      expect(page.find('svg').getAttribute('aria-label')).to.equal(direction);
      expect(badge.classList[1]).to.equal(tone);
    });
  }

  it('moves a unit to the next line whole', async () => {
    const page = await showCard({value: 130.333, unit: '/month'}, 'lang="en" style="width: 162px"');
    const value = page.find('[part=stat-value]');
    expect(boxOf(value, '/').top).to.equal(boxOf(value, 'h').top);
    expect(boxOf(value, 'h').right).to.be.at.most(value.getBoundingClientRect().right);
  });
});
