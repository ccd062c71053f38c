import {expect, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {focusedElement} from '../../support/dom.js';
import {bind, invoke, labelledButton, record, setData} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {box, press, text, violationsIn} from '../components/support.js';
import {showInput} from './input-support.js';
import {extendedSurface} from './support.js';

const numbered = (count) => Array.from({length: count}, (_, id) => ({id, name: `Item ${id}`}));
const PLACES = ['San Marino', 'Österreich', 'Norway', 'Malta', ...'bcdefghijk'];
const showSelect = (options, value, props) =>
  showInput('Select', {options: bind('/options'), ...props}, {options, value});
const labelsIn = (page, selector) => page.findAll(selector).map((each) => each.textContent.trim());
const listed = (page) => labelsIn(page, '[role=option]');
const optionNamed = (page, name) => page.findAll('[role=option]')[listed(page).indexOf(name)];

async function open(page) {
  await click(page.control());
  await waitUntil(() => page.find('[popover]')?.style.top);
}

async function selectNatively(page, index) {
  page.control().selectedIndex = index;
  page.control().dispatchEvent(new Event('change'));
  await page.element.updateComplete;
}

function isOnTop(element) {
  const {x, y, width, height} = box(element);
  return element.contains(element.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
}

describe('a short Select', () => {
  it('is native, keeps the type of a value, and can be emptied again', async () => {
    const page = await showSelect(numbered(3));
    expect(labelsIn(page, 'option')).to.deep.equal(['Select…', 'Item 0', 'Item 1', 'Item 2']);
    expect(await violationsIn(page.element)).to.deep.equal([]);
    await selectNatively(page, 1);
    expect(await page.sent()).to.equal(0);
    await selectNatively(page, 0);
    expect(await page.sent()).to.equal(null);
  });

  it('lets an option with a blank value stand for no choice', async () => {
    const page = await showSelect([['', 'Any'], 'Open'], 'Open');
    expect(labelsIn(page, 'option')).to.deep.equal(['Any', 'Open']);
    await selectNatively(page, 0);
    expect(labelsIn(page, 'option:checked')).to.deep.equal(['Any']);
    expect(await page.sent()).to.equal('');
  });

  it('shows a value that is not offered, whatever the options are', async () => {
    for (const options of [['a'], [], 'a', {a: 1}, undefined]) {
      const page = await showSelect(options, 'z');
      expect(labelsIn(page, 'option:checked')).to.deep.equal(['z']);
      expect(await page.sent()).to.equal('z');
    }
  });

  it('hands the focus on when it grows long, without counting as left', async () => {
    const checks = [{condition: invoke('required', {value: bind('/value')}), message: 'Pick.'}];
    const page = await showSelect(['a'], '', {checks});
    page.control().focus();
    await page.send(setData('/options', PLACES));
    expect(focusedElement().role).to.equal('combobox');
    await press('Shift');
    expect(page.messages()).to.deep.equal([]);
  });
});

describe('a long Select', () => {
  it('searches without case or accents, and Enter picks but never sends', async () => {
    const page = await showSelect(PLACES);
    await page.type(page.control(), 'OSTER');
    expect(listed(page)).to.deep.equal(['Österreich']);
    expect(await violationsIn(page.element)).to.deep.equal([]);
    await press('Enter');
    await sendKeys({type: 'ma'});
    expect(listed(page)).to.deep.equal(['Malta', 'San Marino']);
    await press('ArrowDown', 'Enter', 'Enter', 'Enter');
    expect(page.actions).to.deep.equal([]);
    expect(await page.sent()).to.equal('San Marino');
  });

  it('never takes what was typed for its value', async () => {
    const page = await showSelect(PLACES, 'Malta');
    await open(page);
    await sendKeys({type: 'Atlantis'});
    expect(page.find('[role=status]:not(:empty)').textContent).to.equal('No matches');
    await press('Enter', 'Tab');
    expect(page.control().value).to.equal('Malta');
    expect(await page.sent()).to.equal('Malta');
  });

  it('takes the option whose whole label is left in the box', async () => {
    const page = await showSelect(PLACES);
    await page.type(page.control(), 'norway');
    await press('Tab');
    expect(await page.sent()).to.equal('Norway');
  });

  it('is emptied by its button, or by deleting its text', async () => {
    const page = await showSelect(PLACES, 'Malta');
    await click(page.find('[part=clear]'));
    expect(await page.sent()).to.equal('');
    await page.send(setData('/value', 'Norway'));
    await open(page);
    await press('Backspace', 'Tab');
    expect(await page.sent()).to.equal('');
  });

  it('builds a window of thousands of options, and reaches all of them', async () => {
    const page = await showSelect(numbered(5000), 3000);
    await open(page);
    expect(listed(page).length).to.be.below(100);
    expect(isOnTop(optionNamed(page, 'Item 3000'))).to.equal(true);
    const list = page.find('[role=listbox]');
    list.scrollTop = list.scrollHeight / 5;
    await waitUntil(() => optionNamed(page, 'Item 1002'));
    expect(isOnTop(optionNamed(page, 'Item 1002'))).to.equal(true);
    await press('End', 'ArrowUp');
    expect(isOnTop(optionNamed(page, 'Item 4998'))).to.equal(true);
    await press('Enter');
    expect(await page.sent()).to.equal(4998);
  });

  it('opens over the edge of a dialog, which Escape closes only after the list', async () => {
    const records = [
      record('Modal', 'root', {trigger: 'open', content: 'input'}),
      text('open'),
      record('Select', 'input', {label: 'Place', value: bind('/value'), options: bind('/options')}),
    ];
    const page = await show(extendedSurface(records, {options: PLACES}));
    page.control = () => page.find('[role=combobox]');
    page.find('a2ui-modal').reveal('content');
    await Promise.all(
      page
        .find('dialog')
        .getAnimations()
        .map(({finished}) => finished),
    );
    await open(page);
    expect(isOnTop(optionNamed(page, 'Malta'))).to.equal(true);
    await click(optionNamed(page, 'Malta'));
    expect(page.control().value).to.equal('Malta');
    await press('ArrowDown', 'Escape');
    expect(listed(page)).to.deep.equal([]);
    expect(page.find('dialog').open).to.equal(true);
    await press('Escape');
    expect(page.find('dialog').open).to.equal(false);
  });

  it('opens upwards at the foot of the screen', async () => {
    const markup = '<a2ui-surface style="position: fixed; inset: auto 0 0"></a2ui-surface>';
    const page = await showInput('Select', {options: bind('/all')}, {all: PLACES}, markup);
    await open(page);
    expect(box(page.find('[popover]')).bottom).to.be.at.most(box(page.control()).top);
  });
});

describe('a Select for many', () => {
  it('adds and removes by pointer and by keys', async () => {
    const page = await showSelect(numbered(4), ['other'], {multiple: true});
    await open(page);
    for (const name of ['Item 2', 'Item 0', 'Item 3']) await click(optionNamed(page, name));
    expect(await violationsIn(page.element)).to.deep.equal([]);
    await press('Backspace', 'Escape');
    expect(labelsIn(page, '[part=tag]')).to.deep.equal(['other', 'Item 2', 'Item 0']);
    await click(page.find('[part=tag] button'));
    expect(await page.sent()).to.deep.equal([2, 0]);
  });
});

describe('options that change', () => {
  const cases = [
    ['Select', {}, 'a', ''],
    ['Select', {multiple: true}, ['a', 'b', 'z'], ['b', 'z']],
    ['ChoicePicker', {variant: 'multipleSelection'}, ['a', 'b', 'z'], ['b', 'z']],
  ];
  for (const [component, props, value, rest] of cases) {
    it(`take ${value} to [${rest}] in a ${component}, but not while they are missing`, async () => {
      const data = {options: ['a', 'b'], value};
      const page = await showInput(component, {options: bind('/options'), ...props}, data);
      await page.send(setData('/options'));
      expect(await page.sent()).to.deep.equal(value);
      await page.send(setData('/options', ['b', 'c']));
      expect(await page.sent()).to.deep.equal(rest);
    });
  }

  it('clear a Select that is disabled meanwhile', async () => {
    const data = {options: ['a'], value: 'a'};
    const page = await showInput(
      'Select',
      {options: bind('/options'), disabled: bind('/off')},
      data,
    );
    await page.send(setData('/off', true), setData('/options', []));
    await page.send(setData('/off', false));
    expect(await page.sent()).to.equal('');
  });

  it('clear what was picked before a Select was hidden, once it is back', async () => {
    const props = {options: bind('/options'), visible: bind('/on')};
    const page = await showInput('Select', props, {options: ['a'], on: true});
    await selectNatively(page, 1);
    await page.send(setData('/on', false), setData('/options', ['b']));
    await page.send(setData('/on', true));
    expect(await page.sent()).to.equal('');
  });

  it("clear the agent's choice too, if an entry took it off them while they were hidden", async () => {
    const isLocal = invoke('equals', {a: bind('land'), b: bind('/land')});
    const options = invoke('filter', {list: bind('/towns'), where: isLocal});
    const visible = invoke('count', {list: options});
    const towns = [
      {id: 'Oslo', land: 'NO'},
      {id: 'Lund', land: 'SE'},
    ];
    const records = [
      record('Column', 'root', {children: ['land', 'town']}),
      record('TextField', 'land', {label: 'Land', value: bind('/land')}),
      record('Select', 'town', {label: 'Town', value: bind('/town'), options, visible}),
    ];
    const page = await show(extendedSurface(records, {towns, land: 'NO', town: 'Oslo'}));
    page.find('input').select();
    await sendKeys({type: 'SE'});
    await waitUntil(() => page.find('a2ui-select')?.value === '');
  });

  it('leave a ChoicePicker alone if the agent wrote them out', async () => {
    const picker = (value) =>
      record('ChoicePicker', 'root', {value: bind('/value'), options: [{value, label: value}]});
    const page = await show(extendedSurface([picker('a')], {value: ['a']}));
    await page.send(extendedSurface([picker('b')])[1]);
    expect(page.find('a2ui-choice-picker').value).to.deep.equal(['a']);
  });

  it('are read from records by a ChoicePicker, which shows what is chosen beside them', async () => {
    const data = {options: [...numbered(2), null, {id: 1}], value: ['z']};
    const page = await showInput('ChoicePicker', {options: bind('/options')}, data);
    expect(labelsIn(page, '[part=choice]')).to.deep.equal(['z', 'Item 0', 'Item 1']);
    await click(page.findAll('[part=choice]')[2]);
    expect(focusedElement().value).to.equal('1');
    expect(await page.sent()).to.deep.equal(['1']);
  });

  it('follow another field', async () => {
    const where = invoke('equals', {a: bind('country'), b: bind('/country')});
    const cities = [
      {id: 'osl', name: 'Oslo', country: 'NO'},
      {id: 'rom', name: 'Rome', country: 'IT'},
    ];
    const records = [
      record('Select', 'first', {
        label: 'Country',
        value: bind('/country'),
        options: bind('/all'),
      }),
      record('Select', 'second', {
        label: 'City',
        value: bind('/city'),
        options: invoke('filter', {list: bind('/cities'), where}),
      }),
      labelledButton('Send', {city: bind('/city')}),
    ];
    const data = {all: ['NO', 'IT'], cities, country: 'NO', city: 'osl'};
    const page = await show(extendedSurface(records, data));
    page.control = () => page.find('select');
    await selectNatively(page, 2);
    expect(labelsIn(page, 'option').slice(3)).to.deep.equal(['Select…', 'Rome']);
    await page.press('Send');
    expect(page.actions[0].context).to.deep.equal({city: ''});
  });
});
