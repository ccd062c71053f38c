// The command takes a catalog from a JavaScript module.
import assert from 'node:assert/strict';
import {mkdirSync, readFileSync, symlinkSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {it} from 'node:test';
import {pathToFileURL} from 'node:url';
import {record, surfaceOf} from '../support/messages.js';
import {packageJson, ROOT, run, scratchFolder} from '../support/package.js';

const cwd = scratchFolder();
const save = (name, content) => writeFileSync(join(cwd, name), content);
const a2ui = (command) =>
  run(cwd, process.execPath, join(ROOT, packageJson.bin.a2ui), ...command.split(' '));

mkdirSync(join(cwd, 'node_modules'));
symlinkSync(ROOT, join(cwd, 'node_modules/a2ui-surface'), 'junction');
symlinkSync(join(ROOT, 'node_modules/zod'), join(cwd, 'node_modules/zod'), 'junction');
save('package.json', '{"type": "module"}');
save(
  'schema.js',
  `import {declareCatalog} from 'a2ui-surface/declare';
   import {z} from 'zod';
   export const schema = declareCatalog({
     catalogId: 'shop',
     components: {Stars: {props: {count: z.int().max(5)}}},
   });`,
);
save(
  'catalog.js',
  `import {defineCatalog, extendedCatalog} from 'a2ui-surface/agent';
   import {schema} from './schema.js';
   export {schema};
   export const catalog = defineCatalog({schema, extends: extendedCatalog});`,
);

it('prompt takes a document, and prefers a catalog with what it extends', async () => {
  const ofDocument = await a2ui('prompt --catalog schema.js');
  assert.match(ofDocument, /Stars\(count: integer\(maximum 5\)\)/);
  assert.doesNotMatch(ofDocument, /DataTable\(/);
  assert.match(
    await a2ui('prompt --catalog catalog.js'),
    /DataTable\([^]*Stars\(|Stars\([^]*DataTable\(/,
  );
});

it('validate checks records against it', async () => {
  const stars = (count) =>
    surfaceOf([record('Stars', 'root', {count})], undefined, {catalogId: 'shop'});
  save('five.json', JSON.stringify(stars(5)));
  save('six.json', JSON.stringify(stars(6)));
  assert.match(await a2ui('validate five.json --catalog schema.js'), /^0 errors/);
  await assert.rejects(a2ui('validate six.json --catalog schema.js'), /\/components\/0\/count/);
});

it('compile writes validators, and types that have what is inherited', async () => {
  assert.equal(await a2ui('compile schema.js'), 'schema.compiled.js\nschema.compiled.d.ts\n');
  const {default: compiled} = await import(pathToFileURL(join(cwd, 'schema.compiled.js')));
  assert.deepEqual(Object.keys(compiled.components), ['Stars']);
  assert.match(await a2ui('prompt --catalog schema.compiled.js'), /Stars\(/);

  await a2ui('compile catalog.js');
  const typesOf = (name) => readFileSync(join(cwd, `${name}.compiled.d.ts`), 'utf8');
  assert.match(typesOf('schema'), /"Text": /);
  assert.doesNotMatch(typesOf('schema'), /"DataTable": /);
  assert.match(typesOf('catalog'), /"DataTable": /);
});

it('a module that gives no one catalog is refused, with its name and the cause', async () => {
  save('none.js', 'export const count = 1;');
  save('two.js', 'export const a = {catalogId: "a"}, b = {catalogId: "b"};');
  save('throws.js', 'throw new Error("No luck.");');
  await assert.rejects(a2ui('compile none.js'), /none\.js: It exports no catalog/);
  await assert.rejects(a2ui('compile two.js'), /"a" and "b"\. Make one its default export/);
  await assert.rejects(a2ui('compile throws.js'), /throws\.js: No luck\./);
  await assert.rejects(a2ui('compile schema.js --out ./schema.js'), /would overwrite schema\.js/);
});
