import {expect} from '@open-wc/testing';
import {atRest, built, inView, list, stackOf} from '../support/lists.js';
import {record, surfaceOf} from '../support/messages.js';
import {show} from '../support/surface.js';

/** How wide `words` are in the font of `element`. */
function widthOf(words, element) {
  const context = document.createElement('canvas').getContext('2d');
  const {fontSize, fontFamily} = getComputedStyle(element);
  context.font = `${fontSize} ${fontFamily}`;
  return context.measureText(words).width;
}

const indentOf = (element) => parseFloat(getComputedStyle(element).paddingInlineStart);

/** Runs `read` with the rules for print in force. Only Chromium could be asked to switch to them. */
function asPrinted(page, read) {
  const roots = [page.element.shadowRoot, stackOf(page).shadowRoot];
  const rulesIn = ({cssRules = []}) => [...cssRules].flatMap((rule) => [rule, ...rulesIn(rule)]);
  const lists = roots
    .flatMap((root) => [...root.adoptedStyleSheets].flatMap(rulesIn))
    .map(({media}) => media)
    .filter((media) => media?.mediaText === 'print');
  dispatchEvent(new Event('beforeprint'));
  for (const media of lists) media.mediaText = 'all';
  try {
    return read();
  } finally {
    for (const media of lists) media.mediaText = 'print';
    dispatchEvent(new Event('afterprint'));
  }
}

describe('the numbers of a list', () => {
  for (const count of [150, 12_002]) {
    it(`have room in a List of ${count}`, async () => {
      const page = await show(list(count, {listStyle: 'ordered'}));
      await atRest(page);
      expect(indentOf(stackOf(page))).to.be.at.least(widthOf(`${count}. `, stackOf(page)));
    });
  }

  it('have room between the rows of a strip', async () => {
    const page = await show(list(12_002, {listStyle: 'ordered', direction: 'horizontal'}));
    const [first, second] = built(page).map((row) => row.getBoundingClientRect());
    expect(second.left - first.right).to.be.at.least(widthOf('12002. ', stackOf(page)));
  });

  for (const [text, last] of [
    ['12001. Row\n12002. Row', '12002. '],
    ['999. Row\n1000. Row', '1000. '],
    ['123456788. Row\n123456789. Row', '123456789. '],
  ]) {
    it(`have room in Markdown, up to ${last}`, async () => {
      const page = await show(surfaceOf([record('Text', 'root', {text})]));
      expect(indentOf(page.find('ol'))).to.be.at.least(widthOf(last, page.find('ol')));
    });
  }
});

describe('a printed list', () => {
  afterEach(() => scrollTo(0, 0));

  const breaksOf = (page) =>
    asPrinted(page, () => [
      ...new Set(built(page).map((row) => getComputedStyle(row).breakInside)),
    ]);

  for (const [component, count] of [
    ['List', 5],
    ['List', 3000],
    ['Column', 5],
    ['Column', 100],
  ]) {
    it(`keeps each row of a ${component} of ${count} on one page`, async () => {
      expect(breaksOf(await show(list(count, {component})))).to.deep.equal(['avoid']);
    });
  }

  it('keeps each of several Cards that were written out on one page', async () => {
    const cards = ['a', 'b'].map((id) => record('Card', id, {child: 'words'}));
    const page = await show(surfaceOf([...cards, record('Text', 'words', {text: 'Words'})]));
    expect(breaksOf(page)).to.deep.equal(['avoid']);
  });

  it('has the rows that were still to be built', async () => {
    const page = await show(list(2000));
    expect(asPrinted(page, () => built(page).length)).to.equal(2000);
  });

  it('wraps a strip, which cannot scroll on paper', async () => {
    const page = await show(list(60, {direction: 'horizontal'}));
    const {right} = asPrinted(page, () => built(page).at(-1).getBoundingClientRect());
    expect(right).to.be.at.most(innerWidth);
  });

  it('leaves no room for the rows outside its window', async () => {
    const page = await show(list(20_000));
    await atRest(page);
    expect(asPrinted(page, () => document.documentElement.scrollHeight)).to.be.below(200 * 40);
  });

  it('is where it was afterwards', async () => {
    const page = await show(list(20_000));
    await atRest(page);
    scrollTo(0, 100_000);
    await atRest(page);
    const before = inView(page);
    asPrinted(page, () => document.documentElement.scrollHeight);
    await atRest(page);
    expect(inView(page)).to.deep.equal(before);
  });

  it('says which rows of a windowed list it has, in the language of the page', async () => {
    const page = await show(list(20_000), '<a2ui-surface lang="de"></a2ui-surface>');
    const note = `Nur die Zeilen 1 bis ${built(page).length} von 20.000 werden gedruckt.`;
    expect(asPrinted(page, page.text)).to.contain(note);
    expect(page.text()).not.to.contain(note);
  });
});
