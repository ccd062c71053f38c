// Writes dist/ (the ES modules with their types, the script files, the MCP Apps view and their notices), the manifest and docs/reference.md.
import {execFileSync} from 'node:child_process';
import {chmodSync, cpSync, readdirSync, rmSync, writeFileSync} from 'node:fs';
import {rollup} from 'rollup';
import bundles from '../rollup.config.js';
import {licenseNotices} from './license-notices.js';

// Progress goes to stderr, since "npm pack" prints its result on stdout.
const node = (...args) => execFileSync(process.execPath, args, {stdio: ['ignore', 2, 2]});

rmSync('dist', {recursive: true, force: true});
node('scripts/build-icons.js');
node('--import', 'tsx', 'scripts/compile-catalogs.js');
// This is tsc, and also compiles the Angular component as a library must have it.
node('node_modules/.bin/ngc');
chmodSync('dist/src/cli/main.js', 0o755);
for (const folder of ['catalogs', 'components']) {
  const files = readdirSync(folder, {recursive: true}).filter((name) =>
    /\.compiled\.|catalog\.json$/.test(name),
  );
  for (const file of files) cpSync(`${folder}/${file}`, `dist/${folder}/${file}`);
}

const chunks = [];
for (const options of bundles) {
  const bundle = await rollup(options);
  chunks.push(...(await bundle.write(options.output)).output);
  await bundle.close();
}
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', licenseNotices(chunks));
node('scripts/build-manifest.js');
