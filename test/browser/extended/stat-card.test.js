import {expect} from '@open-wc/testing';
import {bind, record, setData} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {extendedSurface, showOne} from './support.js';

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
    [{value: 'n/a', format: 'percent'}, 'n/a'],
  ]) {
    it(`shows ${JSON.stringify(props)} as ${text}`, async () => {
      expect((await showOne('StatCard', {label: 'Figure', ...props})).text()).to.equal(
        `Figure ${text}`,
      );
    });
  }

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
    [{change: 4, goodTrend: 'none'}, '+4%', 'Up', undefined],
  ]) {
    it(`says in words and colour what ${JSON.stringify(props)} means`, async () => {
      const page = await showOne('StatCard', {label: 'Figure', value: 1, ...props});
      const badge = page.find('[part=stat-change]');
      expect(badge.textContent.trim()).to.equal(text);
      expect(page.find('svg').getAttribute('aria-label')).to.equal(direction);
      expect(badge.classList[1]).to.equal(tone);
    });
  }
});
