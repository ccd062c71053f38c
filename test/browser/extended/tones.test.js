import {expect} from '@open-wc/testing';
import {bind, labelledButton, record, setData} from '../../support/messages.js';
import {click, show} from '../../support/surface.js';
import {box, text, violationsIn} from '../components/support.js';
import {extendedSurface} from './support.js';

const TONES = ['neutral', 'info', 'success', 'warning', 'danger'];

/** Each component that has a tone. */
const toned = (id, tone, words) => [
  record('Badge', `${id} badge`, {text: words, tone}),
  record('Alert', `${id} alert`, {title: words, text: `${words} [link](/a)`, tone}),
  record('Timeline', `${id} timeline`, {children: [`${id} item`]}),
  record('TimelineItem', `${id} item`, {title: words, when: words, text: words, tone}),
  record('Card', `${id} card`, {child: `${id} text`, tone}),
  text(`${id} text`, words, {variant: 'caption'}),
  record('Icon', `${id} icon`, {name: 'lock', tone}),
  record('Progress', `${id} progress`, {value: 0.5, label: words, tone}),
];

function showEverything(words, attributes) {
  const records = [
    ...TONES.flatMap((tone) => toned(tone, tone, words)),
    record('Facts', 'facts', {facts: [{label: words, value: words}, {label: words}]}),
    labelledButton('Delete', undefined, {variant: 'danger'}),
  ];
  return show(extendedSurface(records), `<div ${attributes}><a2ui-surface></a2ui-surface></div>`);
}

describe('Tones', () => {
  it('have a word that is no part of the text, and follow the data', async () => {
    const records = toned('one', bind('/tone'), 'Words');
    const page = await show(
      extendedSurface(records, {tone: 'warning'}),
      '<a2ui-surface lang="de"></a2ui-surface>',
    );
    const spoken = () => page.findAll('[aria-label=Warnung], [aria-description=Warnung]');
    expect(spoken()).to.have.length(6);
    expect(page.text()).not.to.contain('Warnung');
    await page.send(setData('/tone', 'constructor'));
    expect(spoken()).to.have.length(0);
    expect(page.findAll('[data-tone=warning], [data-tone=constructor]')).to.have.length(0);
  });

  it('each have a shape and a colour of their own, which a token changes', async () => {
    const page = await showEverything('Words', 'style="--a2ui-color-info: rgb(1, 2, 3)"');
    const badges = page.findAll('[part=badge]');
    const colours = badges.map((badge) => getComputedStyle(badge).color);
    const shapes = badges.map((badge) => badge.querySelector('path')?.getAttribute('d'));
    expect([new Set(colours).size, new Set(shapes).size]).to.deep.equal([5, 5]);
    expect(colours[1]).to.equal('rgb(1, 2, 3)');
  });

  for (const child of [text('child', 'Words'), record('Progress', 'child', {value: 0.5})]) {
    it(`keep a Card’s shape clear of its ${child.component}`, async () => {
      const card = record('Card', 'root', {child: 'child', tone: 'danger'});
      const page = await show(extendedSurface([card, child]));
      const {left, top, width, height} = box(page.find('a2ui-card-mark'));
      const content = page.find('a2ui-card').firstElementChild;
      const start = box(content).left + parseFloat(getComputedStyle(content).paddingLeft);
      expect(start >= left + width || box(content).top >= top + height).to.equal(true);
    });
  }

  it('put a shape on an Icon that does not say the same by its own', async () => {
    const icons = ['lock', 'check'].map((name) =>
      record('Icon', `${name} icon`, {name, tone: 'success'}),
    );
    const page = await show(extendedSurface(icons));
    const shapesIn = ({shadowRoot}) => shadowRoot.querySelectorAll('svg').length;
    expect(page.findAll('a2ui-icon').map(shapesIn)).to.deep.equal([2, 1]);
  });

  for (const [scheme, background] of Object.entries({light: '#fff', dark: '#121212'})) {
    it(`pass axe in the ${scheme} scheme`, async () => {
      const page = await showEverything(
        'Words',
        `style="color-scheme: ${scheme}; background: ${background}"`,
      );
      expect(await violationsIn(page.element)).to.deep.equal([]);
    });
  }

  it('let long words wrap on a phone', async () => {
    const page = await showEverything('Unbreakable'.repeat(20), 'style="width: 320px"');
    expect(page.element.parentElement.scrollWidth).to.equal(320);
  });
});

describe('A danger Button', () => {
  it('keeps its name, has a shape and a word, and lines up with other buttons', async () => {
    const page = await show(
      extendedSurface([
        record('Row', 'root', {children: ['Reject', 'Approve']}),
        labelledButton('Reject', undefined, {variant: 'danger'}),
        labelledButton('Approve'),
      ]),
      '<a2ui-surface lang="en"></a2ui-surface>',
    );
    const reject = page.button('Reject');
    expect(reject.getAttribute('aria-description')).to.equal('Danger');
    expect(reject.querySelector('svg').ariaHidden).to.equal('true');
    expect(box(reject).top).to.be.closeTo(box(page.button('Approve')).top, 0.5);
  });

  it('raises nothing while it is disabled', async () => {
    const button = labelledButton('Delete', undefined, {
      variant: 'danger',
      disabled: bind('/locked'),
    });
    const page = await show(extendedSurface([button], {locked: true}));
    await click(page.button('Delete'));
    expect(page.actions).to.have.length(0);
    await page.send(setData('/locked', false));
    page.button('Delete').click();
    expect(page.actions).to.have.length(1);
  });
});
