import {headlessExtendedCatalog} from '../../catalogs/extended/headless.js';
import {EXIT_STATUS, type Flags} from './command.js';
import {writeCompiledCatalog} from './compile.js';
import {STDIN, withDocument} from './read-file.js';

export async function compileCommand(files: string[], {out}: Flags): Promise<number> {
  if (files.length !== 1) throw new Error('Name one catalog document: a2ui compile CATALOG.json');
  const [file] = files;
  if (file === STDIN && !out) throw new Error('A catalog from standard input needs --out FILE.js.');
  const output = out ?? file.replace(/(\.json)?$/, '.compiled.js');
  const written = await withDocument(file, (document) =>
    writeCompiledCatalog(document, output, {bases: headlessExtendedCatalog.documents}),
  );
  console.log(written.join('\n'));
  return EXIT_STATUS.ok;
}
