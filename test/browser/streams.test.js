import {expect, waitUntil} from '@open-wc/testing';
import '../../src/entries/progressive.ts';
import {basicCatalogV1} from '../../src/entries/v1-0.ts';
import {KEYS} from '../../src/protocol/v1-0/syntax.ts';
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

const text = (id, words = id) => record('Text', id, {text: words});
const column = (...children) => record('Column', 'root', {children});
const FALLBACK = 'This content could not be displayed.';
const CLOSING = ']}}';

/** The JSON of a message, up to the end of its last record. */
const leftOpen = (message) => JSON.stringify(message).slice(0, -CLOSING.length);

describe('consume', () => {
  it('takes an async iterable of messages', async () => {
    const page = await show();
    async function* messages() {
      yield* surfaceOf([text('Hello')]);
    }
    await page.element.consume(messages());
    await page.element.updateComplete;
    expect(page.text()).to.equal('Hello');
    expect(page.errors).to.eql([]);
  });

  it('says what to import for a block in the notation', async () => {
    const page = await show();
    await page.element.consume(new Response('Here.\n<a2ui>root = "Hello"</a2ui>'));
    expect(page.errors.map(({code}) => code)).to.eql(['UNSUPPORTED']);
    expect(page.errors[0].message).to.contain('"a2ui-surface/notation"');
  });

  it('reports a broken line by its number, and goes on', async () => {
    const page = await show();
    const [create, update] = surfaceOf([text('Hello')]).map((message) => JSON.stringify(message));
    await page.element.consume(new Response(`oops\n${create}\n{"a": nope}\n${update}`));
    await page.element.updateComplete;
    expect(page.text()).to.equal('Hello');
    expect(page.errors.map(({message}) => /line (\d)/i.exec(message)[1])).to.eql(['1', '3']);
  });

  it('names the cause for text that is not UTF-8', async () => {
    const page = await show();
    await page.element.consume(new Response(new Uint8Array([0x7b, 0x22, 0xe9, 0x22])));
    expect(page.errors[0].message).to.contain('not UTF-8');
  });

  it('names the cause for what is no source', async () => {
    const page = await show();
    await page.element.consume(42);
    expect(page.errors[0].message).to.contain('must be a Response');
  });

  it('reports a surface that has no root at the end', async () => {
    const page = await show();
    await page.element.consume(Response.json([createSurface(), setComponents([text('a')])]));
    expect(page.errors).to.have.length(1);
    expect(page.errors[0].surfaceId).to.equal('main');
    expect(page.errors[0].message).to.contain('"root"');
  });

  it('shows the fallback only once the stream has ended', async () => {
    const page = await show();
    const stream = pipe(page);
    await stream.write(JSON.stringify([createSurface(), setComponents([text('root', 1)])]));
    expect(page.text()).to.equal('');
    expect(page.errors).to.have.length(1);
    await stream.end();
    expect(page.text()).to.equal(FALLBACK);
    expect(page.errors).to.have.length(1);
  });

  it('stops without an error when it is aborted', async () => {
    const page = await show();
    const controller = new AbortController();
    const stream = pipe(page, {signal: controller.signal});
    await stream.write(JSON.stringify(surfaceOf([text('Hello')])).slice(0, -1));
    controller.abort();
    await stream.finished;
    expect(page.text()).to.equal('Hello');
    expect(page.errors).to.eql([]);
    expect(stream.isCancelled()).to.be.true;
  });

  it('reports no more than 500 faults in a row', async () => {
    const page = await show();
    await page.element.consume(new Response('{}\n'.repeat(5000)));
    expect(page.errors).to.have.length(501);
  });
});

describe('progressive rendering', () => {
  const records = [
    column('name', 'last'),
    record('TextField', 'name', {label: 'Name', value: bind('/name')}),
    text('last', 'The end'),
  ];
  const messages = [createSurface(), setData('/name', ''), setComponents(records)];
  const v1Surface = {
    surfaceId: 'main',
    catalogId: basicCatalogV1.id,
    components: records.with(1, {...records[1], value: {[KEYS.path]: '/name'}}),
  };
  const streams = {
    JSON: JSON.stringify(messages, null, 2),
    '{messages}': JSON.stringify({messages}),
    'server-sent events': messages
      .map((message) => `data: ${JSON.stringify(message)}\n\nevent: ping\ndata: {}\n\n`)
      .join(''),
    'raw model text': `Of course.\n<a2ui-json>\n${JSON.stringify(messages)}\n</a2ui-json> Done.`,
    'a message with sorted keys': JSON.stringify([
      createSurface(),
      {updateComponents: {components: records, surfaceId: 'main'}, version: 'v0.9'},
    ]),
    'a 1.0 createSurface': JSON.stringify({version: 'v1.0', createSurface: v1Surface}),
  };
  for (const [name, whole] of Object.entries(streams)) {
    it(`shows finished records of ${name}, and keeps their elements and what was typed`, async () => {
      const page = await show();
      const stream = pipe(page);
      await stream.write(whole.slice(0, whole.indexOf('The end')));
      const field = page.find('input');
      await page.type(field, 'Ada');
      await stream.write(whole.slice(whole.indexOf('The end')));
      await stream.end();
      expect(page.text()).to.equal('Name The end');
      expect(page.find('input') === field, 'the field is the same element').to.be.true;
      expect(field.value).to.equal('Ada');
      expect(page.errors).to.eql([]);
    });
  }

  for (const [name, ending] of [
    ['invalid', `,${JSON.stringify(text('b', 42))}]}}`],
    ['cut off', ''],
  ]) {
    it(`takes back all of a message that is ${name}`, async () => {
      const page = await show(surfaceOf([text('a', 'Before')]));
      const stream = pipe(page);
      const message = setComponents([column('a', 'new'), text('a', 'After'), text('new')]);
      await stream.write(leftOpen(message));
      expect(page.text()).to.equal('After new');
      await stream.write(ending);
      await stream.end();
      expect(page.text()).to.equal('Before');
      expect(page.errors).to.have.length(1);
    });
  }

  it('still reports the fault of a record that it has shown leniently', async () => {
    const page = await show([createSurface()], '<a2ui-surface lenient></a2ui-surface>');
    const stream = pipe(page);
    const message = JSON.stringify(
      setComponents([column('a', 'b'), {...text('a'), colour: 'red'}, text('b')]),
    );
    await stream.write(message.slice(0, -20));
    expect(page.text()).to.equal('a');
    expect(page.errors).to.eql([]);
    await stream.write(message.slice(-20));
    await stream.end();
    expect(page.text()).to.equal('a b');
    expect(page.errors.map(({path}) => path)).to.eql(['/components/1/colour']);
  });

  it('takes back a surface whose 1.0 createSurface turns out invalid', async () => {
    const page = await show();
    const stream = pipe(page);
    const body = {...v1Surface, components: [text('root', 'Early')]};
    await stream.write(leftOpen({version: 'v1.0', createSurface: body}));
    expect(page.text()).to.equal('Early');
    await stream.write(',{"id":"x"}]}}');
    await stream.end();
    expect(page.element.engine.surfaces.size).to.equal(0);
    expect(page.errors).to.have.length(1);
  });

  it('does not count the records of a skipped event as the root', async () => {
    const page = await show();
    const stream = pipe(page);
    await stream.write(
      `data: ${JSON.stringify(createSurface())}\n\ndata: ${JSON.stringify(setComponents([text('root')]))}\n`,
    );
    await stream.write('event: ping');
    await stream.end();
    expect(page.text()).to.equal(FALLBACK);
    expect(page.errors).to.have.length(1);
  });

  it('changes a large surface a few times, and shows the last record when the stream pauses', async () => {
    const page = await show([createSurface()]);
    const ids = Array.from({length: 1000}, (_, index) => `t${index}`);
    let changes = 0;
    page.element.engine.surfaces.get('main').subscribe(() => changes++);
    const stream = pipe(page);
    const message = setComponents([column(...ids), ...ids.map((id) => text(id))]);
    const chunks = leftOpen(message).match(/.{1,16}/g);
    await Promise.all(chunks.map(stream.write));
    await waitUntil(() => page.findAll('a2ui-text').length === 1000, 'the last record', {
      timeout: 10000,
    });
    expect(changes).to.be.below(100);
    await stream.write(CLOSING);
    await stream.end();
  });
});
