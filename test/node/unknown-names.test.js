import assert from 'node:assert/strict';
import {test} from 'node:test';
import {headlessBasicCatalog as basic} from '../../catalogs/basic/headless.ts';
import {headlessExtendedCatalog as extended} from '../../catalogs/extended/headless.ts';
import {EXTENDED_NAMES} from '../../src/catalog/unknown-name.ts';
import {defineCatalog, readModelOutput, validateMessages} from '../../src/entries/agent.ts';
import {start} from '../support/engine.js';
import {invoke, record, setComponents, surfaceOf} from '../support/messages.js';

const maps = defineCatalog({schema: {catalogId: 'maps', components: {Map: {type: 'object'}}}});
const errorFor = (written, catalogs, options) =>
  start(surfaceOf([written], undefined, options), {catalogs}).errors[0].message;

test('the names that a page knows without the extended catalog are that catalog’s', () => {
  const added = (section) =>
    [...extended[section].keys()].filter((name) => !basic[section].has(name));
  assert.deepEqual(EXTENDED_NAMES, {
    id: extended.id,
    components: added('components'),
    functions: added('functions'),
  });
});

test('an unknown name points to the catalog that has it, loaded or not', () => {
  const place = `the extended catalog, "${extended.id}"`;
  const chart = record('Chart', 'root');
  assert.equal(
    errorFor(chart, [basic, extended]),
    `"Chart" is not a component of this catalog; it is in ${place}.`,
  );
  assert.match(errorFor(chart, [basic]), /extended catalog.*comes with a2ui-full\.js/);
  assert.match(errorFor(record('BarChart', 'root'), [basic]), /; "Chart" is in the extended/);
  assert.match(errorFor(record('Map', 'root'), [basic, maps]), /; it is in the catalog "maps"\.$/);
  assert.match(
    errorFor(record('Text', 'root'), [basic, maps], {catalogId: 'maps'}),
    /catalog ".*basic/,
  );
  const sum = record('Text', 'root', {text: invoke('sum', {})});
  assert.match(errorFor(sum, [basic]), /"sum" is not a function.*it is in the extended/);
});

test('otherwise it names the nearest choice, or all of them', () => {
  assert.match(errorFor(record('Cart', 'root'), [basic, extended]), /did you mean "Card"\?$/);
  assert.match(errorFor(record('Marquee', 'root'), [basic]), /; use "Text", "Image", /);
  const narrowed = defineCatalog({extends: extended, only: ['Text']});
  assert.match(
    errorFor(record('Chart', 'root'), [narrowed], {catalogId: extended.id}),
    /; use "Text"\.$/,
  );
});

test('the kit says the same, of JSON and of the notation', () => {
  assert.match(
    validateMessages(surfaceOf([record('Chart', 'root')]))[0].message,
    /it is in the extended/,
  );
  const read = (name) =>
    readModelOutput(`<a2ui>root = ${name}()</a2ui>`, {catalog: basic, catalogs: [maps]}).errors[0]
      .message;
  assert.match(read('Chart'), /it is in the extended catalog.* Use one that this catalog has\.$/);
  assert.match(read('Map'), /it is in the catalog "maps"/);
});

test('a suggestion is like what was meant, and not only in its letters', () => {
  const hintFor = (name) => errorFor(record(name, 'root'), [extended], {catalogId: extended.id});
  const meant = {Tabel: 'DataTable', Table: 'DataTable', Input: 'TextField', Heading: 'Text'};
  for (const [name, component] of Object.entries(meant)) {
    assert.ok(hintFor(name).endsWith(`did you mean "${component}"?`), hintFor(name));
  }
  for (const name of ['Loading', 'MenuItem']) assert.match(hintFor(name), /; use "/);
});

test('a component that is named under another key is told which', () => {
  const errorOf = (written) => errorFor({id: 'root', ...written}, [basic]);
  assert.match(errorOf({type: 'Text'}), /needs "component"; write that in the place of "type"\.$/);
  assert.equal(errorOf({text: 'Button', type: 'bar'}), 'A component needs "component".');
});

test('a page without the extended catalog says where that is', () => {
  assert.match(
    errorFor(record('Divider', 'root'), [basic], {catalogId: extended.id}),
    /not registered.*comes with a2ui-full\.js/,
  );
});

test('an unknown surface is told of the one that was created', () => {
  const created = {version: 'v0.9', createSurface: {surfaceId: 's', catalogId: basic.id}};
  const {errors} = start([created, setComponents([record('Divider', 'root')])]);
  assert.match(errors[0].message, /no surface "main".*such as "s"\.$/);
});
