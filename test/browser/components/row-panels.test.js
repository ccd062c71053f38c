import {expect, waitUntil} from '@open-wc/testing';
import {bind, setData} from '../../support/messages.js';
import {button, card, column, leaf, lineLengths, row, showAt, variety} from './row-support.js';
import {box, middle} from './support.js';

const PROSE = 'Enough words to need more than half of a phone. ';
const plan = (index, props) =>
  card(column([`Plan ${index}`, PROSE.repeat(1 + (index % 3)), button('Choose')]), props);
const plans = (length, props) => Array.from({length}, (_, index) => plan(index, props));
const field = (props) => leaf('TextField', {label: 'Name', ...props});
const date = () => leaf('DateTimeInput', {label: 'Day', value: '2027-06-18', enableDate: true});

describe('Cards in a Row', () => {
  for (const justify of ['start', 'center', 'spaceBetween']) {
    it(`are equally wide with ${justify}, and have their buttons level`, async () => {
      const page = await showAt(760, row(plans(3), {justify}));
      expect(variety(page.findAll('a2ui-card'), 'width')).to.equal(1);
      expect(variety(page.findAll('button'), 'top')).to.equal(1);
    });
  }

  for (const [count, width, lengths] of [
    [3, 328, [1, 1, 1]],
    [3, 500, [1, 1, 1]],
    [4, 760, [2, 2]],
    [4, 1000, [4]],
    [5, 1000, [3, 2]],
    [7, 1400, [4, 3]],
  ]) {
    it(`wrap as ${lengths.join(' + ')} at ${width} px`, async () => {
      const cards = (await showAt(width, row(plans(count)))).findAll('a2ui-card');
      expect(lineLengths(cards)).to.deep.equal(lengths);
      expect(variety(cards, 'width')).to.equal(1);
    });
  }

  it('stay two to a line on a phone if they are brief', async () => {
    const figures = ['12', '$4,300', '7%', '61'].map((figure) => card(column(['Sales', figure])));
    const page = await showAt(328, row(figures));
    expect(lineLengths(page.findAll('a2ui-card'))).to.deep.equal([2, 2]);
  });

  it('stack once their prose has arrived', async () => {
    const page = await showAt(328, row([card(bind('/words')), card(bind('/words'))]));
    await page.send(setData('/words', PROSE));
    await waitUntil(() => lineLengths(page.findAll('a2ui-card')).length === 2);
  });

  it('keep the shares that weights give', async () => {
    const page = await showAt(760, row([card(PROSE, {weight: 2}), card(PROSE, {weight: 1})]));
    const [wide, narrow] = page.findAll('a2ui-text').map(box);
    expect(wide.width).to.be.closeTo(2 * narrow.width, 1);
  });

  it('keep their own heights with align', async () => {
    const page = await showAt(760, row(plans(3), {align: 'start'}));
    expect(variety(page.findAll('a2ui-card'), 'height')).to.equal(3);
  });
});

describe('On a phone, a Row', () => {
  for (const [name, make] of Object.entries({
    'Columns of prose': (props) => column(['Title', PROSE], props),
    'Columns of points': (props) => column(['Pros', 'Long battery life now', 'Light'], props),
    fields: field,
  })) {
    for (const weights of [[], [1, 1], [2, 1]]) {
      it(`stacks two ${name} with weights [${weights}], but not on a wide page`, async () => {
        const children = [0, 1].map((index) => make(weights[index] && {weight: weights[index]}));
        const page = await showAt(360, row(children));
        const widths = page.findAll('a2ui-row > *').map((child) => Math.round(box(child).width));
        expect(widths).to.deep.equal([360, 360]);
        page.element.style.width = '760px';
        expect(lineLengths(page.findAll('a2ui-row > *'))).to.deep.equal([2]);
      });
    }
  }

  it('keeps a price beside its description', async () => {
    const page = await showAt(328, row([column(['Boots', PROSE]), column(['$120', 'with tax'])]));
    expect(lineLengths(page.findAll('a2ui-row > *'))).to.deep.equal([2]);
  });

  it('keeps a button beside a lone field', async () => {
    const page = await showAt(328, row([field(), button('Go')]));
    expect(box(page.find('button')).left).to.be.above(box(page.find('input')).right);
  });
});

describe('In a Row', () => {
  it('a date field is as wide as a text field', async () => {
    const page = await showAt(760, row([field(), date(), button('Add')]));
    expect(variety(page.findAll('input'), 'width')).to.equal(1);
  });

  it('a message under one date field does not move the other', async () => {
    const page = await showAt(760, row([date(), date()]));
    page
      .findAll('[aria-live]')
      .find(({id}) => id === 'messages')
      .append('Enter a date.');
    expect(variety(page.findAll('input'), 'top')).to.equal(1);
  });

  for (const label of ['', ' ']) {
    it(`a box labelled "${label}" is level with the words beside it`, async () => {
      const tick = leaf('CheckBox', {label, value: false});
      const page = await showAt(400, row([tick, 'Pack', button('Delete')]));
      expect(middle(page.find('input'))).to.be.closeTo(middle(page.find('a2ui-text')), 1);
    });
  }
});
