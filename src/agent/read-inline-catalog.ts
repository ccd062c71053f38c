import {headlessBasicCatalog} from '../../catalogs/basic/headless.js';
import {extendedTraits} from '../../catalogs/extended/traits.js';
import {Catalog} from '../catalog/catalog.js';
import {compileDocument} from '../catalog/compiler/compile.js';
import {resolve} from '../catalog/compiler/references.js';
import type {CatalogDocument, CompiledCatalog} from '../catalog/definition.js';
import {runtime} from '../catalog/runtime.js';
import type {TraitOverrides} from '../catalog/traits.js';
import {isContainer, isObject, type Value} from '../util/json.js';
import {isDeeperThan} from '../protocol/limits.js';
import {catalogPrompt} from './prompt/catalog-prompt.js';

const LONGEST_DOCUMENT = 256_000;
const LONGEST_EXPANSION = 1_000_000;
const LONGEST_PROMPT = 64_000;
const DEEPEST = 50;
const MOST_ENTRIES = 200;

const refuse = (problem: string, limit: number): never => {
  throw new TypeError(`The inline catalog ${problem}: the limit is ${limit.toLocaleString('en')}.`);
};

/** References that each name the next twice make a small document huge, to a prompt and to a validator alike. */
function checkExpansion(document: CatalogDocument): void {
  const open = new Set<Value>();
  let size = 0;
  function visit(value: Value): void {
    if ((size += typeof value === 'string' ? value.length + 10 : 10) > LONGEST_EXPANSION)
      refuse('has too many characters with its references written out', LONGEST_EXPANSION);
    if (!isContainer(value) || open.has(value)) return;
    if (open.size > DEEPEST * 4) refuse('has too many references inside one another', DEEPEST * 4);
    open.add(value);
    const target =
      isObject(value) && typeof value.$ref === 'string'
        ? resolve(value.$ref, document, [])
        : undefined;
    if (typeof target === 'object') visit(target.schema);
    for (const [key, member] of Object.entries(value)) {
      size += key.length;
      visit(member);
    }
    open.delete(value);
  }
  visit(document as Value);
}

/** A client that extends our catalog sends copies of its components, and traits do not travel. */
function knownTraits({components}: CompiledCatalog): Record<string, TraitOverrides> {
  const copied = Object.entries(extendedTraits).filter(([name, {edits = []}]) => {
    if (!Object.hasOwn(components, name)) return false;
    const {props} = components[name](runtime);
    return edits.every((prop) => Object.hasOwn(props, prop));
  });
  return Object.fromEntries(copied);
}

/** A catalog from a document that a client sent. Throws, with the cause, if that is broken or past a limit. */
export function readInlineCatalog(source: unknown): Catalog {
  if (!isObject(source)) throw new TypeError('An inline catalog must be an object.');
  if (isDeeperThan(source, DEEPEST)) refuse('is nested too deeply', DEEPEST);
  if (JSON.stringify(source).length > LONGEST_DOCUMENT)
    refuse('has too many characters', LONGEST_DOCUMENT);
  if (
    Object.keys(source.components ?? {}).length + Object.keys(source.functions ?? {}).length >
    MOST_ENTRIES
  )
    refuse('has too many components and functions', MOST_ENTRIES);
  checkExpansion(source);
  const schema = compileDocument(source, headlessBasicCatalog.documents);
  // Where it declares a basic function, the checks that use it can run here too.
  const functions = Object.fromEntries(
    [...headlessBasicCatalog.functions]
      .filter(([name]) => Object.hasOwn(schema.functions, name))
      .map(([name, {implementation}]) => [name, implementation!]),
  );
  const catalog = new Catalog({schema, functions, traits: knownTraits(schema)});
  if (catalogPrompt(catalog).length > LONGEST_PROMPT)
    refuse('makes a prompt of too many characters', LONGEST_PROMPT);
  return catalog;
}
