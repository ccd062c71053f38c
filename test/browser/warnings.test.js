import {expect, oneEvent, waitUntil} from '@open-wc/testing';
import '../../src/entries/chat.ts';
import {Engine} from '../../src/entries/index.ts';
import {manualAgent} from '../support/manual-agent.js';
import {
  bind,
  createSurface,
  record,
  setComponents,
  setData,
  surfaceOf,
} from '../support/messages.js';
import {pipe} from '../support/pipe.js';
import {show} from '../support/surface.js';

const PATIENCE = {timeout: 10_000};
const WARNING = 'In component "root": Nothing is at "/nmae"; did you mean "/name"?';
const mistyped = surfaceOf([record('Text', 'root', {text: bind('/nmae')})], {name: 'Ada'});
const column = (...children) => record('Column', 'root', {children});
const text = (id) => record('Text', id, {text: id});

async function watch(markup) {
  const page = await show(undefined, markup);
  const outer = page.element?.parentElement ?? document.body.lastElementChild.firstElementChild;
  const warnings = [];
  outer.addEventListener('a2ui-warning', (event) => {
    warnings.push(event.detail.message);
    event.preventDefault();
  });
  const warned = (count = 1) => waitUntil(() => warnings.length >= count, 'No warning', PATIENCE);
  return {...page, element: page.element ?? outer.firstElementChild, warnings, warned};
}

/** Resolves when a surface that gets its input only now has had its warning. */
async function settled() {
  const page = await watch();
  page.element.process(mistyped);
  await page.warned();
}

describe('a2ui-warning', () => {
  it('fires once for each way in', async () => {
    const url = URL.createObjectURL(new Blob([JSON.stringify(mistyped)]));
    const script = `<script type="application/a2ui+json">${JSON.stringify(mistyped)}</script>`;
    const ways = [
      (element) => element.process(mistyped),
      (element) => Object.assign(element, {messages: mistyped}),
      (element) => element.consume(Response.json(mistyped)),
      (element) => element.setAttribute('src', url),
      (element) => element.insertAdjacentHTML('beforeend', script),
      (element) => {
        const engine = new Engine();
        engine.process(mistyped);
        element.engine = engine;
      },
    ];
    const pages = [];
    for (const markup of [
      undefined,
      '<a2ui-provider><a2ui-surface></a2ui-surface></a2ui-provider>',
    ]) {
      for (const give of ways) {
        pages.push(await watch(markup));
        give(pages.at(-1).element);
      }
    }
    await Promise.all(pages.map((page) => page.warned()));
    for (const {element} of pages) element.process(setData('/other', 1));
    await settled();
    for (const {warnings, errors} of pages) expect([warnings, errors]).to.eql([[WARNING], []]);
  });

  it('has the detail of an error, and is logged unless it is cancelled', async () => {
    const {warn} = console;
    const lines = [];
    console.warn = (_format, line) => lines.push(line);
    try {
      const page = await show([createSurface(), setComponents([column('nmae'), text('name')])]);
      const {detail} = await oneEvent(page.element, 'a2ui-warning');
      await settled();
      const message = 'In component "root": No component has the id "nmae"; did you mean "name"?';
      expect(detail).to.eql({code: 'VALIDATION_FAILED', surfaceId: 'main', path: '', message});
      expect(lines).to.eql([`a2ui: VALIDATION_FAILED (main): ${message}`]);
    } finally {
      console.warn = warn;
    }
  });

  it('waits for an open stream, however long that pauses', async () => {
    const page = await watch();
    const stream = pipe(page);
    await stream.write(JSON.stringify([createSurface(), setComponents([column('a', 'b')])]));
    await settled();
    await stream.write(JSON.stringify(setComponents([text('a')])));
    await stream.end();
    await page.warned();
    expect(page.warnings).to.eql(['In component "root": No component has the id "b"; add it.']);
  });

  it('waits for the end of an answer in a chat, and is not sent to the agent', async () => {
    const page = await watch('<a2ui-chat></a2ui-chat>');
    const agent = manualAgent();
    page.element.transport = agent.transport;
    void page.element.send('Hi');
    const turn = await agent.turn(1);
    turn.inbox.messages(mistyped);
    await settled();
    expect(page.warnings).to.eql([]);
    turn.answer();
    await page.warned();
    await settled();
    expect(page.warnings).to.eql([WARNING]);
    expect(agent.turns).to.have.length(1);
  });

  it('says nothing of what was rejected, stopped, mended in time or removed', async () => {
    const start = [createSurface(), setComponents([column('a')])];
    const rejected = await watch();
    await rejected.send(start, setComponents([{...text('a'), text: 1}]));
    const stopped = await watch();
    const controller = new AbortController();
    await pipe(stopped, {signal: controller.signal}).write(JSON.stringify(start));
    controller.abort();
    const mended = await watch();
    await mended.send(start);
    await mended.send(setComponents([text('a')]));
    const removed = await watch();
    await removed.send(start);
    removed.element.addEventListener('a2ui-warning', ({detail}) => removed.warnings.push(detail));
    removed.element.remove();
    await settled();
    for (const {warnings} of [rejected, stopped, mended, removed]) expect(warnings).to.eql([]);
  });

  it('does not repeat itself when "messages" rebuilds a surface', async () => {
    const page = await watch();
    page.element.messages = mistyped;
    await page.warned();
    page.element.messages = mistyped.with(-1, setData('/', {name: 'Bo'}));
    await settled();
    expect(page.warnings).to.eql([WARNING]);
  });
});

describe('an empty inline script', () => {
  it('says so', async () => {
    const page = await show();
    page.element.innerHTML = '<script type="application/a2ui+json"> </script>';
    await waitUntil(() => page.errors.length);
    expect(page.errors[0].message).to.contain('An inline script is empty.');
  });
});
