import {expect} from '@open-wc/testing';
import {bind, record, template} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {box, text} from '../components/support.js';
import {extendedSurface} from './support.js';

const showAt = (width, records) =>
  show(extendedSurface(records, {}), `<a2ui-surface style="width: ${width}px"></a2ui-surface>`);

const middleOf = (element) => box(element).top + box(element).height / 2;

describe('Inputs in a Row', () => {
  for (const width of [294, 760]) {
    it(`put a compact NumberField at the end of the words’ line, at ${width} px`, async () => {
      const page = await showAt(width, [
        record('Row', 'root', {children: ['name', 'count']}),
        text('name', 'Sourdough loaf with seeds'),
        record('NumberField', 'count', {label: 'How many', value: bind('/count'), max: 12}),
      ]);
      const [name, field] = ['a2ui-text', 'a2ui-number-field'].map((tag) => box(page.find(tag)));
      expect(field.width).to.be.below(150);
      expect(field.left).to.be.above(name.right);
      expect(field.right).to.be.closeTo(box(page.element).right, 1);
    });
  }

  const filters = (align) => [
    record('Row', 'root', {children: ['search', 'hide'], align}),
    record('TextField', 'search', {label: 'Title', value: bind('/search')}),
    record('Switch', 'hide', {label: 'Hide books that are on loan', value: bind('/hide')}),
  ];

  for (const align of ['center', 'end']) {
    it(`level a Switch with the box of a field, with align ${align}`, async () => {
      const page = await showAt(760, filters(align));
      const [field, toggle] = page.findAll('input').map(middleOf);
      expect(toggle).to.be.closeTo(field, 1.5);
    });
  }

  it('give a Switch its own line before its words wrap', async () => {
    const page = await showAt(336, filters('end'));
    expect(box(page.find('a2ui-switch')).top).to.be.above(box(page.find('input')).bottom);
  });
});

describe('Rows of fields from a template', () => {
  const CELLS = [
    record('TextField', 'what', {label: 'What', value: bind('what')}),
    record('NumberField', 'count', {label: 'Qty', value: bind('count'), max: 99}),
    record('NumberField', 'price', {label: 'Price', value: bind('price'), step: 0.01}),
    text('amount', '€239.80'),
    record('Button', 'remove', {child: 'bin', action: {event: {name: 'remove'}}}),
    record('Icon', 'bin', {name: 'delete'}),
    record('CheckBox', 'done', {label: 'Done', value: bind('done')}),
  ];
  const EXPENSE = ['what', 'count', 'price', 'amount', 'remove'];
  const TASK = ['done', 'what', 'count', 'price'];

  function showLines(width, children) {
    const records = [
      record('List', 'root', {children: template('/lines', 'line')}),
      record('Row', 'line', {children}),
      CELLS,
    ];
    const lines = ['a', 'b'].map((id) => ({id, what: 'Hotel Adlon, two nights', count: 2}));
    const frame = `<a2ui-surface lang="en" style="width: ${width}px"></a2ui-surface>`;
    return show(extendedSurface(records, {lines}), frame);
  }

  for (const [name, children] of Object.entries({EXPENSE, TASK})) {
    for (const width of [310, 820]) {
      it(`show the whole of each value of ${name} at ${width} px`, async () => {
        const page = await showLines(width, children);
        await page.type(page.findAll('[role=spinbutton]')[1], '1,211,200.50');
        const cut = page.findAll('input').filter((input) => input.scrollWidth > input.clientWidth);
        expect(cut.map(({value}) => value)).to.deep.equal([]);
      });
    }

    it(`part the rows of ${name} only where they stack`, async () => {
      const gapAt = async (width) => {
        const [first, second] = (await showLines(width, children)).findAll('a2ui-row');
        return box(second).top - Math.max(...[...first.children].map((cell) => box(cell).bottom));
      };
      expect(await gapAt(310)).to.be.at.least(2 * (await gapAt(820)));
    });
  }

  it('put numbers on one line of a phone, and a button at the end of the amount’s', async () => {
    const row = (await showLines(310, EXPENSE)).find('a2ui-row');
    const [what, count, price, amount, remove] = [...row.children].map(box);
    expect(count.top).to.be.above(what.bottom);
    expect(price.top).to.equal(count.top);
    expect(remove.left).to.be.above(amount.right);
    expect(remove.right).to.be.closeTo(box(row).right, 1);
  });
});

describe('Spacing beside a Row', () => {
  it('is even between the fields of a form that stacks', async () => {
    const page = await showAt(320, [
      record('Column', 'root', {children: ['name', 'row']}),
      record('Row', 'row', {children: ['email', 'phone']}),
      ['name', 'email', 'phone'].map((id) => record('TextField', id, {label: id})),
    ]);
    const [name, email, phone] = page.findAll('a2ui-text-field').map(box);
    expect(phone.top - email.bottom).to.equal(email.top - name.bottom);
  });

  it('keeps the lines of Cards level when one title has a Badge', async () => {
    const card = (id, head) => [
      record('Card', id, {child: `${id}-body`}),
      record('Column', `${id}-body`, {children: [head, 'price', 'about']}),
    ];
    const page = await showAt(760, [
      record('Grid', 'root', {children: ['free', 'pro'], columns: 2}),
      card('free', 'title'),
      card('pro', 'row'),
      record('Row', 'row', {children: ['title', 'badge'], align: 'center'}),
      record('Badge', 'badge', {text: 'New'}),
      text('title', '### Plan'),
      text('price'),
      text('about'),
    ]);
    const [free, pro] = page.findAll('a2ui-column > :nth-child(2)').map(box);
    expect(pro.top).to.be.closeTo(free.top, 1);
  });
});
