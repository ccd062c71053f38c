import {quote} from '../protocol/errors.js';
import {suggest} from '../protocol/suggest.js';
import {getOwn} from '../util/json.js';
import type {CatalogDocument, CompiledCatalog} from './definition.js';
import {type ElementEntry, toMapping} from './element-mapping.js';
import {
  type ComponentEntry,
  componentEntry,
  type Declaration,
  declaration,
  type FunctionEntry,
} from './entries.js';
import type {CatalogFunction} from './functions.js';
import {checkOverrides, type TraitOverrides} from './traits.js';
import type {
  CatalogTypes,
  CombinedTypes,
  OwnTypes,
  TypesOfSchema,
  UnknownTypes,
} from './types/catalog-types.js';
import type {ElementTable, OneOf, TraitTable} from './types/typed-options.js';

export interface CatalogOptions<Schema> {
  /** The catalog document. Without one, the catalog has the id and the schemas of `extends`. */
  schema?: Schema;
  /** All that it has is inherited, unless it is given again. */
  extends?: Catalog;
  /** The only components to keep. */
  only?: readonly string[];
  /** Other ids that agents use for it. */
  aliases?: readonly string[];
  elements?: Readonly<Record<string, ElementEntry>>;
  functions?: Readonly<Record<string, CatalogFunction>>;
  /** By component, what it is, where its schema does not tell. */
  traits?: Readonly<Record<string, TraitOverrides>>;
}

type ComponentsOf<Base extends CatalogTypes, Schema> = CombinedTypes<
  Base,
  TypesOfSchema<Schema>
>['components'];

/**
 * `defineCatalog`, which checks its options against the document and the catalog that it extends.
 * All of its type arguments are inferred.
 */
export type DefineCatalog<Document> = <
  Schema extends Document = never,
  Base extends CatalogTypes = OwnTypes<object>,
  Only extends string = string,
  Written = object,
  Elements = object,
  Raised = object,
  Named = object,
>(
  options: Pick<CatalogOptions<Schema & Document>, 'aliases' | 'functions'> & {
    /** The catalog document. Without one, the catalog has the id and the schemas of `extends`. */
    schema?: Schema;
    /** All that it has is inherited, unless it is given again. */
    extends?: Catalog<Base>;
    /** The only components to keep. */
    only?: readonly OneOf<keyof ComponentsOf<Base, Schema>, Only>[];
    elements?: ElementTable<ComponentsOf<Base, Schema>, Written, Elements, Raised>;
    /** By component, what it is, where its schema does not tell. */
    traits?: TraitTable<ComponentsOf<Base, Schema>, Named>;
  },
) => Catalog<CombinedTypes<Base, TypesOfSchema<Schema>, Only>>;

type Options = CatalogOptions<CompiledCatalog>;

const COMMON_PROPS = ['visible', 'items'];

/** The entry that `option` names. */
function find<Entry>(entries: ReadonlyMap<string, Entry>, name: string, option: string): Entry {
  const entry = entries.get(name);
  if (entry) return entry;
  const hint = suggest(name, [...entries.keys()]);
  throw new TypeError(
    `"${option}" names ${quote(name)}, which the catalog document does not declare${hint}`,
  );
}

function declarationsIn({schema}: Options, section: 'components' | 'functions'): Declaration[] {
  if (!schema) return [];
  return Object.entries(schema[section]).map(([name, compile]) =>
    declaration(name, schema.document, compile),
  );
}

function componentsOf(options: Options): Map<string, ComponentEntry> {
  const {extends: base, only, elements = {}, traits = {}} = options;
  const entries = new Map(base?.components);
  for (const declared of declarationsIn(options, 'components')) {
    const inherited = entries.get(declared.name);
    entries.set(declared.name, componentEntry(declared, inherited?.mapping, inherited?.overrides));
  }
  for (const [name, element] of Object.entries(elements)) {
    const mapping = toMapping(name, element);
    const entry = find(entries, name, 'elements');
    entries.set(name, componentEntry(entry, mapping, entry.overrides));
  }
  for (const [name, overrides] of Object.entries(traits)) {
    const entry = find(entries, name, 'traits');
    checkOverrides(name, overrides, entry.definition());
    entries.set(name, componentEntry(entry, entry.mapping, {...entry.overrides, ...overrides}));
  }
  return only ? new Map(only.map((name) => [name, find(entries, name, 'only')])) : entries;
}

function functionsOf(options: Options): Map<string, FunctionEntry> {
  const {extends: base, functions = {}} = options;
  const entries = new Map(base?.functions);
  for (const declared of declarationsIn(options, 'functions')) {
    const implementation = entries.get(declared.name)?.implementation;
    entries.set(declared.name, {...declared, implementation});
  }
  for (const [name, implementation] of Object.entries(functions)) {
    entries.set(name, {...find(entries, name, 'functions'), implementation});
  }
  return entries;
}

export function commonPropsOf({$defs}: CatalogDocument): string[] {
  const declared = getOwn(getOwn($defs, 'commonProps'), 'properties');
  return COMMON_PROPS.filter((name) => getOwn(declared, name) !== undefined);
}

/**
 * The components and functions that an agent may use. Made by `defineCatalog`. No member has
 * `_Types`, so that any catalog can stand where another is expected.
 */
// eslint-disable-next-line @typescript-eslint/no-unused-vars
export class Catalog<_Types extends CatalogTypes = UnknownTypes> {
  readonly id: string;
  /** `id`, then its aliases. */
  readonly ids: readonly string[];
  /** @internal */
  readonly protocolVersion: string;
  /**
   * Its own document first, then those that it extends.
   * @internal
   */
  readonly documents: readonly CatalogDocument[];
  /** @internal */
  readonly components: ReadonlyMap<string, ComponentEntry>;
  /** @internal */
  readonly functions: ReadonlyMap<string, FunctionEntry>;
  /** @internal */
  readonly theme: Declaration | undefined;
  /**
   * Those of `visible` and `items` that its documents give to every component.
   * @internal
   */
  readonly commonProps: ReadonlySet<string>;

  /** @internal */
  constructor(options: Options) {
    const {schema, extends: base, aliases = []} = options;
    const document = schema?.document;
    const id = document ? (document.catalogId ?? document.$id) : base?.id;
    if (typeof id !== 'string' || !id) {
      throw new TypeError('A catalog needs a "schema" with a "catalogId", or "extends".');
    }
    this.id = id;
    this.ids = [...(id === base?.id ? base.ids : [id]), ...aliases];
    this.documents = [...(document ? [document] : []), ...(base?.documents ?? [])];
    this.protocolVersion =
      document?.protocolVersion?.replace(/^v/, '') ?? base?.protocolVersion ?? '0.9';
    this.components = componentsOf(options);
    this.functions = functionsOf(options);
    this.commonProps = new Set(this.documents.flatMap(commonPropsOf));
    this.theme = schema?.theme ? declaration('theme', schema.document, schema.theme) : base?.theme;
  }

  /** Keeps Vue from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Catalog';
  }
}

export function isCompiled(schema: CatalogDocument | CompiledCatalog): schema is CompiledCatalog {
  return (schema as Partial<CompiledCatalog> | null)?.compiled === 1;
}

/**
 * `defineCatalog` for the output of `a2ui compile`. It needs no compiler, so it is small and works
 * under a strict CSP.
 */
export const defineCompiledCatalog = fromCompiled as DefineCatalog<CompiledCatalog>;

function fromCompiled(options: Options): Catalog {
  if (options.schema && !isCompiled(options.schema)) {
    throw new TypeError(
      'This catalog document is not compiled: run "a2ui compile" on it, or use the defineCatalog ' +
        'of a2ui-full.js or of the package.',
    );
  }
  return new Catalog(options);
}
