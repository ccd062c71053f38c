// The compiler's steps: check a document, flatten each section into one schema in the normal form,
// and have ajv make validators from that.
import {causeOf} from '../../protocol/errors.js';
import {clone, isObject, type Json, type JsonObject, setOwn} from '../../util/json.js';
import {memoize} from '../../util/memoize.js';
import type {CatalogDocument, Compile, CompiledCatalog, Validator} from '../definition.js';
import {type Ajv, createAjv} from './ajv.js';
import {checkDocument} from './check-document.js';
import {
  type Flat,
  type Flatten,
  flattenComponent,
  flattenFunction,
  type FlattenOptions,
  flattenTheme,
} from './flatten.js';
import {linkShapes} from './link-shapes.js';
import {isUnconstrained} from './normal-form.js';
import {type Section, sectionsOf} from './sections.js';

/** The constraints that span several props, if there are any. */
function wholeSchemaOf({schema}: Flat): JsonObject | undefined {
  const {properties, allOf, additionalProperties} = schema;
  if (!additionalProperties) return allOf ? {allOf} : undefined;
  // The props have validators of their own. They are named here so as not to count as additional.
  const names = Object.keys(properties as JsonObject);
  const declared = Object.fromEntries(names.map((name) => [name, true]));
  return {allOf, properties: declared, additionalProperties};
}

/**
 * Makes a validator for each prop that has constraints, and one for the constraints that span
 * props. `compile` gets each schema as JSON text, so that it can reuse its result for an equal one.
 */
export function mapValidators<T>(
  flat: Flat,
  compile: (schema: string) => T,
): {validators: Record<string, T>; whole?: T} {
  const {properties, $defs} = flat.schema;
  const compilePart = (part: Json): T => {
    const text = JSON.stringify(part);
    const needsDefs = isObject(part) && text.includes('"$ref"');
    return compile(needsDefs ? JSON.stringify({...part, $defs}) : text);
  };
  const validators: Record<string, T> = {};
  for (const [name, part] of Object.entries(properties as JsonObject)) {
    if (!isUnconstrained(part)) setOwn(validators, name, compilePart(part));
  }
  const wholeSchema = wholeSchemaOf(flat);
  return {validators, whole: wholeSchema && compilePart(wholeSchema)};
}

/** Checks a document, and calls `make` for each section, which is flattened when `make` asks. */
export function mapDocument<T>(
  document: CatalogDocument,
  options: FlattenOptions,
  make: (flat: () => Flat, section: Section) => T,
): {components: Record<string, T>; functions: Record<string, T>; theme?: T} {
  checkDocument(document, options.bases ?? []);
  const makeOne = (section: Section, flatten: Flatten): T =>
    make(() => flatten({schema: section.schema, document}, options), section);
  const makeAll = (sections: Section[], flatten: Flatten): Record<string, T> =>
    Object.fromEntries(sections.map((section) => [section.name, makeOne(section, flatten)]));

  const {components, functions, theme} = sectionsOf(document);
  return {
    components: makeAll(components, flattenComponent),
    functions: makeAll(functions, flattenFunction),
    theme: theme && makeOne(theme, flattenTheme),
  };
}

/** Checks a document now, and compiles each of its schemas on first use. */
export function compileDocument(
  source: CatalogDocument,
  bases: readonly CatalogDocument[] = [],
): CompiledCatalog {
  const document = clone(source);
  let ajv: Ajv | undefined;
  const compileSchema = memoize((schema) => {
    ajv ??= createAjv();
    return ajv.compile(JSON.parse(schema) as JsonObject) as Validator;
  });

  function compileLater(flatten: () => Flat, {pointer}: Section): Compile {
    return () => {
      try {
        const flat = flatten();
        return {...linkShapes(flat.facts), ...mapValidators(flat, compileSchema)};
      } catch (error) {
        const problem = `The catalog's schema at ${pointer} could not be compiled`;
        const remedy = 'under a strict CSP, use "a2ui compile"';
        throw new Error(`${problem} (${remedy}): ${causeOf(error)}`, {cause: error});
      }
    };
  }
  return {compiled: 1, document, ...mapDocument(document, {bases}, compileLater)};
}
