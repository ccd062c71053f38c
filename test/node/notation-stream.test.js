import assert from 'node:assert/strict';
import {describe, it} from 'node:test';
import {MessageProcessor, STRICT_VALIDATION} from '@a2ui/web_core/v0_9';
import {basicCatalog} from '@a2ui/web_core/v0_9/basic_catalog';
import fc from 'fast-check';
import notation from '../fuzz/targets/notation.js';
import {answerData as data, answers, chunkSizes, cut} from '../support/answers.js';
import {createSurface, record, setComponents} from '../support/messages.js';
import {basic, block, Session} from '../support/notation.js';

const textsIn = ({list}) => list.flatMap(({text}) => text ?? []);
const start = (source, options) => new Session(options).push(`<a2ui>\n${source}`, 1);

function canRaiseAction(record) {
  const isHeld = record.disabled === true || record.checks?.[0].condition === false;
  return (
    !isHeld && (record.component === 'Suggestions' || JSON.stringify(record).includes('"event"'))
  );
}

describe('a streamed answer', () => {
  it('ends as if it were read whole, however it is cut or damaged', () =>
    fc.assert(notation, {seed: 1, numRuns: 150}));

  it('is valid for web_core at each message, on the basic catalog', () => {
    const property = fc.property(answers({isExtended: false}), chunkSizes, (text, sizes) => {
      const session = new Session({catalog: basic, data});
      for (const chunk of cut(text, sizes)) session.push(chunk);
      assert.deepEqual(session.end().finish().reader.faults, []);
      const client = new MessageProcessor([basicCatalog], undefined, {
        validationConfig: STRICT_VALIDATION,
      });
      for (const message of session.batches.flat()) client.processMessages([message]);
      const [surface] = client.model.surfacesMap.values();
      assert.deepEqual(surface.dataModel.get('/'), session.shown.data);
    });
    fc.assert(property, {seed: 2, numRuns: 60});
  });

  it('stays valid for web_core when a correction drops what was shown', () => {
    const session = start('root = Card(["a", Row(["b"]), Unknown("c")])\n</a2ui>', {
      catalog: basic,
    });
    session.end().correct(block('root = Card(["a", "c"])')).finish();
    const client = new MessageProcessor([basicCatalog], undefined, {
      validationConfig: STRICT_VALIDATION,
    });
    for (const message of session.batches.flat()) client.processMessages([message]);
    assert.deepEqual(textsIn(session.shown), ['a', 'c']);
  });

  it('raises no action before it is finished, and takes back nothing that it has shown', () => {
    const property = fc.property(answers({isExtended: true}), chunkSizes, (text, sizes) => {
      const session = new Session({data});
      let before = [];
      for (const chunk of cut(text, sizes)) {
        const {list, records} = session.push(chunk).shown;
        assert.deepEqual(list.filter(canRaiseAction), []);
        for (const {id, component, children} of before) {
          const heldPlace = children?.length === 0;
          assert.ok(heldPlace ? records[id] : records[id]?.component === component, id);
        }
        before = list;
      }
      assert.deepEqual(session.end().shown.list.filter(canRaiseAction), []);
      assert.ok(session.finish().shown.list.every(({disabled}) => !disabled));
    });
    fc.assert(property, {seed: 3, numRuns: 60});
  });

  it('shows a component as soon as it is complete, and an input no sooner', () => {
    const session = start('root = Card(["## Hi"');
    assert.deepEqual(textsIn(session.shown), ['## Hi']);
    assert.equal(session.push(', TextField("Code", $/code, ').shown.list.length, 3);
    assert.equal(session.push('variant="obscured")').shown.list[3].variant, 'obscured');
  });

  it('lets text grow by whole words, characters and values', () => {
    const words = 'Some **bold words** and 🙂🙂🙂 then ${$/a} and \\"more\\" to follow. '.repeat(4);
    const session = start('root = ["');
    const seen = new Set();
    for (const unit of `${words}"]`.split('')) {
      const [text = ''] = textsIn(session.push(unit).shown);
      seen.add(text.args?.value ?? text);
    }
    const whole = [...seen].at(-1);
    assert.ok(seen.size > 8);
    for (const text of seen) {
      assert.ok(whole.startsWith(text) && text.isWellFormed(), text);
      assert.equal(text.split('**').length % 2, 1, text);
    }
  });

  it('holds back a container after a choice until it is known whether that is hidden', () => {
    const session = start('root = [CheckBox("More", $/more), Row(["Secret"]');
    assert.deepEqual(textsIn(session.shown), []);
    assert.ok(session.push(', visible=$/more)').shown.list[2].visible);
  });

  it('keeps a text in its place while a name in it is written, and waits for a short one to end', () => {
    const session = start(
      'root = ["Sum: ${sum}", Alert("Nothing here matches what you have typed."',
    );
    for (const character of ', visible=$/none)]\nsum = count($/a) + 1\n</a2ui>') {
      const [, text, alert] = session.push(character).shown.list;
      assert.equal(text.component, 'Text');
      assert.ok(!alert || alert.visible);
    }
  });

  it('writes late data by path', () => {
    const session = start(
      'root = [TextField("A", $/f/a), CheckBox("B", $/f/b), NumberField("N", $/f/n)]\n',
    );
    const count = session.batches.length;
    session.push('$/f = {b: false, c: 1}\n</a2ui>').end().finish();
    assert.deepEqual(
      session.batches
        .slice(count)
        .flatMap((batch) => batch.map(({updateDataModel}) => updateDataModel.path)),
      ['/f/b', '/f/c', '/f/a'],
    );
  });

  it('sends bytes in proportion to its length', () => {
    const sources = {
      list: (n) => `root = [${'"An item",\n'.repeat(n)}]`,
      text: (n) => `root = "${'A sentence. '.repeat(n)}"`,
      table: (n) => `root = DataTable([${'{a: 1, b: "x"},'.repeat(n)}])`,
    };
    for (const [name, sourceOf] of Object.entries(sources)) {
      const text = block(sourceOf(1500));
      const {batches} = new Session().push(text, 4).end().finish();
      assert.ok(batches.length > 10, name);
      assert.ok(JSON.stringify(batches).length < 40 * text.length, name);
    }
    assert.equal(
      new Session()
        .push(block(sources.list(500)))
        .end()
        .finish().batches.length,
      1,
    );
  });

  it('passes prose on at once, and a block of JSON when it closes, if it is sound', () => {
    const json = (text) =>
      JSON.stringify([createSurface(), setComponents([record('Text', 'root', {text})])]);
    const session = new Session().push('Hello ');
    assert.equal(session.text, 'Hello');
    assert.equal(session.push(`there.\n<a2ui-json>${json('a')}`, 1).batches.length, 0);
    assert.equal(session.push('</a2ui-json>').batches.length, 1);

    const faulty = new Session().push(`<a2ui-json>${json(true)}</a2ui-json>`).end();
    assert.deepEqual([faulty.batches, faulty.reader.faults.length], [[], 1]);
    assert.deepEqual(
      textsIn(faulty.correct(`<a2ui-json>${json('b')}</a2ui-json>`).finish().shown),
      ['b'],
    );
  });
});

for (const [name, options] of [
  ['the extended catalog', {}],
  ['the basic catalog, in our own client', {catalog: basic, isOwnClient: true}],
]) {
  it(`keeps what was typed in a field whose first value comes late, on ${name}`, () => {
    const session = new Session(options).push('<a2ui>\nroot = [TextField("Name", $/name), "Hi"]\n');
    const [surface] = session.client.core.surfaces.values();
    surface.edit({keys: ['name'], value: 'Bo', isTyped: true});
    session.push('$/name = "Alex"\n</a2ui>').end().finish();
    assert.equal(session.shown.data.name, 'Bo');
  });
}

it('ends with the same empty values on the basic catalog, whoever the client is', () => {
  const form = block('root = [TextField("Name", $/name), Slider("Size", $/size, 2, 9)]');
  for (const isOwnClient of [true, false]) {
    const session = new Session({catalog: basic, isOwnClient}).push(form, 4).end().finish();
    assert.deepEqual(session.shown.data, {name: '', size: 2});
  }
});
