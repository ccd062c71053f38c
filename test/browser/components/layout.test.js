import {expect, waitUntil} from '@open-wc/testing';
import {visibleText} from '../../support/dom.js';
import {bind, labelledButton, record, setData, surfaceOf} from '../../support/messages.js';
import {show} from '../../support/surface.js';
import {box, fetchText, middle, picture, text} from './support.js';

async function showAt(width, records, data) {
  const page = await show(surfaceOf(records, data));
  expect(page.errors).to.deep.equal([]);
  page.element.style.width = `${width}px`;
  return page;
}
const row = (id, children, props) => record('Row', id, {children, ...props});
const SENTENCE =
  'A sentence that is far too long for one line of a narrow phone, and so has to wrap.';

describe('Row', () => {
  it('wraps long text beside an icon, level with its first line', async () => {
    const page = await showAt(300, [
      row('row', ['icon', 'words']),
      record('Icon', 'icon', {name: 'info'}),
      text('words', SENTENCE),
    ]);
    const [icon, words] = ['a2ui-icon', 'a2ui-text'].map((tag) => box(page.find(tag)));
    expect(words.left).to.be.above(icon.right);
    expect(words.top).to.be.closeTo(icon.top, 1);
  });

  it('moves buttons that do not fit to the next line, whole', async () => {
    const labels = ['Keep the order', 'Change the address', 'Cancel everything'];
    const page = await showAt(300, [
      row('row', labels),
      ...labels.map((label) => labelledButton(label)),
    ]);
    const boxes = page.findAll('button').map(box);
    expect(boxes[2].top).to.be.above(boxes[0].bottom);
    expect(boxes.map(({height}) => height)).to.deep.equal([40, 40, 40]);
  });

  it('lines weighted columns up from row to row', async () => {
    const page = await showAt(300, [
      row('one', ['a', 'b']),
      text('a', 'x', {weight: 2}),
      text('b', 'y', {weight: 1}),
      row('two', ['c', 'd']),
      text('c', SENTENCE, {weight: 2}),
      text('d', 'w'.repeat(40), {weight: 1}),
    ]);
    const [a, b, c, d] = page.findAll('a2ui-text').map(box);
    expect(a.width).to.equal(c.width);
    expect(b.left).to.equal(d.left);
    expect(a.width).to.be.closeTo(2 * b.width, 1);
  });

  it("lines a button up with a field's box, not with its label", async () => {
    const page = await showAt(400, [
      row('row', ['field', 'Go']),
      record('TextField', 'field', {label: 'Search'}),
      labelledButton('Go'),
    ]);
    expect(middle(page.find('button'))).to.be.closeTo(middle(page.find('input')), 1);
  });

  it('makes a date field as tall as a text field', async () => {
    const day = record('DateTimeInput', 'day', {
      label: 'Day',
      value: '2027-06-18',
      enableDate: true,
    });
    const page = await showAt(400, [
      row('row', ['day', 'field']),
      day,
      record('TextField', 'field', {label: 'Name'}),
    ]);
    expect(page.findAll('input').map((input) => input.offsetHeight)).to.deep.equal([40, 40]);
  });

  it('keeps an avatar round and centres a name on it', async () => {
    const avatar = record('Image', 'avatar', {
      url: picture(300, 100),
      variant: 'avatar',
      weight: 1,
    });
    const page = await showAt(400, [row('row', ['avatar', 'Ana']), avatar, text('Ana')]);
    expect(box(page.find('img')).width).to.equal(40);
    expect(box(page.find('img')).height).to.equal(40);
    expect(middle(page.find('a2ui-text'))).to.be.closeTo(middle(page.find('img')), 1);
  });
});

describe('Image', () => {
  const showImage = (url, props) =>
    showAt(320, [record('Image', 'image', {url: bind('/url'), description: 'A map', ...props})], {
      url,
    });

  it('holds the same space while missing, broken and loaded', async () => {
    const page = await showImage('');
    const height = () => box(page.find('a2ui-image')).height;
    expect(height()).to.equal(200);
    await page.send(setData('/url', 'data:image/png;base64,AAAA'));
    await waitUntil(() => page.find('[part~=image-fallback]'));
    expect(height()).to.equal(200);
    expect(page.find('[role=img]').ariaLabel).to.equal('A map');
    await page.send(setData('/url', picture(10, 900)));
    await waitUntil(() => page.find('img[part~=loaded]'));
    expect(height()).to.equal(200);
  });

  for (const [width, height, fit, expected] of [
    [300, 200, undefined, 'cover'],
    [200, 300, undefined, 'contain'],
    [300, 200, 'scaleDown', 'scale-down'],
  ]) {
    it(`fits ${width} by ${height} as ${expected}`, async () => {
      const page = await showImage(picture(width, height), fit && {fit});
      await waitUntil(() => page.find('img[part~=loaded]'));
      expect(getComputedStyle(page.find('img')).objectFit).to.equal(expected);
    });
  }
});

describe('Icon', () => {
  const showIcons = (names) =>
    showAt(
      400,
      names.map((_, index) => record('Icon', `icon ${index}`, {name: bind(`/${index}`)})),
      {...names},
    );
  const drawings = (page) =>
    page
      .findAll('svg')
      .map((svg) => [...svg.children].map((path) => path.getAttribute('d')).join());

  it('draws each name of the catalog within its grid', async () => {
    const catalog = await fetchText('catalogs/basic/catalog.json');
    const [nameList] = catalog.match(/\[\s*"accountCircle".*?\]/s);
    const names = JSON.parse(nameList);
    const page = await showIcons([...names, 'no such icon']);
    expect(names).to.have.length(59);
    const unknown = drawings(page).at(-1);
    expect(drawings(page).indexOf(unknown)).to.equal(names.length);
    for (const {x, y, width, height} of page.findAll('svg').map((svg) => svg.getBBox())) {
      expect(Math.min(x, y, 24 - x - width, 24 - y - height)).to.be.within(0.5, 8);
    }
  });

  it('takes any bound value, and never shows it as words', async () => {
    const page = await showIcons([
      'calendarToday',
      'calendar_today',
      'constructor',
      7,
      null,
      {svgPath: 'M0 0h9v9z'},
      '⛅',
    ]);
    expect(drawings(page)[1]).to.equal(drawings(page)[0]);
    expect(drawings(page)[5]).to.contain('M0 0h9v9z');
    expect(page.text()).to.equal('⛅');
  });
});

describe('Video', () => {
  it('comes back when it gets an address after one that failed', async () => {
    const page = await showAt(320, [record('Video', 'video', {url: bind('/url')})], {
      url: URL.createObjectURL(new Blob(['no video'])),
    });
    await waitUntil(() => page.find('[part=media-fallback]'));
    await page.send(
      setData('/url', new URL('../../../demo/examples/media/breathing.webm', import.meta.url).href),
    );
    expect(page.findAll('.player').map(({localName}) => localName)).to.deep.equal(['video']);
  });

  it('says so when it cannot be played, in the same space', async () => {
    const url = URL.createObjectURL(new Blob(['no video']));
    const page = await showAt(320, [record('Video', 'video', {url})]);
    await waitUntil(() => page.find('[part=media-fallback]'));
    expect(visibleText(page.element)).to.equal('This cannot be played.');
    expect(box(page.find('a2ui-video')).height).to.equal(180);
  });
});
