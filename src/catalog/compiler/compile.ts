import ajv2020 from 'ajv/dist/2020.js';
import formats from 'ajv-formats/dist/formats.js';
import {causeOf} from '../../protocol/errors.js';
import {clone, isObject, type Json, type JsonObject} from '../../util/json.js';
import {memoize} from '../../util/memoize.js';
import type {CatalogDocument, Compile, CompiledCatalog, Validator} from '../definition.js';
import {runtime} from '../runtime.js';
import {checkDocument} from './check-document.js';
import {
  type Flat,
  flattenComponent,
  flattenFunction,
  flattenTheme,
  type FlattenOptions,
} from './flatten.js';
import {linkShapes} from './link-shapes.js';
import {type Section, sectionsOf} from './sections.js';

export type Ajv = InstanceType<typeof ajv2020.Ajv2020>;

const asPattern = (format: unknown): unknown =>
  isObject(format) && 'validate' in format ? format.validate : format;

/** The formats that a regular expression checks. Generated code can carry these itself. */
export const FORMAT_PATTERNS = Object.fromEntries(
  [...Object.entries(formats.fastFormats), ...Object.entries(formats.fullFormats)]
    .map(([name, format]) => [name, asPattern(format)])
    .filter(
      ([name, pattern]) => pattern instanceof RegExp && !((name as string) in runtime.formats),
    ),
) as Record<string, RegExp>;

/** With `source`, validators keep their code, which reaches its helpers through a variable named `runtime`. */
export function createAjv(source = false): Ajv {
  const {Ajv2020, _} = ajv2020;
  return new Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    messages: false,
    logger: false,
    passContext: true,
    ownProperties: true,
    formats: {...FORMAT_PATTERNS, ...runtime.formats},
    code: {
      source,
      formats: _`runtime.formats`,
      regExp: Object.assign(runtime.pattern.bind(runtime), {code: 'runtime.pattern'}),
    },
    keywords: [
      {
        keyword: 'expression',
        code(context) {
          const [binding, call] = [
            _`this.isBinding(${context.data})`,
            _`this.isCall(${context.data})`,
          ];
          context.pass(
            context.schema === 'binding'
              ? binding
              : context.schema === 'call'
                ? call
                : _`(${binding} || ${call})`,
          );
        },
      },
    ],
  });
}

/** Makes a validator for each prop that has constraints, and one for those that span props. `compile` gets each schema as JSON text. */
export function mapValidators<T>(
  {schema}: Flat,
  compile: (schema: string) => T,
): {validators: Record<string, T>; whole?: T} {
  const {properties, allOf, additionalProperties, $defs} = schema;
  const one = (part: Json): T => {
    const text = JSON.stringify(part);
    return compile(
      text.includes('"$ref"') ? JSON.stringify({...(part as JsonObject), $defs}) : text,
    );
  };
  const entries = Object.entries(properties as JsonObject);
  const declared = Object.fromEntries(entries.map(([name]) => [name, true]));
  return {
    validators: Object.fromEntries(
      entries
        .filter(([, part]) => part === false || Object.keys(part!).length)
        .map(([name, part]) => [name, one(part)]),
    ),
    whole:
      allOf || additionalProperties
        ? one({
            allOf,
            ...(additionalProperties && {properties: declared, additionalProperties}),
          } as JsonObject)
        : undefined,
  };
}

/** Applies `make` to the flat form of each schema in a document. The flat form is made when `make` asks for it. */
export function mapDocument<T>(
  document: CatalogDocument,
  options: FlattenOptions,
  make: (flat: () => Flat, section: Section) => T,
): {
  components: Record<string, T>;
  functions: Record<string, T>;
  theme?: T;
} {
  checkDocument(document, options.bases ?? []);
  const {components, functions, theme} = sectionsOf(document);
  const one = (section: Section, flatten: typeof flattenComponent): T =>
    make(() => flatten({schema: section.schema, document}, options), section);
  const all = (sections: Section[], flatten: typeof flattenComponent): Record<string, T> =>
    Object.fromEntries(sections.map((section) => [section.name, one(section, flatten)]));
  return {
    components: all(components, flattenComponent),
    functions: all(functions, flattenFunction),
    theme: theme && one(theme, flattenTheme),
  };
}

/** Checks a document now, and compiles each of its schemas on first use. */
export function compileDocument(
  source: CatalogDocument,
  bases: readonly CatalogDocument[] = [],
): CompiledCatalog {
  const document = clone(source);
  let ajv: Ajv | undefined;
  const compile = memoize(
    (schema) => (ajv ??= createAjv()).compile(JSON.parse(schema) as JsonObject) as Validator,
  );
  const compileLater =
    (flat: () => Flat, {place}: Section): Compile =>
    () => {
      try {
        const flattened = flat();
        return {...linkShapes(flattened.facts), ...mapValidators(flattened, compile)};
      } catch (error) {
        throw new Error(
          `The catalog's schema at ${place} could not be compiled (under a strict CSP, use "a2ui compile"): ${causeOf(error)}`,
          {cause: error},
        );
      }
    };
  return {compiled: 1, document, ...mapDocument(document, {bases}, compileLater)};
}
