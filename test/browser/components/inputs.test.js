import {expect} from '@open-wc/testing';
import {focusedElement} from '../../support/dom.js';
import {
  bind,
  invoke,
  labelledButton,
  record,
  setComponents,
  setData,
  surfaceOf,
} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {press, showInput} from './support.js';

const failingChecks = [{condition: bind('/never'), message: 'Not yet.'}];

describe('TextField', () => {
  it('keeps the caret when typing in the middle', async () => {
    const page = await showInput('TextField', {label: 'Name'}, 'ad');
    await page.type(page.input, '');
    await press('ArrowLeft', 'b', 'c');
    expect(page.input.selectionStart).to.equal(3);
    expect(await page.sent()).to.equal('abcd');
  });

  it('keeps the focus and the caret when it becomes a text area', async () => {
    const page = await showInput('TextField', {label: 'Name'}, 'ad');
    await page.type(page.input, '');
    await press('ArrowLeft');
    await page.send(
      setComponents([
        record('TextField', 'input', {label: 'Name', value: bind('/value'), variant: 'longText'}),
      ]),
    );
    await press('b');
    expect(focusedElement().localName).to.equal('textarea');
    expect(await page.sent()).to.equal('abd');
  });

  it('does not count as left when it becomes a text area', async () => {
    const props = {label: 'Name', value: bind('/value'), checks: failingChecks};
    const page = await showInput('TextField', props, '');
    page.input.focus();
    await page.send(setComponents([record('TextField', 'input', {...props, variant: 'longText'})]));
    await press('Shift');
    expect(page.text()).not.to.contain('Not yet.');
    await press('Tab');
    expect(page.text()).to.contain('Not yet.');
  });

  it('keeps its live region when it becomes a text area', async () => {
    const page = await showInput('TextField', {label: 'Name'}, '');
    const region = page.find('#messages');
    await page.send(
      setComponents([record('TextField', 'input', {label: 'Name', variant: 'longText'})]),
    );
    expect(page.find('#messages') === region).to.be.true;
  });

  it('is left alone during IME composition, and the composed text wins', async () => {
    const page = await showInput('TextField', {label: 'Name'}, '');
    const fire = (event) => page.input.dispatchEvent(event);
    fire(new CompositionEvent('compositionstart', {bubbles: true}));
    page.input.value = 'にほ';
    fire(new InputEvent('input', {bubbles: true, isComposing: true}));
    await page.send(setData('/value', 'from the agent'));
    expect(page.input.value).to.equal('にほ');
    fire(new CompositionEvent('compositionend', {bubbles: true}));
    expect(await page.sent()).to.equal('にほ');
  });

  it('carries its text into another variant', async () => {
    const page = await showInput('TextField', {label: 'Note', variant: 'obscured'}, 'secret');
    expect(page.input.type).to.equal('password');
    await page.send(
      setComponents([
        record('TextField', 'input', {label: 'Note', value: bind('/value'), variant: 'longText'}),
      ]),
    );
    await page.type(page.find('textarea'), '!');
    expect(await page.sent()).to.equal('secret!');
  });

  it('explains a failed pattern in the language of the page, and ties the message to the control', async () => {
    const page = await showInput(
      'TextField',
      {label: 'PLZ', validationRegexp: '^\\d+$'},
      'x',
      '<a2ui-surface lang="de-AT"></a2ui-surface>',
    );
    const region = page.find('a2ui-text-field').shadowRoot.querySelector('[aria-live]');
    expect(await page.sent()).to.equal(undefined);
    expect(region.textContent.trim()).to.equal('Das Format stimmt nicht.');
    expect(page.input.getAttribute('aria-describedby')).to.equal(region.id);
    expect(page.input.ariaInvalid).to.equal('true');
  });
});

describe('CheckBox', () => {
  it('toggles by its label and by Space, and follows the agent', async () => {
    const page = await showInput('CheckBox', {label: 'Gift wrap'}, false);
    await click(page.find('label span'));
    expect(await page.sent()).to.equal(true);
    page.find('a2ui-check-box').focus();
    await press(' ');
    expect(await page.sent()).to.equal(false);
    await page.send(setData('/value', true));
    expect(page.input.checked).to.equal(true);
  });
});

describe('ChoicePicker', () => {
  const optionsOf = (values) => [...values].map((value) => ({label: value, value}));
  const valuesIn = (page) =>
    page
      .findAll('input')
      .map(({value}) => value)
      .join('');
  const change = (page, props) =>
    page.send(setComponents([record('ChoicePicker', 'input', {value: bind('/value'), ...props})]));

  it('keeps the focus and the choice on their option when the options are reordered, and the focus when they are replaced', async () => {
    const page = await showInput('ChoicePicker', {options: optionsOf('abc')}, ['a']);
    page.input.focus();
    await change(page, {options: optionsOf('cdba')});
    expect(valuesIn(page)).to.equal('cdba');
    expect(focusedElement().value).to.equal('a');
    expect(page.find(':checked').value).to.equal('a');
    await change(page, {options: optionsOf('xy')});
    expect(focusedElement().value).to.equal('y');
  });

  it('does not count as left when its focused option moves', async () => {
    const page = await showInput(
      'ChoicePicker',
      {options: optionsOf('abc'), checks: failingChecks},
      [],
    );
    page.input.focus();
    await change(page, {options: optionsOf('cba'), checks: failingChecks});
    await press('Shift');
    expect(page.text()).not.to.contain('Not yet.');
    await press('Tab');
    expect(page.text()).to.contain('Not yet.');
  });

  it('shows every option when values repeat', async () => {
    const page = await showInput('ChoicePicker', {options: optionsOf('abca')}, []);
    for (const values of ['caab', 'bbaac', 'a']) {
      await change(page, {options: optionsOf(values)});
      expect(valuesIn(page)).to.equal(values);
    }
  });

  it('keeps the first of its choices ticked when it becomes a single choice', async () => {
    const props = {options: optionsOf('abc'), variant: 'multipleSelection'};
    const page = await showInput('ChoicePicker', props, ['a', 'b']);
    await change(page, {...props, variant: 'mutuallyExclusive'});
    expect(page.findAll(':checked').map(({value}) => value)).to.deep.equal(['a']);
  });

  const options = ['Crème', 'Jam', 'Honey'].map((label) => ({label, value: label.toLowerCase()}));

  for (const displayStyle of ['checkbox', 'chips']) {
    it(`moves a single choice with the arrow keys, as ${displayStyle}`, async () => {
      const page = await showInput('ChoicePicker', {options, displayStyle}, ['jam']);
      page.find('a2ui-choice-picker').focus();
      await press('ArrowDown');
      expect(await page.sent()).to.deep.equal(['honey']);
    });

    it(`adds and removes choices and keeps unlisted ones, as ${displayStyle}`, async () => {
      const page = await showInput(
        'ChoicePicker',
        {options, displayStyle, variant: 'multipleSelection'},
        ['salt', 'jam'],
      );
      for (const label of page.findAll('label').slice(1)) await click(label);
      expect(await page.sent()).to.deep.equal(['salt', 'honey']);
    });
  }

  it('filters without regard to accents, keeps hidden choices, and does not submit on Enter', async () => {
    const picker = record('ChoicePicker', 'picker', {
      options,
      value: bind('/value'),
      variant: 'multipleSelection',
      filterable: true,
    });
    const page = await show(
      surfaceOf([picker, labelledButton('Send', {value: bind('/value')}, {variant: 'primary'})], {
        value: ['jam'],
      }),
    );
    await page.type(page.find('[type=search]'), 'CREM');
    await press('Enter');
    expect(page.text()).to.equal('Crème Send');
    expect(page.actions).to.deep.equal([]);
    await press('Tab', ' ');
    await page.type(page.find('[type=search]'), 'x');
    expect(page.text()).to.equal('No matches Send');
    await page.press('Send');
    expect(page.actions[0].context.value).to.deep.equal(['jam', 'crème']);
  });

  it('takes the focus when it holds an action back', async () => {
    const checks = [{condition: invoke('required', {value: bind('/value')}), message: 'Pick one.'}];
    const page = await showInput('ChoicePicker', {options, checks}, []);
    await page.sent();
    expect(focusedElement().value).to.equal('crème');
    expect(page.find('[role=radiogroup]').ariaInvalid).to.equal('true');
  });
});

describe('Slider', () => {
  const cases = [
    [{min: 1, max: 5}, 3, 4],
    [{max: 1}, 0.45, 0.46],
    [{max: 1}, 0, 0.01],
    [{max: 5}, 2.5, 2.6],
    [{min: 0.5, max: 3}, 1, 1.1],
    [{min: -50, max: 1000}, 200, 201],
    [{max: 100}, 100 / 3, 34],
    [{max: 0.01}, 0, 0.0001],
  ];
  for (const [props, value, next] of cases) {
    it(`steps from ${value} to ${next} on ${props.min ?? 0} to ${props.max}`, async () => {
      const page = await showInput('Slider', props, value);
      page.input.focus();
      await press('ArrowRight');
      expect(await page.sent()).to.equal(next);
    });
  }

  for (const [max, steps] of [
    [100, 3],
    [1, 6],
    [0.3, 3],
    [1000000, 7],
  ]) {
    it(`reaches ${max} in ${steps} steps`, async () => {
      const page = await showInput('Slider', {max}, 0);
      const slider = page.find('a2ui-slider');
      slider.steps = steps;
      slider.focus();
      await press(...Array(steps - 1).fill('ArrowRight'));
      expect(slider.value).to.be.closeTo(max - max / steps, max / 1e6);
      await press('ArrowRight');
      expect(await page.sent()).to.equal(max);
    });
  }
});
