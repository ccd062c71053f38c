import {expect, waitUntil} from '@open-wc/testing';
import {focusedElement, visibleText} from '../../support/dom.js';
import {
  bind,
  event,
  labelledButton,
  record,
  setComponents,
  setData,
} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {box, press, text, violationsIn} from '../components/support.js';
import {inWidth, onPaper, panels, requiredField} from './structure-support.js';
import {extendedSurface} from './support.js';

const steps = (titles = ['Name', 'City', 'Review'], props = {}) =>
  record('Steps', 'root', {
    steps: panels(...titles),
    action: event('save', {name: bind('/Name'), city: bind('/City')}),
    finishLabel: 'Save',
    ...props,
  });
const FIELDS = [requiredField('Name'), requiredField('City'), text('Review', 'All set')];
const FILLED = {Name: 'Ada', City: 'Oslo'};

const showSteps = (data, {records = [steps(), FIELDS], width = 700} = {}) =>
  show(extendedSurface(records, data), inWidth(width));
const place = (page) => page.find('[part=step-title]').textContent.trim();
const field = (page) => page.findAll('input').find((input) => input.checkVisibility());
const chooseStep = (page, index) => click(page.findAll('[part~=step]')[index].firstElementChild);

async function goToEnd(page) {
  await page.press('Next');
  await page.press('Next');
}

describe('Steps', () => {
  it('checks each step, and only that one, before it goes on', async () => {
    const page = await showSteps();
    await page.press('Next');
    expect(page.text()).to.contain('Name is missing');
    await page.type(field(page), 'Ada');
    await page.press('Next');
    expect(visibleText(focusedElement().querySelector('small'))).to.equal('Step 2 of 3');
    expect(page.text()).not.to.contain('missing');
    await page.press('Back');
    expect(field(page).value).to.equal('Ada');
  });

  it('takes Enter in a field for Next, and in the last step for the action', async () => {
    const page = await showSteps({}, {records: [steps(['Name', 'City']), FIELDS.slice(0, 2)]});
    await page.type(field(page), 'Ada');
    await press('Enter', 'Enter');
    expect(page.text()).not.to.contain('missing');
    await press('Tab');
    expect(focusedElement() === field(page)).to.equal(true);
    await page.type(field(page), 'Oslo');
    await press('Enter');
    expect(page.actions.map(({context}) => context)).to.deep.equal([{name: 'Ada', city: 'Oslo'}]);
  });

  it('leaves Enter in a dialog to that dialog', async () => {
    const modal = record('Modal', 'Name', {trigger: 'open', content: 'inner'});
    const records = [
      steps(['Name', 'Review']),
      modal,
      text('open'),
      record('TextField', 'inner', {label: 'Note'}),
      FIELDS[2],
    ];
    const page = await showSteps({}, {records});
    await click(page.find('[part=modal-trigger]'));
    await page.type(page.find('input'), 'x');
    await press('Enter');
    expect(place(page)).to.equal('Step 1 of 2 Name');
  });

  it('marks its last button as busy, and then as sent', async () => {
    const page = await showSteps(FILLED);
    const answer = Promise.withResolvers();
    page.element.addEventListener('a2ui-action', (raised) => raised.waitUntil(answer.promise));
    await goToEnd(page);
    await page.press('Save');
    await page.press('Save');
    expect(page.button('Save').ariaBusy).to.equal('true');
    expect(page.actions).to.have.length(1);
    answer.resolve();
    await waitUntil(() => page.button('Save Sent'));
  });

  it('goes back to a step that has come to fail', async () => {
    const page = await showSteps(FILLED);
    await goToEnd(page);
    await page.send(setData('/City', ''));
    await page.press('Save');
    expect(place(page)).to.equal('Step 2 of 3 City');
    await waitUntil(() => focusedElement() === field(page));
    expect(page.actions).to.deep.equal([]);
  });

  it('shows the step of a field that holds another button back', async () => {
    const records = [
      {...steps(), id: 'form'},
      FIELDS,
      labelledButton('Send', {city: bind('/City')}),
    ];
    const page = await showSteps({}, {records});
    await page.press('Send');
    expect(place(page)).to.equal('Step 2 of 3 City');
  });

  it('lets the person choose any step, but not jump over one that fails', async () => {
    const page = await showSteps(FILLED);
    await chooseStep(page, 2);
    expect(place(page)).to.equal('Step 3 of 3 Review');
    await chooseStep(page, 0);
    await page.send(setData('/City', ''));
    await chooseStep(page, 2);
    expect(place(page)).to.equal('Step 2 of 3 City');
  });

  it('skips a hidden step, and does not count it', async () => {
    const records = [steps(), FIELDS.with(1, requiredField('City', {visible: bind('/posts')}))];
    const page = await showSteps({Name: 'Ada'}, {records});
    await page.press('Next');
    expect(place(page)).to.equal('Step 2 of 2 Review');
    await page.send(setData('/posts', true));
    expect(place(page)).to.equal('Step 3 of 3 Review');
    await page.press('Save');
    expect(place(page)).to.equal('Step 2 of 3 City');
  });

  it('keeps the present step while steps arrive, and holds only the action back', async () => {
    const records = [
      steps(['Name', 'City'], {disabled: true, finishLabel: ''}),
      FIELDS.slice(0, 2),
    ];
    const page = await showSteps(FILLED, {records});
    await page.press('Next');
    expect(page.button('Next').disabled).to.equal(true);
    await page.type(field(page), '!');
    await press('Enter');
    await page.send(setComponents([steps(['Intro', 'Name', 'City', 'Review'])]));
    expect(place(page)).to.equal('Step 3 of 4 City');
    expect(focusedElement() === field(page)).to.equal(true);
    expect(page.actions).to.deep.equal([]);
  });

  it('scrolls back to the start after a long step', async () => {
    const records = [
      steps(['Long', 'Longer']),
      text('Long', 'a\n\n'.repeat(60)),
      text('Longer', 'b\n\n'.repeat(70)),
    ];
    const page = await showSteps({}, {records});
    await page.press('Next');
    expect(box(page.find('[part=step-list]')).top).to.be.within(0, 100);
  });

  for (const [width, shown] of [
    [700, 'Name 2 City 3 Review City field'],
    [328, 'Step 2 of 3 City City field'],
  ]) {
    it(`shows where the person is at ${width} px`, async () => {
      const page = await showSteps(FILLED, {width});
      await page.press('Next');
      expect(page.text()).to.contain(shown);
      expect(page.element.scrollWidth).to.equal(width);
      expect(await violationsIn(page.element)).to.deep.equal([]);
    });
  }

  it('prints every step', async function () {
    const page = await showSteps(FILLED);
    expect(await onPaper(this, page.text)).to.equal(
      'Name Name field City City field Review All set',
    );
  });
});
