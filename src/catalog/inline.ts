import {getOwn, isObject, type Json, type JsonObject, type Value} from '../util/json.js';
import {type Keys, toPointer, valueAt} from '../util/pointer.js';
import {KEYS} from '../protocol/v1-0/syntax.js';
import type {Catalog, Entry} from './catalog.js';
import {resolve} from './compiler/references.js';
import {type Section, sectionsOf} from './compiler/sections.js';
import type {CatalogDocument} from './definition.js';

/** Every agent has the catalogs that the protocol publishes. */
const PUBLISHED = /^https:\/\/a2ui\.org\/specification\//;
/** What these hold is data, even if it has a `$ref`. */
const LITERAL_KEYWORDS = ['const', 'default', 'enum', 'examples'];

const schemaIn = (sections: Section[], {name}: Entry<unknown>): Value =>
  sections.find((section) => section.name === name)?.schema;

/** Copies schemas into one document. What a `$ref` names is copied where it is first needed, and referred to from then on. */
class Embedder {
  readonly #places = new Map<Value, string>();
  readonly #catalog: Catalog;

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  embed(schema: Value, document: CatalogDocument, at: Keys): Json {
    if (Array.isArray(schema))
      return schema.map((item, index) => this.embed(item, document, [...at, String(index)]));
    if (!isObject(schema)) return schema ?? {};
    const isMap = at.at(-1) === 'properties';
    const copy: JsonObject = Object.fromEntries(
      Object.entries(schema).map(([key, value]) => [
        key,
        !isMap && LITERAL_KEYWORDS.includes(key)
          ? value
          : this.embed(value, document, [...at, key]),
      ]),
    );
    const {$ref, ...rest} = copy;
    if (typeof $ref !== 'string') return copy;

    const {documents, protocolVersion} = this.#catalog;
    const target = resolve($ref, document, documents.slice(documents.indexOf(document) + 1));
    if (target === undefined) return copy;
    if (typeof target === 'string') {
      const folder = protocolVersion === '1.0' ? 'v1_0' : 'v0_9';
      return {
        $ref: `https://a2ui.org/specification/${folder}/common_types.json#/$defs/${target}`,
        ...rest,
      };
    }
    const known = this.#places.get(target.schema);
    if (known) return {$ref: known, ...rest};
    const allOf = Array.isArray(rest.allOf) ? rest.allOf : [];
    const isAlone = !Object.keys(rest).length;
    const place = isAlone ? at : [...at, 'allOf', String(allOf.length)];
    this.#places.set(target.schema, `#${encodeURI(toPointer(place))}`);
    const embedded = this.embed(target.schema, target.document, place);
    return isAlone ? embedded : {...rest, allOf: [...allOf, embedded]};
  }
}

/** Our engine allows the common props on any component. An agent that validates whole records needs them spelled out. */
function withCommonProps(schema: Json, name: string, isV1: boolean): Json {
  if (!isObject(schema) || !isObject(schema.properties)) return schema;
  const {additionalProperties: _closed, ...open} = schema;
  const {checks, ...others} = schema.properties;
  const common = {component: {const: name}, weight: {type: 'number'}};
  // In 1.0 the envelope has the rest of them, and closes the record.
  return isV1
    ? {...open, properties: {...common, ...others, ...(checks && {[KEYS.checks]: checks})}}
    : {
        ...schema,
        properties: {
          id: {type: 'string'},
          accessibility: {type: 'object'},
          ...common,
          ...schema.properties,
        },
      };
}

/** A catalog and all that it inherits as one document, in the form that capabilities carry. It refers only to the common types. */
export function inlineCatalog(catalog: Catalog): JsonObject {
  const embedder = new Embedder(catalog);
  const isV1 = catalog.protocolVersion === '1.0';
  const components = Object.fromEntries(
    [...catalog.components.values()].map((entry) => [
      entry.name,
      withCommonProps(
        embedder.embed(schemaIn(sectionsOf(entry.document).components, entry), entry.document, [
          'components',
          entry.name,
        ]),
        entry.name,
        isV1,
      ),
    ]),
  );
  const common = {catalogId: catalog.id, components};
  const functions = [...catalog.functions.values()].map((entry, index) => {
    const {name, document} = entry;
    const schema = schemaIn(sectionsOf(document).functions, entry);
    const description = getOwn(schema, 'description');
    const args = [schema, ...[getOwn(schema, 'allOf') ?? []].flat()]
      .map((part) => valueAt(part, ['properties', 'args']) ?? getOwn(part, 'parameters'))
      .find(Boolean);
    const parameters = embedder.embed(
      args,
      document,
      isV1 ? ['functions', name, 'properties', 'args'] : ['functions', String(index), 'parameters'],
    );
    return {
      name,
      ...(description !== undefined && {description}),
      parameters,
      returnType: entry.definition().returnType ?? 'any',
    };
  });
  if (isV1) {
    const instructions = catalog.documents
      .flatMap((document) => document.instructions ?? [])
      .join('\n\n');
    // An inherited function may be spelled as in v0.9.
    const calls = functions.map(({name, parameters, ...rest}) => {
      const {allowedCallers, requiresUserActivation} = catalog.functions.get(name)!.definition();
      const callers = {
        ...(allowedCallers && {allowedCallers}),
        ...(requiresUserActivation && {requiresUserActivation}),
      };
      return [
        name,
        {
          type: 'object',
          ...rest,
          ...callers,
          properties: {[KEYS.call]: {const: name}, args: parameters},
          required: [KEYS.call],
        },
      ];
    });
    return {
      ...common,
      protocolVersion: '1.0',
      ...(instructions && {instructions}),
      functions: Object.fromEntries(calls) as JsonObject,
    };
  }

  const {theme} = catalog;
  const themeProps = theme && getOwn(sectionsOf(theme.document).theme?.schema, 'properties');
  return {
    ...common,
    functions,
    ...(themeProps ? {theme: embedder.embed(themeProps, theme.document, ['theme'])} : {}),
  };
}

const inlined = new WeakMap<Catalog, JsonObject>();

/** The inline form of each custom catalog whose id is not among those that the agent knows. */
export function inlineCatalogs(
  catalogs: readonly Catalog[],
  knownIds: readonly string[],
): JsonObject[] {
  return catalogs
    .filter(({id, ids}) => !PUBLISHED.test(id) && !ids.some((each) => knownIds.includes(each)))
    .map((catalog) => {
      if (!inlined.has(catalog)) inlined.set(catalog, inlineCatalog(catalog));
      return inlined.get(catalog)!;
    });
}
