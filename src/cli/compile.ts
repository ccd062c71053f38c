import {mkdir, writeFile} from 'node:fs/promises';
import {dirname} from 'node:path';
import type {CatalogDocument} from '../catalog/definition.js';
import {typeDeclarations} from './type-declarations.js';
import {validatorModule} from './validator-module.js';

export interface CompileOptions {
  /** The documents that it may refer to. */
  bases?: readonly CatalogDocument[];
  /** Where the declarations import our types from. */
  typesFrom?: string;
}

/**
 * Writes a catalog's validators to `output`, a `.js` or `.mjs` file, and its types beside it. It
 * resolves to both paths.
 */
export async function writeCompiledCatalog(
  document: CatalogDocument,
  output: string,
  {bases = [], typesFrom = 'a2ui-surface'}: CompileOptions = {},
): Promise<string[]> {
  const declarations = output.replace(/\.(m?)js$/, '.d.$1ts');
  if (declarations === output) {
    throw new Error(`The output file ${output} must end in .js or .mjs.`);
  }
  // Both are made first, so that a broken document leaves no file behind.
  const code = validatorModule(document, bases);
  const types = typeDeclarations(document, bases, typesFrom);
  await mkdir(dirname(output), {recursive: true});
  await Promise.all([writeFile(output, code), writeFile(declarations, types)]);
  return [output, declarations];
}
