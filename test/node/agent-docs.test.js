import assert from 'node:assert/strict';
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {it} from 'node:test';
import ts from 'typescript';

const root = join(import.meta.dirname, '../..');
const read = (file) => readFileSync(join(root, file), 'utf8');

it('type-checks the samples of the kit against the real ai, Keyv and A2A SDK', () => {
  const pages = read('docs/agents.md') + read('docs/serving.md');
  const blocks = [...pages.matchAll(/^```ts\n([^]*?)^```/gm)];
  const samples = new Map(
    blocks.map(([, code], index) => [join(root, `sample-${index}.ts`), code]),
  );
  const {options} = ts.convertCompilerOptionsFromJson(
    {
      ...JSON.parse(read('tsconfig.json')).compilerOptions,
      paths: {'a2ui-surface/agent': [join(root, 'src/entries/agent.ts')]},
    },
    root,
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => samples.get(file) ?? ts.sys.readFile(file);
  const program = ts.createProgram([...samples.keys()], options, host);
  const problems = [...samples.keys()]
    .map((file) => program.getSourceFile(file))
    .flatMap((source) => [
      ...program.getSyntacticDiagnostics(source),
      ...program.getSemanticDiagnostics(source),
    ]);
  assert.equal(ts.formatDiagnostics(problems, host), '');
  assert.ok(samples.size >= 5);
});
