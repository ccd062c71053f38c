import {expect, oneEvent, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {css, html, LitElement} from 'lit';
import {basicCatalog, defineCatalog, registerCatalog} from '../../src/entries/index.ts';
import {
  bind,
  event,
  invoke,
  labelledButton,
  record,
  setComponents,
  setData,
  surfaceOf,
} from '../support/messages.js';
import {click, show} from '../support/surface.js';

const common = (name) => ({$ref: `common_types.json#/$defs/${name}`});
const PROPS = {
  value: common('DynamicValue'),
  action: common('Action'),
  child: common('ComponentId'),
  src: common('DynamicString'),
};
let catalogCount = 0;

/** Shows `records` on a new catalog in which `Own` is `element`. */
function showOwn(element, records, data, properties = PROPS) {
  catalogCount++;
  const catalogId = `own-${catalogCount}`;
  registerCatalog(
    defineCatalog({
      schema: {catalogId, components: {Own: {properties}}},
      extends: basicCatalog,
      elements: {Own: element},
    }),
  );
  return show(surfaceOf(records, data, {catalogId}));
}

const ownIn = (page) => page.findAll('*').filter(({localName}) => localName.startsWith('x-'));
const fire = (element, type, detail, options = {bubbles: true, composed: true}) =>
  element.dispatchEvent(new CustomEvent(type, {detail, ...options}));

describe('the element contract', () => {
  it('gives a copy of the data even to an element with a tag like ours', async () => {
    class Ranking extends HTMLElement {
      static tag = 'a2ui-ranking';
      set value(items) {
        items.sort();
      }
    }
    const records = [record('Own', 'root', {value: bind('/items')})];
    const page = await showOwn(Ranking, records, {items: [3, 1, 2]});
    expect(page.element.engine.surfaces.get('main').data.value).to.deep.equal({items: [3, 1, 2]});
  });

  it('lets Enter raise only the action of a search box, and not the primary button too', async () => {
    class SearchBox extends HTMLElement {
      input = this.attachShadow({mode: 'open'}).appendChild(document.createElement('input'));
      connectedCallback() {
        this.input.onkeydown = () => fire(this, 'a2ui-activate');
      }
    }
    const page = await showOwn(SearchBox, [
      record('Own', 'box', {action: event('search')}),
      labelledButton('Book', undefined, {variant: 'primary'}),
    ]);
    ownIn(page)[0].input.focus();
    await sendKeys({press: 'Enter'});
    expect(page.actions.map(({name}) => name)).to.deep.equal(['search']);
  });

  it('gives a window of rows to an element with a rowCount that is named by its tag', async () => {
    customElements.define(
      'x-feed',
      class extends HTMLElement {
        set rowCount(count) {
          this.dataset.count = count;
        }
      },
    );
    const records = [
      record('Own', 'root', {children: {path: '/rows', componentId: 'row'}}),
      record('Text', 'row', {text: 'A'}),
    ];
    const data = {rows: new Array(3000).fill(0)};
    const [feed] = ownIn(await showOwn('x-feed', records, data, {children: common('ChildList')}));
    expect(feed.dataset.count).to.equal('3000');
    expect(feed.children.length).to.be.below(200);
  });

  it('never assigns to a sink or a method, even if the schema declares it', async () => {
    const props = {
      innerHTML: '<b>x</b>',
      outerHTML: '<b>x</b>',
      textContent: 'x',
      style: 'color: red',
      srcdoc: 'x',
      onclick: 'x',
      remove: 'x',
      online: 'yes',
    };
    const properties = Object.fromEntries(
      Object.keys(props).map((name) => [name, {type: 'string'}]),
    );
    const records = [record('Own', 'root', props)];
    const [own] = ownIn(await showOwn(class extends HTMLElement {}, records, {}, properties));
    expect(own.childNodes.length).to.equal(0);
    expect(own.getAttributeNames()).to.deep.equal([]);
    expect(Object.keys(own)).to.deep.equal(['online']);
  });

  it("lets a container's own rules restyle the built-in children in its slot, also those that move there", async () => {
    class Panel extends LitElement {
      static styles = css`
        ::slotted(*) {
          display: grid;
          padding: 1px;
        }
      `;
      render = () => html`<slot></slot>`;
    }
    const page = await showOwn(Panel, [
      record('Column', 'root', {children: ['card']}),
      record('Card', 'card', {child: 'words'}),
      record('Text', 'words', {text: 'Hi'}),
    ]);
    const cardStyle = () => getComputedStyle(page.find('a2ui-card'));
    expect(cardStyle().display).to.equal('block');
    await page.send(setComponents([record('Own', 'root', {child: 'card'})]));
    expect(cardStyle().display).to.equal('grid');
    expect(cardStyle().paddingTop).to.equal('1px');
    expect(cardStyle().borderTopWidth).to.equal('1px');
  });

  it("applies an element's hostStyles, below what its parent says of it", async () => {
    class Pill extends HTMLElement {
      static hostStyles = css`
        :host {
          display: block;
          max-width: 7px;
        }
        :host::part(dot) {
          width: 3px;
        }
      `;
      dot = this.attachShadow({mode: 'open'}).appendChild(
        Object.assign(document.createElement('div'), {part: 'dot'}),
      );
    }
    const [pill] = ownIn(await showOwn(Pill, [record('Own', 'pill')]));
    expect(getComputedStyle(pill).display).to.equal('block');
    expect(getComputedStyle(pill).maxWidth).to.equal('100%');
    expect(pill.dot.offsetWidth).to.equal(3);
  });

  it('puts URL props through the policy', async () => {
    const page = await showOwn(class extends HTMLElement {}, [
      record('Own', 'own', {src: 'javascript:go()'}),
    ]);
    const [own] = ownIn(page);
    expect(own.src).to.equal('');
    expect(page.errors[0].code).to.equal('URL_REFUSED');
  });

  it('gives an element its own copy of data', async () => {
    const page = await showOwn(
      class extends HTMLElement {},
      [record('Own', 'own', {value: bind('/list')}), labelledButton('Go', {list: bind('/list')})],
      {list: [1]},
    );
    const [own] = ownIn(page);
    own.value.push(2);
    await page.press('Go');
    expect(page.actions[0].context).to.deep.equal({list: [1]});
  });

  it('gives an event to the nearest element only, whether or not it bubbles', async () => {
    const page = await showOwn(class extends HTMLElement {}, [
      record('Own', 'root', {child: 'inner', action: event('outer')}),
      record('Own', 'inner', {action: event('inner')}),
    ]);
    const [outer, inner] = ownIn(page);
    outer.addEventListener('a2ui-activate', () => expect.fail('It went on.'));
    fire(inner, 'a2ui-activate');
    fire(inner, 'a2ui-activate', undefined, {});
    expect(page.actions.map(({name}) => name)).to.deep.equal(['inner', 'inner']);
  });

  it('runs a side effect only on a real click', async () => {
    const page = await show(
      surfaceOf([
        labelledButton('Open', undefined, {
          action: {functionCall: invoke('openUrl', {url: 'https://x.example/'})},
        }),
      ]),
    );
    const opened = [];
    const realOpen = window.open;
    window.open = (url) => opened.push(url);
    try {
      page.button('Open').click();
      await page.press('Open');
    } finally {
      window.open = realOpen;
    }
    expect(opened).to.deep.equal(['https://x.example/']);
    expect(page.errors).to.have.length(1);
  });

  it('waits for every pending value that an action carries', async () => {
    const page = await showOwn(class extends HTMLElement {}, [
      record('Own', 'own', {value: bind('/file')}),
      labelledButton('Send', {file: bind('/file')}),
    ]);
    const [own] = ownIn(page);
    const upload = Promise.withResolvers();
    fire(own, 'a2ui-pending', {until: upload.promise});
    fire(own, 'a2ui-pending', {until: Promise.resolve()});
    await page.press('Send');
    expect(page.actions).to.deep.equal([]);
    expect(page.button('Send').ariaBusy).to.equal('true');
    fire(own, 'a2ui-input', {value: 'ref'});
    upload.resolve();
    await oneEvent(page.element, 'a2ui-action');
    expect(page.actions.map(({context}) => context)).to.deep.equal([{file: 'ref'}]);
  });

  it('works with a tag that is defined later', async () => {
    const page = await showOwn('x-late', [record('Own', 'root', {value: 'Late'})]);
    customElements.define(
      'x-late',
      class extends HTMLElement {
        set value(value) {
          this.textContent = value;
        }
      },
    );
    await waitUntil(() => page.text() === 'Late');
  });

  it('maps the props, slots and events of an element that has other names', async () => {
    const mapping = {
      element: 'input',
      props: {value: 'checked', kind: (kind) => ({type: kind})},
      inputs: {change: {value: 'checked'}},
      actions: {change: 'action'},
    };
    const page = await showOwn(
      mapping,
      [
        record('Own', 'root', {
          kind: 'checkbox',
          value: bind('/on'),
          action: event('set', {on: bind('/on')}),
        }),
      ],
      {on: true},
      {...PROPS, kind: {}},
    );
    await click(page.find('input'));
    expect(page.actions[0].context).to.deep.equal({on: false});
  });
});

describe('a mapping that makes child elements', () => {
  const select = {
    element: 'select',
    childElements: {
      options: (options) =>
        options.map((text) => ({element: 'option', text, props: {value: text}})),
    },
    inputs: {change: {value: 'value'}},
  };
  const properties = {value: common('DynamicString'), options: common('DynamicStringList')};
  const records = [
    record('Own', 'size', {value: bind('/size'), options: bind('/sizes')}),
    labelledButton('Send', {size: bind('/size')}),
  ];
  const textsIn = ({options}) => [...options].map(({text}) => text);

  it('has the value chosen, although it comes before the options', async () => {
    const page = await showOwn(select, records, {size: 'M'}, properties);
    await page.send(setData('/sizes', ['S', 'M', '<b>L</b>']));
    expect(textsIn(page.find('select'))).to.deep.equal(['S', 'M', '<b>L</b>']);
    expect(page.find('select').value).to.equal('M');
  });

  it("keeps the person's choice when the options change", async () => {
    const page = await showOwn(select, records, {size: 'S', sizes: ['S', 'M']}, properties);
    page.find('select').focus();
    await sendKeys({press: 'ArrowDown'});
    await page.send(setData('/sizes', ['XS', 'S', 'M']));
    expect(page.find('select').value).to.equal('M');
    await click(page.find('button'));
    expect(page.actions[0].context).to.deep.equal({size: 'M'});
  });

  it('gives them no markup through a property', async () => {
    const childElements = {value: (innerHTML) => [{element: 'li', props: {innerHTML}}]};
    const page = await showOwn({element: 'ul', childElements}, [
      record('Own', 'root', {value: '<img>'}),
    ]);
    expect(page.find('li').childNodes.length).to.equal(0);
  });
});

describe("a mapping that asks for the page's styles", () => {
  const style = Object.assign(document.createElement('style'), {
    textContent: 'h6 {color: rgb(1, 2, 3)} button {display: none}',
  });
  beforeEach(() => document.head.append(style));
  afterEach(() => style.remove());

  const showHeading = (pageStyles) =>
    showOwn({element: 'h6', pageStyles}, [
      record('Own', 'heading', {child: 'Send'}),
      labelledButton('Send'),
    ]);

  it('is the only kind that they reach', async () => {
    const plain = await showHeading(false);
    const styled = await showHeading(true);
    expect(getComputedStyle(plain.find('h6')).color).not.to.equal('rgb(1, 2, 3)');
    expect(getComputedStyle(styled.find('h6')).color).to.equal('rgb(1, 2, 3)');
  });

  it('holds built-in children, which they do not reach', async () => {
    const page = await showHeading(true);
    await click(page.find('button'));
    expect(page.actions.length).to.equal(1);
  });

  it('leaves the page with its record', async () => {
    const page = await showHeading(true);
    await page.send(setComponents([record('Text', 'root', {text: 'Done'})]));
    expect(document.querySelector('h6')).to.equal(null);
  });
});

describe('an element that throws', () => {
  function refuseBad(value) {
    if (value === 'bad') throw new Error('This value is bad.');
    return value;
  }
  const THROWERS = {
    'in a setter': class extends HTMLElement {
      set value(value) {
        this.textContent = refuseBad(value);
      }
    },
    'while it renders': class extends LitElement {
      static properties = {value: {}};
      render() {
        return html`${refuseBad(this.value)}`;
      }
    },
  };

  for (const [when, element] of Object.entries(THROWERS)) {
    it(`${when} takes down only itself, is reported, and comes back with other data`, async () => {
      const page = await showOwn(
        element,
        [record('Own', 'own', {value: bind('/v')}), record('Text', 'text', {text: 'Sibling'})],
        {v: 'bad'},
      );
      expect(page.text()).to.equal('Own cannot be shown here. Sibling');
      expect(page.errors.map(({code}) => code)).to.deep.equal(['COMPONENT_FAILED']);
      await page.send(setData('/v', 'Fine'));
      expect(page.text()).to.equal('Fine Sibling');
    });
  }

  it('in its constructor is reported too', async () => {
    const page = await showOwn(
      class extends HTMLElement {
        field = refuseBad('bad');
      },
      [record('Own', 'own'), record('Text', 'text', {text: 'Sibling'})],
    );
    expect(page.text()).to.equal('Own cannot be shown here. Sibling');
    expect(page.errors.map(({code}) => code)).to.deep.equal(['COMPONENT_FAILED']);
  });
});
