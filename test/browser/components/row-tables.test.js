import {expect, waitUntil} from '@open-wc/testing';
import {bind, record, setComponents, setData} from '../../support/messages.js';
import {button, card, column, leaf, list, row, showAt, variety, words} from './row-support.js';
import {box, text} from './support.js';

const HEADING = ['**Item**', '**Qty**', '**Price**', '**Amount**'];
const LINES = [
  ['Hosting', '12', '$20.00', '$240.00'],
  ['A new site and the move of its pages', '1', '$12,400.00', '$12,400.00'],
];
const DATA = {lines: LINES.map((line) => ({...line}))};
const boundCells = (path = '') => HEADING.map((_, index) => bind(`${path}${index}`));

const cellsAt = (page, position) => page.findAll(`a2ui-row > :nth-child(${position})`);
const lastCells = (page) => page.findAll('a2ui-row > :last-child');
const isOnOneLine = (cell) => box(cell).height < 2 * parseFloat(getComputedStyle(cell).fontSize);

function invoice({weights = [], totalWeights = [], justify}) {
  const line = (cells, shares) =>
    row(
      cells.map((cell, index) => words(cell, shares[index] && {weight: shares[index]})),
      justify && {justify},
    );
  return column([
    ...[HEADING, ...LINES].flatMap((cells) => [line(cells, weights), leaf('Divider')]),
    line(['Total', '**$12,640.00**'], totalWeights),
  ]);
}

describe('Rows used as a table', () => {
  for (const [name, options] of Object.entries({
    'no weights': {},
    spaceBetween: {justify: 'spaceBetween'},
    'one weight': {weights: [1], totalWeights: [1]},
    'all weights': {weights: [3, 1, 1, 1], totalWeights: [5, 1]},
  })) {
    for (const width of [328, 760]) {
      it(`line up with ${name} at ${width} px, and so does their total`, async () => {
        const page = await showAt(width, invoice(options));
        await waitUntil(() => page.findAll('a2ui-row').every((line) => box(line).height < 120));
        await waitUntil(() => variety(lastCells(page), 'left') === 1);
        expect(variety(cellsAt(page, 2).slice(0, -1), 'left')).to.equal(1);
        expect(variety(cellsAt(page, 3), 'left')).to.equal(1);
        expect(lastCells(page).map(isOnOneLine)).not.to.include(false);
      });
    }
  }

  it('keep the shares that weights give', async () => {
    const page = await showAt(760, invoice({weights: [3, 1, 1, 1]}));
    const [first, second] = page.findAll('a2ui-text').map(box);
    expect(first.width).to.be.closeTo(3 * second.width, 1);
  });

  it('keep their last cell at the end with spaceBetween', async () => {
    const page = await showAt(760, invoice({justify: 'spaceBetween'}));
    const amount = lastCells(page)[1].shadowRoot.firstElementChild;
    expect(box(amount).right).to.be.closeTo(box(page.element).right, 1);
  });

  for (const length of [2, 60, 5000]) {
    it(`line a heading up with a List of ${length}`, async () => {
      const lines = Array.from({length}, (_, index) => ({...LINES[index % 2]}));
      const records = column([row(HEADING), list('/lines', row(boundCells()))]);
      const page = await showAt(760, records, {lines});
      expect(variety(cellsAt(page, 3), 'left')).to.equal(1);
    });
  }

  it('line up from Card to Card, with buttons of any length', async () => {
    const page = await showAt(600, [
      ...column([
        card(row(['Ana', 'Owner', button('Edit')], {justify: 'spaceBetween'})),
        card(row(['Maximilian', 'Guest', button('Invite again')], {justify: 'spaceBetween'})),
      ]),
    ]);
    expect(variety(cellsAt(page, 2), 'left')).to.equal(1);
  });

  it('make room for figures that arrive after them', async () => {
    const lines = [0, 1].map((index) => row(boundCells(`/lines/${index}/`)));
    const page = await showAt(328, column(lines));
    await page.send(setData('/', DATA));
    await waitUntil(() => cellsAt(page, 3).every(isOnOneLine));
    expect(variety(cellsAt(page, 3), 'left')).to.equal(1);
  });

  it('put each cell in its column as it streams in, and move no other', async () => {
    const [table, ...records] = column([row(HEADING), row(['Hosting', '12', '20.00', '$240.00'])]);
    const ids = ['w', 'x', 'y', 'z'];
    const page = await showAt(760, [{...table, children: [...table.children, 'new']}, ...records]);
    const lefts = () => page.findAll('a2ui-text').map((cell) => Math.round(box(cell).left));
    const before = lefts();
    await page.send(setComponents([record('Row', 'new', {children: ids})]));
    for (const [index, cell] of [
      'A second, much longer description',
      '3',
      '9.5',
      '$28.50',
    ].entries()) {
      await page.send(setComponents([text(ids[index], cell)]));
      expect(lefts()).to.deep.equal([...before, ...before.slice(0, index + 1)]);
    }
  });

  it('let go of the one that is left', async () => {
    const page = await showAt(760, list('/lines', row(boundCells())), DATA);
    await page.send(setData('/lines', DATA.lines.slice(0, 1)));
    await waitUntil(() => box(cellsAt(page, 1)[0]).width < 100);
  });
});

describe('A line that lacks cells', () => {
  const LEDGER = [
    'Account|Debit|Credit|Balance',
    'Bank|100.00|40.00|60.00',
    'Cash|50.00|10.00|40.00',
  ];
  const ORDERS = ['Item|Qty|Amount|Status', 'Desk|2|€400.00|Paid', 'Chair|4|€600.00|Open'];
  const BILL = ['Item|Qty|Price|Amount', 'Desk|2|200,00 €|400,00 €', 'Chair|4|1.500 €|6.000 €'];
  const TAXED = ['Item|Net|Tax|Gross', 'Desk|$100|$20|$120', 'Refund|-$10|-$2|-$12'];
  const tableOf = (lines, props) => column(lines.map((line) => row(line.split('|'), props)));

  /** The heading over each cell of the last line but its first. */
  function headingsOver(page) {
    const [heading, ...lines] = page.findAll('a2ui-row').map(({children}) => [...children]);
    const over = (cell) => heading.findLast((title) => box(title).left < box(cell).left + 1).text;
    return lines.at(-1).slice(1).map(over).join();
  }

  for (const [lines, headings] of [
    [[...LEDGER, 'Total|150.00|50.00'], 'Debit,Credit'],
    [[...LEDGER, 'Total|150.00|100.00'], 'Debit,Balance'],
    [[...LEDGER, 'Paid in|50.00'], 'Credit'],
    [[...LEDGER, 'Average|75.00|25.00'], 'Account,Account'],
    [[...LEDGER, 'Total|150.00', 'Fees|15.00'], 'Account'],
    [[...ORDERS, 'Total|€1,000.00'], 'Amount'],
    [[...ORDERS, 'With tax|€1,190.00|Due'], 'Amount,Status'],
    [[...BILL, 'With tax|7.616,00 €'], 'Amount'],
    [[...BILL, 'Total|6|6.400,00 €'], 'Qty,Amount'],
    [[...TAXED, 'Tax|$18'], 'Tax'],
    [[...TAXED, 'Subtotal|$108', 'Postage|$5'], 'Gross'],
  ]) {
    for (const width of [360, 760]) {
      it(`puts ${lines.at(-1)} under ${headings} at ${width} px`, async () => {
        const page = await showAt(width, tableOf(lines, {justify: 'spaceBetween'}));
        expect(headingsOver(page)).to.equal(headings);
      });
    }
  }

  it('leaves the columns once it turns out to have streamed in whole', async () => {
    const [table, ...records] = tableOf(LEDGER);
    const line = record('Row', 'new', {children: ['label', 'figure']});
    const page = await showAt(760, [
      {...table, children: [...table.children, 'new']},
      ...records,
      line,
    ]);
    await page.send(setComponents([text('label', 'Fees'), text('figure', '15.00')]));
    await waitUntil(() => headingsOver(page) === 'Account', '', {timeout: 5000});
  });

  it('keeps each figure under its own heading when the table wraps', async () => {
    const page = await showAt(
      240,
      tableOf([...BILL, 'Transportation|1|12.000,00 €|12.000,00 €', 'Total|18.400,00 €']),
    );
    const [item, ...figures] = page.find('a2ui-row').children;
    await waitUntil(() => variety(figures, 'top') === 1);
    expect(box(item).bottom).to.be.at.most(box(figures[0]).top);
    expect(headingsOver(page)).to.equal('Amount');
  });
});

describe('Rows of words and fields', () => {
  const field = () => leaf('TextField', {label: 'Note'});
  const date = () => leaf('DateTimeInput', {label: 'Day', value: '', enableDate: true});
  const names = ['Taxi', 'Reconcile the intercompany balance'].map((name) => ({name}));

  it('start their fields at one place', async () => {
    const page = await showAt(760, list('/names', row([bind('name'), field(), date()])), {names});
    expect(variety(page.findAll('input'), 'left')).to.equal(2);
  });

  it('stack two fields on a phone', async () => {
    const page = await showAt(328, list('/names', row([bind('name'), field(), date()])), {names});
    expect(page.findAll('input').map((input) => box(input).width)).to.deep.equal([
      328, 328, 328, 328,
    ]);
  });

  for (const count of [1, 2]) {
    it(`break no word of a weighted Text, in a List of ${count}`, async () => {
      const line = row([words(bind('name'), {weight: 1}), field(), button('Done')]);
      const page = await showAt(328, list('/names', line), {names: names.slice(-count)});
      const name = cellsAt(page, 1).at(-1);
      const {width} = box(name);
      name.style.cssText = 'position: absolute; width: min-content; min-width: 0';
      expect(width).to.be.at.least(box(name).width);
    });
  }
});

describe('Rows that are no table', () => {
  const icon = () => leaf('Icon', {name: 'info'});
  for (const [name, lineFor] of Object.entries({
    'an icon and words': (label) => [icon(), label, 'today'],
    'a label and its value': (label) => [label, 'yes'],
    toolbars: (label) => [button(label), button('Copy'), button('Paste')],
    phrases: (label) => [label, '·', 'open'],
    'to-dos': (label) => [leaf('CheckBox', {label: '', value: false}), label, button('Delete')],
  })) {
    it(`keep ${name} together`, async () => {
      const page = await showAt(760, column([row(lineFor('Go')), row(lineFor('Something else'))]));
      expect(variety(lastCells(page), 'left')).to.equal(2);
    });
  }
});
