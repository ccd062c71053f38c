import {expect, fixture, waitUntil} from '@open-wc/testing';
import {basicCatalog, defineCatalog, Engine, registerCatalog} from '../../src/entries/index.ts';
import {find, focusedElement, visibleText} from '../support/dom.js';
import {
  bind,
  createSurface,
  deleteSurface,
  invoke,
  labelledButton,
  record,
  setComponents,
  setData,
  surfaceOf,
  template,
} from '../support/messages.js';
import {show} from '../support/surface.js';

const words = (text, surfaceId = 'main') =>
  surfaceOf([record('Text', 'root', {text})], undefined, {surfaceId});
const field = (id, path, props) =>
  record('TextField', id, {label: id, value: bind(path), ...props});

describe('<a2ui-surface>', () => {
  it('reads inline messages before any that are passed to it', async () => {
    const holder = await fixture('<div></div>');
    holder.innerHTML = `<a2ui-surface><script type="application/a2ui+json">${JSON.stringify(words(bind('/a')))}</script></a2ui-surface>`;
    holder.firstChild.process(setData('/a', 'Both'));
    await holder.firstChild.updateComplete;
    expect(visibleText(holder)).to.equal('Both');
  });

  it('stacks surfaces in order of creation, and drops deleted ones', async () => {
    const page = await show([...words('One', 'a'), ...words('Two', 'b'), ...words('Three', 'c')]);
    await page.send(
      deleteSurface({surfaceId: 'a'}),
      words('Again', 'a'),
      deleteSurface({surfaceId: 'c'}),
    );
    expect(page.text()).to.equal('Two Again');
  });

  it('keeps the screen and what was typed when input is bad', async () => {
    const page = await show(surfaceOf([field('Name', '/name')]));
    await page.type(page.find('input'), 'Ada');
    const badInputs = [
      '{"version": oops',
      null,
      42,
      setComponents([record('Text', 'Name', {})]),
      setData('/name/first', 1),
    ];
    for (const input of badInputs) page.element.process(input);
    await page.element.updateComplete;
    expect(page.find('input').value).to.equal('Ada');
    expect(page.errors).to.have.length(badInputs.length);
  });

  it('shows a fallback until there is something to show', async () => {
    const page = await show([createSurface(), setComponents([record('Blink', 'root')])]);
    expect(page.text()).to.equal('This content could not be displayed.');
    await page.send(words('Mended').slice(1));
    expect(page.text()).to.equal('Mended');
  });

  it("shows the host's own fallback in place of that", async () => {
    const page = await show(
      [createSurface({catalogId: 'unknown'})],
      '<a2ui-surface><p slot="fallback">Ask again</p></a2ui-surface>',
    );
    expect(page.text()).to.equal('Ask again');
  });

  it('logs an error unless a listener cancels it', async () => {
    const element = await fixture('<a2ui-surface></a2ui-surface>');
    const logged = [];
    const realError = console.error;
    console.error = (...parts) => logged.push(parts.join(' '));
    try {
      element.process(setData('/a', 1));
      element.addEventListener('a2ui-error', (event) => event.preventDefault());
      element.process(setData('/a', 1));
    } finally {
      console.error = realError;
    }
    expect(logged).to.have.length(1);
    expect(logged[0]).to.contain('There is no surface "main"');
  });

  it('follows the nearest lang as it changes', async () => {
    const page = await show(
      words(invoke('formatNumber', {value: 1234.5})),
      '<p lang="de_DE"><a2ui-surface></a2ui-surface></p>',
    );
    expect(page.text()).to.equal('1.234,5');
    page.element.parentElement.lang = 'en';
    await waitUntil(() => page.text() === '1,234.5');
  });

  it('turns inputs and actions off while it is disabled', async () => {
    const page = await show(
      surfaceOf([field('Name', '/name'), labelledButton('Go')]),
      '<a2ui-provider disabled><a2ui-surface></a2ui-surface></a2ui-provider>',
    );
    expect(page.find('input').disabled).to.be.true;
    expect(page.button('Go').disabled).to.be.true;
    page.element.disabled = false;
    await page.element.updateComplete;
    await page.press('Go');
    expect(page.actions.map(({name}) => name)).to.deep.equal(['Go']);
  });

  it('hands out a copy of the context', async () => {
    const page = await show(surfaceOf([labelledButton('Go', {cart: bind('/cart')})], {cart: [1]}));
    await page.press('Go');
    page.actions[0].context.cart.push(2);
    await page.press('Go');
    expect(page.actions[1].context).to.deep.equal({cart: [1]});
  });

  it('takes messages and lenient in any order, and a list that was changed in place', async () => {
    const page = await show();
    const messages = surfaceOf([record('Text', 'root', {text: bind('/a'), colour: 'red'})], {
      a: 'One',
    });
    page.element.messages = messages;
    page.element.lenient = true;
    await page.element.updateComplete;
    const element = page.find('a2ui-text');
    messages[2].updateDataModel.value.a = 'Two';
    page.element.messages = messages;
    await page.element.updateComplete;
    expect(page.text()).to.equal('Two');
    expect(page.find('a2ui-text') === element, 'the text is the same element').to.be.true;
    expect(page.errors).to.have.length(1);
  });

  it('applies its messages again when their catalog is registered late', async () => {
    const page = await show();
    page.element.messages = surfaceOf([record('Text', 'root', {text: 'Late'})], undefined, {
      catalogId: 'late',
    });
    await page.element.updateComplete;
    registerCatalog(defineCatalog({schema: {catalogId: 'late'}, extends: basicCatalog}));
    await page.element.updateComplete;
    expect(page.text()).to.equal('Late');
  });

  it('builds a very large surface in several tasks, and is complete after the last', async () => {
    const page = await show();
    page.element.process(
      surfaceOf(
        [
          record('Column', 'root', {children: template('/rows', 'row')}),
          record('Text', 'row', {text: bind('.')}),
        ],
        {rows: [...Array(9000).keys()]},
      ),
    );
    // Microtasks let the first render happen, but no later task.
    for (let microtask = 0; microtask < 10; microtask++) await Promise.resolve();
    const early = page.find('a2ui-column').childElementCount;
    await page.element.updateComplete;
    expect(early).to.be.within(100, 8999);
    const rows = [...page.find('a2ui-column').children];
    expect(rows).to.have.length(9000);
    const firstMisplaced = rows.findIndex(({text}, index) => text !== `${index}`);
    expect(firstMisplaced).to.equal(-1);
  });

  it('keeps focus and local edits when a field gets another parent', async () => {
    const page = await show(surfaceOf([record('TextField', 'local', {label: 'Local', value: ''})]));
    const input = page.find('input');
    await page.type(input, 'Ada');
    for (const records of [
      [record('Card', 'root', {child: 'inner'}), record('List', 'inner', {children: ['local']})],
      [record('Row', 'root', {children: ['local']})],
    ]) {
      await page.send(setComponents(records));
      expect(page.findAll('input').length).to.equal(1);
      expect(focusedElement() === input, 'the field has the focus').to.be.true;
      expect(input.value).to.equal('Ada');
    }
    expect(page.find('a2ui-text-field').role).to.equal(null);
  });

  it('takes writes again after a field has gone in the middle of a composition', async () => {
    const page = await show(
      surfaceOf([field('Name', '/name'), record('Text', 'echo', {text: bind('/name')})], {
        name: 'a',
      }),
    );
    const input = page.find('input');
    input.focus();
    input.dispatchEvent(new CompositionEvent('compositionstart', {bubbles: true, composed: true}));
    await page.send(setComponents([record('Column', 'root', {children: ['echo']})]));
    await page.send(setData('/name', 'after'));
    expect(page.text()).to.equal('after');
  });

  it('paints what an error listener processes while it is drawing', async () => {
    const page = await show();
    page.element.addEventListener('a2ui-error', () => page.element.process(words('Mended')[1]));
    await page.send(words(invoke('formatString', {value: '${broken('})));
    expect(page.text()).to.equal('Mended');
  });

  it('keeps focus, caret and elements when rows are reversed', async () => {
    const rows = [1, 2, 3, 4].map((id) => ({id, name: `row ${id}`}));
    const page = await show(
      surfaceOf(
        [record('List', 'root', {children: template('/rows', 'Name')}), field('Name', 'name')],
        {rows},
      ),
    );
    const inputs = page.findAll('input');
    inputs[0].focus();
    inputs[0].setSelectionRange(2, 2);
    await page.send(setData('/rows', rows.toReversed()));
    expect(page.findAll('input').map((input) => inputs.indexOf(input))).to.deep.equal([3, 2, 1, 0]);
    expect(focusedElement() === inputs[0], 'the field has the focus').to.be.true;
    expect(inputs[0].selectionStart).to.equal(2);
  });
});

describe('sharing an engine', () => {
  it('moves a surface to a place that claims it later, and back', async () => {
    const page = await show(
      [...words('A', 'a'), ...words('B', 'b')],
      '<a2ui-provider>| <a2ui-surface></a2ui-surface></a2ui-provider>',
    );
    const place = Object.assign(document.createElement('a2ui-surface'), {surfaceId: 'b'});
    page.element.prepend(place);
    await page.element.updateComplete;
    expect(page.text()).to.equal('B | A');
    place.remove();
    await page.element.updateComplete;
    expect(page.text()).to.equal('| A B');
  });

  it('shows one surface in two elements, and fires each error once', async () => {
    const page = await show(
      undefined,
      '<a2ui-surface></a2ui-surface><a2ui-surface></a2ui-surface>',
    );
    const engine = new Engine();
    const elements = [page.element, page.element.nextSibling];
    for (const element of elements) element.engine = engine;
    await Promise.all(elements.map((element) => element.updateComplete));
    engine.process([...surfaceOf([field('Name', '/name')]), {}]);
    await Promise.all(elements.map((element) => element.updateComplete));
    await page.type(page.find('input'), 'Ada');
    await elements[1].updateComplete;
    expect(find(elements[1], 'input').value).to.equal('Ada');
    expect(page.errors).to.have.length(1);
  });
});

describe('a long stack of surfaces', () => {
  it('gives those out of view their real height', async () => {
    const lines = Array.from({length: 30}, (_, line) => `Line ${line}`).join('\n');
    const surfaces = Array.from({length: 25}, (_, index) =>
      surfaceOf([record('Text', 'root', {text: lines})], undefined, {surfaceId: `s${index}`}),
    );
    const page = await show(surfaces.flat());
    const frames = page.findAll('.surface');
    const isSized = () => !page.find('.sizing') && frames.at(-1).offsetHeight > 400;
    await waitUntil(isSized, 'It was not sized.', {timeout: 10_000});
    expect(frames.at(-1).offsetHeight).to.equal(frames[0].offsetHeight);
  });
});
