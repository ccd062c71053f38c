import {expect, fixture} from '@open-wc/testing';
import '../../../src/entries/chat.ts';
import {basicCatalog, defineCatalog, registerCatalog} from '../../../src/entries/index.ts';
import '../../../src/entries/v0-8.ts';
import '../../../src/entries/v1-0.ts';
import {find} from '../../support/dom.js';
import {
  bind,
  invoke,
  record,
  setComponents,
  setData,
  surfaceOf,
  template,
} from '../../support/messages.js';
import {show, type} from '../../support/surface.js';

const SUM = '2*3*4';
const STRING = {$ref: 'common_types.json#/$defs/DynamicString'};
const V1_CATALOG = 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json';

const format = (value) => invoke('formatString', {value});
const text = (value, props) => record('Text', 'text', {text: value, ...props});
const field = (path = '/v') => record('TextField', 'field', {label: 'Sum', value: bind(path)});

const markupOf = ({shadowRoot}) => shadowRoot.innerHTML.replace(/<\/?span>| part="[^"]*"/g, '');
const shown = (page) => page.findAll('a2ui-text').map(markupOf).join('|');
const typeSum = (page) => page.type(page.find('input'), SUM);

let catalogCount = 0;

function catalogWith({schema, ...parts}) {
  catalogCount++;
  const catalogId = `verbatim-${catalogCount}`;
  registerCatalog(defineCatalog({schema: {catalogId, ...schema}, extends: basicCatalog, ...parts}));
  return {catalogId};
}

function catalogWithFunction(implementation, returnType = 'string') {
  const args = {type: 'object', properties: {value: STRING}};
  const properties = {call: {const: 'own'}, args, returnType: {const: returnType}};
  return catalogWith({
    schema: {functions: {own: {type: 'object', properties}}},
    functions: {own: implementation},
  });
}

describe('a value that a template puts in a Text', () => {
  const data = {v: SUM, count: 2, template: '**${/v}**', hole: '*a* ${/count}'};
  const cases = {
    'a literal template': [format('**${/v}**'), `<strong>${SUM}</strong>`],
    'a template from the data': [format(bind('/template')), `<strong>${SUM}</strong>`],
    'a template that is filled twice': [format(format('_${/v}_')), `<em>${SUM}</em>`],
    'a value that becomes a template': [format(format('${/hole}')), '*a* 2'],
    'a template inside a value': [
      format("_${formatString(value: '*${/v}*')}_"),
      `<em>*${SUM}*</em>`,
    ],
    'a quoted value': [format("${'*a*'} *b*"), '*a* <em>b</em>'],
    'a missing value': [format('a **${/none}**'), 'a <strong></strong>'],
    'a plural form': [
      invoke('pluralize', {value: bind('/count'), one: 'one', other: format('_${/v}_')}),
      `<em>${SUM}</em>`,
    ],
  };
  for (const [name, [value, markup]] of Object.entries(cases)) {
    it(`is not Markdown in ${name}`, async () => {
      expect(shown(await show(surfaceOf([text(value)], data)))).to.equal(markup);
    });
  }

  it('is not Markdown after a function has changed it', async () => {
    const catalog = catalogWithFunction(({value}) => value.toUpperCase());
    const value = invoke('own', {value: format('a ${/v}')});
    expect(shown(await show(surfaceOf([text(value)], data, catalog)))).to.equal(`A ${SUM}`);
  });

  it('stays in the address of a link', async () => {
    const value = format('[Help](https://x.example/?q=${/v})');
    const page = await show(surfaceOf([text(value)], {v: 'a) b'}));
    expect(new URL(page.find('a').href).searchParams.get('q')).to.equal('a) b');
  });

  it('becomes Markdown when the agent writes the same text itself', async () => {
    const page = await show(surfaceOf([text(format('${/v}'))], data));
    await page.send(setComponents([text(SUM)]));
    expect(shown(page)).to.equal('2<em>3</em>4');
  });

  it('is followed when only its place in the text changes', async () => {
    const page = await show(surfaceOf([text(format(bind('/t')))], {t: '${/v}', v: '*a*', a: 'a'}));
    await page.send(setData('/t', '*${/a}*'));
    expect(shown(page)).to.equal('<em>a</em>');
  });

  it('is not Markdown in 1.0', async () => {
    const components = [
      record('Text', 'root', {text: {'@call': 'formatString', args: {value: '_${/v}_'}}}),
    ];
    const createSurface = {surfaceId: 'main', catalogId: V1_CATALOG, dataModel: data, components};
    expect(shown(await show([{version: 'v1.0', createSurface}]))).to.equal(`<em>${SUM}</em>`);
  });

  it('is a plain string in properties and names', async () => {
    const value = format('**${/v}**');
    const page = await show(surfaceOf([text(value, {accessibility: {label: value}})], data));
    expect(page.find('a2ui-text').text).to.equal(`**${SUM}**`);
    expect(page.find('a2ui-text').ariaLabel).to.equal(`**${SUM}**`);
  });

  it('is a plain string, with nothing beside it, for another element that draws Text', async () => {
    class OwnText extends HTMLElement {}
    const catalog = catalogWith({elements: {Text: OwnText}});
    const page = await show(surfaceOf([text(format('**${/v}**'))], data, catalog));
    const element = page.findAll('*').find((each) => each instanceof OwnText);
    expect(Object.fromEntries(Object.entries(element))).to.eql({
      text: `**${SUM}**`,
      variant: 'body',
    });
  });

  it('is not Markdown in a component of another name that the same element draws', async () => {
    await show(surfaceOf([text('Defines the element')]));
    const catalog = catalogWith({
      schema: {components: {Note: {properties: {body: STRING}}}},
      elements: {Note: {element: 'a2ui-text', props: {body: 'text'}}},
    });
    const note = record('Note', 'note', {body: format('_${/v}_')});
    expect(shown(await show(surfaceOf([note], data, catalog)))).to.equal(`<em>${SUM}</em>`);
  });
});

describe('typed text in a Text', () => {
  it("is not Markdown, while the agent's text beside it is", async () => {
    const answer = record('Text', 'answer', {text: bind('/answer')});
    const page = await show(surfaceOf([field(), text(bind('/v')), answer], {answer: '*a*'}));
    await typeSum(page);
    expect(shown(page)).to.equal(`${SUM}|<em>a</em>`);
  });

  it('is not Markdown in its row', async () => {
    const list = record('List', 'list', {children: template('/rows', 'text')});
    const rows = [{note: '*a*'}, {note: ''}];
    const page = await show(surfaceOf([field('/rows/1/note'), list, text(bind('note'))], {rows}));
    await typeSum(page);
    expect(shown(page)).to.equal(`<em>a</em>|${SUM}`);
  });

  it('is not Markdown as a template', async () => {
    const page = await show(surfaceOf([field(), text(format(bind('/v')))], {n: 3}));
    await page.type(page.find('input'), '2*${/n}*4');
    expect(shown(page)).to.equal(SUM);
  });

  it('is not Markdown after a function', async () => {
    const catalog = catalogWithFunction(({value}) => `${value}!`);
    const value = invoke('own', {value: bind('/v')});
    const page = await show(surfaceOf([field(), text(value)], {v: ''}, catalog));
    await typeSum(page);
    expect(shown(page)).to.equal(`${SUM}!`);
  });

  it('leaves the Markdown of a plural form that it only chooses', async () => {
    const value = invoke('pluralize', {value: bind('/v'), one: '*one*', other: '*many*'});
    const page = await show(surfaceOf([field(), text(value)]));
    await page.type(page.find('input'), '1');
    expect(shown(page)).to.equal('<em>one</em>');
  });

  it('is not Markdown in a copy that a function has written', async () => {
    const catalog = catalogWithFunction(({value}, {write}) => write('/copy', `${value}!`), 'void');
    const action = {functionCall: invoke('own', {value: bind('/v')})};
    const button = [
      record('Button', 'copy', {child: 'label', action}),
      record('Text', 'label', {text: 'Copy'}),
    ];
    const page = await show(surfaceOf([field(), button, text(bind('/copy'))], {}, catalog));
    await typeSum(page);
    await page.press('Copy');
    expect(shown(page)).to.equal(`Copy|${SUM}!`);
  });

  it('stays as typed when the agent echoes it', async () => {
    const page = await show(surfaceOf([field(), text(bind('/v'))]));
    await typeSum(page);
    await page.send(setData('/v', SUM), setComponents([text(bind('/v'), {variant: 'body'})]));
    expect(shown(page)).to.equal(SUM);
  });

  it('stays as typed when the agent moves it to another path', async () => {
    const page = await show(surfaceOf([field(), text(bind('/posted'))], {v: ''}));
    await typeSum(page);
    await page.send(setData('/v', ''), setData('/posted', SUM));
    expect(shown(page)).to.equal(SUM);
  });

  it("gives way to the agent's Markdown", async () => {
    const page = await show(surfaceOf([field(), text(bind('/v'))], {v: ''}));
    await typeSum(page);
    await page.send(setData('/v', '**24**'));
    expect(shown(page)).to.equal('<strong>24</strong>');
  });

  it('is not Markdown in v0.8', async () => {
    const components = [
      {id: 'root', component: {Column: {children: {explicitList: ['field', 'text']}}}},
      {id: 'field', component: {TextField: {label: {literalString: 'Sum'}, text: bind('/v')}}},
      {id: 'text', component: {Text: {text: bind('/v')}}},
    ];
    const page = await show([
      {surfaceUpdate: {surfaceId: 'main', components}},
      {beginRendering: {surfaceId: 'main', root: 'root'}},
    ]);
    await typeSum(page);
    expect(shown(page)).to.equal(SUM);
  });

  for (const [when, answer] of [
    ['as a draft', []],
    ['after the agent has echoed it', [setData('/v', SUM)]],
    ['after the agent has written elsewhere', [setData('/other', 1)]],
  ]) {
    it(`is not Markdown in a chat that was saved ${when}`, async () => {
      const chat = await fixture('<a2ui-chat></a2ui-chat>');
      chat.process(surfaceOf([field(), text(bind('/v'))], {v: ''}));
      await chat.updateComplete;
      await type(find(chat, 'input'), SUM);
      chat.process(answer);
      await chat.updateComplete;
      const restored = await fixture('<a2ui-chat></a2ui-chat>');
      restored.restore(chat.save({drafts: true}));
      await restored.updateComplete;
      expect(markupOf(find(restored, 'a2ui-text'))).to.equal(SUM);
    });
  }
});
