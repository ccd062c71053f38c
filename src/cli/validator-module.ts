import standalone from 'ajv/dist/standalone/index.js';
import {createAjv, FORMAT_PATTERNS} from '../catalog/compiler/ajv.js';
import {mapDocument, mapValidators} from '../catalog/compiler/compile.js';
import type {Flat} from '../catalog/compiler/flatten.js';
import {linkShapes, type UnlinkedFacts} from '../catalog/compiler/link-shapes.js';
import type {CatalogDocument} from '../catalog/definition.js';
import type {JsonObject} from '../util/json.js';

// Pieces of the CommonJS module that ajv writes for a validator.
const EXPORTS = /^"use strict";module\.exports = \w+;module\.exports\.default = \w+;/;
const FORMAT_LOOKUP = /(?<=const formats\d+ = )runtime\.formats(?:\.(\w+)|\["([\w-]+)"\])/g;
const SCHEMA_PATH = /,schemaPath:"(?:[^"\\]|\\.)*"/g;

/** The page's runtime lacks the formats that are regular expressions, so the code gets its own. */
function inlineFormat(lookup: string, bareName: string | undefined, quotedName: string): string {
  return String(FORMAT_PATTERNS[bareName ?? quotedName] ?? lookup);
}

/** Makes ajv's module into statements that need nothing but a variable named `runtime`. */
function withoutImports(moduleSource: string): string {
  return moduleSource
    .replace(EXPORTS, '')
    .replaceAll('require("ajv/dist/runtime/equal").default', 'runtime.equal')
    .replaceAll('require("ajv/dist/runtime/ucs2length").default', 'runtime.length')
    .replace(FORMAT_LOOKUP, inlineFormat);
}

/** The source of a function that makes the validator of one schema from the runtime. */
function validatorSource(schema: string): string {
  const ajv = createAjv({keepSource: true});
  // Spelled-out enums, and the bookkeeping for unused keywords, would be half of the code.
  Object.assign(ajv.opts, {
    loopEnum: 1,
    dynamicRef: false,
    unevaluated: schema.includes('"unevaluated'),
  });
  const validator = ajv.compile(JSON.parse(schema) as JsonObject);
  const moduleSource = standalone.default(ajv, validator);
  // Our messages use only the pointer into the data.
  const statements = withoutImports(moduleSource).replace(SCHEMA_PATH, '');
  return `(runtime) => {${statements}\nreturn ${validator.source?.validateName};}`;
}

/** An object literal. Its keys are computed, so that `__proto__` is a key like any other. */
function objectSource(sources: Record<string, string>, space: ' ' | '\n'): string {
  const members = Object.entries(sources).map(
    ([name, source]) => `${space}[${JSON.stringify(name)}]: ${source}`,
  );
  return `{${members.join(',')}${space}}`;
}

function factsSource(facts: UnlinkedFacts): string {
  const json = JSON.stringify(facts);
  return facts.defs ? `(${String(linkShapes)})(${json})` : json;
}

/** An ES module, with no imports, whose default export is the document as a `CompiledCatalog`. */
export function validatorModule(
  document: CatalogDocument,
  bases: readonly CatalogDocument[],
): string {
  // Equal schemas share one factory. This has the name of each, by the schema's text.
  const factories = new Map<string, string>();

  function factoryCall(schema: string): string {
    const name = factories.get(schema) ?? `makeValidator${factories.size}`;
    factories.set(schema, name);
    return `${name}(runtime)`;
  }

  function definitionSource(flatten: () => Flat): string {
    const flat = flatten();
    const {validators, whole} = mapValidators(flat, factoryCall);
    const members = [
      `...${factsSource(flat.facts)}`,
      `validators: ${objectSource(validators, ' ')}`,
    ];
    if (whole) members.push(`whole: ${whole}`);
    return `(runtime) => ({${members.join(', ')}})`;
  }

  const {components, functions, theme} = mapDocument(document, {bases}, definitionSource);
  const declarations = [...factories].map(
    ([schema, name]) => `const ${name} = ${validatorSource(schema)};\n`,
  );
  return `// Written by "a2ui compile". Do not edit.
${declarations.join('')}
export default {
compiled: 1,
document: JSON.parse(${JSON.stringify(JSON.stringify(document))}),
components: ${objectSource(components, '\n')},
functions: ${objectSource(functions, '\n')},
theme: ${theme},
};
`;
}
