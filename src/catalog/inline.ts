// A catalog as one document, for an agent that does not know it.
import {KEYS} from '../protocol/v1-0/syntax.js';
import {getOwn, isObject, type Json, type JsonObject, setOwn, type Value} from '../util/json.js';
import {type Keys, toPointer, valueAt} from '../util/pointer.js';
import type {Catalog} from './catalog.js';
import {type CommonType, type Located, resolve} from './compiler/references.js';
import {type Section, sectionsOf} from './compiler/sections.js';
import type {CatalogDocument} from './definition.js';
import type {FunctionEntry} from './entries.js';

/** Every agent has the catalogs that the protocol publishes, whose ids start with this. */
export const SPECIFICATION = 'https://a2ui.org/specification/';
/** What these hold is data, even if it has a `$ref`. */
const LITERAL_KEYWORDS = ['const', 'default', 'enum', 'examples'];

const isV1 = (catalog: Catalog): boolean => catalog.protocolVersion === '1.0';

function schemaNamed(name: string, sections: Section[]): Value {
  return sections.find((section) => section.name === name)?.schema;
}

/**
 * Copies schemas into one document. What a `$ref` names is copied where it is first needed, and
 * referred to from then on.
 */
class Embedder {
  /** The reference to each schema that has been copied. */
  readonly #references = new Map<Value, string>();
  readonly #catalog: Catalog;

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  /** A copy of a schema from `document`, for the place `at` in the new document. */
  embed(schema: Value, document: CatalogDocument, at: Keys): Json {
    if (Array.isArray(schema)) {
      return schema.map((item, index) => this.embed(item, document, [...at, String(index)]));
    }
    if (!isObject(schema)) return schema ?? {};

    // The keys inside `properties` are names, even if they are spelled like keywords.
    const hasKeywords = at.at(-1) !== 'properties';
    const copy: JsonObject = {};
    for (const [key, value] of Object.entries(schema)) {
      const isLiteral = hasKeywords && LITERAL_KEYWORDS.includes(key);
      setOwn(copy, key, isLiteral ? value : this.embed(value, document, [...at, key]));
    }

    const {$ref, ...siblings} = copy;
    const target = typeof $ref === 'string' ? this.#resolve($ref, document) : undefined;
    if (!target) return copy;
    if (typeof target === 'string') return {$ref: this.#commonTypeReference(target), ...siblings};
    return this.#embedTarget(target, siblings, at);
  }

  #resolve(ref: string, document: CatalogDocument): Located | CommonType | undefined {
    const {documents} = this.#catalog;
    const bases = documents.slice(documents.indexOf(document) + 1);
    return resolve(ref, document, bases);
  }

  #commonTypeReference(type: CommonType): string {
    const folder = isV1(this.#catalog) ? 'v1_0' : 'v0_9';
    return `${SPECIFICATION}${folder}/common_types.json#/$defs/${type}`;
  }

  /** What takes the place of a `$ref` and the keywords beside it. */
  #embedTarget(target: Located, siblings: JsonObject, at: Keys): Json {
    const known = this.#references.get(target.schema);
    if (known) return {$ref: known, ...siblings};
    if (!Object.keys(siblings).length) return this.#copyTo(at, target);
    const allOf = Array.isArray(siblings.allOf) ? siblings.allOf : [];
    const member = this.#copyTo([...at, 'allOf', String(allOf.length)], target);
    return {...siblings, allOf: [...allOf, member]};
  }

  #copyTo(at: Keys, {schema, document}: Located): Json {
    // It is noted first, so that a schema which refers to itself ends.
    this.#references.set(schema, `#${encodeURI(toPointer(at))}`);
    return this.embed(schema, document, at);
  }
}

/**
 * Our engine allows the common props on any component. An agent that validates whole records needs
 * them spelled out.
 */
function withCommonProps(schema: Json, name: string, catalog: Catalog): Json {
  if (!isObject(schema) || !isObject(schema.properties)) return schema;
  const common = {component: {const: name}, weight: {type: 'number'}};
  if (!isV1(catalog)) {
    const v09Common = {id: {type: 'string'}, accessibility: {type: 'object'}};
    return {...schema, properties: {...v09Common, ...common, ...schema.properties}};
  }
  // In 1.0 the message's schema has the other common props, and closes the record.
  const {additionalProperties: _closed, ...openSchema} = schema;
  const {checks, ...ownProps} = schema.properties;
  const properties: JsonObject = {...common, ...ownProps};
  if (checks) properties[KEYS.checks] = checks;
  return {...openSchema, properties};
}

function inlineComponents(
  catalog: Catalog,
  embedder: Embedder,
  complete = (schema: Json, _name: string): Json => schema,
): JsonObject {
  const components: JsonObject = {};
  for (const {name, document} of catalog.components.values()) {
    const schema = schemaNamed(name, sectionsOf(document).components);
    const embedded = embedder.embed(schema, document, ['components', name]);
    setOwn(components, name, complete(embedded, name));
  }
  return components;
}

/** What both versions say of a function, however its document spells it. */
function readFunction(entry: FunctionEntry): {args: Value; about: JsonObject; returnType: string} {
  const schema = schemaNamed(entry.name, sectionsOf(entry.document).functions);
  const parts = [schema, getOwn(schema, 'allOf') ?? []].flat();
  const args = parts
    .map((part) => valueAt(part, ['properties', 'args']) ?? getOwn(part, 'parameters'))
    .find(Boolean);
  const description = getOwn(schema, 'description');
  return {
    args,
    about: description === undefined ? {} : {description},
    returnType: entry.definition().returnType ?? 'any',
  };
}

/** v0.9 lists the functions, and gives the theme as a map of its properties. */
function restForV09(catalog: Catalog, embedder: Embedder): JsonObject {
  const functions = [...catalog.functions.values()].map((entry, index) => {
    const {args, about, returnType} = readFunction(entry);
    const at = ['functions', String(index), 'parameters'];
    const parameters = embedder.embed(args, entry.document, at);
    return {name: entry.name, ...about, parameters, returnType};
  });
  const {theme} = catalog;
  const themeProps = theme && getOwn(sectionsOf(theme.document).theme?.schema, 'properties');
  if (!theme || !themeProps) return {functions};
  return {functions, theme: embedder.embed(themeProps, theme.document, ['theme'])};
}

/** The schema of a call is written anew, since an inherited function may be spelled as in v0.9. */
function callSchemaForV1(entry: FunctionEntry, embedder: Embedder): JsonObject {
  const {name, document} = entry;
  const {args, about, returnType} = readFunction(entry);
  const {allowedCallers, requiresUserActivation} = entry.definition();
  return {
    type: 'object',
    ...about,
    returnType,
    ...(allowedCallers && {allowedCallers}),
    ...(requiresUserActivation && {requiresUserActivation}),
    properties: {
      [KEYS.call]: {const: name},
      args: embedder.embed(args, document, ['functions', name, 'properties', 'args']),
    },
    required: [KEYS.call],
  };
}

/** 1.0 has instructions and no theme, and gives the functions by name. */
function restForV1(catalog: Catalog, embedder: Embedder): JsonObject {
  const instructions = catalog.documents.flatMap((each) => each.instructions ?? []).join('\n\n');
  const functions: JsonObject = {};
  for (const entry of catalog.functions.values()) {
    setOwn(functions, entry.name, callSchemaForV1(entry, embedder));
  }
  return {protocolVersion: '1.0', ...(instructions && {instructions}), functions};
}

/**
 * A catalog and all that it inherits as one document, in the form that capabilities carry. It
 * refers to nothing outside itself but the common types.
 */
export function inlineCatalog(catalog: Catalog): JsonObject {
  const embedder = new Embedder(catalog);
  const components = inlineComponents(catalog, embedder, (schema, name) =>
    withCommonProps(schema, name, catalog),
  );
  const rest = isV1(catalog) ? restForV1(catalog, embedder) : restForV09(catalog, embedder);
  return {catalogId: catalog.id, components, ...rest};
}

function inlineCommonProps(catalog: Catalog, embedder: Embedder): JsonObject {
  const props: JsonObject = {weight: {type: 'number'}};
  for (const name of catalog.commonProps) {
    for (const document of catalog.documents) {
      const schema = valueAt(getOwn(document.$defs, 'commonProps'), ['properties', name]);
      if (schema) props[name] ??= embedder.embed(schema, document, ['commonProps', name]);
    }
  }
  return props;
}

/** Like `inlineCatalog`, for a model to read: what all components have is said once. */
export function briefCatalog(catalog: Catalog): JsonObject {
  const embedder = new Embedder(catalog);
  return {
    catalogId: catalog.id,
    components: inlineComponents(catalog, embedder),
    commonProps: inlineCommonProps(catalog, embedder),
    functions: restForV09(catalog, embedder).functions,
  };
}

/** Capabilities go with every message, and a catalog never changes. */
const inlined = new WeakMap<Catalog, JsonObject>();

function inlineOnce(catalog: Catalog): JsonObject {
  const document = inlined.get(catalog) ?? inlineCatalog(catalog);
  inlined.set(catalog, document);
  return document;
}

/** The inline form of each custom catalog whose id is not among those that the agent knows. */
export function inlineCatalogs(
  catalogs: readonly Catalog[],
  knownIds: readonly string[],
): JsonObject[] {
  const isKnown = ({id, ids}: Catalog): boolean =>
    id.startsWith(SPECIFICATION) || ids.some((each) => knownIds.includes(each));
  return catalogs.filter((catalog) => !isKnown(catalog)).map(inlineOnce);
}
