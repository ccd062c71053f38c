import {aTimeout, expect, nextFrame, waitUntil} from '@open-wc/testing';
import {emit} from '../../components/contract.ts';
import {focusedElement} from '../support/dom.js';
import {bind, record, setComponents, setData, surfaceOf, template} from '../support/messages.js';
import {show} from '../support/surface.js';

const rowsOf = (count) => Array.from({length: count}, (_, id) => ({id, name: `row ${id}`}));
const list = (count, props, row = record('Text', 'row', {text: bind('name')})) =>
  surfaceOf([record('List', 'root', {children: template('/rows', 'row'), ...props}), row], {
    rows: rowsOf(count),
  });
const built = (page) => [...page.find('a2ui-list').children];
const inView = (page, {top, bottom, left, right}) =>
  built(page)
    .filter((row) => {
      const box = row.getBoundingClientRect();
      return box.bottom > top && box.top < bottom && box.right > left && box.left < right;
    })
    .map((row) => row.text);
const viewport = () => ({top: 0, left: 0, bottom: innerHeight, right: innerWidth});

describe('a templated List', () => {
  afterEach(() => scrollTo(0, 0));

  it('shows its first screen at once, and builds up to 2,000 rows in later tasks', async () => {
    const page = await show(list(2000));
    expect(built(page).length).to.be.within(32, 1000);
    await page.send(setData('/rows/1999/name', 'last'));
    await waitUntil(() => built(page).length === 2000, undefined, {timeout: 10000});
    expect(built(page).map((row) => row.text)).to.deep.equal([
      ...rowsOf(1999).map(({name}) => name),
      'last',
    ]);
    expect([page.find('a2ui-list').role, built(page)[1999].role]).to.deep.equal([
      'list',
      'listitem',
    ]);
  });

  it('keeps a window of a longer one, through jumps to its end', async () => {
    const page = await show(list(100_000));
    for (const share of [0.1, 0.11, 0.7, 0.3, 1, 1]) {
      await nextFrame();
      scrollTo(0, document.documentElement.scrollHeight * share);
      await waitUntil(() => inView(page, viewport()).length > 10, `blank at ${share}`, {
        timeout: 5000,
      });
      expect(built(page).length).to.be.at.most(200);
    }
    expect(inView(page, viewport()).at(-1)).to.equal('row 99999');
    await page.send(setData('/rows', rowsOf(3)));
    expect(page.text()).to.equal('row 0 row 1 row 2');
  });

  it('follows a box that scrolls, also sideways from right to left', async () => {
    const boxed = await show(
      list(5000),
      '<a2ui-surface style="height: 200px; overflow: auto"></a2ui-surface>',
    );
    boxed.element.scrollTop = 50_000;
    await waitUntil(
      () => inView(boxed, boxed.element.getBoundingClientRect()).length > 3,
      undefined,
      {timeout: 5000},
    );
    const strip = await show(
      list(5000, {direction: 'horizontal'}),
      '<a2ui-surface dir="rtl"></a2ui-surface>',
    );
    strip.find('a2ui-list').scrollLeft = -50_000;
    await waitUntil(() => /row \d{3}/.test(inView(strip, viewport())[0]), undefined, {
      timeout: 5000,
    });
  });

  for (const count of [500, 20_000]) {
    it(`keeps its place among ${count} rows when more are put in front`, async function () {
      if (!CSS.supports('overflow-anchor', 'auto')) this.skip();
      const page = await show(list(count));
      await aTimeout(200);
      scrollTo(0, 6000);
      await aTimeout(300);
      // Browsers choose what to hold in place when one scrolls, and after a jump the rows were not there yet.
      scrollBy(0, 5);
      await aTimeout(100);
      const [top] = inView(page, viewport());
      await page.send(
        setData('/rows', [
          ...rowsOf(20).map(({id}) => ({id: -1 - id, name: 'new'})),
          ...rowsOf(count),
        ]),
      );
      await aTimeout(300);
      expect(inView(page, viewport())[0]).to.equal(top);
    });
  }

  it('measures its rows again when their record arrives late', async () => {
    const [
      create,
      {
        updateComponents: {
          components: [root, row],
        },
      },
      data,
    ] = list(5000);
    const page = await show([create, setComponents([root]), data]);
    await aTimeout(100);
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
      for (let frame = 0; frame < 4; frame++) await nextFrame();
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
      await waitUntil(() => /row \d{4}/.test(built(page).at(-1).label), undefined, {timeout: 5000});
      expect(page.findAll('input').includes(first)).to.be.false;
    };
    await scrollAway();
    scrollTo(0, 0);
    await waitUntil(() => page.find('input') === first, undefined, {timeout: 5000});
    await scrollAway();
    await page.send(setData('/rows', rowsOf(2)));
    expect(page.findAll('input').map(({value}) => value)).to.deep.equal(['kept', '']);
  });

  it('keeps a row connected while its value is on the way, as an upload needs', async () => {
    const page = await show(list(5000));
    const [first, second] = built(page);
    emit(first, 'a2ui-pending', {until: new Promise(() => {})});
    scrollTo(0, 100_000);
    await waitUntil(() => !second.isConnected, undefined, {timeout: 5000});
    expect([first.isConnected, first.checkVisibility()]).to.deep.equal([true, false]);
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
    await waitUntil(() => /row \d{4}/.test(built(page).at(-1).value), undefined, {timeout: 5000});
    expect(focusedElement() === input).to.be.true;
  });
});
