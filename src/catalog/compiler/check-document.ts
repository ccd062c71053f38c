import {causeOf, quote, typeOf, withArticle} from '../../protocol/errors.js';
import {getOwn, isObject, type Json, type Value} from '../../util/json.js';
import {escapeKey} from '../../util/pointer.js';
import {suggest} from '../../protocol/suggest.js';
import type {CatalogDocument} from '../definition.js';
import {search} from '../../pattern/search.js';
import {
  NUMBER_KEYWORDS,
  SCHEMA_KEYWORDS,
  SCHEMA_LIST_KEYWORDS,
  SCHEMA_MAP_KEYWORDS,
} from './keywords.js';
import {resolve} from './references.js';
import {sectionsOf} from './sections.js';

const TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];
const DEEPEST = 100;

/** The JSON type that each keyword takes. */
const EXPECTED = new Map<string, string>([
  ...NUMBER_KEYWORDS.map((keyword): [string, string] => [keyword, 'number']),
  ...[...SCHEMA_LIST_KEYWORDS, 'enum', 'required'].map((keyword): [string, string] => [
    keyword,
    'array',
  ]),
  ...SCHEMA_MAP_KEYWORDS.map((keyword): [string, string] => [keyword, 'object']),
  ['$ref', 'string'],
  ['pattern', 'string'],
  ['format', 'string'],
  ['uniqueItems', 'boolean'],
]);

function broken(place: string, cause: string): never {
  throw new TypeError(`The catalog document is broken at ${place || '/'}: ${cause}`);
}

function expectType(value: unknown, type: string, place: string): void {
  if (typeOf(value) !== type)
    broken(place, `it must be ${withArticle(type)}, not ${withArticle(typeOf(value))}.`);
}

function checkPattern(pattern: string, place: string): void {
  try {
    search(pattern, '');
  } catch (error) {
    broken(place, causeOf(error));
  }
}

/** Finds at definition what would otherwise fail on first use, at a small part of the cost of compiling. */
export function checkDocument(document: CatalogDocument, bases: readonly CatalogDocument[]): void {
  const followed = new Set<Value>();

  function checkReference(ref: string, place: string, depth: number): void {
    const target = resolve(ref, document, bases);
    if (!target)
      broken(
        place,
        `${quote(ref)} is not in this document, in a catalog that it extends, or among the common types.`,
      );
    if (typeof target === 'object' && getOwn(target.schema, '$ref') === ref)
      broken(place, `${quote(ref)} refers to nothing but itself.`);
    if (typeof target === 'string' || target.document !== document || followed.has(target.schema))
      return;
    followed.add(target.schema);
    checkSchema(target.schema, ref.slice(ref.indexOf('#') + 1), depth + 1);
  }

  function checkSchema(schema: Value, place: string, depth: number): void {
    if (typeof schema === 'boolean') return;
    if (!isObject(schema))
      broken(place, `a schema must be an object, not ${withArticle(typeOf(schema))}.`);
    if (depth > DEEPEST) broken(place, `schemas are nested more than ${DEEPEST} deep.`);
    for (const keyword in schema) {
      const value = schema[keyword];
      const inner = `${place}/${keyword}`;
      const expected = EXPECTED.get(keyword);
      if (expected) expectType(value, expected, inner);
      if (keyword === 'type') {
        for (const type of [value].flat())
          if (!TYPES.includes(type as string))
            broken(inner, `${quote(type)} is not a type${suggest(type, TYPES)}`);
      } else if (keyword === '$ref') {
        checkReference(value as string, inner, depth);
      } else if (keyword === 'pattern') {
        checkPattern(value as string, inner);
      } else if (keyword === 'required') {
        (value as Json[]).forEach((name, index) => expectType(name, 'string', `${inner}/${index}`));
      } else if (expected === 'array' && !(value as Json[]).length) {
        broken(inner, 'it must not be empty.');
      } else if (
        expected === 'object' ||
        SCHEMA_LIST_KEYWORDS.includes(keyword) ||
        (keyword === 'items' && Array.isArray(value))
      ) {
        for (const [key, member] of Object.entries(value!)) {
          if (keyword === 'patternProperties') checkPattern(key, inner);
          checkSchema(member as Json, `${inner}/${escapeKey(key)}`, depth + 1);
        }
      } else if (SCHEMA_KEYWORDS.includes(keyword)) {
        checkSchema(value, inner, depth + 1);
      }
    }
  }

  expectType(document, 'object', '');
  expectType(document.catalogId ?? document.$id, 'string', '/catalogId');
  if (document.components !== undefined) expectType(document.components, 'object', '/components');
  if (document.functions !== undefined && !Array.isArray(document.functions))
    expectType(document.functions, 'object', '/functions');
  const {components, functions, theme} = sectionsOf(document);
  for (const {name, place, schema} of [...components, ...functions, ...(theme ? [theme] : [])]) {
    expectType(name, 'string', `${place}/name`);
    checkSchema(schema, place, 0);
  }
}
