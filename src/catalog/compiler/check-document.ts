import {search} from '../../pattern/search.js';
import {causeOf, quote, typeOf, withArticle} from '../../protocol/errors.js';
import {suggest} from '../../protocol/suggest.js';
import {getOwn, isObject, type Json, type Value} from '../../util/json.js';
import {escapeKey} from '../../util/pointer.js';
import type {CatalogDocument} from '../definition.js';
import {
  NUMBER_KEYWORDS,
  SCHEMA_KEYWORDS,
  SCHEMA_LIST_KEYWORDS,
  SCHEMA_MAP_KEYWORDS,
} from './keywords.js';
import {resolve} from './references.js';
import {sectionsOf} from './sections.js';

const TYPE_NAMES: Json[] = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];
const MOST_LEVELS = 100;

function fail(pointer: string, cause: string): never {
  throw new TypeError(`The catalog document is broken at ${pointer || '/'}: ${cause}`);
}

interface JsonTypes {
  string: string;
  number: number;
  boolean: boolean;
  array: Json[];
  object: object;
}

function expectType<Type extends keyof JsonTypes>(
  value: unknown,
  type: Type,
  pointer: string,
): asserts value is JsonTypes[Type] {
  if (typeOf(value) === type) return;
  fail(pointer, `it must be ${withArticle(type)}, not ${withArticle(typeOf(value))}.`);
}

function expectFilledList(value: Json, pointer: string): asserts value is Json[] {
  expectType(value, 'array', pointer);
  if (!value.length) fail(pointer, 'it must not be empty.');
}

function checkTypeNames(value: Json, pointer: string): void {
  for (const name of [value].flat()) {
    if (!TYPE_NAMES.includes(name)) {
      fail(pointer, `${quote(name)} is not a type${suggest(name, TYPE_NAMES)}`);
    }
  }
}

function checkPattern(pattern: Json, pointer: string): void {
  expectType(pattern, 'string', pointer);
  try {
    search(pattern, '');
  } catch (error) {
    fail(pointer, causeOf(error));
  }
}

/** Checks a keyword that holds no schema. An unknown one is an annotation, and passes. */
function checkAssertion(keyword: string, value: Json, pointer: string): void {
  switch (keyword) {
    case 'type':
      checkTypeNames(value, pointer);
      break;
    case 'pattern':
      checkPattern(value, pointer);
      break;
    case 'enum':
      expectFilledList(value, pointer);
      break;
    case 'required':
      expectType(value, 'array', pointer);
      value.forEach((name, index) => expectType(name, 'string', `${pointer}/${index}`));
      break;
    case 'format':
      expectType(value, 'string', pointer);
      break;
    case 'uniqueItems':
      expectType(value, 'boolean', pointer);
      break;
    default:
      if (NUMBER_KEYWORDS.includes(keyword)) expectType(value, 'number', pointer);
  }
}

/** A place in the document, and the number of schemas around it. */
interface Position {
  pointer: string;
  depth: number;
}

/** Walks schemas of one document, and each that they refer to in it. */
class SchemaChecker {
  readonly #document: CatalogDocument;
  readonly #bases: readonly CatalogDocument[];
  readonly #followed = new Set<Value>();

  constructor(document: CatalogDocument, bases: readonly CatalogDocument[]) {
    this.#document = document;
    this.#bases = bases;
  }

  check(schema: Value, {pointer, depth}: Position): void {
    if (typeof schema === 'boolean') return;
    if (!isObject(schema)) {
      fail(pointer, `a schema must be an object, not ${withArticle(typeOf(schema))}.`);
    }
    if (depth > MOST_LEVELS) fail(pointer, `schemas are nested more than ${MOST_LEVELS} deep.`);
    for (const [keyword, value] of Object.entries(schema)) {
      this.#checkKeyword(keyword, value, {pointer: `${pointer}/${keyword}`, depth: depth + 1});
    }
  }

  #checkKeyword(keyword: string, value: Json, at: Position): void {
    if (keyword === '$ref') {
      this.#checkReference(value, at);
    } else if (SCHEMA_MAP_KEYWORDS.includes(keyword)) {
      expectType(value, 'object', at.pointer);
      this.#checkMembers(keyword, value, at);
    } else if (SCHEMA_LIST_KEYWORDS.includes(keyword)) {
      expectFilledList(value, at.pointer);
      this.#checkMembers(keyword, value, at);
    } else if (keyword === 'items' && Array.isArray(value)) {
      // Older drafts spell `prefixItems` like this.
      this.#checkMembers(keyword, value, at);
    } else if (SCHEMA_KEYWORDS.includes(keyword)) {
      this.check(value, at);
    } else {
      checkAssertion(keyword, value, at.pointer);
    }
  }

  #checkMembers(keyword: string, members: object, {pointer, depth}: Position): void {
    for (const [key, member] of Object.entries(members)) {
      if (keyword === 'patternProperties') checkPattern(key, pointer);
      this.check(member, {pointer: `${pointer}/${escapeKey(key)}`, depth});
    }
  }

  #checkReference(ref: Json, {pointer, depth}: Position): void {
    expectType(ref, 'string', pointer);
    const target = resolve(ref, this.#document, this.#bases);
    if (!target) {
      const places = 'in this document, in a catalog that it extends, or among the common types';
      fail(pointer, `${quote(ref)} is not ${places}.`);
    }
    if (typeof target === 'string') return;
    if (getOwn(target.schema, '$ref') === ref) {
      fail(pointer, `${quote(ref)} refers to nothing but itself.`);
    }

    // A base was checked when it was defined.
    const needsCheck = target.document === this.#document && !this.#followed.has(target.schema);
    if (!needsCheck) return;
    this.#followed.add(target.schema);
    this.check(target.schema, {pointer: ref.slice(ref.indexOf('#') + 1), depth});
  }
}

/**
 * Throws a `TypeError` for a document that would fail on first use. It costs far less than
 * compiling, so it can run when the catalog is defined.
 */
export function checkDocument(document: CatalogDocument, bases: readonly CatalogDocument[]): void {
  expectType(document, 'object', '');
  expectType(document.catalogId ?? document.$id, 'string', '/catalogId');
  if (document.components !== undefined) expectType(document.components, 'object', '/components');
  if (document.functions !== undefined && !Array.isArray(document.functions)) {
    expectType(document.functions, 'object', '/functions');
  }

  const {components, functions, theme} = sectionsOf(document);
  const sections = [...components, ...functions];
  if (theme) sections.push(theme);
  const checker = new SchemaChecker(document, bases);
  for (const {name, pointer, schema} of sections) {
    expectType(name, 'string', `${pointer}/name`);
    checker.check(schema, {pointer, depth: 0});
  }
}
