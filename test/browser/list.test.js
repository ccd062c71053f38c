import {expect, nextFrame, waitUntil} from '@open-wc/testing';
import {emit} from '../../src/entries/index.ts';
import {focusedElement} from '../support/dom.js';
import {atRest, built, eventually, inView, list, rowsOf, viewport} from '../support/lists.js';
import {bind, record, setComponents, setData} from '../support/messages.js';
import {show} from '../support/surface.js';

describe('a templated List', () => {
  afterEach(() => scrollTo(0, 0));

  it('shows its first screen at once, and builds up to 2,000 rows in later tasks', async () => {
    const page = await show(list(2000));
    expect(built(page).length).to.be.within(32, 1000);
    await page.send(setData('/rows/1999/name', 'last'));
    await eventually(() => built(page).length === 2000);
    expect(built(page).map((row) => row.text)).to.deep.equal([
      ...rowsOf(1999).map(({name}) => name),
      'last',
    ]);
    expect(page.find('a2ui-list').role).to.equal('list');
    expect(built(page)[1999].role).to.equal('listitem');
  });

  it('keeps a window of a longer one, through jumps to its end', async () => {
    const page = await show(list(100_000));
    for (const share of [0.1, 0.11, 0.7, 0.3, 1, 1]) {
      await nextFrame();
      scrollTo(0, document.documentElement.scrollHeight * share);
      await eventually(() => inView(page, viewport()).length > 10, `blank at ${share}`);
      expect(built(page).length).to.be.at.most(200);
    }
    expect(inView(page, viewport()).at(-1)).to.equal('row 99999');
    await page.send(setData('/rows', rowsOf(3)));
    expect(page.text()).to.equal('row 0 row 1 row 2');
  });

  it('follows a box that scrolls', async () => {
    const boxed = await show(
      list(5000),
      '<a2ui-surface style="height: 200px; overflow: auto"></a2ui-surface>',
    );
    boxed.element.scrollTop = 50_000;
    await eventually(() => inView(boxed, boxed.element.getBoundingClientRect()).length > 3);
  });

  it('follows sideways scrolling from right to left', async () => {
    const strip = await show(
      list(5000, {direction: 'horizontal'}),
      '<a2ui-surface dir="rtl"></a2ui-surface>',
    );
    strip.find('a2ui-list').scrollLeft = -50_000;
    await eventually(() => /row \d{3}/.test(inView(strip, viewport())[0]));
  });

  it('measures its rows again when their record arrives late', async () => {
    const [create, update, data] = list(5000);
    const [root, row] = update.updateComponents.components;
    const page = await show([create, setComponents([root]), data]);
    await atRest(page);
    await page.send(setComponents([row]));
    await waitUntil(() => document.documentElement.scrollHeight > 5000 * 20);
  });

  it('holds still while rows of different heights come and go', async () => {
    const page = await show(list(10_000));
    await page.send(
      setData(
        '/rows',
        rowsOf(10_000).map(({id, name}) => ({id, name: name + ' word'.repeat((id % 5) * 30)})),
      ),
    );
    const scroll = async (distance) => {
      scrollBy(0, distance);
      await atRest(page);
    };
    for (const distance of [0, 100_000, 5, 5]) await scroll(distance);
    for (const distance of [200, 200, 200, 200, -200, -200, -200, -200, -200]) {
      const row = built(page).find((each) => each.getBoundingClientRect().top > 250);
      const {top} = row.getBoundingClientRect();
      await scroll(distance);
      expect(row.getBoundingClientRect().top).to.be.closeTo(top - distance, 2);
    }
  });

  it('keeps what was typed into an unbound field, out of sight, while its row is outside the window', async () => {
    const page = await show(list(5000, {}, record('TextField', 'row', {label: bind('name')})));
    const [first, second] = page.findAll('input');
    await page.type(first, 'kept');
    second.focus();
    await nextFrame();
    const scrollAway = async () => {
      scrollTo(0, 100_000);
      await eventually(() => /row \d{4}/.test(built(page).at(-1).label));
      expect(page.findAll('input').includes(first)).to.be.false;
    };
    await scrollAway();
    scrollTo(0, 0);
    await eventually(() => page.find('input') === first);
    await scrollAway();
    await page.send(setData('/rows', rowsOf(2)));
    expect(page.findAll('input').map(({value}) => value)).to.deep.equal(['kept', '']);
  });

  it('keeps a row connected while its value is on the way, as an upload needs', async () => {
    const page = await show(list(5000));
    const [first, second] = built(page);
    emit(first, 'a2ui-pending', {until: new Promise(() => {})});
    await atRest(page);
    scrollTo(0, 100_000);
    await eventually(() => !second.isConnected);
    expect(first.isConnected).to.be.true;
    expect(first.getClientRects()).to.have.length(0);
  });

  it('never drops the row that has the focus', async () => {
    const page = await show(
      list(5000, {}, record('TextField', 'row', {label: 'Name', value: bind('name')})),
    );
    const input = page.find('input');
    input.focus();
    // Firefox scrolls to a focused field at the next frame.
    await nextFrame();
    scrollTo(0, 100_000);
    await eventually(() => /row \d{4}/.test(built(page).at(-1).value));
    expect(focusedElement() === input).to.be.true;
  });
});
