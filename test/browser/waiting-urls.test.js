import {ContextEvent} from '@lit/context';
import {expect, waitUntil} from '@open-wc/testing';
import {sendKeys} from '@web/test-runner-commands';
import {surfaceContext} from '../../components/contract.ts';
import '../../src/entries/chat.ts';
import {basicCatalog, defineCatalog, Engine, registerCatalog} from '../../src/entries/index.ts';
import '../../src/entries/v0-8.ts';
import '../../src/entries/v1-0.ts';
import {focusedElement} from '../../src/util/dom/focus.ts';
import {visibleText} from '../support/dom.js';
import {
  bind,
  invoke,
  labelledButton,
  record,
  setData,
  surfaceOf,
  template,
} from '../support/messages.js';
import {click, show} from '../support/surface.js';

// The test server under its other name is another origin.
const HOST = `${location.hostname === 'localhost' ? '127.0.0.1' : 'localhost'}:${location.port}`;
const OTHER = `http://${HOST}`;
const PICTURE = `${OTHER}/demo/examples/media/cabin.svg`;
const LOAD = `Load from ${HOST}`;
const CONTINUE = 'Continue to x.example';

const format = (value) => invoke('formatString', {value});
const image = (id, props) => record('Image', id, {url: PICTURE, description: 'A cabin', ...props});
const text = (words) => record('Text', 'text', {text: format(words)});
const field = (props) => record('TextField', 'field', {label: 'F', value: bind('/v'), ...props});
const opener = (url) =>
  labelledButton('Open', undefined, {
    action: {functionCall: invoke('openUrl', {url: format(url)})},
  });

const sources = (page) => page.findAll('img, video, audio').map(({src}) => src);
const loadButtons = (page) =>
  page.findAll('button').filter((each) => visibleText(each).includes(LOAD));

async function load(page) {
  await click(loadButtons(page)[0]);
  await page.element.updateComplete;
}

async function showTyped(records, options) {
  const page = await show(surfaceOf(records, {v: ''}, options));
  await page.type(page.find('input'), '42');
  return page;
}

/** It knows nothing of waiting. */
class Teaser extends HTMLElement {
  static tag = 'test-teaser';
  #items;

  set items(items) {
    this.#items = items;
    if (this.isConnected) this.connectedCallback();
  }

  connectedCallback() {
    const onContext = ({resolveUrl}) => {
      this.found = this.#items?.map((url) => resolveUrl(url, 'media', this));
    };
    this.dispatchEvent(new ContextEvent(surfaceContext, this, onContext));
  }
}

const common = (name) => ({
  $ref: `https://a2ui.org/specification/v0_9/common_types.json#/$defs/${name}`,
});
const url = common('DynamicString');
const properties = {src: url, href: url, items: common('DynamicStringList')};
const SHOP = {catalogId: 'waiting-urls'};
const schema = {...SHOP, components: {Teaser: {properties}}};
registerCatalog(defineCatalog({schema, extends: basicCatalog, elements: {Teaser}}));

describe('Media from another origin', () => {
  it('waits in a box of its own size, with its description and one button', async () => {
    const page = await show(surfaceOf([image('a')]));
    const waiting = page.find('a2ui-image').getBoundingClientRect();
    expect(sources(page)).to.eql([]);
    expect(page.findAll('button').map(visibleText)).to.eql([`A cabin ${LOAD}`]);
    await load(page);
    await waitUntil(() => page.find('img[part~=loaded]'));
    expect(page.find('a2ui-image').getBoundingClientRect()).to.eql(waiting);
    expect(page.find('a2ui-image').matches(':focus')).to.be.true;
  });

  it('all loads with one press, except that of another host', async () => {
    const records = [
      image('a'),
      image('elsewhere', {url: 'https://x.example/a.png'}),
      text(`![Map](${PICTURE}?map) [![Logo](${PICTURE}?logo)](/)`),
      record('AudioPlayer', 'sound', {url: `${PICTURE}?sound`}),
    ];
    const page = await show(surfaceOf(records, {}, {theme: {iconUrl: `${PICTURE}?icon`}}));
    expect(sources(page)).to.eql([]);
    expect(page.findAll('a button')).to.eql([]);
    await load(page);
    const endings = ['?icon', '', '?map', '?logo', '?sound'];
    expect(sources(page)).to.have.members(endings.map((ending) => PICTURE + ending));
    expect(loadButtons(page)).to.eql([]);
  });

  it('asks again for a later address', async () => {
    const page = await show(surfaceOf([image('a', {url: bind('/url')})], {url: PICTURE}));
    await load(page);
    await page.send(setData('/url', `${PICTURE}?later`));
    expect(sources(page)).to.eql([]);
    expect(loadButtons(page).length).to.equal(1);
  });

  it('has one button for all small pictures, also those of rows not yet built', async () => {
    const rows = Array.from({length: 2000}, (_, id) => ({id}));
    const avatar = image('row', {variant: 'avatar', url: format(`${PICTURE}?\${id}`)});
    const list = record('List', 'root', {children: template('/rows', 'row')});
    const page = await show(surfaceOf([list, avatar], {rows}));
    expect(page.findAll('button').map(visibleText)).to.eql([LOAD]);
    loadButtons(page)[0].click();
    await page.send(setData('/rows', rows.slice(-1)));
    expect(sources(page)).to.eql([`${PICTURE}?1999`]);
  });

  it('puts no button inside a Button', async () => {
    const button = record('Button', 'root', {child: 'a', action: {event: {name: 'go'}}});
    const page = await show(surfaceOf([button, image('a')]));
    expect(page.find('a2ui-image').shadowRoot.querySelector('button')).to.equal(null);
    await page.press(LOAD);
    expect(sources(page)).to.eql([PICTURE]);
    expect(page.actions).to.eql([]);
  });

  it('does not press a component around it', async () => {
    const page = await show(surfaceOf([image('a'), text(`![Map](${PICTURE})`)]));
    const clicks = [];
    page.find('a2ui-column').addEventListener('click', (event) => clicks.push(event));
    const [imageButton, textButton] = page.findAll('button');
    imageButton.click();
    textButton.click();
    expect(clicks).to.eql([]);
  });

  it('can be loaded from inside a Modal', async () => {
    const modal = record('Modal', 'root', {trigger: 'Show', content: 'a'});
    const page = await show(
      surfaceOf([modal, labelledButton('Show'), image('a', {variant: 'avatar'})]),
    );
    await page.press('Show');
    await page.press(LOAD);
    expect(sources(page)).to.eql([PICTURE]);
  });

  it("loads in all of a provider's surfaces, and in no other element", async () => {
    const markup = `<a2ui-provider>
      <a2ui-surface surface-id="main"></a2ui-surface><a2ui-surface surface-id="b"></a2ui-surface>
    </a2ui-provider>`;
    const second = surfaceOf([image('a', {url: `${PICTURE}?b`})], {}, {surfaceId: 'b'});
    const page = await show([...surfaceOf([image('a')]), ...second], markup);
    await load(page);
    expect(sources(page)).to.eql([PICTURE, `${PICTURE}?b`]);
    expect(sources(await show(surfaceOf([image('a')])))).to.eql([]);
  });

  it("loads in a chat's words and its surfaces together", async () => {
    const page = await show(undefined, '<a2ui-chat></a2ui-chat>');
    page.element = page.find('a2ui-chat');
    const messages = [{role: 'agent', text: `![Map](${PICTURE}?map)`}];
    page.element.restore({messages});
    page.element.process(surfaceOf([image('a')]));
    await page.element.updateComplete;
    expect(sources(page)).to.eql([]);
    await load(page);
    expect(sources(page)).to.have.members([`${PICTURE}?map`, PICTURE]);
  });

  it('loads although `rewrite` gives another address each time', async () => {
    let count = 0;
    const page = await show();
    page.element.engine = new Engine({urlPolicy: {rewrite: ({href}) => `${href}?${count++}`}});
    await page.send(surfaceOf([image('a')]));
    await load(page);
    expect(sources(page).length).to.equal(1);
  });

  it('waits if only a <base> element makes it look like our own', async () => {
    const base = Object.assign(document.createElement('base'), {href: OTHER});
    document.head.append(base);
    try {
      expect(loadButtons(await show(surfaceOf([image('a', {url: 'a.png'})]))).length).to.equal(1);
    } finally {
      base.remove();
    }
  });

  it('waits in v0.8', async () => {
    const components = [{id: 'a', component: {Image: {url: {literalString: PICTURE}}}}];
    const page = await show([
      {surfaceUpdate: {surfaceId: 'old', components}},
      {beginRendering: {surfaceId: 'old', root: 'a'}},
    ]);
    await load(page);
    expect(sources(page)).to.eql([PICTURE]);
  });

  it("waits in 1.0, as does a Video's poster by itself", async () => {
    const catalogId = 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json';
    const video = {url: '/demo/examples/media/breathing.webm', posterUrl: PICTURE};
    const components = [record('Video', 'root', video)];
    const page = await show([
      {version: 'v1.0', createSurface: {surfaceId: 'new', catalogId, components}},
    ]);
    expect(page.find('video').poster).to.equal('');
    await load(page);
    expect(page.find('video').poster).to.equal(PICTURE);
  });

  it('is withheld from a custom element, and the surface has the button', async () => {
    const teaser = record('Teaser', 'root', {src: PICTURE, items: [`${PICTURE}?1`]});
    const page = await show(surfaceOf([teaser], {}, SHOP));
    const element = page.find(Teaser.tag);
    expect([element.src, element.found]).to.eql(['', [undefined]]);
    await load(page);
    expect([element.src, element.found]).to.eql([PICTURE, [`${PICTURE}?1`]]);
    expect(loadButtons(page)).to.eql([]);
  });

  it('is no longer offered once a custom element has other data', async () => {
    const teaser = record('Teaser', 'root', {items: bind('/items')});
    const page = await show(surfaceOf([teaser], {items: [PICTURE]}, SHOP));
    expect(loadButtons(page).length).to.equal(1);
    await page.send(setData('/items', ['/own.png']));
    expect(loadButtons(page)).to.eql([]);
  });
});

describe('trusted-origins', () => {
  const messages = surfaceOf([image('a'), text(`![Map](${PICTURE})`)]);

  it("reaches a provider's surfaces, and can be changed", async () => {
    const page = await show(
      messages,
      '<a2ui-provider><a2ui-surface></a2ui-surface></a2ui-provider>',
    );
    page.element.setAttribute('trusted-origins', `https://x.example ${OTHER}`);
    await page.element.updateComplete;
    expect(sources(page)).to.eql([PICTURE, PICTURE]);
    page.element.removeAttribute('trusted-origins');
    await page.element.updateComplete;
    expect(sources(page)).to.eql([]);
  });

  it('reports a misspelt entry once, and uses the others', async () => {
    const page = await show();
    page.element.setAttribute('trusted-origins', `x.example ${OTHER}`);
    await page.send(messages);
    expect(page.errors.length).to.equal(1);
    expect(page.errors[0].message).to.match(/^"trusted-origins" .* cannot use "x\.example"/);
    expect(sources(page)).to.eql([PICTURE, PICTURE]);
  });
});

describe('A link with typed text', () => {
  const HELP = '[Help](https://x.example/?q=${/v})';
  const {open} = window;
  let opened;
  beforeEach(() => {
    opened = [];
    window.open = (address) => opened.push(address);
  });
  afterEach(() => {
    window.open = open;
  });

  it('has no address that the browser could follow, and opens once the person agrees', async () => {
    const page = await showTyped([field(), text(HELP)]);
    expect(page.findAll('[href]')).to.eql([]);
    await click(page.find('a'));
    expect(opened).to.eql([]);
    await page.press(CONTINUE);
    expect(opened).to.eql(['https://x.example/?q=42']);
  });

  it('works by keyboard, where a second Enter agrees to nothing and Escape goes back', async () => {
    const page = await showTyped([field(), text(HELP)]);
    for (const press of ['Tab', 'Enter', 'Enter']) await sendKeys({press});
    expect(focusedElement().role).to.equal('alertdialog');
    await sendKeys({press: 'Escape'});
    expect(focusedElement()).to.equal(page.find('a'));
    expect(page.button(CONTINUE)).to.equal(undefined);
    expect(opened).to.eql([]);
  });

  it('asks in front of a Modal', async () => {
    const modal = record('Modal', 'modal', {trigger: 'Show', content: 'Open'});
    const page = await showTyped([
      field(),
      modal,
      labelledButton('Show'),
      opener('https://x.example/${/v}'),
    ]);
    for (const label of ['Show', 'Open', CONTINUE]) await page.press(label);
    expect(opened).to.eql(['https://x.example/42']);
  });

  it('is an ordinary link once the agent has written the value itself', async () => {
    const page = await showTyped([field(), text(HELP)]);
    await page.send(setData('/v', '42'));
    expect(page.find('a').href).to.equal('https://x.example/?q=42');
  });

  it('does not ask if the text is only in its words, or beside it', async () => {
    const page = await showTyped([field(), text('${/v} [Help ${/v}](https://x.example/)')]);
    expect(page.find('a').href).to.equal('https://x.example/');
  });

  it('asks although the agent has listed the same address elsewhere', async () => {
    const page = await showTyped([field(), text(`[a](https://x.example/?q=42)\n\n${HELP}`)]);
    expect(page.findAll('a').at(-1).href).to.equal('');
  });

  it('is no link if the text is obscured', async () => {
    const page = await showTyped([field({variant: 'obscured'}), text(`${HELP} [Home](/)`)]);
    expect(page.findAll('a').map(visibleText)).to.eql(['Home']);
  });

  it('is withheld from a custom element, and the surface offers it', async () => {
    const teaser = record('Teaser', 'teaser', {href: format('https://x.example/${/v}')});
    const page = await showTyped([field(), teaser], SHOP);
    expect(page.find(Teaser.tag).href).to.equal('');
    await page.press(CONTINUE);
    expect(opened).to.eql(['https://x.example/42']);
  });
});
