// The package, installed into empty folders.
import assert from 'node:assert/strict';
import {cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {before, describe, it} from 'node:test';
import {pathToFileURL} from 'node:url';
import {build} from 'esbuild';
import {useBrowser} from '../support/e2e.js';
import {pack, packageJson, ROOT, run, scratchFolder} from '../support/package.js';

const scratch = scratchFolder();
const open = useBrowser();
const tarball = await pack(scratch);

const MODULES = Object.keys(packageJson.exports)
  .filter((subpath) => packageJson.exports[subpath].types)
  .map((subpath) => `a2ui-surface${subpath.slice(1)}`);
const MESSAGES = JSON.stringify([
  {
    version: 'v0.9.1',
    createSurface: {
      surfaceId: 's',
      catalogId: 'https://a2ui.org/specification/v0_9/catalogs/basic/catalog.json',
    },
  },
  {
    version: 'v0.9.1',
    updateComponents: {
      surfaceId: 's',
      components: [{id: 'root', component: 'Text', text: 'Installed', variant: 'h1'}],
    },
  },
]);

const npx = (folder, ...args) => run(folder, 'npx', '--no', '--', ...args);
const bundle = (folder, contents, options) =>
  build({
    stdin: {contents, resolveDir: folder},
    bundle: true,
    minify: true,
    metafile: true,
    outfile: join(folder, 'app.js'),
    ...options,
  });

/** A repository of the working tree, so that what is not committed yet is tested too. */
async function gitUrl() {
  const folder = join(scratch, 'repository');
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => !/[\\/](node_modules|\.git)$/.test(path),
  });
  await run(folder, 'git', 'init');
  await run(folder, 'git', 'add', '.');
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  const flags = settings.flatMap((setting) => ['-c', setting]);
  await run(folder, 'git', ...flags, 'commit', '-m', 'Test');
  return `git+${pathToFileURL(folder)}`;
}

function describeInstall(name, getSource, more) {
  describe(`installed from ${name}`, () => {
    const folder = join(scratch, name.replaceAll(' ', '-'));
    before(async () => {
      mkdirSync(folder);
      writeFileSync(join(folder, 'package.json'), '{"private": true, "type": "module"}');
      await run(folder, 'npm', 'install', '--prefer-offline', await getSource());
    });

    for (const script of [
      'app.js',
      'node_modules/a2ui-surface/dist/a2ui.js',
      'node_modules/a2ui-surface/dist/a2ui-full.js',
    ]) {
      it(`renders a surface with ${script}`, async (t) => {
        if (script === 'app.js') await bundle(folder, "import 'a2ui-surface';");
        const path = join(folder, 'index.html');
        writeFileSync(
          path,
          `<script src="${script}"></script><a2ui-surface><script type="application/a2ui+json">${MESSAGES}</script></a2ui-surface>`,
        );
        const page = await open(t, pathToFileURL(path).href);
        await page.getByRole('heading', {name: 'Installed'}).waitFor();
        assert.deepEqual(page.problems, []);
      });
    }

    it('runs the a2ui command', async () => {
      writeFileSync(join(folder, 'good.json'), MESSAGES);
      writeFileSync(join(folder, 'bad.json'), MESSAGES.replace('"Text"', '"Txt"'));
      await npx(folder, 'a2ui', 'validate', 'good.json');
      await assert.rejects(npx(folder, 'a2ui', 'validate', 'bad.json'), /Txt/);
      assert.match(await npx(folder, 'a2ui', 'prompt'), /TextField/);
    });

    it('imports every module and both script files in Node, with no optional peer', async () => {
      for (const peer of Object.keys(packageJson.peerDependencies)) {
        assert.ok(!existsSync(join(folder, 'node_modules', peer)), peer);
      }
      // An MCP server has zod, which its SDK asks for.
      const modules = MODULES.filter((module) => !/(angular|react|vue|mcp-server)$/.test(module));
      const imports = [...modules, 'a2ui-surface/a2ui.js', 'a2ui-surface/a2ui-full.js'].map(
        (module) => `import '${module}';`,
      );
      const documents = ['basic', 'extended'].map(
        (catalog) => `import 'a2ui-surface/catalogs/${catalog}.json' with {type: 'json'};`,
      );
      await run(
        folder,
        process.execPath,
        '--input-type=module',
        '--eval',
        [...imports, ...documents].join(''),
      );
    });

    const read = (path) => readFileSync(join(folder, 'node_modules/a2ui-surface', path), 'utf8');

    it('ships its manifest', () => {
      const surface = JSON.parse(read(packageJson.customElements))
        .modules.flatMap(({declarations}) => declarations)
        .find(({tagName}) => tagName === 'a2ui-surface');
      assert.ok(surface.attributes.some((attribute) => attribute.name === 'surface-id'));
    });

    it('ships the licences of what the script files bundle', () => {
      const notices = read('dist/THIRD-PARTY-NOTICES.txt');
      for (const bundled of ['@lit/reactive-element', 'lit-html', 'lucide-static', 'regjsparser']) {
        assert.match(notices, new RegExp(`^${bundled} .* in a2ui.js and a2ui-full.js`, 'm'));
      }
      for (const bundled of ['ajv', 'd3-scale']) {
        assert.match(notices, new RegExp(`^${bundled} .* in a2ui-full.js`, 'm'));
      }
    });

    more?.(folder);
  });
}

describeInstall(
  'a tarball',
  () => tarball,
  (folder) => {
    async function bundledFiles(contents) {
      const {metafile} = await bundle(folder, contents, {write: false});
      const [{inputs}] = Object.values(metafile.outputs);
      return Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
    }

    it('gives an app that imports only the renderer no compiler, chart or transport', async () => {
      const optional = [
        /\/ajv\/dist\/compile\//,
        /\/d3-/,
        /\/components\/extended\/chart\//,
        /\/transports\/a2a\//,
        /\/transports\/(ag-ui|mcp|http|websocket)\//,
      ];
      const lean = await bundledFiles(
        "import {Engine, basicCatalog, defineCompiledCatalog} from 'a2ui-surface'; console.log(Engine, basicCatalog, defineCompiledCatalog);",
      );
      const whole = await bundledFiles(
        MODULES.filter((module) => !/(agent|testing|angular|react|vue|-server)$/.test(module))
          .map((module) => `console.log(require('${module}'));`)
          .join(''),
      );
      for (const pattern of optional) {
        assert.ok(
          whole.some((path) => pattern.test(path)),
          `Nothing matches ${pattern}.`,
        );
        assert.deepEqual(
          lean.filter((path) => pattern.test(path)),
          [],
        );
      }
    });

    it('lists as side effects exactly the modules that run something on import', () => {
      const dist = join(folder, 'node_modules/a2ui-surface/dist');
      // Neither the command nor the sources of the script files can be imported.
      const modules = readdirSync(dist, {recursive: true})
        .map((path) => path.replaceAll('\\', '/'))
        .filter((path) => /^(?!src\/(cli|entries\/scripts)\/).*\/.*\.js$/.test(path));
      const active = modules.filter((path) =>
        /^(import '|[\w.]+\()/m.test(readFileSync(join(dist, path), 'utf8')),
      );
      assert.deepEqual(
        ['a2ui.js', 'a2ui-full.js', ...active].map((path) => `./dist/${path}`).sort(),
        packageJson.sideEffects.toSorted(),
      );
    });

    it('has declarations that compile by themselves, and hide what is internal', async () => {
      writeFileSync(
        join(folder, 'app.ts'),
        `
      ${MODULES.filter((module) => !/(angular|vue|react|ai-sdk-server)$/.test(module))
        .map((module) => `import '${module}';`)
        .join('')}
      const surface = document.createElement('a2ui-surface');
      surface.addEventListener('a2ui-action', ({detail}) => surface.send(detail.name));
      addEventListener('a2ui-error', ({detail}) => document.querySelector('a2ui-chat')?.send(detail.message));
      // @ts-expect-error
      surface.openChannel;
      // @ts-expect-error
      surface.engine.core;
      const state = surface.engine.surfaces.get('main');
      state?.subscribe(() => console.log(state.root?.type, state.data.value));
      // @ts-expect-error
      state?.write([], {});
    `,
      );
      const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
      const flags = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
      await run(folder, process.execPath, tsc, ...flags, 'app.ts');
    });
  },
);

describeInstall('a git URL', gitUrl);

it('passes publint', () => npx(ROOT, 'publint', 'run', tarball, '--strict'));

// The script files are not modules, and have no types.
it('passes arethetypeswrong', () =>
  npx(
    ROOT,
    'attw',
    tarball,
    '--profile',
    'esm-only',
    '--exclude-entrypoints',
    'a2ui.js',
    'a2ui-full.js',
    'mcp-app.html',
  ));
