import standalone from 'ajv/dist/standalone/index.js';
import {createAjv, mapDocument} from '../catalog/compiler/compile.js';
import type {Flat} from '../catalog/compiler/flatten.js';
import type {CatalogDocument} from '../catalog/definition.js';

/** A `Compile` function, as source. */
function compileSource({schema, facts}: Flat): string {
  const ajv = createAjv(true);
  const validator = ajv.compile(schema);
  const code = standalone.default(ajv, validator)
    .replace(/^"use strict";module\.exports = \w+;module\.exports\.default = \w+;/, '')
    .replaceAll('require("ajv/dist/runtime/equal").default', 'runtime.equal')
    .replaceAll('require("ajv/dist/runtime/ucs2length").default', 'runtime.length')
    // Messages are made from the data's pointer alone.
    .replace(/,schemaPath:"(?:[^"\\]|\\.)*"/g, '');
  return `(runtime) => {${code}\nreturn {...${JSON.stringify(facts)}, validate: ${String(validator.source!.validateName)}};}`;
}

/** An ES module, with no imports, whose default export is the document as a `CompiledCatalog`. */
export function validatorModule(document: CatalogDocument, bases: readonly CatalogDocument[]): string {
  const {components, functions, theme} = mapDocument(document, {bases}, (flat) => compileSource(flat()));
  const table = (sources: Record<string, string>): string =>
    `{\n${Object.entries(sources).map(([name, source]) => `[${JSON.stringify(name)}]: ${source},\n`).join('')}}`;
  return `// Written by "a2ui compile". Do not edit.
export default {
compiled: 1,
document: JSON.parse(${JSON.stringify(JSON.stringify(document))}),
components: ${table(components)},
functions: ${table(functions)},
theme: ${theme},
};
`;
}
