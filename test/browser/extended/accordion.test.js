import {expect, waitUntil} from '@open-wc/testing';
import {focusedElement, visibleText} from '../../support/dom.js';
import {bind, labelledButton, record, setComponents, setData} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {press, text, violationsIn} from '../components/support.js';
import {inWidth, panels, requiredField} from './structure-support.js';
import {extendedSurface} from './support.js';

const accordion = (...titles) => record('Accordion', 'all', {sections: panels(...titles)});
const showThree = () =>
  show(extendedSurface([accordion('A', 'B', 'C'), text('A'), text('B'), text('C')]));
const titles = (page, selector) =>
  page.findAll(`${selector} > summary`).map(visibleText).filter(Boolean);
const opened = (page) => titles(page, '[open]');

describe('Accordion', () => {
  it('opens any number of sections, by pointer and keyboard', async () => {
    const page = await showThree();
    expect(opened(page)).to.deep.equal([]);
    await click(page.find('summary'));
    page.findAll('summary')[2].focus();
    await press('Enter');
    expect(opened(page)).to.deep.equal(['A', 'C']);
    expect(await violationsIn(page.element)).to.deep.equal([]);
  });

  it('keeps a section open as others arrive, move and go', async () => {
    const page = await showThree();
    await click(page.findAll('summary')[1]);
    await page.send(setComponents([accordion('New', 'C', 'A', 'B')]));
    expect(opened(page)).to.deep.equal(['B']);
    await page.send(setComponents([accordion('New', 'D', 'C', 'A')]));
    expect(opened(page)).to.deep.equal([]);
  });

  it('keeps a section open while its title changes', async () => {
    const sections = [{title: bind('/title'), child: 'A'}];
    const page = await show(extendedSurface([record('Accordion', 'all', {sections}), text('A')]));
    expect(await violationsIn(page.element)).to.deep.equal([]);
    await click(page.find('summary'));
    await page.send(setData('/title', 12));
    expect(opened(page)).to.deep.equal(['12']);
  });

  it('opens the section of a field that holds an action back', async () => {
    const records = [
      accordion('A', 'B'),
      text('A'),
      requiredField('B'),
      labelledButton('Send', {b: bind('/B')}),
    ];
    const page = await show(extendedSurface(records));
    await page.press('Send');
    await waitUntil(() => focusedElement() === page.find('input'));
    expect(opened(page)).to.deep.equal(['B']);
  });

  it('is all open on paper, and as it was afterwards', async () => {
    const page = await showThree();
    await click(page.find('summary'));
    dispatchEvent(new Event('beforeprint'));
    expect(opened(page)).to.deep.equal(['A', 'B', 'C']);
    dispatchEvent(new Event('afterprint'));
    expect(opened(page)).to.deep.equal(['A']);
  });

  it('breaks a long word in a title', async () => {
    const page = await show(extendedSurface([accordion('w'.repeat(200))]), inWidth(328));
    expect(page.element.scrollWidth).to.equal(328);
  });
});

describe('A panel whose child is hidden', () => {
  const children = [text('A', 'First', {visible: bind('/shows')}), text('B', 'Second')];

  it('loses its title in an Accordion, unlike one whose child has not arrived', async () => {
    const page = await show(extendedSurface([accordion('A', 'B', 'Late'), children]));
    expect(titles(page, ':not([hidden])')).to.deep.equal(['B', 'Late']);
    await page.send(setData('/shows', true));
    expect(titles(page, ':not([hidden])')).to.deep.equal(['A', 'B', 'Late']);
  });

  it('loses its tab, which the keyboard skips', async () => {
    const tabs = record('Tabs', 'all', {tabs: panels('A', 'B', 'Late')});
    const page = await show(extendedSurface([tabs, children]));
    expect(page.text()).to.equal('B Late Second');
    await page.send(setData('/shows', true));
    expect(page.text()).to.equal('A B Late First');
    await page.send(setData('/shows', false));
    page.find('[role=tab]').focus();
    await press('ArrowLeft');
    expect(focusedElement().textContent).to.equal('Late');
  });
});
