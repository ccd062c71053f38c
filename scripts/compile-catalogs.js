// Our own catalogs go through the same code as "a2ui compile".
import {readdir, readFile} from 'node:fs/promises';
import {writeCompiledCatalog} from '../src/cli/compile.ts';

const read = async (path) => JSON.parse(await readFile(path, 'utf8'));
const basic = await read('catalogs/basic/catalog.json');

for (const name of await readdir('catalogs', {recursive: true})) {
  if (!name.endsWith('catalog.json')) continue;
  const path = `catalogs/${name}`;
  await writeCompiledCatalog(await read(path), path.replace(/json$/, 'compiled.js'), {
    bases: [basic],
    typesFrom: '../../src/catalog/types/index.js',
  });
}
