import {resolve} from 'node:path';
import {headlessExtendedCatalog} from '../../catalogs/extended/headless.js';
import {isCatalog, MODULE_EXTENSION} from './catalog-module.js';
import {EXIT_STATUS, type Flags} from './command.js';
import {writeCompiledCatalog} from './compile.js';
import {baseOf, withCatalogFile} from './load-catalog.js';
import {STDIN} from './read-file.js';

export async function compileCommand(files: string[], flags: Flags): Promise<number> {
  if (files.length !== 1) throw new Error('Name one catalog document: a2ui compile CATALOG.json');
  const [file] = files;
  const {out} = flags;
  if (file === STDIN && !out) throw new Error('A catalog from standard input needs --out FILE.js.');
  const output = out ?? `${file.replace(MODULE_EXTENSION, '').replace(/\.json$/, '')}.compiled.js`;
  if (resolve(output) === resolve(file)) throw new Error(`--out would overwrite ${file}.`);
  const written = await withCatalogFile(file, (source) => {
    if (isCatalog(source)) {
      const [document, ...bases] = source.documents;
      return writeCompiledCatalog(document, output, {bases, inherits: bases});
    }
    const inherits = baseOf(source, flags)?.documents;
    return writeCompiledCatalog(source, output, {
      bases: headlessExtendedCatalog.documents,
      inherits,
    });
  });
  console.log(written.join('\n'));
  return EXIT_STATUS.ok;
}
