import standalone from 'ajv/dist/standalone/index.js';
import {
  createAjv,
  FORMAT_PATTERNS,
  mapDocument,
  mapValidators,
} from '../catalog/compiler/compile.js';
import type {Flat} from '../catalog/compiler/flatten.js';
import {linkShapes} from '../catalog/compiler/link-shapes.js';
import type {CatalogDocument} from '../catalog/definition.js';
import type {JsonObject} from '../util/json.js';

/** The source of a function that makes the validator of one schema from the runtime. */
function validatorSource(schema: string): string {
  const ajv = createAjv(true);
  // Spelled-out enums, and the bookkeeping for keywords that are not used, would be half of the code.
  Object.assign(ajv.opts, {
    loopEnum: 1,
    dynamicRef: false,
    unevaluated: schema.includes('"unevaluated'),
  });
  const validator = ajv.compile(JSON.parse(schema) as JsonObject);
  const code = standalone
    .default(ajv, validator)
    .replace(/^"use strict";module\.exports = \w+;module\.exports\.default = \w+;/, '')
    .replaceAll('require("ajv/dist/runtime/equal").default', 'runtime.equal')
    .replaceAll('require("ajv/dist/runtime/ucs2length").default', 'runtime.length')
    .replace(
      /(?<=const formats\d+ = )runtime\.formats(?:\.(\w+)|\["([\w-]+)"\])/g,
      (found, plain?: string, quoted?: string) =>
        String(FORMAT_PATTERNS[plain ?? quoted!] ?? found),
    )
    // Messages are made from the data's pointer alone.
    .replace(/,schemaPath:"(?:[^"\\]|\\.)*"/g, '');
  return `(runtime) => {${code}\nreturn ${String(validator.source!.validateName)};}`;
}

const table = (sources: Record<string, string>, separator: string): string =>
  `{${Object.entries(sources)
    .map(([name, source]) => `${separator}[${JSON.stringify(name)}]: ${source}`)
    .join(',')}${separator}}`;

/** An ES module, with no imports, whose default export is the document as a `CompiledCatalog`. */
export function validatorModule(
  document: CatalogDocument,
  bases: readonly CatalogDocument[],
): string {
  const names = new Map<string, string>();
  const use = (schema: string): string => {
    if (!names.has(schema)) names.set(schema, `makeValidator${names.size}`);
    return `${names.get(schema)}(runtime)`;
  };
  const definitionSource = (flat: Flat): string => {
    const {validators, whole} = mapValidators(flat, use);
    const facts = flat.facts.defs
      ? `(${String(linkShapes)})(${JSON.stringify(flat.facts)})`
      : JSON.stringify(flat.facts);
    return `(runtime) => ({...${facts}, validators: ${table(validators, ' ')}${whole ? `, whole: ${whole}` : ''}})`;
  };
  const {components, functions, theme} = mapDocument(document, {bases}, (flat) =>
    definitionSource(flat()),
  );
  return `// Written by "a2ui compile". Do not edit.
${[...names].map(([schema, name]) => `const ${name} = ${validatorSource(schema)};\n`).join('')}
export default {
compiled: 1,
document: JSON.parse(${JSON.stringify(JSON.stringify(document))}),
components: ${table(components, '\n')},
functions: ${table(functions, '\n')},
theme: ${theme},
};
`;
}
