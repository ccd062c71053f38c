import {headlessBasicCatalog} from '../../catalogs/basic/headless.js';
import {extendedTraits} from '../../catalogs/extended/traits.js';
import {Catalog} from '../catalog/catalog.js';
import {compileDocument} from '../catalog/compiler/compile.js';
import {resolve} from '../catalog/compiler/references.js';
import type {CompiledCatalog} from '../catalog/definition.js';
import type {CatalogFunction} from '../catalog/functions.js';
import {runtime} from '../catalog/runtime.js';
import type {TraitOverrides} from '../catalog/traits.js';
import {isDeeperThan} from '../protocol/limits.js';
import {isContainer, isObject, type JsonObject, type Value} from '../util/json.js';
import {catalogPrompt} from './prompt/catalog-prompt.js';

const LONGEST_DOCUMENT = 256_000;
const LONGEST_EXPANSION = 1_000_000;
const LONGEST_PROMPT = 64_000;
const DEEPEST_DOCUMENT = 50;
const DEEPEST_EXPANSION = 200;
const MOST_ENTRIES = 200;
/** What each value adds to an expansion, besides its text. */
const CHARACTERS_PER_VALUE = 10;

function pastLimit(problem: string, limit: number): TypeError {
  return new TypeError(
    `The inline catalog ${problem}: the limit is ${limit.toLocaleString('en')}.`,
  );
}

function checkSize(document: JsonObject): void {
  if (isDeeperThan(document, DEEPEST_DOCUMENT)) {
    throw pastLimit('is nested too deeply', DEEPEST_DOCUMENT);
  }
  if (JSON.stringify(document).length > LONGEST_DOCUMENT) {
    throw pastLimit('has too many characters', LONGEST_DOCUMENT);
  }
  const componentCount = Object.keys(document.components ?? {}).length;
  const functionCount = Object.keys(document.functions ?? {}).length;
  if (componentCount + functionCount > MOST_ENTRIES) {
    throw pastLimit('has too many components and functions', MOST_ENTRIES);
  }
}

/** References that each name the next twice make a small document a huge prompt and validator. */
function checkExpansion(document: JsonObject): void {
  const ancestors = new Set<Value>();
  let size = 0;

  function visit(value: Value): void {
    size += CHARACTERS_PER_VALUE + (typeof value === 'string' ? value.length : 0);
    if (size > LONGEST_EXPANSION) {
      throw pastLimit('has too many characters with its references written out', LONGEST_EXPANSION);
    }
    if (!isContainer(value) || ancestors.has(value)) return;
    if (ancestors.size > DEEPEST_EXPANSION) {
      throw pastLimit('has too many references inside one another', DEEPEST_EXPANSION);
    }
    ancestors.add(value);
    if (isObject(value) && typeof value.$ref === 'string') {
      const target = resolve(value.$ref, document, []);
      if (typeof target === 'object') visit(target.schema);
    }
    for (const [key, member] of Object.entries(value)) {
      size += key.length;
      visit(member);
    }
    ancestors.delete(value);
  }

  visit(document);
}

/** Where a catalog declares a basic function, the checks that use it can run here too. */
function knownFunctions({functions}: CompiledCatalog): Record<string, CatalogFunction> {
  const known: Record<string, CatalogFunction> = {};
  for (const [name, {implementation}] of headlessBasicCatalog.functions) {
    if (implementation && Object.hasOwn(functions, name)) known[name] = implementation;
  }
  return known;
}

/** A client that extends our catalog sends copies of its components, without their traits. */
function knownTraits({components}: CompiledCatalog): Record<string, TraitOverrides> {
  const copied = Object.entries(extendedTraits).filter(([name, {edits = []}]) => {
    if (!Object.hasOwn(components, name)) return false;
    const {props} = components[name](runtime);
    return edits.every((prop) => Object.hasOwn(props, prop));
  });
  return Object.fromEntries(copied);
}

/** A catalog from a client's document. Throws, with the cause, if it is broken or past a limit. */
export function readInlineCatalog(source: unknown): Catalog {
  if (!isObject(source)) throw new TypeError('An inline catalog must be an object.');
  checkSize(source);
  checkExpansion(source);
  const schema = compileDocument(source, headlessBasicCatalog.documents);
  const catalog = new Catalog({
    schema,
    functions: knownFunctions(schema),
    traits: knownTraits(schema),
  });
  const prompts = [catalogPrompt(catalog, {format: 'json'}), catalogPrompt(catalog)];
  if (prompts.some(({length}) => length > LONGEST_PROMPT)) {
    throw pastLimit('makes a prompt of too many characters', LONGEST_PROMPT);
  }
  return catalog;
}
