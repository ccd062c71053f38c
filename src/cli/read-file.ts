import {createReadStream} from 'node:fs';
import {text} from 'node:stream/consumers';
import {getSystemErrorMap} from 'node:util';
import type {CatalogDocument} from '../catalog/definition.js';
import {causeOf, Fault} from '../protocol/errors.js';
import {parseExactly} from '../protocol/framing/parse-json.js';
import {isObject, type JsonObject} from '../util/json.js';

/** The file name that stands for standard input. */
export const STDIN = '-';

/** What messages call a file. */
export function nameOf(file: string): string {
  return file === STDIN ? 'stdin' : file;
}

/** A wrong encoding is a fault of the content. Anything else keeps the command from running. */
function readError(file: string, error: unknown): Error {
  const {code, errno = 0} = error as NodeJS.ErrnoException;
  if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA') {
    return new Fault('INVALID_JSON', `${nameOf(file)} is not UTF-8; save it in that encoding.`);
  }
  const [, description = causeOf(error)] = getSystemErrorMap().get(errno) ?? [];
  return new Error(`Cannot read ${nameOf(file)}: ${description}.`, {cause: error});
}

/** The UTF-8 text of a file, as it is read. */
export async function* readChunks(file: string): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', {fatal: true});
  try {
    const stream: AsyncIterable<Buffer> = file === STDIN ? process.stdin : createReadStream(file);
    for await (const bytes of stream) yield decoder.decode(bytes, {stream: true});
    yield decoder.decode();
  } catch (error) {
    throw readError(file, error);
  }
}

/** A JSON object of tool results by name. */
export async function readData(file: string): Promise<JsonObject> {
  const source = await text(readChunks(file));
  try {
    const data = parseExactly(source);
    if (isObject(data)) return data;
  } catch (error) {
    throw new Error(`${nameOf(file)}: The data is not valid JSON: ${causeOf(error)}`, {
      cause: error,
    });
  }
  throw new Error(`${nameOf(file)}: The data must be an object, such as {"orders": [...]}.`);
}

/** Reads a catalog document and hands it to `use`. Any error that follows names the file. */
export async function withDocument<T>(
  file: string,
  use: (document: CatalogDocument) => T | Promise<T>,
): Promise<T> {
  const source = await text(readChunks(file));
  try {
    return await use(JSON.parse(source) as CatalogDocument);
  } catch (error) {
    const problem = error instanceof SyntaxError ? 'The catalog is not valid JSON: ' : '';
    throw new Error(`${nameOf(file)}: ${problem}${causeOf(error)}`, {cause: error});
  }
}
