import {expect, nextFrame, waitUntil} from '@open-wc/testing';
import fc from 'fast-check';
import {markupOf, showText, update} from './text-fixture.js';

const PIECES = [
  'a',
  'word ',
  '\n',
  '\n',
  '\n\n',
  '\n\n',
  '\r\n',
  '  ',
  '    ',
  '# ',
  '- ',
  '1. ',
  '> ',
  '- [x] ',
  '*',
  '**',
  '_',
  '`',
  '```',
  '~~~',
  '---',
  '===',
  '|',
  '|-|-|',
  '[r]',
  '[r]: /path',
  '[l](/to)',
  '![i](refused)',
  '<div>',
  '&amp;',
  '\\',
  '😀',
];
const markdown = fc
  .array(fc.constantFrom(...PIECES), {maxLength: 40, size: 'max'})
  .map((pieces) => pieces.join(''));
const resolveUrl = (url, kind) => (kind === 'link' ? url : undefined);

describe('Text that changes', () => {
  it('always equals a fresh render', async () => {
    const element = await showText('', {resolveUrl});
    const variants = fc.constantFrom(undefined, undefined, 'h2', 'caption');
    await fc.assert(
      fc.asyncProperty(
        markdown,
        fc.integer({min: 1, max: 9}),
        variants,
        async (whole, step, variant) => {
          for (let length = step; length < whole.length + step; length += step) {
            const props = {text: whole.slice(0, length), variant};
            const fresh = element.parentNode.appendChild(document.createElement('a2ui-text'));
            await Promise.all([update(element, props), update(fresh, props)]);
            fresh.remove();
            expect(element.shadowRoot.innerHTML).to.equal(fresh.shadowRoot.innerHTML);
          }
        },
      ),
      {seed: 1, numRuns: 400},
    );
  });

  it('draws only the last of several changes in a row', async () => {
    const asked = [];
    const element = await showText('', {
      resolveUrl: (url) => {
        asked.push(url);
        return url;
      },
    });
    element.text = '[a](/first)';
    await update(element, {text: '[a](/last)'});
    expect(asked).to.eql(['/last']);
  });

  it('drops a pending draw when plain words come', async () => {
    const element = await showText('');
    element.text = '**a**';
    const dropped = element.updateComplete;
    element.text = 'b';
    expect(element.updateComplete).to.be.undefined;
    await dropped;
    expect(markupOf(element)).to.equal('b');
  });

  it('touches only the end as it grows', async () => {
    const start = '# Title\n\n[a](/to) **b**\n\n- one\n- tw';
    const element = await showText(start);
    const touched = [];
    new MutationObserver((records) =>
      touched.push(
        ...records.map(({target, removedNodes}) => [target.nodeName, removedNodes.length]),
      ),
    ).observe(element.shadowRoot, {subtree: true, childList: true, characterData: true});
    await update(element, {text: `${start}o\n- three`});
    await update(element);
    expect(touched).to.eql([
      ['#text', 0],
      ['UL', 0],
    ]);
  });
});

describe('Text that is costly', () => {
  const costly = {
    'nested quotes': '>'.repeat(5000),
    'nested lists': '- '.repeat(5000),
    'ever deeper lists': Array.from({length: 300}, (_, depth) => `${'  '.repeat(depth)}- a\n`).join(
      '',
    ),
    'emphasis that never closes': '*a '.repeat(30_000),
    'links that never close': '[a]('.repeat(30_000),
    'nested emphasis': `${'*'.repeat(20_000)}a${'*'.repeat(20_000)}`,
    'lazy quotes': '> a\nb\n'.repeat(15_000),
    'a table of empty cells': `${'|a'.repeat(5000)}\n${'|-'.repeat(5000)}\n${'a\n'.repeat(5000)}`,
    'a pile of accents': `a${'\u0301'.repeat(100_000)}`,
    'text that keeps changing direction': 'aא'.repeat(50_000),
  };
  for (const [name, text] of Object.entries(costly)) {
    it(`still shows ${name}, in few nodes`, async () => {
      const {shadowRoot, offsetHeight} = await showText(`${text} bottom`);
      expect(shadowRoot.textContent.slice(-6)).to.equal('bottom');
      expect(shadowRoot.querySelectorAll('*').length).to.be.below(50);
      expect(offsetHeight).to.be.above(0);
    });
  }

  it('keeps the markdown of a long, ordinary paragraph and table', async () => {
    const {shadowRoot} = await showText(
      `${'**a** snake_case 2 * 3 '.repeat(1000)}\n\n|a|b|\n|-|-|\n${'|1|2|\n'.repeat(1000)}`,
    );
    expect(shadowRoot.querySelectorAll('strong').length).to.equal(1000);
    expect(shadowRoot.querySelectorAll('td').length).to.equal(2000);
  });

  it('shows megabytes whole, in chunks that are laid out on demand', async () => {
    const text = 'Some words 😀'.repeat(250_000);
    const element = await showText(text);
    element.scrollIntoView();
    await waitUntil(() => element.shadowRoot.textContent === text, 'the text is not whole', {
      timeout: 15_000,
    });
    expect(getComputedStyle(element.shadowRoot.lastChild).contentVisibility).to.equal('auto');
  });

  it('lets the page run while thousands are built, and finishes one that is scrolled to', async () => {
    const {parentNode} = await showText('');
    const text = '**a** b\n\n'.repeat(2000);
    const elements = Array.from({length: 2000}, () =>
      Object.assign(document.createElement('a2ui-text'), {text}),
    );
    parentNode.append(...elements);
    const last = elements.at(-1);
    await nextFrame();
    expect(last.shadowRoot.childElementCount).to.equal(0);
    await last.updateComplete;
    expect(last.hasAttribute('data-waiting')).to.be.true;
    await waitUntil(
      () => {
        last.scrollIntoView();
        return last.shadowRoot.childElementCount === 2000;
      },
      'it was never built',
      {timeout: 15_000},
    );
    for (const element of elements) element.text = '';
  });
});
