import {headlessExtendedCatalog} from '../../catalogs/extended/headless.js';
import type {Flags} from './commands.js';
import {writeCompiledCatalog} from './compile.js';
import {withDocument} from './read-file.js';

export async function compileCommand(files: string[], {out}: Flags): Promise<number> {
  const [file] = files;
  if (files.length !== 1) throw new Error('Name one catalog document: a2ui compile CATALOG.json');
  if (file === '-' && !out) throw new Error('A catalog from standard input needs --out FILE.js.');
  const output = out ?? file.replace(/(\.json)?$/, '.compiled.js');
  const written = await withDocument(file, (document) =>
    writeCompiledCatalog(document, output, {bases: headlessExtendedCatalog.documents}),
  );
  console.log(written.join('\n'));
  return 0;
}
