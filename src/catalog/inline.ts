import {getOwn, isObject, type Json, type JsonObject, type Value} from '../protocol/json.js';
import {type Keys, toPointer, valueAt} from '../protocol/pointer.js';
import type {Catalog, Entry} from './catalog.js';
import {resolve} from './compiler/references.js';
import {type Section, sectionsOf} from './compiler/sections.js';
import type {CatalogDocument} from './definition.js';

/** Every agent has the catalogs that the protocol publishes. */
const PUBLISHED = /^https:\/\/a2ui\.org\/specification\//;
/** What these hold is data, even if it has a `$ref`. */
const LITERAL_KEYWORDS = ['const', 'default', 'enum', 'examples'];

const schemaIn = (sections: Section[], {name}: Entry<unknown>): Value => sections.find((section) => section.name === name)?.schema;

/** Copies schemas into one document. What a `$ref` names is copied where it is first needed, and referred to from then on. */
class Embedder {
  readonly #places = new Map<Value, string>();
  readonly #catalog: Catalog;

  constructor(catalog: Catalog) {
    this.#catalog = catalog;
  }

  embed(schema: Value, document: CatalogDocument, at: Keys): Json {
    if (Array.isArray(schema)) return schema.map((item, index) => this.embed(item, document, [...at, String(index)]));
    if (!isObject(schema)) return schema ?? {};
    const isMap = at.at(-1) === 'properties';
    const copy: JsonObject = Object.fromEntries(Object.entries(schema).map(([key, value]) =>
      [key, !isMap && LITERAL_KEYWORDS.includes(key) ? value : this.embed(value, document, [...at, key])]));
    const {$ref, ...rest} = copy;
    if (typeof $ref !== 'string') return copy;

    const {documents, protocolVersion} = this.#catalog;
    const target = resolve($ref, document, documents.slice(documents.indexOf(document) + 1));
    if (target === undefined) return copy;
    if (typeof target === 'string') {
      const folder = protocolVersion === '1.0' ? 'v1_0' : 'v0_9';
      return {$ref: `https://a2ui.org/specification/${folder}/common_types.json#/$defs/${target}`, ...rest};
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

/** A catalog and all that it inherits as one document, in the form that capabilities carry. It refers only to the common types. */
export function inlineCatalog(catalog: Catalog): JsonObject {
  const embedder = new Embedder(catalog);
  const embedAll = (kind: 'components' | 'functions'): JsonObject => Object.fromEntries([...catalog[kind].values()].map((entry) =>
    [entry.name, embedder.embed(schemaIn(sectionsOf(entry.document)[kind], entry), entry.document, [kind, entry.name])]));
  const common = {catalogId: catalog.id, components: embedAll('components')};
  if (catalog.protocolVersion === '1.0') {
    const instructions = catalog.documents.flatMap((document) => document.instructions ?? []).join('\n\n');
    return {...common, protocolVersion: '1.0', ...(instructions && {instructions}), functions: embedAll('functions')};
  }

  const functions = [...catalog.functions.values()].map((entry, index) => {
    const schema = schemaIn(sectionsOf(entry.document).functions, entry);
    const description = getOwn(schema, 'description');
    const args = [schema, ...[getOwn(schema, 'allOf') ?? []].flat()].map((part) => valueAt(part, ['properties', 'args']) ?? getOwn(part, 'parameters')).find(Boolean);
    return {
      name: entry.name,
      ...(description !== undefined && {description}),
      parameters: embedder.embed(args, entry.document, ['functions', String(index), 'parameters']),
      returnType: entry.definition().returnType ?? 'any',
    };
  });
  const {theme} = catalog;
  const themeProps = theme && getOwn(sectionsOf(theme.document).theme?.schema, 'properties');
  return {...common, functions, ...(themeProps ? {theme: embedder.embed(themeProps, theme.document, ['theme'])} : {})};
}

const inlined = new WeakMap<Catalog, JsonObject>();

/** The inline form of each custom catalog whose id is not among those that the agent knows. */
export function inlineCatalogs(catalogs: readonly Catalog[], knownIds: readonly string[]): JsonObject[] {
  return catalogs.filter(({id, ids}) => !PUBLISHED.test(id) && !ids.some((each) => knownIds.includes(each))).map((catalog) => {
    if (!inlined.has(catalog)) inlined.set(catalog, inlineCatalog(catalog));
    return inlined.get(catalog)!;
  });
}
