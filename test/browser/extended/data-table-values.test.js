import {expect} from '@open-wc/testing';
import {Engine} from '../../../src/entries/index.ts';
import {bind, event, record} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {extendedSurface} from './support.js';
import {cells, firstColumn, showTable} from './table-support.js';

const inLanguage = (lang, dir = 'ltr') =>
  `<a2ui-surface lang="${lang}" dir="${dir}"></a2ui-surface>`;
const keyed = (...keys) => keys.map((key) => ({key}));

/** The values, given in reverse, as a sorted column has them. */
async function sorted(values, {lang = 'en', ...column} = {}) {
  const rows = values.map((value, id) => ({id, value})).reverse();
  const columns = [{key: 'id'}, {key: 'value', ...column}];
  const page = await showTable({columns, sortBy: 'value'}, rows, inLanguage(lang));
  return firstColumn(page).map((id) => values[id]);
}

async function showTimes(format, times) {
  const page = await show();
  page.element.engine = new Engine({timeZone: 'America/Los_Angeles'});
  const props = {rows: times.map((at) => ({at})), columns: [{key: 'at', format}], sortBy: 'at'};
  await page.send(extendedSurface([record('DataTable', 'root', props)]));
  return firstColumn(page);
}

describe('DataTable, with rows that are lists', () => {
  const TOWNS = [
    ['Lund', 94],
    ['Graz', 291],
  ];

  for (const [name, keys, expected] of [
    ['fills named columns in order', ['town', 'people'], ['Lund', '94']],
    ['fills columns that are named by years in order', ['2025', '2026'], ['Lund', '94']],
    ['fills columns that count from 1 in order', ['1', '2'], ['Lund', '94']],
    ['reads keys that are indexes as indexes', ['1', '0'], ['94', 'Lund']],
  ]) {
    it(name, async () => {
      expect(cells(await showTable({columns: keyed(...keys)}, TOWNS))[0]).to.eql(expected);
    });
  }

  it('shows them beside objects and bare values', async () => {
    const rows = [['Lund', 94], {people: 291, town: 'Graz'}, 'Bern'];
    expect(cells(await showTable({columns: keyed('town', 'people')}, rows))).to.eql([
      ['Lund', '94'],
      ['Graz', '291'],
      ['Bern', ''],
    ]);
  });

  it('sorts them, and acts on the right one', async () => {
    const rowActions = [
      {label: 'Open', action: event('open', {town: bind('0'), people: bind('people')})},
    ];
    const page = await showTable({columns: keyed('town', 'people'), rowActions}, TOWNS);
    await page.press('Town');
    expect(page.button('Open').ariaLabel).to.equal('Open: Graz');
    await page.press('Open');
    expect(page.actions[0].context).to.eql({town: 'Graz', people: 291});
  });
});

describe('DataTable, sorting', () => {
  for (const [name, values, options] of [
    ['grouped amounts', ['-2,000.00', '950.00', '15,000.00', 'n/a']],
    ['amounts beside numbers', [3, '950.00', 1000, '15,000.00']],
    ['a decimal comma on an English page', ['2,5', '950', '1.200', '1.200,50']],
    ['a decimal point on a German page', ['1.200', '2.5', '1,100.00'], {lang: 'de'}],
    ['commas that fit both ways in English', ['950', '1,200', '15,000']],
    ['commas that fit both ways in German', ['1,200', '15,000', '950'], {lang: 'de'}],
    ['points that fit both ways in German', ['950', '1.200', '15.000'], {lang: 'de'}],
    ['points under a number format', ['1.200', '950'], {lang: 'de', format: 'number'}],
    ['other groups', ['999', '1 200', "15'000", '1,00,000']],
    ['money', ['($1,300)', '-$1,200', '−5 €', '$950', 'US$ 1,000', 'CHF 1,200.50']],
    ['percentages', ['-3%', '+2.25%', '2.5 %', '12%']],
    ['scaled amounts', ['$900', '$950K', '$1.2M', '$3B']],
    ['money scaled in lower case', ['$15k', '$950m', '$1.2bn']],
    ['money scaled as bankers do', ['$15K', '$950K', '$1.2MM']],
    ['money scaled in words', ['$950', '$15 million', '$1.2 billion']],
    ['amounts with a remark', ['$20*', '$950.00 (est.)', '$15,000.00', '$2 (millions)']],
    ['money with points in German', ['950 €', '1.200 €'], {lang: 'de', format: 'number'}],
    ['metres as no millions', [900, '1,000 m', 2000]],
    ['one unit', ['1 day', '2 days', '1,200 days']],
    ['Arabic digits', ['٩٥٠٫٥', '١٥٬٠٠٠']],
    ['versions as text', ['1.2.3', '1.9', '1.10']],
    ['seats as text', ['9C', '12A', '12B']],
    ['codes in a text column as text', ['9A', '12E45', '13', '100'], {format: 'text'}],
    ['a code among codes as text', ['9A01', '12E45', '13B07']],
    [
      'long integers by all their digits',
      ['-9007199254740993', '-9007199254740992', 5, '1234567890123456788', '1234567890123456789'],
    ],
    ['times with no format by when they happen', ['2027-03-02T01:00+09:00', '2027-03-01T18:00Z']],
  ]) {
    it(`orders ${name}`, async () => {
      expect(await sorted(values, options)).to.eql(values);
    });
  }
});

describe('DataTable, showing values', () => {
  it('does not take a group mark for a decimal point', async () => {
    const page = await showTable({columns: [{key: 'value', format: 'number'}]}, ['1.200', '3,50']);
    expect(firstColumn(page)).to.eql(['1.200', '3,50']);
  });

  it('shows all digits of a long integer', async () => {
    const columns = [{key: 'id'}, {key: 'id', format: 'number'}];
    expect(cells(await showTable({columns}, [{id: '1234567890123456789'}]))).to.eql([
      ['1234567890123456789', '1,234,567,890,123,456,789'],
    ]);
  });

  it('shows instants in the reader’s zone, in order with times that have no zone', async () => {
    const times = ['2027-03-16T02:00:00Z', '2027-03-15T20:00', Date.UTC(2027, 2, 16, 1)];
    expect(await showTimes('datetime', times)).to.eql([
      'Mar 15, 2027, 6:00 PM',
      'Mar 15, 2027, 7:00 PM',
      'Mar 15, 2027, 8:00 PM',
    ]);
  });

  it('names each offset where they differ', async () => {
    const times = ['2027-03-01T09:00-05:00', '2027-03-01T18:00+05:30', '2027-03-01T13:00Z'];
    expect(await showTimes('datetime', times)).to.eql([
      'Mar 1, 2027, 6:00 PM GMT+5:30',
      'Mar 1, 2027, 5:00 AM GMT-8',
      'Mar 1, 2027, 9:00 AM GMT-5',
    ]);
  });

  it('names no offset that all share', async () => {
    const times = ['2027-03-01T09:00+01:00', '2027-03-01T10:00+0100'];
    expect((await showTimes('datetime', times)).join()).not.to.contain('GMT');
  });

  it('puts days in the order of the dates shown', async () => {
    const times = ['2027-03-02T01:00+09:00', '2027-03-01T23:00-08:00', '2027-03-03T00:00Z'];
    expect(await showTimes('date', times)).to.eql(['Mar 1, 2027', 'Mar 2, 2027', 'Mar 3, 2027']);
  });

  it('keeps a phone number in order among Arabic words', async () => {
    const page = await showTable({}, ['هاتف +20 100 555 0199'], inLanguage('ar', 'rtl'));
    expect(page.find('td [dir=ltr]').textContent).to.equal('+20 100 555 0199');
  });

  for (const text of ['+20 100 555 0199', '+٢٠ ١٠٠ ٥٥٥', '-1,200.50', '2027-114-A', '#12 34']) {
    it(`keeps ${text} in order on a right-to-left page`, async () => {
      const page = await showTable({}, [text], inLanguage('ar', 'rtl'));
      const node = [...page.find('td bdi').childNodes].find((each) => each instanceof Text);
      const lefts = [...text].map((_, index) => {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + 1);
        return range.getBoundingClientRect().left;
      });
      expect(lefts).to.eql(lefts.toSorted((a, b) => a - b));
    });
  }
});
