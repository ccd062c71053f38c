import {quote} from '../protocol/errors.js';
import {suggest} from '../protocol/suggest.js';
import type {CatalogDocument, Compile, CompiledCatalog, Definition} from './definition.js';
import {type ElementEntry, type ElementMapping, toMapping} from './element-mapping.js';
import type {CatalogFunction} from './functions.js';
import {runtime} from './runtime.js';

export interface CatalogOptions<Schema> {
  /** The catalog document. Without one, the new catalog has the id and the schemas of the one it extends. */
  schema?: Schema;
  /** Its components, functions, elements and theme are inherited, unless they are given again. */
  extends?: Catalog;
  /** The only components to keep. */
  only?: readonly string[];
  /** Other ids that agents use for it. */
  aliases?: readonly string[];
  elements?: Readonly<Record<string, ElementEntry>>;
  functions?: Readonly<Record<string, CatalogFunction>>;
}

/** A component, a function or the theme. Its schema is compiled on first use. */
export interface Entry<Implementation> {
  readonly name: string;
  /** The document that declares it. */
  readonly document: CatalogDocument;
  definition(): Definition;
  readonly implementation?: Implementation;
}

export type ComponentEntry = Entry<ElementMapping>;
export type FunctionEntry = Entry<CatalogFunction>;

function declare(name: string, document: CatalogDocument, compile: Compile): Entry<never> {
  let definition: Definition | undefined;
  return {name, document, definition: () => (definition ??= compile(runtime))};
}

function find<T>(entries: ReadonlyMap<string, T>, name: string, option: string): T {
  const entry = entries.get(name);
  if (entry) return entry;
  throw new TypeError(
    `"${option}" names ${quote(name)}, which the catalog document does not declare${suggest(name, [...entries.keys()])}`,
  );
}

function merge<T>(
  inherited: ReadonlyMap<string, Entry<T>> | undefined,
  own: Entry<never>[],
  given: [string, T][],
  option: string,
): Map<string, Entry<T>> {
  const entries = new Map(inherited);
  for (const entry of own)
    entries.set(entry.name, {...entry, implementation: entries.get(entry.name)?.implementation});
  for (const [name, implementation] of given)
    entries.set(name, {...find(entries, name, option), implementation});
  return entries;
}

/** The components and functions that an agent may use, and what draws or computes each. Made by `defineCatalog`. */
export class Catalog {
  readonly id: string;
  /** `id`, then its aliases. */
  readonly ids: readonly string[];
  readonly protocolVersion: string;
  /** Its own document first, then those that it extends. */
  readonly documents: readonly CatalogDocument[];
  readonly components: ReadonlyMap<string, ComponentEntry>;
  readonly functions: ReadonlyMap<string, FunctionEntry>;
  readonly theme: Entry<never> | undefined;

  constructor({
    schema,
    extends: base,
    only,
    aliases = [],
    elements = {},
    functions = {},
  }: CatalogOptions<CompiledCatalog>) {
    const id = schema ? (schema.document.catalogId ?? schema.document.$id) : base?.id;
    if (typeof id !== 'string' || !id)
      throw new TypeError('A catalog needs a "schema" with a "catalogId", or "extends".');
    this.id = id;
    this.ids = [...(id === base?.id ? base.ids : [id]), ...aliases];
    this.documents = [...(schema ? [schema.document] : []), ...(base?.documents ?? [])];
    this.protocolVersion =
      schema?.document.protocolVersion?.replace(/^v/, '') ?? base?.protocolVersion ?? '0.9';

    const own = (section: 'components' | 'functions'): Entry<never>[] =>
      Object.entries(schema?.[section] ?? {}).map(([name, compile]) =>
        declare(name, schema!.document, compile),
      );
    const mappings = Object.entries(elements).map(([name, entry]): [string, ElementMapping] => {
      if (!/^(string|function)$/.test(typeof toMapping(entry)?.element))
        throw new TypeError(`The element for ${quote(name)} must be a tag, a class or {element}.`);
      return [name, toMapping(entry)];
    });
    const components = merge(base?.components, own('components'), mappings, 'elements');
    this.components = only
      ? new Map(only.map((name) => [name, find(components, name, 'only')]))
      : components;
    this.functions = merge(
      base?.functions,
      own('functions'),
      Object.entries(functions),
      'functions',
    );
    this.theme = schema?.theme ? declare('theme', schema.document, schema.theme) : base?.theme;
  }

  /** Keeps Vue from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Catalog';
  }
}

export function isCompiled(schema: CatalogDocument | CompiledCatalog): schema is CompiledCatalog {
  return (schema as Partial<CompiledCatalog>)?.compiled === 1;
}

/** `defineCatalog` for the output of `a2ui compile`. It needs no compiler, so it is small and works under a strict CSP. */
export function defineCompiledCatalog(options: CatalogOptions<CompiledCatalog>): Catalog {
  if (options.schema && !isCompiled(options.schema)) {
    throw new TypeError(
      'This catalog document is not compiled: run "a2ui compile" on it, or use the defineCatalog of a2ui-full.js or of the package.',
    );
  }
  return new Catalog(options);
}
