import ajv2020 from 'ajv/dist/2020.js';
import {causeOf} from '../../protocol/errors.js';
import {clone} from '../../protocol/json.js';
import type {CatalogDocument, Compile, CompiledCatalog, Validator} from '../definition.js';
import {runtime} from '../runtime.js';
import {checkDocument} from './check-document.js';
import {type Flat, flattenComponent, flattenFunction, flattenTheme, type FlattenOptions} from './flatten.js';
import {type Section, sectionsOf} from './sections.js';

export type Ajv = InstanceType<typeof ajv2020.Ajv2020>;

/** With `source`, validators keep their code, which reaches its helpers through a variable named `runtime`. */
export function createAjv(source = false): Ajv {
  const {Ajv2020, _} = ajv2020;
  return new Ajv2020({
    strict: false, meta: false, validateSchema: false, messages: false, logger: false, passContext: true, ownProperties: true,
    formats: runtime.formats as Record<string, true>,
    code: {source, formats: _`runtime.formats`, regExp: Object.assign(runtime.pattern.bind(runtime), {code: 'runtime.pattern'})},
    keywords: [{
      keyword: 'expression',
      code(context) {
        const [binding, call] = [_`this.isBinding(${context.data})`, _`this.isCall(${context.data})`];
        context.pass(context.schema === 'binding' ? binding : context.schema === 'call' ? call : _`(${binding} || ${call})`);
      },
    }],
  });
}

/** Applies `make` to the flat form of each schema in a document. The flat form is made when `make` asks for it. */
export function mapDocument<T>(document: CatalogDocument, options: FlattenOptions, make: (flat: () => Flat, section: Section) => T): {
  components: Record<string, T>; functions: Record<string, T>; theme?: T;
} {
  checkDocument(document, options.bases ?? []);
  const {components, functions, theme} = sectionsOf(document);
  const one = (section: Section, flatten: typeof flattenComponent): T => make(() => flatten({schema: section.schema, document}, options), section);
  const all = (sections: Section[], flatten: typeof flattenComponent): Record<string, T> =>
    Object.fromEntries(sections.map((section) => [section.name, one(section, flatten)]));
  return {components: all(components, flattenComponent), functions: all(functions, flattenFunction), theme: theme && one(theme, flattenTheme)};
}

/** Checks a document now, and compiles each of its schemas on first use. */
export function compileDocument(source: CatalogDocument, bases: readonly CatalogDocument[] = []): CompiledCatalog {
  const document = clone(source);
  let ajv: Ajv | undefined;
  const compileLater = (flat: () => Flat, {place}: Section): Compile => () => {
    try {
      const {schema, facts} = flat();
      return {...facts, validate: (ajv ??= createAjv()).compile(schema) as Validator};
    } catch (error) {
      throw new Error(`The catalog's schema at ${place} could not be compiled (under a strict CSP, use "a2ui compile"): ${causeOf(error)}`, {cause: error});
    }
  };
  return {compiled: 1, document, ...mapDocument(document, {bases}, compileLater)};
}
