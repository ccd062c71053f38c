import {expect} from '@open-wc/testing';
import {Engine} from '../../../src/entries/index.ts';
import {focusedElement} from '../../support/dom.js';
import {
  bind,
  invoke,
  labelledButton,
  record,
  setData,
  surfaceOf,
  template,
} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {press, showInput} from './support.js';

const showNumber = (lang, value = '') =>
  showInput(
    'TextField',
    {label: 'Amount', variant: 'number'},
    value,
    `<a2ui-surface lang="${lang}"></a2ui-surface>`,
  );
const messagesIn = (page) => page.findAll('[part=message]').map(({textContent}) => textContent);

describe('a number field', () => {
  const readable = [
    ['de', '12,50', '12.50'],
    ['de', '1.200,50', '1200.50'],
    ['en', '-1.050', '-1.050'],
    ['en', '1,200 ', '1200'],
    ['ar-EG', '١٢٫٥', '12.5'],
    ['en', '1234567890123456789', '1234567890123456789'],
  ];
  for (const [lang, text, sent] of readable) {
    it(`keeps ${text} on screen in ${lang}, and sends ${sent}`, async () => {
      const page = await showNumber(lang);
      await page.type(page.input, text);
      expect(await page.sent()).to.equal(sent);
      expect(page.input.value).to.equal(text);
    });
  }

  const unreadable = [
    ['en', '10-20', 'Enter only a number, such as 12345.6'],
    ['en', '1,5', 'Write thousands and decimals as in 12,345.6'],
    ['de', '12.50', 'Schreiben Sie Tausender und Dezimalstellen wie in 12.345,6'],
  ];
  for (const [lang, text, message] of unreadable) {
    it(`holds ${text} back in ${lang}, and says why`, async () => {
      const page = await showNumber(lang);
      await page.type(page.input, text);
      expect(messagesIn(page)).to.deep.equal([]);
      expect(await page.sent()).to.equal(undefined);
      expect(messagesIn(page)).to.deep.equal([message]);
      expect(page.input.value).to.equal(text);
      expect(focusedElement() === page.input).to.be.true;
    });
  }

  it('still shows and holds back what was in doubt, after a restore', async () => {
    const first = await showNumber('fr');
    await first.type(first.input, '1.200');
    const page = await show(
      first.element.engine.snapshot({drafts: true}),
      '<a2ui-surface lang="fr"></a2ui-surface>',
    );
    await page.press('Send');
    expect(page.find('input').value).to.equal('1.200');
    expect(page.actions).to.deep.equal([]);
  });

  it('takes its message away once the number is put right', async () => {
    const page = await showNumber('de');
    await page.type(page.input, '12.50');
    await page.sent();
    await page.type(page.input, '0');
    expect(messagesIn(page)).to.deep.equal([]);
    expect(await page.sent()).to.equal('12500');
  });

  it("writes the agent's number as the language does, also when that changes", async () => {
    const page = await showNumber('de', 1200.5);
    expect(page.input.value).to.equal('1200,5');
    page.element.lang = 'en';
    await page.send(setData('/other', 1));
    await page.find('a2ui-text-field').updateComplete;
    expect(page.input.value).to.equal('1200.5');
  });

  it("shows the agent's value that is no number, until it is replaced", async () => {
    const page = await showNumber('en', 'about 12');
    expect(page.input.value).to.equal('about 12');
    expect(await page.sent()).to.equal(undefined);
    await page.send(setData('/value', 12));
    expect(page.input.value).to.equal('12');
    expect(messagesIn(page)).to.deep.equal([]);
  });

  it("goes by the engine's locale before the page's", async () => {
    const page = await show();
    page.element.engine = new Engine({locale: 'fr'});
    const field = record('TextField', 'sum', {
      label: 'Sum',
      value: bind('/sum'),
      variant: 'number',
    });
    await page.send(surfaceOf([field], {sum: 0.5}));
    expect(page.find('input').value).to.equal('0,5');
  });

  it('holds back only the row that it is in', async () => {
    const page = await show(
      surfaceOf(
        [
          record('List', 'list', {children: template('/rows', 'row')}),
          record('Row', 'row', {children: ['sum', 'Save']}),
          record('TextField', 'sum', {label: 'Sum', value: bind('sum'), variant: 'number'}),
          labelledButton('Save', {sum: bind('sum')}),
        ],
        {
          rows: [
            {id: 1, sum: 'x'},
            {id: 2, sum: '2'},
          ],
        },
      ),
    );
    for (const button of page.findAll('button')) button.click();
    expect(page.actions.map(({context}) => context.sum)).to.deep.equal(['2']);
  });
});

describe('a line of text', () => {
  it('takes several words, and is sent without the spaces around them', async () => {
    const page = await showInput('TextField', {label: 'Name'}, '');
    await page.type(page.input, ' Ada B');
    await press('Backspace', 'L', ' ');
    expect(page.input.value).to.equal(' Ada L ');
    expect(await page.sent()).to.equal('Ada L');
  });

  it('does not pass required with spaces alone, as an unticked box does not', async () => {
    const checks = [{condition: invoke('required', {value: bind('/value')}), message: 'Needed.'}];
    const line = await showInput('TextField', {label: 'Name', variant: 'longText', checks}, '');
    await line.type(line.input, '   ');
    expect(await line.sent()).to.equal(undefined);
    const box = await showInput('CheckBox', {label: 'I accept', checks}, false);
    expect(await box.sent()).to.equal(undefined);
  });
});

describe('a slider', () => {
  it('shows a dash while it has no value, and takes its minimum at a press', async () => {
    const page = await showInput('Slider', {min: 1, max: 5});
    expect(page.find('.value').textContent).to.equal('–');
    page.input.focus();
    await press('Home');
    expect(await page.sent()).to.equal(1);
  });

  it('holds back a value outside its range', async () => {
    const page = await showInput('Slider', {min: 1, max: 5}, 0);
    expect(await page.sent()).to.equal(undefined);
    expect(messagesIn(page)).to.deep.equal(['Choose 1 or more.']);
  });

  it("writes small and large values in the language's digits", async () => {
    const page = await showInput(
      'Slider',
      {max: 2000},
      50,
      '<a2ui-surface lang="ar-EG"></a2ui-surface>',
    );
    expect(page.find('.value').textContent).to.equal('٥٠');
    await page.send(setData('/value', 1500));
    expect(page.find('.value').textContent).to.equal('١٬٥٠٠');
  });
});
