import {mkdir, writeFile} from 'node:fs/promises';
import {dirname} from 'node:path';
import type {CatalogDocument} from '../catalog/definition.js';
import {type DeclarationOptions, typeDeclarations} from './type-declarations.js';
import {validatorModule} from './validator-module.js';

/**
 * Writes a catalog's validators to `output`, a `.js` or `.mjs` file, and its types beside it. It
 * resolves to both paths.
 */
export async function writeCompiledCatalog(
  document: CatalogDocument,
  output: string,
  options: DeclarationOptions = {},
): Promise<string[]> {
  const declarations = output.replace(/\.(m?)js$/, '.d.$1ts');
  if (declarations === output) {
    throw new Error(`The output file ${output} must end in .js or .mjs.`);
  }
  // Both are made first, so that a broken document leaves no file behind.
  const code = validatorModule(document, options.bases ?? []);
  const types = typeDeclarations(document, options);
  await mkdir(dirname(output), {recursive: true});
  await Promise.all([writeFile(output, code), writeFile(declarations, types)]);
  return [output, declarations];
}
