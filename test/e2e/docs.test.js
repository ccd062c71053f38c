// Checks every code sample in the README and docs/, in the way that suits its language.
import assert from 'node:assert/strict';
import {existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {it} from 'node:test';
import ts from 'typescript';
import {samples} from '../support/doc-samples.js';
import {assertClean, serve, useBrowser} from '../support/e2e.js';
import {packageJson, ROOT, run} from '../support/package.js';

const open = useBrowser();
const read = (...path) => readFileSync(join(ROOT, ...path), 'utf8');
const a2ui = (cwd, ...args) =>
  run(cwd, process.execPath, join(ROOT, packageJson.bin.a2ui), ...args);

// Scripts

/** Inside the package, so that "a2ui-surface" resolves to the built files. */
const FOLDER = join(ROOT, 'build/doc-samples');
const fileOf = ({place, language}) => join(FOLDER, `${place.replace(/\W/g, '-')}.${language}`);
/** The guide's new component imports its neighbours in components/, and gets the built ones. */
const withBuiltImports = (code) =>
  code.replace(/from '\.\.\/\.\.\/(?=contract|styles)/g, "from '../../dist/components/");
const isFromApp = ({language, code}) =>
  ['vue', 'tsx'].includes(language) ||
  /from '(@angular\/|@vitejs\/|vue'|\.\.\/\.\.\/review|\.\/schema')/.test(code);

const FULL_SCRIPT_ENTRIES = [
  '',
  '/extended',
  '/chat',
  '/a2a',
  '/ag-ui',
  '/http',
  '/mcp',
  '/websocket',
  '/v1.0',
];
const entryTypes = FULL_SCRIPT_ENTRIES.map((subpath) => `typeof import('a2ui-surface${subpath}')`);
const GLOBAL = `declare const A2UI: ${entryTypes.join(' & ')};`;

rmSync(FOLDER, {recursive: true, force: true});
mkdirSync(FOLDER, {recursive: true});
writeFileSync(join(FOLDER, 'global.d.ts'), GLOBAL);
// A sample may import the reader's own catalog, as a document or compiled.
const ownCatalog = JSON.parse(read('demo/review/catalog.json'));
ownCatalog.components.LikeButton = {};
writeFileSync(join(FOLDER, 'catalog.json'), JSON.stringify(ownCatalog));
await a2ui(FOLDER, 'compile', 'catalog.json');

const programs = {};

function createProgram(language) {
  const scripts = samples.filter((sample) => sample.language === language && !isFromApp(sample));
  for (const sample of scripts) writeFileSync(fileOf(sample), withBuiltImports(sample.code));
  // JavaScript has no way to say that a query finds its element, or what a parameter is.
  const {options} = ts.convertCompilerOptionsFromJson(
    {
      module: 'nodenext',
      target: 'esnext',
      moduleDetection: 'force',
      types: ['node'],
      checkJs: true,
      noEmit: true,
      strict: language === 'ts',
    },
    FOLDER,
  );
  return ts.createProgram([join(FOLDER, 'global.d.ts'), ...scripts.map(fileOf)], options);
}

function checkScript(sample) {
  programs[sample.language] ??= createProgram(sample.language);
  const compiled = programs[sample.language];
  const file = compiled.getSourceFile(fileOf(sample));
  const faults = [
    ...compiled.getSyntacticDiagnostics(file),
    ...compiled.getSemanticDiagnostics(file),
  ];
  assert.ok(!faults.length, ts.formatDiagnostics(faults, ts.createCompilerHost({})));
}

/**
 * A sample that needs a framework's compiler or the other files of an app must be quoted from an
 * app that test/hosts builds.
 */
function checkQuoted({code}) {
  const sources = ['angular', 'vue', 'react', 'ai-sdk']
    .flatMap((app) => [`demo/${app}`, `demo/${app}/src`])
    .flatMap((folder) =>
      readdirSync(join(ROOT, folder))
        .filter((name) => /\.(tsx?|vue)$/.test(name))
        .map((name) => read(folder, name)),
    );
  assert.ok(
    sources.some((source) => source.includes(code)),
    'No app in demo/ has this code.',
  );
}

// Pages

/** Whatever else a sample asks of its own server is an empty list of messages. */
const handle = (request, response) =>
  response.writeHead(200, {'content-type': 'application/json'}).end('[]');
const settle = (page) =>
  page.evaluate(() =>
    Promise.all(
      [...document.querySelectorAll('a2ui-surface')].map(({updateComplete}) => updateComplete),
    ),
  );

async function checkHtml({code}, t) {
  const SCRIPT = /<script src="[^"]*?(a2ui(?:-full)?\.js)"><\/script>/;
  const page = await open(
    t,
    await serve(t, {script: code.match(SCRIPT)?.[1], body: code.replace(SCRIPT, ''), handle}),
  );
  await settle(page);
  await assertClean(page);
  const undefinedTags = await page
    .locator(':not(:defined)')
    .evaluateAll((all) => all.map(({localName}) => localName));
  assert.deepEqual(
    undefinedTags.filter((tag) => tag.startsWith('a2ui-')),
    [],
  );
  if (code.includes('application/a2ui+json')) {
    await page.locator('[part~=surface] > *').first().waitFor();
  }
}

async function checkCss({code}, t) {
  const manifest = read(packageJson.customElements);
  for (const [, token, part] of code.matchAll(/(--a2ui-[\w-]+)|::part\(([\w-]+)\)/g)) {
    const name = token ?? part;
    assert.ok(manifest.includes(`"name": "${name}"`), `The manifest has no ${name}.`);
  }
  const page = await open(t, await serve(t));
  const kept = await page.evaluate(
    async (css) =>
      [...(await new CSSStyleSheet().replace(css)).cssRules].map(({cssText}) => cssText).join('\n'),
    code,
  );
  const count = (css) => css.match(/[{;]/g).length;
  assert.equal(count(kept), count(code), `The browser kept only this:\n${kept}`);
}

// Data

const bodyOf = (message) =>
  [
    'createSurface',
    'updateComponents',
    'updateDataModel',
    'deleteSurface',
    'beginRendering',
    'surfaceUpdate',
    'dataModelUpdate',
  ]
    .map((key) => message?.[key])
    .find(Boolean);

/** Component records and the middle of a conversation get a surface of the extended catalog. */
function asMessages(values, catalogId) {
  const messages = values.every((value) => value?.component)
    ? [{updateComponents: {surfaceId: 'sample', components: values}}]
    : values;
  if (!messages.some(bodyOf)) return [];
  const [first] = messages;
  return first.updateComponents || first.updateDataModel
    ? [{createSurface: {surfaceId: bodyOf(first).surfaceId, catalogId}}, ...messages]
    : messages;
}

async function checkJson({language, code, page: doc}, t) {
  const values = (language === 'jsonl' ? code.trim().split('\n') : [code]).flatMap((text) =>
    JSON.parse(text),
  );
  const messages = asMessages(values, JSON.parse(read('catalogs/extended/catalog.json')).catalogId);
  if (!messages.length) return;
  const page = await open(t, await serve(t, {handle}));
  // A catalog of the reader's own comes from the sample on the same page that registers it.
  const catalogId = messages[0].createSurface?.catalogId;
  const definition = samples.find(
    (other) =>
      other.page === doc &&
      other.code.includes('registerCatalog') &&
      other.code.includes(`catalogId: '${catalogId}'`),
  );
  if (definition) {
    const script = definition.code.replace(
      /^import (\{.*\}) from 'a2ui-surface.*/gm,
      'const $1 = A2UI;',
    );
    await page.evaluate(`{${script}}`);
  }
  await page.locator('a2ui-surface').evaluate((surface, list) => surface.process(list), messages);
  await settle(page);
  await assertClean(page);
}

// Commands

/** The words of each command in a shell script, without comments, variables and `npx`. */
function commandsIn(code) {
  const lines = code.replaceAll('\\\n', ' ').replace(/(^|\s)#.*/g, '');
  return lines
    .split(/\n|&&|\|/)
    .map((command) => command.trim().replace(/^(\w+=\S* +)*(npx +)?/, ''))
    .map((command) => command.split(/\s+/));
}

const assertExists = (path) => assert.ok(existsSync(join(ROOT, path)), `There is no ${path}.`);

function checkNpmScript([command, name], folder) {
  if (!['run', 'start', 'test'].includes(command)) return;
  const script = command === 'run' ? name : command;
  const {scripts} = JSON.parse(read(folder, 'package.json'));
  assert.ok(script in scripts, `There is no script "${script}".`);
}

async function checkCliOptions(args) {
  const help = await a2ui(ROOT, args[0], '--help');
  for (const flag of args.filter((arg) => /^--(?!help)/.test(arg))) {
    const [option] = flag.split('=');
    assert.ok(help.includes(`${option} `), `There is no option ${flag}.`);
  }
}

async function checkCommands({code}) {
  let folder = '';
  for (const [program, ...args] of commandsIn(code)) {
    if (program === 'cd') {
      folder = join(folder, args[0]);
      assertExists(folder);
    } else if (program === 'node') {
      const script = args.find((arg) => /\.[jt]s$/.test(arg));
      if (script) assertExists(join(folder, script));
    } else if (program === 'npm') {
      checkNpmScript(args, folder);
    } else if (program === 'a2ui') {
      await checkCliOptions(args);
    } else if (program.includes('/')) {
      assertExists(program);
    }
  }
}

const CHECKS = {
  js: checkScript,
  ts: checkScript,
  html: checkHtml,
  css: checkCss,
  json: checkJson,
  jsonl: checkJson,
  sh: checkCommands,
};

// A block of `text`, or of no language, is a diagram or a program's output.
for (const sample of samples.filter(({language}) => !['', 'text'].includes(language))) {
  it(`${sample.place} (${sample.language})`, (t) => {
    const check = isFromApp(sample) ? checkQuoted : CHECKS[sample.language];
    assert.ok(check, `Use one of: ${Object.keys(CHECKS).join(', ')}, text.`);
    return check(sample, t);
  });
}

it('the reference lists exactly the tokens that the styles read', () => {
  const tokensIn = (text) => [...new Set(text.match(/--a2ui-[a-z-]*[a-z]/g))].sort();
  const styles = ['components', 'src/elements'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), {recursive: true})
      .filter((name) => name.endsWith('.ts'))
      .map((name) => read(folder, name)),
  );
  const uses = styles.join().match(/var\(\s*--a2ui-[a-z-]*/g);
  assert.deepEqual(tokensIn(read('docs/reference.md')), tokensIn(uses.join()));
});

it('the architecture guide names only files and folders that exist', () => {
  const paths = read('docs/architecture.md').match(
    /(?<=`)(src|components|catalogs|test)\/[\w./-]+(?=`)/g,
  );
  const toBeWritten = 'components/extended/stepper/stepper.ts';
  for (const path of paths.filter((each) => each !== toBeWritten)) assertExists(path);
});
