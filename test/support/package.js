// The package as users get it: packed, and installed outside the checkout.
import {execFile} from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {after} from 'node:test';
import {promisify} from 'node:util';

export const ROOT = join(import.meta.dirname, '../..');
export const packageJson = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));

/** Resolves to what a program printed. If it fails, the error holds all of its output. */
export async function run(cwd, program, ...args) {
  const env = {
    ...process.env,
    NG_CLI_ANALYTICS: 'false',
    NO_COLOR: '1',
    npm_config_audit: 'false',
    npm_config_fund: 'false',
  };
  try {
    return (await promisify(execFile)(program, args, {cwd, env, maxBuffer: 2 ** 26})).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, {cause: error});
  }
}

/** An empty folder, which is removed after the file's tests. Call it at the top level. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'a2ui-')));
  after(() => rmSync(folder, {recursive: true, force: true}));
  return folder;
}

/**
 * Packs what has been built into `folder`, and resolves to the tarball. It packs a copy with no
 * `prepare` script, to save a build.
 */
export async function pack(folder) {
  const copy = join(folder, 'packed');
  const published = packageJson.files.map((pattern) => pattern.split('/')[0]);
  for (const name of ['README.md', 'LICENSE', '.gitignore', ...published]) {
    if (existsSync(join(ROOT, name))) cpSync(join(ROOT, name), join(copy, name), {recursive: true});
  }
  writeFileSync(join(copy, 'package.json'), JSON.stringify({...packageJson, scripts: undefined}));
  const fileName = await run(copy, 'npm', 'pack', '--silent', '--pack-destination', folder);
  return join(folder, fileName.trim());
}
