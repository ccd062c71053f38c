// Writes dist/: the ES modules with their types, and the two script files.
import {execFileSync} from 'node:child_process';
import {cpSync, readdirSync, rmSync} from 'node:fs';

const node = (...args) => execFileSync(process.execPath, args, {stdio: 'inherit'});

rmSync('dist', {recursive: true, force: true});
node('scripts/build-icons.js');
node('--import', 'tsx', 'scripts/compile-catalogs.js');
node('node_modules/typescript/bin/tsc');
for (const folder of ['catalogs', 'components']) {
  for (const file of readdirSync(folder, {recursive: true}).filter((name) => name.includes('.compiled.'))) cpSync(`${folder}/${file}`, `dist/${folder}/${file}`);
}
node('node_modules/rollup/dist/bin/rollup', '--config', '--silent');
