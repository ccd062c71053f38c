import {expect} from '@open-wc/testing';
import {markupOf, showText, update} from './text-fixture.js';

const shows = async (rows, variant) => {
  for (const [text, markup] of rows) {
    expect(markupOf(await showText(text, {variant})), text).to.equal(markup);
  }
};
const showsAsWritten = async (texts) => {
  for (const text of texts) {
    const {shadowRoot} = await showText(text);
    expect(shadowRoot.textContent).to.equal(text);
    expect(shadowRoot.querySelectorAll('*').length, text).to.equal(1);
  }
};

describe('Text', () => {
  it('shows plain words at once as one text node, which an update keeps', async () => {
    const element = await showText('Total: $1,299.00 (2 items) - ships 2025-03-10, R&D #4!');
    const [node, ...others] = element.shadowRoot.firstChild.childNodes;
    element.text = 'order_id 7';
    expect(node.data).to.equal('order_id 7');
    expect(node.isConnected).to.be.true;
    expect(others).to.eql([]);
    expect(element.attributes.length).to.equal(0);
    expect(element.updateComplete).to.be.undefined;
  });

  it('shows markdown', () =>
    shows([
      [
        '**a** _b_ ~~c~~ `<d>`',
        '<strong>a</strong> <em>b</em> <del>c</del> <code>&lt;d&gt;</code>',
      ],
      [
        '# A\r\n\r\nb  \nc\n\n---\n\n> d',
        '<h1>A</h1><p>b<br>c</p><hr><blockquote><p>d</p></blockquote>',
      ],
      ['3. a\n   - b\n\n4. c', '<ol><li><p>a</p><ul><li>b</li></ul></li><li><p>c</p></li></ol>'],
      ['```js\na\n\n# b &amp;\n```\n\nc', '<pre><code>a\n\n# b &amp;amp;</code></pre><p>c</p>'],
      [
        '- ```\n  a\n  ```\n\n~~~\nb\n\nc\n~~~',
        '<ul><li><pre><code>a</code></pre></li></ul><pre><code>b\n\nc</code></pre>',
      ],
      [
        '1. a\n   ```\n   b\n    ```\n\n```\nc\n\nd\n```',
        '<ol><li>a<pre><code>b</code></pre></li></ol><pre><code>c\n\nd</code></pre>',
      ],
      [
        '|a|\n|-|\n|*b*\\||',
        '<div><table><thead><tr><th>a</th></tr></thead><tbody><tr><td><em>b</em>|</td></tr></tbody></table></div>',
      ],
      ['[a]\n\nb\n\n[a]: https://example.com/', '<p><a>a</a></p><p>b</p>'],
    ]));

  it('shows a task list as named, read-only boxes', async () => {
    for (const gap of ['\n', '\n\n']) {
      const {shadowRoot} = await showText(`- [x] Pack${gap}- [ ] Ship`);
      const boxes = [...shadowRoot.querySelectorAll('input')];
      expect(boxes.map((box) => box.getAttribute('aria-label'))).to.eql(['Pack', 'Ship']);
      expect(boxes.map((box) => box.checked)).to.eql([true, false]);
      expect(boxes.map((box) => box.disabled)).to.eql([true, true]);
      expect(shadowRoot.textContent).to.equal('PackShip');
    }
  });

  it('decodes entities once', async () => {
    const {shadowRoot} = await showText(
      '&lt;&eacute;&Ntilde;&szlig;&aelig;&Omega;&euro;&hellip;&ge;&infin;&#65;&#x1F600;&#0; &amp;lt; &#38;lt; &nope; \\&amp;',
    );
    expect(shadowRoot.textContent).to.equal('<éÑßæΩ€…≥∞A😀\ufffd &lt; &lt; &nope; &amp;');
  });

  it('shows raw HTML as text', async () => {
    await showsAsWritten([
      '<img src=x onerror=alert(1)>',
      '<script>alert(1)</script>',
      '<!-- note -->',
    ]);
    await shows([['<div>\n**a**\n</div>', '<p>&lt;div&gt;\n<strong>a</strong>\n&lt;/div&gt;</p>']]);
  });

  it('shows a value that only looks like a marker as written', () =>
    showsAsWritten([
      '-',
      '*',
      '#',
      '>',
      '2024.',
      '1)',
      '---',
      '***',
      '- 5%',
      '+ Add item',
      '> 90 days',
      '1984. A novel',
      '**** **** 4242',
      '2 * 3 * 4',
      '5~10 or 20~30',
      '[Note]: a.txt',
      ' - Qty: ',
      ' - ',
    ]));

  it('takes one line for a list only if its dash comes first', () =>
    shows([
      ['- a', '<ul><li>a</li></ul>'],
      [' - **a**', '- <strong>a</strong>'],
      [' - a\n - b', '<ul><li>a</li><li>b</li></ul>'],
    ]));

  it('puts every word in an element, where test tools look for it', async () => {
    for (const [text, variant] of [
      ['a'],
      ['a *b*'],
      ['a\nb'],
      ['a', 'caption'],
      ['a *b*', 'caption'],
    ]) {
      const {shadowRoot} = await showText(text, {variant});
      expect(
        [...shadowRoot.childNodes].map(({nodeType}) => nodeType),
        text,
      ).to.eql([Node.ELEMENT_NODE]);
    }
  });

  it('does not take a dialogue for link definitions', () =>
    shows([['[Ana]: hello\n[Bo]: hi', '<p>[Ana]: hello\n[Bo]: hi</p>']]));

  it('makes a heading variant one real heading', () =>
    shows(
      [
        ['Title', '<h2>Title</h2>'],
        ['# Title #', '<h2>Title</h2>'],
        ['1. *Start*', '<h2>1. <em>Start</em></h2>'],
        ['#1 in C#', '<h2>#1 in C#</h2>'],
        ['### Title\n\nBody', '<h2>Title</h2><p>Body</p>'],
        ['', ''],
        [' \n', ''],
      ],
      'h2',
    ));

  it('follows changes of variant and of kind of text', async () => {
    const element = await showText('a');
    const steps = [
      ['a', 'h1', '<h1>a</h1>'],
      ['*a*', 'caption', '<div><em>a</em></div>'],
      ['a', 'caption', '<div>a</div>'],
      ['*a*', 'h3', '<h3><em>a</em></h3>'],
      ['*a*', undefined, '<em>a</em>'],
      [undefined, 'body', ''],
    ];
    for (const [text, variant, markup] of steps) {
      expect(markupOf(await update(element, {text, variant}))).to.equal(markup);
    }
  });

  it('scrolls wide code and tables in focusable boxes, and wraps long words', async () => {
    const element = await showText(
      `\`\`\`\n${'a '.repeat(99)}\n\`\`\`\n\n${'|head'.repeat(30)}\n${'|-'.repeat(30)}\n\n${'w'.repeat(300)}`,
    );
    element.style.width = '200px';
    const boxes = [...element.shadowRoot.querySelectorAll('[tabindex="0"]')];
    expect(element.scrollWidth).to.equal(200);
    expect(boxes.map((box) => box.scrollWidth > box.clientWidth)).to.eql([true, true]);
  });

  it('takes an accessible name', async () => {
    const element = await update(await showText('★★★'), {accessibility: {label: 'Three stars'}});
    expect(element.getAttribute('role')).to.equal('group');
    expect(element.getAttribute('aria-label')).to.equal('Three stars');
    expect((await update(element, {accessibility: undefined})).attributes.length).to.equal(0);
  });
});

describe('Text with links and images', () => {
  it('takes addresses from the policy, and shows what it refuses as text', async () => {
    const resolveUrl = (url, kind) =>
      kind === 'link' && url.startsWith('https:') ? `${url}#seen` : undefined;
    const element = await showText(
      '[a](https://example.com/?x=1&amp;y=2) [*b*](javascript:alert(1)) ![c](https://example.com/c.png)',
      {resolveUrl},
    );
    expect(markupOf(element)).to.equal('<a>a</a> <span><em>b</em></span> c');
    expect(element.shadowRoot.querySelector('a')).to.include({
      href: 'https://example.com/?x=1&y=2#seen',
      target: '_blank',
      rel: 'noopener noreferrer',
    });
  });

  it('asks for the context only when there is an address', async () => {
    const element = await showText('a');
    let requests = 0;
    element.addEventListener('context-request', () => requests++);
    await update(element, {text: '**a**'});
    expect(requests).to.equal(0);
    await update(element, {text: 'https://example.com/ and a@example.com'});
    expect(requests).to.equal(1);
    expect(markupOf(element)).to.equal('<a>https://example.com/</a> and <a>a@example.com</a>');
  });

  it('makes its links once it is back, if they came while it was detached', async () => {
    const element = await showText('words');
    const {parentElement} = element;
    element.remove();
    expect(markupOf(await update(element, {text: '[a](https://example.com/)'}))).to.equal(
      '<span>a</span>',
    );
    parentElement.append(element);
    expect(markupOf(await update(element))).to.equal('<a>a</a>');
  });
});
