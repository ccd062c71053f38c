import {expect} from '@open-wc/testing';
import {bind, record} from '../../support/messages.js';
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
