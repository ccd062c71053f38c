import {expect, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {visibleText} from '../../support/dom.js';
import {bind, invoke, labelledButton, record, setData} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {extendedSurface} from './support.js';
import {numbered, scrollTo, search, status} from './table-support.js';

const FRUIT = [
  {id: 'p', name: 'Pear'},
  {id: 'a', name: 'Apple'},
  {id: 'm', name: 'Mango'},
  {id: 'f', name: 'Fig'},
];
const FILTERED = invoke('filter', {
  list: bind('/rows'),
  where: invoke('contains', {listOrText: bind('name'), value: bind('/query')}),
});

function showTicks(rows, props, data) {
  const table = {rows: bind('/rows'), columns: [{key: 'name'}], selection: bind('/ids'), ...props};
  const records = [
    record('Column', 'root', {children: ['table', 'Send']}),
    record('DataTable', 'table', table),
    ...labelledButton('Send', {ids: bind('/ids')}),
  ];
  return show(extendedSurface(records, {rows, ...data}));
}

const table = (page) => page.find('a2ui-data-table');
const box = (page, name) => page.find(`[aria-label="Select ${name}"]`);
const ticked = (page) => page.findAll('tbody :checked').map((each) => each.ariaLabel.slice(7));
const hiddenTicks = (page) => page.findAll('.hidden-ticks').map(visibleText)[0];

async function tick(page, ...names) {
  for (const name of names) {
    await click(box(page, name));
    await table(page).updateComplete;
  }
}

async function change(page, path, value) {
  await page.send(setData(path, value));
  await table(page).updateComplete;
}

async function sentIds(page) {
  await page.press('Send');
  return page.actions.at(-1).context.ids;
}

describe('DataTable’s selection', () => {
  it('sends the ids of the ticked rows, from a path that had no data, and counts them', async () => {
    const page = await showTicks(FRUIT);
    await tick(page, 'Apple', 'Fig', 'Pear', 'Fig');
    expect(box(page, 'all').indeterminate).to.equal(true);
    expect(status(page)).to.equal('2 of 4 selected');
    expect(await sentIds(page)).to.eql(['a', 'p']);
    await expect(page.element).to.be.accessible();
  });

  it('follows what the agent selects, even before the rows come', async () => {
    const page = await showTicks([], {}, {ids: ['1', 2]});
    await change(page, '/rows', numbered(2));
    await change(page, '/rows', numbered(3));
    expect(ticked(page)).to.eql(['Row 1', 'Row 2']);
    await change(page, '/ids', []);
    expect(ticked(page)).to.eql([]);
  });

  it('ticks a range with Shift, in the order shown', async () => {
    const page = await showTicks(FRUIT, {sortBy: 'name'});
    await tick(page, 'Apple');
    await sendKeys({down: 'Shift'});
    await tick(page, 'Mango').finally(() => sendKeys({up: 'Shift'}));
    await page.press('Name');
    expect(ticked(page)).to.eql(['Mango', 'Fig', 'Apple']);
  });

  it('selects all that the search shows, built or not, and keeps the rest as it is', async () => {
    const page = await showTicks(numbered(2000), {searchable: true});
    await tick(page, 'Row 2');
    await search(page, 'row 1');
    await tick(page, 'all');
    expect(box(page, 'all').checked).to.equal(true);
    await scrollTo(page, 20_000);
    expect(ticked(page)).to.have.length(page.findAll('[part=table-row]').length);
    expect(status(page)).to.equal('1,111 of 2,000 match 1,112 of 2,000 selected');
    await tick(page, 'all');
    expect(await sentIds(page)).to.eql([2]);
  });

  it('does not send a row that was removed, even if the agent repeats its id', async () => {
    const page = await showTicks(FRUIT);
    await tick(page, 'Apple', 'Fig');
    await change(page, '/rows', [{id: 'f', name: 'Dried fig'}, FRUIT[0]]);
    await change(page, '/ids', ['a', 'f']);
    expect(ticked(page)).to.eql(['Dried fig']);
    expect(await sentIds(page)).to.eql(['f']);
  });

  it('drops a row that went while the surface was disabled', async () => {
    const page = await showTicks(FRUIT);
    await tick(page, 'Fig', 'Apple');
    page.element.disabled = true;
    await change(page, '/rows/1', undefined);
    page.element.disabled = false;
    await page.element.updateComplete;
    expect(await sentIds(page)).to.eql(['f']);
  });

  it('gives a row its tick back when a filter shows it again', async () => {
    const page = await showTicks(FRUIT, {rows: FILTERED});
    await tick(page, 'Apple');
    await change(page, '/query', 'fig');
    await tick(page, 'Fig');
    expect(table(page).selection).to.eql(['f']);
    await change(page, '/query', '');
    expect(await sentIds(page)).to.eql(['a', 'f']);
  });

  it('sends a ticked row that the person has filtered out', async () => {
    const table = {rows: FILTERED, columns: [{key: 'name'}], selection: bind('/ids')};
    const records = [
      record('Column', 'root', {children: ['search', 'table', 'Send']}),
      record('TextField', 'search', {label: 'Search', value: bind('/query')}),
      record('DataTable', 'table', table),
      ...labelledButton('Send', {ids: bind('/ids')}),
    ];
    const page = await show(extendedSurface(records, {rows: FRUIT}));
    await tick(page, 'Apple');
    await page.type(page.find('input'), 'fig');
    await tick(page, 'Fig');
    expect(status(page)).to.equal('2 of 4 selected');
    expect(hiddenTicks(page)).to.equal('2 selected, 1 of them not shown');
    expect(await sentIds(page)).to.eql(['a', 'f']);
  });

  it('says how many ticked rows its search hides, for as long as it does', async () => {
    const page = await showTicks(FRUIT, {searchable: true});
    await tick(page, 'Apple', 'Pear', 'Fig');
    await search(page, 'fig');
    expect(hiddenTicks(page)).to.equal('3 selected, 2 of them not shown');
    await search(page, 'p');
    expect(hiddenTicks(page)).to.equal('3 selected, 1 of them not shown');
    await sendKeys({press: 'Backspace'});
    await table(page).updateComplete;
    expect(hiddenTicks(page)).to.equal(undefined);
  });

  it('keeps a tick with its row when the rows have no ids', async () => {
    const people = ['Ann', 'Bo', 'Cy'].map((name) => ({team: 'red', name, score: 1}));
    const page = await showTicks(people, {rows: FILTERED}, {query: ''});
    await change(page, '/query', 'ann');
    await tick(page, 'Ann');
    await change(page, '/query', 'bo');
    expect(ticked(page)).to.eql([]);
    await change(page, '/query', '');
    await change(page, '/rows', [people[1], {...people[0], score: 2}]);
    expect(await sentIds(page)).to.eql(['Ann']);
  });

  it('works by keyboard, and not while it is disabled', async () => {
    const page = await showTicks(FRUIT, {disabled: bind('/isLocked')});
    box(page, 'all').focus();
    for (const press of [' ', 'Tab', 'Tab', ' ']) await sendKeys({press});
    await change(page, '/isLocked', true);
    await tick(page, 'Apple', 'all');
    expect(ticked(page)).to.eql(['Apple', 'Mango', 'Fig']);
  });

  it('leaves a link that holds a ticked id as it is', async () => {
    const rows = [{id: 'SO-41007', name: 'Lamp', url: 'https://shop.example/SO-41007'}];
    const page = await showTicks(rows, {columns: [{key: 'name', format: 'link', linkKey: 'url'}]});
    await tick(page, 'Lamp');
    expect(page.find('a').href).to.equal(rows[0].url);
  });

  it('keeps the boxes and the first column in view while it scrolls sideways', async () => {
    const columns = ['name', 'a', 'b', ...'cdefghij'].map((key) => ({key}));
    const page = await showTicks([{id: 1, name: 'Fig', a: 'x'.repeat(24), b: 'x'.repeat(24)}], {
      columns,
    });
    page.element.style.width = '300px';
    const scroller = page.find('[part=table]');
    await waitUntil(() => scroller.matches('.pins-first'));
    const cells = [...page.find('[part=table-row]').cells].slice(0, 2);
    const lefts = () => cells.map((cell) => Math.round(cell.getBoundingClientRect().left));
    const before = lefts();
    scroller.scrollLeft = 80;
    expect(lefts()).to.eql(before);
    expect(visibleText(cells[1])).to.equal('Fig');
  });
});
