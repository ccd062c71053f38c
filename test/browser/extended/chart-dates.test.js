import {expect} from '@open-wc/testing';
import {Engine} from '../../../src/entries/index.ts';
import {record} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {labels, listOf, names, rowsAt} from './chart-support.js';
import {extendedSurface} from './support.js';

async function showInLosAngeles(xs, type = 'line') {
  const page = await show(undefined, '<a2ui-surface lang="en"></a2ui-surface>');
  page.element.engine = new Engine({timeZone: 'America/Los_Angeles'});
  await page.send(extendedSurface([record('Chart', 'root', {type, xKey: 'x', data: rowsAt(xs)})]));
  return page;
}

describe('The dates of a Chart', () => {
  for (const xs of [
    ['2008-09'],
    ['2008-09', '2009-10', '2010-11'],
    ['2000-04', '2005-09'],
    ['2009-10', '2010-11', '2011-12', '2012-13'],
  ]) {
    it(`leave the spans of years ${xs} as written`, async () => {
      expect(names(await showInLosAngeles(xs))).to.eql(xs);
    });
  }

  for (const [what, xs, expected, type] of [
    ['months', ['2008-09', '2008-10'], ['Sep 2008', 'Oct 2008']],
    ['one month of each year', ['2008-12', '2009-12'], ['Dec 2008', 'Dec 2009']],
    ['a line with a null', ['2026-03-02', null, '2026-03-01'], ['Mar 1, 2026', 'Mar 2, 2026']],
    ['bars with a null', ['2026-03-02', null], ['Mar 2, 2026', '–'], 'bar'],
    ['years with a null', [2021, null, 2020], ['2020', '2021']],
    ['a name among them', ['2026-01', '2026-02', 'Plan'], ['Jan 2026', 'Feb 2026', 'Plan']],
    ['an instant', ['2027-03-16T02:00:00Z'], ['Mar 15, 2027, 7:00 PM']],
    ['epoch seconds', [1805162400], ['Mar 15, 2027, 7:00 PM']],
    ['epoch milliseconds', [1805162400000], ['Mar 15, 2027, 7:00 PM'], 'bar'],
    ['round quantities', [1e9, 2e9], ['1000000000', '2000000000']],
    ['ids', [1805162401, 1805162402], ['1805162401', '1805162402'], 'bar'],
    [
      'days at midnight Z',
      ['2027-03-14T00:00Z', '2027-03-15T00:00Z'],
      ['Mar 14, 2027', 'Mar 15, 2027'],
    ],
    [
      'days that end with the present',
      ['2027-01-01T00:00Z', '2027-01-02T00:00Z', '2027-01-03T00:00Z', '2027-01-03T20:15Z'],
      ['Jan 1, 2027', 'Jan 2, 2027', 'Jan 3, 2027', 'Jan 3, 2027, 12:15 PM'],
    ],
    [
      'hours that pass midnight Z',
      ['2027-01-01T23:00Z', '2027-01-02T00:00Z'],
      ['Jan 1, 2027, 3:00 PM', 'Jan 1, 2027, 4:00 PM'],
    ],
    [
      'instants while clocks go back',
      ['2026-11-01T08:45Z', '2026-11-01T09:15Z'],
      ['Nov 1, 2026, 1:45 AM', 'Nov 1, 2026, 1:15 AM'],
    ],
    [
      'offsets while clocks go back',
      ['2026-10-25T02:15+01:00', '2026-10-25T02:45+02:00'],
      ['Oct 25, 2026, 2:45 AM', 'Oct 25, 2026, 2:15 AM'],
    ],
  ]) {
    it(`are named and ordered for ${what}`, async () => {
      expect(names(await showInLosAngeles(xs, type))).to.eql(expected);
    });
  }

  it('label the ends of months by their own days', async () => {
    const page = await showInLosAngeles(['2026-08-31', '2026-09-30', '2026-11-30', '2026-12-31']);
    expect(labels(page).slice(-4)).to.eql(['Aug 31', 'Sep 30', 'Nov 30', 'Dec 31']);
  });

  it('label the ends of many years by their own days', async () => {
    const page = await showInLosAngeles(listOf(30, (index) => `${1990 + index}-12-31`));
    expect(labels(page)).to.include('Dec 31, 1990');
  });

  it('say that a point without one is left out', async () => {
    const page = await showInLosAngeles(['2026-03-01', null, '2026-03-02']);
    expect(page.text()).to.contain('Showing 2 of 3 points');
  });

  it('put a day’s tick at the reader’s midnight', async () => {
    const hours = listOf(49, (hour) => new Date(Date.UTC(2027, 0, 1, 8 + hour)).toISOString());
    const page = await showInLosAngeles(hours);
    const {x, width} = page.find('.line').getBBox();
    const tick = page.findAll('text')[labels(page).indexOf('Jan 2')];
    expect(Number(tick.getAttribute('x'))).to.be.closeTo(x + width / 2, 1);
  });
});
