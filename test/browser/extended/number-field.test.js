import {expect} from '@open-wc/testing';
import {setData} from '../../support/messages.js';
import {click} from '../../support/surface.js';
import {press, violationsIn} from '../components/support.js';
import {inLanguage, showInput} from './input-support.js';

const showNumber = (props, value, lang = 'en') =>
  showInput('NumberField', props, {value}, inLanguage(lang));

describe('NumberField', () => {
  const readable = [
    ['en', '-0.050', -0.05],
    ['de', '1.200,50', 1200.5],
    ['ar-EG', '١٢٫٥', 12.5],
    ['en', '1234567890123456789', '1234567890123456789'],
  ];
  for (const [lang, text, sent] of readable) {
    it(`keeps ${text} on screen in ${lang}, and sends ${sent}`, async () => {
      const page = await showNumber({}, undefined, lang);
      await page.type(page.control(), text);
      expect(await page.sent()).to.equal(sent);
      expect(page.control().value).to.equal(text);
    });
  }

  it('writes null when it is emptied, and shows what the agent writes', async () => {
    const page = await showNumber({min: 1}, 5, 'de');
    await page.type(page.control(), ' ');
    await press('Backspace', 'Backspace');
    expect(await page.sent()).to.equal(null);
    await page.send(setData('/value', 2.5));
    expect(page.control().value).to.equal('2,5');
  });

  const heldBack = [
    [{}, '10 - 20', 'Enter only a number, such as 12345.6'],
    [{}, '1,5', 'Write thousands and decimals as in 12,345.6'],
    [{max: 10, step: 2}, '11', 'Choose 10 or less.'],
    [{step: 0.1}, '0.37', 'Choose a number in steps of 0.1, such as 0.4.'],
    [{min: 1, max: 10, step: 5}, '10', 'Choose a number in steps of 5, such as 6.'],
  ];
  for (const [props, text, message] of heldBack) {
    it(`holds ${text} back with ${JSON.stringify(props)}, and keeps it`, async () => {
      const page = await showNumber(props);
      await page.type(page.control(), text);
      expect(await page.sent()).to.equal(undefined);
      expect(page.messages()).to.deep.equal([message]);
      expect(page.control().value).to.equal(text);
    });
  }

  it('shows text of the agent that is no number, and holds it back', async () => {
    const page = await showNumber({}, 'many');
    expect(page.control().value).to.equal('many');
    expect(await page.sent()).to.equal(undefined);
  });

  const steps = [
    [{step: 0.1}, 0.2, 'ArrowUp', 0.3],
    [{}, 1.1, 'ArrowDown', 0.1],
    [{min: 1, step: 2}, 4, 'ArrowDown', 3],
    [{min: 5}, undefined, 'ArrowUp', 5],
    [{max: 10, step: 4}, 8, 'ArrowUp', 8],
    [{max: 10, step: 4}, 50, 'ArrowDown', 8],
    [{}, '9007199254740993', 'ArrowUp', '9007199254740994'],
  ];
  for (const [props, value, key, next] of steps) {
    it(`goes from ${value} to ${next} by ${key} with ${JSON.stringify(props)}`, async () => {
      const page = await showNumber(props, value);
      page.control().focus();
      await press(key);
      expect(page.control().value).to.equal(String(next));
      expect(await page.sent()).to.equal(next);
    });
  }

  it('has buttons that stop at its bounds', async () => {
    const page = await showNumber({min: 0, max: 2, unit: 'kg'}, 0);
    const [less, more] = page.findAll('[part=stepper]');
    expect(less.disabled).to.equal(true);
    for (let count = 0; count < 3; count++) await click(more);
    expect(more.disabled).to.equal(true);
    expect(await page.sent()).to.equal(2);
    expect(await violationsIn(page.element)).to.deep.equal([]);
  });

  const shown = [
    ['de', 0.01, 12.1, '12,10'],
    ['en', 0.01, 12, '12.00'],
    ['en', 0.5, 2, '2.0'],
    ['en', 1e-9, 2, '2'],
    ['ar-EG', 0.01, 119.9, '١١٩٫٩٠'],
    ['ar-MA', undefined, 119.9, '119,9'],
    ['zh-u-nu-hanidec', undefined, 1.5, '1.5'],
  ];
  for (const [lang, step, value, text] of shown) {
    it(`shows ${value} as ${text} in ${lang} with a step of ${step}, and sends it as it is`, async () => {
      const page = await showNumber({step}, value, lang);
      expect(page.control().value).to.equal(text);
      expect(await page.sent()).to.equal(value);
    });
  }

  it('adds the decimals of its step once it is left, and rounds nothing', async () => {
    const page = await showNumber({step: 0.01});
    await page.type(page.control(), '12.1');
    expect(page.control().value).to.equal('12.1');
    expect(await page.sent()).to.equal(12.1);
    expect(page.control().value).to.equal('12.10');
    await page.send(setData('/value', 1.234));
    expect(page.control().value).to.equal('1.234');
  });

  it('keeps to the digits of the language when it steps', async () => {
    const page = await showNumber({step: 0.01}, undefined, 'ar-EG');
    await page.type(page.control(), '١٢٫٥');
    await press('ArrowUp');
    expect(page.control().value).to.equal('١٢٫٥١');
  });
});
