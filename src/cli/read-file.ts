import {createReadStream} from 'node:fs';
import {text} from 'node:stream/consumers';
import {getSystemErrorMap} from 'node:util';
import type {CatalogDocument} from '../catalog/definition.js';
import {causeOf} from '../protocol/errors.js';

export const nameOf = (file: string): string => (file === '-' ? 'stdin' : file);

/** The UTF-8 text of a file, or of standard input for `-`, as it is read. */
export async function* readChunks(file: string): AsyncGenerator<string> {
  try {
    yield* (file === '-' ? process.stdin : createReadStream(file)).setEncoding('utf8');
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? causeOf(error);
    throw new Error(`Cannot read ${nameOf(file)}: ${cause}.`, {cause: error});
  }
}

/** Reads a catalog document and hands it to `use`. Whatever is wrong with it, the error names the file. */
export async function withDocument<T>(file: string, use: (document: CatalogDocument) => T | Promise<T>): Promise<T> {
  const source = await text(readChunks(file));
  try {
    return await use(JSON.parse(source.trimStart()) as CatalogDocument);
  } catch (error) {
    throw new Error(`${nameOf(file)}: ${error instanceof SyntaxError ? 'The catalog is not valid JSON: ' : ''}${causeOf(error)}`, {cause: error});
  }
}
