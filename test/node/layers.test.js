import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {test} from 'node:test';
import {ESLint} from 'eslint';
import ts from 'typescript';

const ROOT = join(import.meta.dirname, '../..');

/** By source file, the files that it imports, if only for a type. */
function readImports() {
  const files = ['src', 'components', 'catalogs']
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder), {recursive: true}).map((name) => join(folder, name)),
    )
    .filter((file) => file.endsWith('.ts') && !file.includes('.compiled.'));
  const importsOf = (file) =>
    ts
      .preProcessFile(readFileSync(join(ROOT, file), 'utf8'))
      .importedFiles.map(({fileName}) => fileName)
      .filter((name) => name.startsWith('.'))
      .map((name) => join(dirname(file), name.replace(/\.js$/, '.ts')));
  return new Map(files.map((file) => [file, importsOf(file)]));
}

function findCircles(imports) {
  const circles = [];
  const done = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) circles.push([...trail.slice(trail.indexOf(file)), file].join(' > '));
    if (trail.includes(file) || done.has(file)) return;
    for (const imported of imports.get(file) ?? []) visit(imported, [...trail, file]);
    done.add(file);
  }
  for (const file of imports.keys()) visit(file, []);
  return circles;
}

test('the search for circles finds one', () => {
  const imports = new Map(Object.entries({a: ['b'], b: ['c'], c: ['b']}));
  assert.deepEqual(findCircles(imports), ['b > c > b']);
});

test('no source file imports itself through others', () => {
  const imports = readImports();
  assert.ok(imports.get(join('src/engine/engine.ts')).includes(join('src/engine/core.ts')));
  assert.deepEqual(findCircles(imports), []);
});

const eslint = new ESLint({cwd: ROOT});

for (const [filePath, code] of [
  ['src/util/x.ts', "import '../protocol/errors.js';"],
  ['src/markdown/x.ts', "import '../../components/contract.js';"],
  ['src/protocol/v0-8/x.ts', "import '../../engine/surface.js';"],
  ['src/catalog/x.ts', "import '../engine/core.js';"],
  ['src/engine/tree/x.ts', "import '../../transports/connection.js';"],
  ['src/engine/x.ts', "import 'lit';"],
  ['src/engine/x.ts', "import '../util/dom/arrange.js';"],
  ['src/engine/x.ts', "globalThis.customElements.get('x-y');"],
  ['src/transports/x.ts', "import '../elements/events.js';"],
  ['src/elements/x.ts', "import '../agent/generate.js';"],
  ['src/agent/x.ts', "import '../../catalogs/basic/index.js';"],
  ['src/cli/x.ts', "import '../entries/index.js';"],
  ['components/basic/x/x.ts', "import '../../../src/protocol/errors.js';"],
  ['catalogs/basic/x.ts', "import '../../src/engine/core.js';"],
]) {
  test(`ESLint refuses ${code} in ${dirname(filePath)}`, async () => {
    const [{messages}] = await eslint.lintText(code, {filePath});
    assert.equal(messages.length, 1);
    assert.match(messages[0].ruleId, /^no-restricted-/);
  });
}
