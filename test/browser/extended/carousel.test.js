import {expect, waitUntil} from '@open-wc/testing';
import {focusedElement} from '../../support/dom.js';
import {bind, labelledButton, record, setData, template} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {box, press, text, violationsIn} from '../components/support.js';
import {inWidth, onPaper, requiredField} from './structure-support.js';
import {extendedSurface} from './support.js';

const hotels = (count) =>
  Array.from({length: count}, (_, id) => ({id, name: 'Hotel '.repeat(id === 1 ? 30 : 1)}));

async function showHotels(count, markup = inWidth(328), around = []) {
  const records = [
    ...around,
    record('Carousel', 'all', {children: template('/hotels', 'card')}),
    record('Card', 'card', {child: 'lines'}),
    record('Column', 'lines', {children: ['title', 'Choose']}),
    text('title', bind('name')),
    labelledButton('Choose', {id: bind('id')}),
  ];
  return show(extendedSurface(records, {hotels: hotels(count)}), markup);
}

const track = (page) => page.find('[part=carousel-track]');
const arrows = (page) => page.findAll('[part=carousel-button]');
const arrowsAre = (page, names) =>
  waitUntil(() => String(arrows(page).map(({ariaLabel}) => ariaLabel)) === names, names, {
    timeout: 5000,
  });

function isWhole(page, card) {
  return box(card).left >= box(track(page)).left && box(card).right <= box(track(page)).right;
}

function comesToShow(page, indexes) {
  const shown = () =>
    [...page.find('a2ui-carousel').children].flatMap((card, index) =>
      isWhole(page, card) ? [index] : [],
    );
  return waitUntil(() => String(shown()) === String(indexes), `Cards ${indexes}`, {timeout: 5000});
}

describe('Carousel', () => {
  it('lets the next card peek on a phone, and lines the buttons up', async () => {
    const page = await showHotels(4);
    await arrowsAre(page, 'Next');
    const cards = page.findAll('a2ui-card').map(box);
    expect(box(track(page)).right - cards[1].left).to.be.within(24, 100);
    expect(new Set(cards.map(({height}) => height)).size).to.equal(1);
    expect(new Set(page.findAll('a2ui-button').map((each) => box(each).top)).size).to.equal(1);
    expect(await violationsIn(page.element)).to.deep.equal([]);
  });

  it('has buttons only while there is more', async () => {
    const page = await showHotels(8, inWidth(700));
    await arrowsAre(page, 'Next');
    await page.send(setData('/hotels', hotels(2)));
    await arrowsAre(page, '');
    await page.send(setData('/hotels', hotels(3)));
    await arrowsAre(page, 'Next');
  });

  for (const [dir, onward] of [
    ['ltr', 'ArrowRight'],
    ['rtl', 'ArrowLeft'],
  ]) {
    it(`turns by whole cards, and follows the keys, ${dir}`, async () => {
      const page = await showHotels(8, inWidth(640, `dir="${dir}"`));
      await arrowsAre(page, 'Next');
      await click(arrows(page)[0]);
      await comesToShow(page, [2, 3]);
      track(page).focus();
      await press(onward);
      await comesToShow(page, [3, 4]);
      await press('End');
      await arrowsAre(page, 'Previous');
      await click(arrows(page)[0]);
      await comesToShow(page, [4, 5]);
    });
  }

  it('keeps the focus when its button goes', async () => {
    const page = await showHotels(2);
    await arrowsAre(page, 'Next');
    arrows(page)[0].focus();
    await press('Enter');
    await arrowsAre(page, 'Previous');
    expect(focusedElement() === track(page)).to.equal(true);
  });

  it('shows the whole card of a field that holds an action back', async () => {
    const records = [
      record('Carousel', 'all', {children: ['A', 'B', 'C', 'D']}),
      ...['A', 'B', 'D'].map((id) => text(id)),
      requiredField('C'),
      labelledButton('Send', {c: bind('/C')}),
    ];
    const page = await show(extendedSurface(records), inWidth(328));
    await page.press('Send');
    await comesToShow(page, [2]);
  });

  for (const [component, props] of [
    ['Row', {children: ['all']}],
    ['Column', {children: ['all'], align: 'center'}],
    ['Card', {child: 'all'}],
  ]) {
    it(`fills a ${component}, and never widens it`, async () => {
      const page = await showHotels(8, inWidth(328), [record(component, 'root', props)]);
      expect(page.element.scrollWidth).to.equal(328);
      expect(box(track(page)).width).to.be.within(280, 328);
    });
  }

  it('wraps on paper', async function () {
    const page = await showHotels(8, inWidth(700));
    const areWhole = () => page.findAll('a2ui-card').every((card) => isWhole(page, card));
    expect(await onPaper(this, areWhole)).to.equal(true);
  });
});
