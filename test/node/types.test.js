// Compiles test/types, where each line that must not compile has a @ts-expect-error.
import assert from 'node:assert/strict';
import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';
import {test} from 'node:test';
import ts from 'typescript';
import {typeDeclarations} from '../../src/cli/type-declarations.ts';

const ROOT = join(import.meta.dirname, '../..');
const FOLDER = join(ROOT, 'test/types');
const documentIn = (folder) => JSON.parse(readFileSync(join(ROOT, folder, 'catalog.json'), 'utf8'));
const basic = documentIn('catalogs/basic');

/** What "a2ui compile" would write beside the document in `folder`, so that no build is needed. */
function compiled(folder, options) {
  const declarations = typeDeclarations(documentIn(folder), {bases: [basic], ...options});
  return [join(ROOT, folder, 'catalog.compiled.d.ts'), declarations];
}

const typesFrom = '../../src/catalog/types/index.js';
const MISTAKES = join(FOLDER, 'mistakes.ts');
const unsaved = new Map([
  ...['basic', 'basic-v1', 'extended'].map((name) => compiled(`catalogs/${name}`, {typesFrom})),
  compiled('test/types', {inherits: [basic]}),
  [
    MISTAKES,
    `import {basicCatalog, defineCatalog, type RecordOf} from 'a2ui-surface';
     const a: RecordOf<typeof basicCatalog> = {id: 'a', component: 'Buton'};
     const b: RecordOf<typeof basicCatalog> = {id: 'a', component: 'Text', txet: ''};
     defineCatalog({extends: basicCatalog, elements: {Buton: 'x-button'}});
     defineCatalog({extends: basicCatalog, only: ['Buton']});
     defineCatalog({extends: basicCatalog, elements: {Button: {element: 'x-y', props: {varaint: 'kind'}}}});
     declare const slider: import('a2ui-surface/declare').AdaptedComponent<{value: number}>;
     defineCatalog({extends: basicCatalog, elements: {Slider: slider}});`,
  ],
]);

const {options} = ts.convertCompilerOptionsFromJson(
  {
    module: 'nodenext',
    target: 'es2022',
    strict: true,
    resolveJsonModule: true,
    experimentalDecorators: true,
    types: [],
    paths: {'a2ui-surface': ['./src/entries/index.ts'], 'a2ui-surface/*': ['./src/entries/*.ts']},
  },
  ROOT,
);
const host = ts.createCompilerHost({...options, pathsBasePath: ROOT});
host.fileExists = (file) => unsaved.has(file) || ts.sys.fileExists(file);
host.readFile = (file) => unsaved.get(file) ?? ts.sys.readFile(file);

const names = readdirSync(FOLDER).filter((name) => name.endsWith('.ts'));
const files = [...names.map((name) => join(FOLDER, name)), ...unsaved.keys()];
const program = ts.createProgram(files, {...options, pathsBasePath: ROOT}, host);

function faultsIn(path) {
  const file = program.getSourceFile(path);
  return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
}

for (const file of files.filter((each) => each !== MISTAKES)) {
  test(`${file.slice(ROOT.length + 1)} compiles`, () => {
    const faults = faultsIn(file);
    assert.ok(!faults.length, ts.formatDiagnostics(faults, host));
  });
}

test('a misspelled name gets a short error that names it', () => {
  const errors = faultsIn(MISTAKES).map(({messageText}) =>
    ts.flattenDiagnosticMessageText(messageText, '\n'),
  );
  const hints = [
    /mean '"Button"'/,
    /'txet' does not exist/,
    /Buton is not a component/,
    /mean '"Button"'/,
    /write 'variant'/,
    /'must take': \{ value: number \| undefined; \}/,
  ];
  assert.equal(errors.length, hints.length);
  errors.forEach((error, index) => {
    assert.match(error, hints[index]);
    assert.ok(error.length < 400, error);
  });
});
