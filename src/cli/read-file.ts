import {createReadStream} from 'node:fs';
import {text} from 'node:stream/consumers';
import {getSystemErrorMap} from 'node:util';
import type {CatalogDocument} from '../catalog/definition.js';
import {causeOf, Fault} from '../protocol/errors.js';

export const nameOf = (file: string): string => (file === '-' ? 'stdin' : file);

/** The UTF-8 text of a file, or of standard input for `-`, as it is read. */
export async function* readChunks(file: string): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', {fatal: true});
  try {
    for await (const bytes of file === '-' ? process.stdin : createReadStream(file))
      yield decoder.decode(bytes as Buffer, {stream: true});
    yield decoder.decode();
  } catch (error) {
    const {code, errno = 0} = error as NodeJS.ErrnoException;
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw new Fault('INVALID_JSON', `${nameOf(file)} is not UTF-8; save it in that encoding.`);
    const cause = getSystemErrorMap().get(errno)?.[1] ?? causeOf(error);
    throw new Error(`Cannot read ${nameOf(file)}: ${cause}.`, {cause: error});
  }
}

/** Reads a catalog document and hands it to `use`. Whatever is wrong with it, the error names the file. */
export async function withDocument<T>(
  file: string,
  use: (document: CatalogDocument) => T | Promise<T>,
): Promise<T> {
  const source = await text(readChunks(file));
  try {
    return await use(JSON.parse(source) as CatalogDocument);
  } catch (error) {
    throw new Error(
      `${nameOf(file)}: ${error instanceof SyntaxError ? 'The catalog is not valid JSON: ' : ''}${causeOf(error)}`,
      {cause: error},
    );
  }
}
