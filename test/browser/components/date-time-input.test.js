import {expect} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {Engine} from '../../../src/entries/index.ts';
import {focusedElement} from '../../support/dom.js';
import {bind, labelledButton, record, setData, surfaceOf} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {press} from './support.js';

const DAY = {enableDate: true};
const BOTH = {enableDate: true, enableTime: true};

/** Shows a date input bound to `/value`, for a reader in Los Angeles. */
async function showDate(props, data) {
  const page = await show();
  page.element.engine = new Engine({timeZone: 'America/Los_Angeles'});
  const input = record('DateTimeInput', 'input', {label: 'When', value: bind('/value'), ...props});
  const send = labelledButton('Send', {value: bind('/value')}, {variant: 'primary'});
  await page.send(surfaceOf([input, send], data));
  return {
    ...page,
    input: page.find('input'),
    messages: () => page.findAll('[part=message]').map(({textContent}) => textContent),
    async pick(value) {
      this.input.value = value;
      this.input.dispatchEvent(new Event('input', {bubbles: true}));
      await page.element.updateComplete;
    },
    async typeKeys(keys) {
      this.input.focus();
      await sendKeys({type: keys});
      await page.element.updateComplete;
    },
    async sent() {
      await page.press('Send');
      return page.actions.at(-1)?.context.value;
    },
  };
}

/** A native input takes the parts in the order of the browser's own language. */
function keysFor(parts) {
  const order = new Intl.DateTimeFormat().formatToParts(0);
  return order.map(({type, value}) => parts[type] ?? value).join('');
}

describe('DateTimeInput', () => {
  const edits = [
    [BOTH, '2027-03-16T02:00:00Z', '2027-03-15T19:00', '2027-03-16T19:00', '2027-03-17T02:00:00Z'],
    [
      BOTH,
      '2027-01-15T09:00-08:00',
      '2027-01-15T09:00',
      '2027-07-15T09:00',
      '2027-07-15T09:00-07:00',
    ],
    [DAY, '2027-07-15T23:30+09:00', '2027-07-15', '2027-08-01', '2027-08-01T23:30+09:00'],
    [{}, '14:30:00', '14:30', '15:00', '15:00:00'],
  ];
  for (const [props, value, shown, entered, result] of edits) {
    it(`turns ${value} into ${result}, also by way of a blank`, async () => {
      const page = await showDate(props, {value});
      expect(page.input.value).to.equal(shown);
      await page.pick('');
      await page.pick(entered);
      expect(page.input.value).to.equal(entered);
      expect(await page.sent()).to.equal(result);
    });
  }

  it('sends a date that is typed', async () => {
    const page = await showDate(DAY, {value: ''});
    await page.typeKeys(keysFor({year: '2027', month: '04', day: '30'}));
    expect(await page.sent()).to.equal('2027-04-30');
  });

  it('sends a blank if it is left empty', async () => {
    const page = await showDate({...DAY, min: '2027-05-01', max: '2027-05-31'}, {value: ''});
    await page.typeKeys('');
    expect(await page.sent()).to.equal('');
  });

  const unfinished = [
    [DAY, keysFor({year: '2027', month: '04', day: '31'}), 'Enter a complete date that exists.'],
    [DAY, keysFor({year: '27', month: '01', day: '02'}), 'Enter the year with four digits.'],
    [DAY, '04', 'Enter a complete date that exists.'],
    [{enableTime: true}, '09', 'Enter a complete time.'],
    [
      BOTH,
      keysFor({year: '2027', month: '04', day: '30'}),
      'Enter a date that exists, and a complete time.',
    ],
  ];
  for (const [props, keys, message] of unfinished) {
    it(`holds back ${keys} in ${JSON.stringify(props)}, and says why`, async () => {
      const page = await showDate(props, {value: ''});
      await page.typeKeys(keys);
      expect(page.messages()).to.deep.equal([]);
      expect(await page.sent()).to.equal(undefined);
      expect(page.messages()).to.deep.equal([message]);
      expect(focusedElement() === page.input).to.be.true;
    });
  }

  it('explains a half-filled date on Enter too, until it is emptied', async () => {
    const page = await showDate(DAY, {value: ''});
    await page.typeKeys('04');
    await press('Enter');
    expect(page.input.ariaInvalid).to.equal('true');
    await press('ArrowLeft', 'Delete');
    expect(page.messages()).to.deep.equal([]);
    expect(await page.sent()).to.equal('');
  });

  it('holds back a time that the clocks skip', async () => {
    const page = await showDate(BOTH, {value: '2027-03-01T20:00:00Z'});
    await page.pick('2027-03-14T02:30');
    expect(await page.sent()).to.equal(undefined);
    expect(page.messages()).to.deep.equal(['The clocks go forward then. Choose another time.']);
  });

  it("goes by the agent's zone when it is made over a draft that has none", async () => {
    const page = await showDate(BOTH, {value: '2027-03-14T02:30'});
    const field = page.find('a2ui-date-time-input');
    field.agentValue = '2027-03-01T20:00:00Z';
    await field.updateComplete;
    field.label = 'Arrival';
    await field.updateComplete;
    await page.pick('2027-03-14T03:30');
    expect(await page.sent()).to.equal('2027-03-14T10:30:00Z');
  });

  it('holds back a date that its bound has moved past, and names the bound', async () => {
    const page = await showDate({...DAY, min: bind('/from')}, {from: '2027-05-01', value: ''});
    await page.pick('2027-05-03');
    await page.send(setData('/from', '2027-06-01'));
    expect(await page.sent()).to.equal(undefined);
    expect(page.messages()).to.deep.equal(['Choose Jun 1, 2027 or later.']);
    expect(page.input.min).to.equal('2027-06-01');
  });

  it("shows the agent's value that it cannot read, and holds it back until it is cleared", async () => {
    const page = await showDate(DAY, {value: '2027-02-30'});
    expect(page.input.value).to.equal('2027-02-30');
    expect(await page.sent()).to.equal(undefined);
    await page.pick('');
    expect(page.input.type).to.equal('date');
    expect(page.messages()).to.deep.equal([]);
    expect(await page.sent()).to.equal('');
  });
});
