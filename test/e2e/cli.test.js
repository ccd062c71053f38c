import assert from 'node:assert/strict';
import {spawnSync} from 'node:child_process';
import {mkdtempSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after, describe, it} from 'node:test';
import {fileURLToPath} from 'node:url';
import {orderForm} from '../support/agent.js';
import {record, surfaceOf} from '../support/messages.js';

const main = fileURLToPath(new URL('../../dist/src/cli/main.js', import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), 'a2ui-cli-'));
after(() => rmSync(cwd, {recursive: true}));

const a2ui = (command, input) =>
  spawnSync(process.execPath, [main, ...command.split(' ')], {cwd, input, encoding: 'utf8'});
const save = (name, content) => writeFileSync(join(cwd, name), content);
const asLines = (messages) => messages.map((message) => JSON.stringify(message)).join('\n');
const rating = surfaceOf([record('Rating', 'root', {stars: 9})], undefined, {catalogId: 'shop'});

save('good.json', JSON.stringify(orderForm(), undefined, 2));
save('bad.jsonl', asLines(surfaceOf([record('Card', 'root', {child: 'gone'})])));
save(
  'shop.json',
  JSON.stringify({
    catalogId: 'shop',
    components: {Rating: {properties: {stars: {type: 'integer', maximum: 5}}}},
  }),
);

describe('a2ui validate', () => {
  it('names the file, line, message and pointer of each fault, and exits with 1', () => {
    const {status, stdout} = a2ui('validate good.json bad.jsonl');
    assert.equal(
      stdout,
      'bad.jsonl:2: error: message 2 at /components/0/child: No component has the id "gone"; add it.\n1 error and 0 warnings in 5 messages.\n',
    );
    assert.equal(status, 1);
  });

  it('reads standard input against a catalog, and prints JSON', () => {
    const {stdout} = a2ui('validate - --catalog shop.json --json', asLines(rating));
    const [fault] = JSON.parse(stdout);
    assert.equal(fault.file, 'stdin');
    assert.equal(fault.messageNumber, 2);
    assert.equal(fault.path, '/components/0/stars');
    assert.equal(fault.message, '"stars" must be <= 5.');
  });

  it('takes the notation, with the results that it reads', () => {
    save('results.json', JSON.stringify({orders: [{id: 1, total: 5}]}));
    save('table.a2ui', "\ufeff# Orders\r\nroot = DataTable($/orders,\r\n  ['totl'])\r\n");
    const {status, stdout} = a2ui('validate table.a2ui --data results.json');
    assert.match(stdout, /^table.a2ui:3: error: No item of .* did you mean "total"\?$/m);
    assert.match(stdout, /^table.a2ui:3: warning: Read other quotes/m);
    assert.equal(status, 1);
    const answer = 'Here.\n<a2ui>\nroot = "Hi"\n</a2ui>';
    assert.equal(a2ui('validate -', answer).stdout, '0 errors and 0 warnings in 2 messages.\n');
  });

  for (const [what, input] of [
    ['a byte order mark and CRLF', `\ufeff${asLines(orderForm()).replaceAll('\n', '\r\n\r\n')}`],
    ['a reply with a fence', `Here:\n\`\`\`json\n${asLines(orderForm())}\n\`\`\`\nDone.`],
    ['a fence of tildes', `~~~json\n${asLines(orderForm())}\n~~~\n`],
    ['messages in a wrapper', JSON.stringify({messages: orderForm()})],
  ]) {
    it(`takes ${what}`, () => {
      const {status, stdout} = a2ui('validate -', input);
      assert.equal(stdout, '0 errors and 0 warnings in 3 messages.\n');
      assert.equal(status, 0);
    });
  }

  const accented = '{"deleteSurface":{"surfaceId":"café"}}';
  for (const [what, input, cause] of [
    ['empty', '', /no messages/],
    ['cut off', asLines(orderForm()).slice(0, -9), /stdin:3.*cut off/],
    ['in UTF-16', Buffer.from(accented, 'utf16le'), /not UTF-8/],
    ['in Latin-1', Buffer.from(accented, 'latin1'), /not UTF-8/],
  ]) {
    it(`names the cause for input that is ${what}`, () => {
      const {status, stdout} = a2ui('validate -', input);
      assert.match(stdout, cause);
      assert.equal(status, 1);
    });
  }

  it('lists the warnings of a fenced reply in v0.8, and exits with 0', () => {
    const surfaceId = 'old';
    const components = [{id: 'top', component: {Text: {text: {path: '/title'}}}}];
    const lines = asLines([
      {surfaceUpdate: {surfaceId, components}},
      {beginRendering: {surfaceId, root: 'top'}},
    ]);
    const {status, stdout} = a2ui('validate -', `\`\`\`json\n${lines}\n\`\`\``);
    assert.match(stdout, /^stdin:2: warning: .*Nothing is at "\/title".\n0 errors and 1 warning/);
    assert.equal(status, 0);
  });

  it('lints v0.8 and 1.0 too', () => {
    const {stdout} = a2ui(
      'validate -',
      asLines([
        {
          surfaceUpdate: {
            surfaceId: 'old',
            components: [{id: 'top', component: {Card: {child: 'a'}}}],
          },
        },
        {beginRendering: {surfaceId: 'old', root: 'top'}},
        {
          version: '1.0',
          createSurface: {
            surfaceId: 'new',
            catalogId: 'https://a2ui.org/specification/v1_0/catalogs/basic/catalog.json',
            components: [record('Card', 'root', {child: 'b'})],
          },
        },
      ]),
    );
    const [first, second, summary] = stdout.split('\n');
    assert.match(first, /^stdin:1:.* at \/components\/0\/component\/Card\/child: .*id "a"/);
    assert.match(second, /^stdin:3:.*id "b"/);
    assert.match(summary, /^2 errors/);
  });
});

describe('a2ui-surface/agent', () => {
  it('imports and validates without its optional peers or Lit, and names the one that a model needs', () => {
    save(
      'hooks.mjs',
      `export const resolve = (name, context, next) => (/^(ai$|@a2a-js|@?lit)/.test(name) ? Promise.reject(new Error(name)) : next(name));`,
    );
    save(
      'use.mjs',
      `(await import('node:module')).register('./hooks.mjs', import.meta.url);
      const kit = await import(${JSON.stringify(import.meta.resolve('a2ui-surface/agent'))});
      console.log(kit.validateMessages([]));
      console.log(await kit.generateUi({model: {}, prompt: 'Hi'}).catch(String));`,
    );
    const {stdout} = spawnSync(process.execPath, ['use.mjs'], {cwd, encoding: 'utf8'});
    const [faults, refusal] = stdout.split('\n');
    assert.equal(faults, '[]');
    assert.match(refusal, /^Error: .*npm install ai/);
  });
});

describe('a2ui', () => {
  it('prints the prompt of a catalog', () => {
    assert.match(
      a2ui('prompt --catalog shop.json --only Rating,Text').stdout,
      /^Rating\(stars\?: integer\(maximum 5\)\)\nText\(/m,
    );
    assert.match(
      a2ui('prompt --catalog shop.json --only Rating,Text --format json').stdout,
      /others\)\nRating \{stars\?: integer\(maximum 5\), \.\.\.\}\nText .*\n\n/,
    );
  });

  for (const [command, cause] of [
    ['valdate', /did you mean "validate"/],
    ['validate', /Name the files/],
    ['validate none.json', /Cannot read none.json: no such file/],
    ['validate good.json --jsn', /--jsn/],
    ['prompt --format xml', /"notation" or "json", not "xml"/],
    ['prompt --catalog bad.jsonl', /bad.jsonl: The catalog is not valid JSON/],
  ]) {
    it(`exits with 2 and one sentence for "${command}"`, () => {
      const {status, stderr} = a2ui(command);
      assert.match(stderr, cause);
      assert.equal(stderr.trim().split('\n').length, 1);
      assert.equal(status, 2);
    });
  }

  it('has help', () => assert.match(a2ui('validate --help').stdout, /--catalog FILE/));
});

it('finds nothing in the examples that are meant to be right', () => {
  const folder = fileURLToPath(new URL('../../demo/examples', import.meta.url));
  const files = readdirSync(folder).filter(
    (name) => /\.jsonl?$/.test(name) && name !== 'faulty.json',
  );
  const {stdout} = spawnSync(process.execPath, [main, 'validate', '--json', ...files], {
    cwd: folder,
  });
  assert.deepEqual(JSON.parse(stdout), []);
});
