import {expect} from '@open-wc/testing';
import {focusedElement} from '../../support/dom.js';
import {bind, invoke, labelledButton, record, setData} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {box, middle, press, text, violationsIn} from '../components/support.js';
import {inLanguage, showInput} from './input-support.js';
import {extendedSurface, showOne} from './support.js';

const required = [{condition: invoke('required', {value: bind('/value')}), message: 'Needed.'}];

describe('Switch', () => {
  it('is a switch that Space turns on, and fails `required` while off', async () => {
    const page = await showInput('Switch', {checks: required}, {value: false});
    expect(await page.sent()).to.equal(undefined);
    expect(focusedElement().role).to.equal('switch');
    expect(await violationsIn(page.element)).to.deep.equal([]);
    await press(' ');
    expect(await page.sent()).to.equal(true);
  });
});

describe('Rating', () => {
  it('shows a fraction of a star, and says its value', async () => {
    const page = await showOne('Rating', {value: bind('/value'), max: 3}, {value: 1.5});
    const widths = page.findAll('[part=star] svg').map((fill) => fill.getAttribute('width'));
    expect(widths).to.deep.equal(['23', '12', '1']);
    expect(page.find('[role=img]').ariaLabel).to.equal('1.5 out of 3 stars');
    await page.send(setData('/value', 'good'));
    expect(page.find('[role=img]').ariaLabel).to.equal('Not rated');
  });

  it('is radio buttons with a label, and can be taken back', async () => {
    const page = await showInput('Rating');
    await click(page.findAll('[type=radio]')[2]);
    await press('ArrowDown');
    expect(await violationsIn(page.element)).to.deep.equal([]);
    expect(await page.sent()).to.equal(4);
    await click(page.find('[part=clear]'));
    expect(focusedElement().ariaLabel).to.equal('1 star');
    expect(await page.sent()).to.equal(null);
  });
});

describe('Fieldset', () => {
  const field = (id, props) =>
    record('TextField', id, {label: id, value: bind(`/${id}`), ...props});

  it('holds an action back with its own message, and focuses its first usable field', async () => {
    const either = invoke('or', {
      values: ['phone', 'mail'].map((id) => invoke('required', {value: bind(`/${id}`)})),
    });
    const records = [
      record('Fieldset', 'group', {
        label: 'Contact',
        children: ['hint', 'fax', 'phone', 'mail'],
        checks: [{condition: either, message: 'Give one.'}],
      }),
      text('hint'),
      field('fax', {disabled: true}),
      field('phone'),
      field('mail'),
      labelledButton('Send', {mail: bind('/mail')}),
    ];
    const page = await show(extendedSurface(records, {}));
    await page.press('Send');
    expect(page.actions).to.deep.equal([]);
    expect(page.text()).to.contain('Give one.');
    expect(focusedElement().labels[0].textContent).to.equal('phone');
    expect(page.find('legend').textContent).to.equal('Contact');
    expect(await violationsIn(page.element)).to.deep.equal([]);
  });
});

describe('Slider', () => {
  it('moves by its step, and says its unit and the label of an end', async () => {
    const props = {max: 0.3, step: 0.1, unit: 'kg', minLabel: 'Light', maxLabel: 'Heavy'};
    const page = await showInput('Slider', props, {value: 0.2});
    page.control().focus();
    await press('ArrowUp');
    expect(page.control().ariaValueText).to.equal('0.3\u00a0kg, Heavy');
    expect(box(page.find('[part=slider-ends]')).right).to.be.closeTo(box(page.control()).right, 1);
    expect(await page.sent()).to.equal(0.3);
  });
});

describe('TextField', () => {
  const kinds = [
    ['email', 'ana@', 'bücher.example'],
    ['url', 'https://', 'example.com/a'],
  ];
  for (const [variant, start, rest] of kinds) {
    it(`holds back half of an ${variant}, and sends a whole one without its spaces`, async () => {
      const page = await showInput('TextField', {variant}, {value: ''});
      expect(await page.sent()).to.equal('');
      await page.type(page.control(), ` ${start}`);
      expect(await page.sent()).to.equal(undefined);
      expect(page.messages()[0]).to.contain('example.com');
      await page.type(page.control(), `${rest} `);
      expect(await page.sent()).to.equal(start + rest);
    });
  }

  for (const message of ['', 'Check this.']) {
    it(`says once what is wrong with an email that has the check "${message}" too`, async () => {
      const checks = [{condition: invoke('email', {value: bind('/value')}), message}];
      const page = await showInput('TextField', {variant: 'email', checks}, {value: 'ana@'});
      await page.sent();
      expect(page.messages()).to.have.length(1);
    });
  }

  it('takes a phone number from the left in any page, with its keyboard', async () => {
    const props = {variant: 'tel', placeholder: '+1 555'};
    const page = await showInput('TextField', props, {}, inLanguage('ar', 'rtl'));
    const control = page.control();
    expect(control).to.include({inputMode: 'tel', autocomplete: 'tel', placeholder: '+1 555'});
    expect(getComputedStyle(control).direction).to.equal('ltr');
    await page.type(control, '+1 555 0100 ');
    expect(await page.sent()).to.equal('+1 555 0100');
  });
});

describe('DateTimeInput', () => {
  const types = [
    [{enableDate: true}, 'date'],
    [{enableDate: true, enableTime: true}, 'datetime-local'],
    [{enableTime: true}, 'time'],
    [{}, 'datetime-local'],
  ];
  for (const [props, type] of types) {
    it(`is a ${type} input with ${JSON.stringify(props)} and no value`, async () => {
      const page = await showInput('DateTimeInput', props);
      expect(page.control().type).to.equal(type);
    });
  }
});

describe('`disabled`', () => {
  const options = [{value: 'a', label: 'A'}];
  const inputs = [
    ['TextField'],
    ['NumberField'],
    ['CheckBox'],
    ['Switch'],
    ['Select', {options}],
    ['Select', {options, multiple: true}, ['a']],
    ['ChoicePicker', {options}],
    ['Slider', {max: 5}],
    ['Rating', {}, 3],
    ['DateTimeInput'],
    ['FileUpload'],
  ];
  for (const [component, props, value] of inputs) {
    it(`follows the data in a ${component}`, async () => {
      const all = {...props, disabled: bind('/off')};
      const page = await showInput(component, all, {value, off: true});
      page.element.upload = async () => 'stored';
      const usable = () =>
        page
          .findAll(':is(input, select, button):enabled')
          .filter((each) => each !== page.button('Send'));
      await page.element.updateComplete;
      expect(usable()).to.have.length(0);
      await page.send(setData('/off', false));
      expect(usable()).not.to.have.length(0);
    });
  }
});

describe('a Row', () => {
  for (const align of [undefined, 'center']) {
    it(`lines up the boxes of its fields and its button when aligned by ${align}`, async () => {
      const records = [
        record('Row', 'root', {children: ['one', 'many', 'count', 'Send'], ...(align && {align})}),
        record('Select', 'one', {label: 'One', value: '', options: []}),
        record('Select', 'many', {label: 'Many', value: ['a'], options: [], multiple: true}),
        record('NumberField', 'count', {label: 'Count', value: 1}),
        labelledButton('Send'),
      ];
      const page = await show(extendedSurface(records));
      for (const control of page.findAll('[part=input]')) {
        expect(middle(control)).to.be.closeTo(middle(page.button('Send')), 2);
      }
    });
  }
});
