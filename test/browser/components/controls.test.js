import {expect, oneEvent, waitUntil} from '@open-wc/testing';
import {sendMouse} from '@web/test-runner-commands';
import {focusedElement, visibleText} from '../../support/dom.js';
import {
  bind,
  event,
  invoke,
  labelledButton,
  record,
  setComponents,
  surfaceOf,
} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {box, press, text} from './support.js';

const requiredField = record('TextField', 'field', {
  label: 'Name',
  value: bind('/name'),
  checks: [{condition: invoke('required', {value: bind('/name')}), message: 'Say who.'}],
});

describe('Button', () => {
  it('keeps its focus and width while busy, and raises nothing', async () => {
    const page = await show(surfaceOf([labelledButton('Save')]));
    const button = page.button('Save');
    const {width} = box(button);
    page.find('a2ui-button').focus();
    await press('Enter');
    page.find('a2ui-button').busy = true;
    await press('Enter', ' ');
    expect(page.actions.length).to.equal(1);
    expect(focusedElement() === button).to.be.true;
    expect(box(button).width).to.equal(width);
    expect(button.ariaBusy).to.equal('true');
  });

  it('has a name until its label arrives', async () => {
    const [button, label] = labelledButton('Save');
    const page = await show(surfaceOf([button]));
    expect(page.find('button').ariaLabel).to.equal('Button');
    await page.send(setComponents([label]));
    await waitUntil(() => page.button('Save').ariaLabel === null, 'The stand-in name stayed.');
  });

  it('can be focused and clicked before its first update', async () => {
    const page = await show(surfaceOf([labelledButton('Save')]));
    const button = document.createElement('a2ui-button');
    page.element.after(button);
    const activated = oneEvent(button, 'a2ui-activate');
    button.focus();
    button.click();
    expect(focusedElement().localName).to.equal('button');
    await activated;
  });

  it('is named by its icon only when that is all it holds', async () => {
    const icon = (id) => record('Icon', id, {name: 'skipNext'});
    const page = await show(
      surfaceOf([
        record('Button', 'alone', {child: 'first', action: event('a')}),
        icon('first'),
        record('Button', 'worded', {child: 'both', action: event('b')}),
        record('Row', 'both', {children: ['second', 'Next']}),
        icon('second'),
        text('Next'),
      ]),
    );
    expect(
      page
        .findAll('[part=name]')
        .filter((name) => name.checkVisibility())
        .map((name) => name.textContent),
    ).to.deep.equal(['skip next']);
  });
});

describe('Tabs', () => {
  const tabs = (...titles) =>
    record('Tabs', 'strip', {tabs: titles.map((title) => ({title, child: `in ${title}`}))});
  const showTabs = (markup) =>
    show(surfaceOf([tabs('A', 'B', 'C'), text('in A'), text('in B'), text('in C')]), markup);
  const panel = (page) => visibleText(page.find('[role=tabpanel]'));

  it('follows the arrow keys round, and Home and End', async () => {
    const page = await showTabs();
    page.find('a2ui-tabs').focus();
    for (const [key, title] of [
      ['ArrowLeft', 'C'],
      ['ArrowRight', 'A'],
      ['End', 'C'],
      ['Home', 'A'],
    ]) {
      await press(key);
      expect(panel(page)).to.equal(`in ${title}`);
      expect(visibleText(focusedElement())).to.equal(title);
    }
  });

  it('mirrors the arrow keys on a right-to-left page', async () => {
    const page = await showTabs('<a2ui-surface dir="rtl"></a2ui-surface>');
    page.find('a2ui-tabs').focus();
    await press('ArrowLeft');
    expect(panel(page)).to.equal('in B');
  });

  it('keeps the selected tab when tabs move, and falls back when it goes', async () => {
    const page = await showTabs();
    await page.press('B');
    await page.send(setComponents([tabs('C', 'A', 'B')]));
    expect(panel(page)).to.equal('in B');
    await page.send(setComponents([tabs('A')]));
    expect(panel(page)).to.equal('in A');
  });

  it('reveals a field that holds an action back', async () => {
    const page = await show(
      surfaceOf([
        record('Tabs', 'strip', {
          tabs: [
            {title: 'A', child: 'intro'},
            {title: 'B', child: 'field'},
          ],
        }),
        text('intro'),
        requiredField,
        labelledButton('Send', {name: bind('/name')}),
      ]),
    );
    await page.press('Send');
    expect(focusedElement().localName).to.equal('input');
    expect(panel(page)).to.equal('Name Say who.');
  });
});

describe('Modal', () => {
  const modal = (trigger, content = 'body') => record('Modal', 'modal', {trigger, content});
  const isOpen = (page) => page.find('dialog').matches(':modal');

  it("raises its Button's action and opens, then gives the focus back", async () => {
    const page = await show(surfaceOf([modal('Open'), labelledButton('Open'), text('body')]));
    await page.press('Open');
    expect(isOpen(page)).to.be.true;
    expect(page.actions.length).to.equal(1);
    expect(page.find('[role=button]')).to.equal(undefined);
    await click(page.find('[part=dialog-close]'));
    expect(isOpen(page)).to.be.false;
    expect(visibleText(focusedElement())).to.equal('Open');
  });

  it('makes a Text trigger a button, and closes on Escape and on the backdrop', async () => {
    const page = await show(surfaceOf([modal('Details'), text('Details'), text('body')]));
    await waitUntil(() => page.find('[role=button]'));
    page.find('[role=button]').focus();
    await press(' ');
    expect(isOpen(page)).to.equal(true);
    await press('Escape');
    expect(isOpen(page)).to.equal(false);
    await press('Enter');
    expect(isOpen(page)).to.equal(true);
    await sendMouse({type: 'click', position: [2, 2]});
    expect(isOpen(page)).to.be.false;
    expect(focusedElement().role).to.equal('button');
  });

  it('stays open when a press inside it ends on the backdrop', async () => {
    const page = await show(surfaceOf([modal('Open'), labelledButton('Open'), text('body')]));
    await page.press('Open');
    for (const step of [
      {type: 'move', position: [innerWidth >> 1, innerHeight >> 1]},
      {type: 'down'},
      {type: 'move', position: [2, 2]},
      {type: 'up'},
    ]) {
      await sendMouse(step);
    }
    expect(isOpen(page)).to.equal(true);
  });

  it('stops being a button itself when a Button arrives inside its trigger', async () => {
    const page = await show(
      surfaceOf([
        modal('row'),
        record('Row', 'row', {children: ['hint', 'Open']}),
        text('hint'),
        text('body'),
      ]),
    );
    await waitUntil(() => page.find('[role=button]'));
    await page.send(setComponents(labelledButton('Open')));
    await waitUntil(() => !page.find('[role=button]'));
  });

  it('stays shut when its Button is disabled', async () => {
    const page = await show(
      surfaceOf([modal('Open'), labelledButton('Open'), text('body')]),
      '<a2ui-surface disabled></a2ui-surface>',
    );
    await page.press('Open');
    expect(isOpen(page)).to.equal(false);
  });

  it('stays modal when it is moved', async () => {
    const page = await show(surfaceOf([modal('Open'), labelledButton('Open'), text('body')]));
    await page.press('Open');
    const element = page.find('a2ui-modal');
    element.parentNode.append(element);
    expect(isOpen(page)).to.equal(true);
  });

  it('opens for a field that holds an action back', async () => {
    const page = await show(
      surfaceOf([
        modal('Details', 'field'),
        text('Details'),
        requiredField,
        labelledButton('Send', {name: bind('/name')}),
      ]),
    );
    await page.press('Send');
    expect(isOpen(page)).to.be.true;
    expect(focusedElement().localName).to.equal('input');
  });

  it('closes for a field outside that holds its action back', async () => {
    const page = await show(
      surfaceOf([
        modal('Open', 'Send'),
        labelledButton('Open'),
        requiredField,
        labelledButton('Send', {name: bind('/name')}),
      ]),
    );
    await page.press('Open');
    await page.press('Send');
    expect(isOpen(page)).to.be.false;
    expect(focusedElement().localName).to.equal('input');
  });
});
