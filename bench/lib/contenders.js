import {execFileSync} from 'node:child_process';
import {existsSync, readFileSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';
import {build} from 'esbuild';

export const OURS = 'ours';
export const PEERS = {react: '@a2ui/react', lit: '@a2ui/lit', 'web-core': '@a2ui/web_core'};

export const fromRoot = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function loadOurs(path) {
  if (!existsSync(path)) throw new Error(`${path} does not exist. Run "npm run build" first.`);
  return {name: OURS, title: 'a2ui-surface', path, script: readFileSync(path, 'utf8')};
}

function install(folder) {
  const installed = statSync(join(folder, 'node_modules/.package-lock.json'), {
    throwIfNoEntry: false,
  });
  if (installed?.mtimeMs >= statSync(join(folder, 'package-lock.json')).mtimeMs) return;
  console.error(`Installing ${folder}`);
  // Standard output is kept for the report.
  execFileSync('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], {
    cwd: folder,
    stdio: ['ignore', 2, 2],
  });
}

/** Bundles a contender as an application would for production. */
export async function bundle(entry) {
  const {outputFiles} = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    legalComments: 'none',
    define: {'process.env.NODE_ENV': '"production"', ngDevMode: 'false'},
    tsconfigRaw: {},
    write: false,
  });
  return outputFiles[0].text;
}

/** Installs a peer if need be. */
export async function loadPeer(name, {packageName = PEERS[name], entry = 'adapter.js'} = {}) {
  const folder = fromRoot(`bench/peers/${name}`);
  install(folder);
  const {dependencies} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const script = await bundle(join(folder, entry));
  return {name, title: `${packageName} ${dependencies[packageName]}`, script};
}
