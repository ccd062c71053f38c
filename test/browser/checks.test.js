import {expect, waitUntil} from '@open-wc/testing';
import {sendKeys, sendMouse} from '@web/test-runner-commands';
import {focusedElement} from '../support/dom.js';
import {
  bind,
  invoke,
  labelledButton,
  record,
  setData,
  surfaceOf,
  template,
} from '../support/messages.js';
import {show} from '../support/surface.js';

const needed = (id, path) =>
  record('TextField', id, {
    label: id,
    value: bind(path),
    checks: [{condition: invoke('required', {value: bind(path)}), message: `${id} is needed`}],
  });
const focusedLabel = () => focusedElement().labels?.[0]?.textContent;

describe('checks', () => {
  it('show once the field is left, and only after the click that left it', async () => {
    const page = await show(surfaceOf([needed('Name', '/name'), labelledButton('Cancel')]));
    page.find('input').focus();
    const {x, y} = page.button('Cancel').getBoundingClientRect();
    await sendMouse({type: 'move', position: [Math.round(x + 8), Math.round(y + 8)]});
    await sendMouse({type: 'down'});
    expect(page.text()).not.to.contain('needed');
    await sendMouse({type: 'up'});
    await waitUntil(() => page.text().includes('Name is needed'));
    expect(page.actions.map(({name}) => name)).to.deep.equal(['Cancel']);
  });

  it('hold back an action that reads an ancestor, and open the tab of the first failing field', async () => {
    const tabs = record('Tabs', 'strip', {
      tabs: [
        {title: 'One', child: 'Name'},
        {title: 'Two', child: 'City'},
      ],
    });
    const page = await show(
      surfaceOf(
        [
          tabs,
          needed('Name', '/form/name'),
          needed('City', '/form/city'),
          labelledButton('Send', {form: bind('/form')}),
        ],
        {form: {name: 'Ada'}},
      ),
    );
    await page.press('Send');
    await waitUntil(() => focusedLabel() === 'City');
    expect(page.actions).to.deep.equal([]);
    expect(page.text()).to.contain('City is needed');
  });

  it('reach a row that is not built, and bring it into view', async () => {
    const rows = Array.from({length: 5000}, (_, id) => ({
      id,
      name: id === 4000 ? '' : `row ${id}`,
    }));
    const page = await show(
      surfaceOf(
        [
          labelledButton('Send', {rows: bind('/rows')}),
          record('List', 'list', {children: template('/rows', 'Name')}),
          needed('Name', 'name'),
        ],
        {rows},
      ),
    );
    await page.press('Send');
    await waitUntil(() => focusedLabel() === 'Name');
    await waitUntil(() => {
      const {top} = focusedElement().getBoundingClientRect();
      return top >= 0 && top < innerHeight;
    });
    expect(page.actions).to.deep.equal([]);
    expect(focusedElement().value).to.equal('');
    expect(page.text()).to.contain('Name is needed');
  });

  it('ignore a record that is not reachable from the root', async () => {
    const page = await show(
      surfaceOf([
        record('Column', 'root', {children: ['Send']}),
        needed('Name', '/name'),
        labelledButton('Send', {name: bind('/name')}),
      ]),
    );
    await page.press('Send');
    expect(page.actions[0].context).to.deep.equal({name: null});
  });

  it('hold back a date that was typed outside its bounds', async () => {
    const page = await show(
      surfaceOf([
        record('DateTimeInput', 'day', {
          label: 'Day',
          enableDate: true,
          min: '2027-01-01',
          value: bind('/day'),
        }),
        labelledButton('Send', {day: bind('/day')}),
      ]),
    );
    for (const value of ['2026-12-31', '2027-01-01']) {
      const input = page.find('input');
      input.value = value;
      input.dispatchEvent(new Event('input'));
      await page.element.updateComplete;
      await page.press('Send');
    }
    expect(page.actions.map(({context}) => context.day)).to.deep.equal(['2027-01-01']);
  });

  it('keep a dialog shut when its trigger is held back', async () => {
    const page = await show(
      surfaceOf([
        needed('Name', '/name'),
        record('Modal', 'modal', {trigger: 'Review', content: 'x'}),
        labelledButton('Review', {name: bind('/name')}, {variant: 'primary'}),
      ]),
    );
    await page.press('Review');
    expect(page.find('dialog').open).to.be.false;
    expect(focusedLabel()).to.equal('Name');
    await sendKeys({type: 'Ada'});
    await sendKeys({press: 'Enter'});
    expect(page.find('dialog').open).to.be.true;
    expect(page.actions).to.have.length(1);
  });

  it('stay quiet on a form that the agent has emptied after it was sent', async () => {
    const page = await show(
      surfaceOf([needed('Name', '/name'), labelledButton('Send', {name: bind('/name')})], {
        name: '',
      }),
    );
    page.element.addEventListener('a2ui-action', () =>
      page.element.process(setData('/', {name: ''})),
    );
    await page.type(page.find('input'), 'Ada');
    await page.press('Send');
    await page.element.updateComplete;
    expect(page.find('input').value).to.equal('');
    expect(page.text()).not.to.contain('needed');
  });
});

describe('Enter in a single-line field', () => {
  const primary = (label) => labelledButton(label, {name: bind('/name')}, {variant: 'primary'});
  async function actionsAfterEnter(...records) {
    const page = await show(surfaceOf([needed('Name', '/name'), ...records]));
    await page.type(page.find('input'), 'Ada');
    await sendKeys({press: 'Enter'});
    return page.actions.map(({name, context}) => ({name, context}));
  }

  it('presses the one primary button', async () => {
    const actions = await actionsAfterEnter(labelledButton('Back'), primary('Next'));
    expect(actions).to.deep.equal([{name: 'Next', context: {name: 'Ada'}}]);
  });

  it('does nothing where there are two primary buttons', async () => {
    const actions = await actionsAfterEnter(primary('Next'), primary('Pay'));
    expect(actions).to.deep.equal([]);
  });

  it('does nothing where the only primary button is in a closed dialog', async () => {
    const actions = await actionsAfterEnter(
      record('Modal', 'modal', {trigger: 'More', content: 'Delete'}),
      labelledButton('More'),
      primary('Delete'),
    );
    expect(actions).to.deep.equal([]);
  });
});
