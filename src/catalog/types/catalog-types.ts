// What the compiler knows of a catalog. None of it exists at run time.

/** The props of one component, without those that every record has. */
export interface ComponentTypes {
  /** As an agent writes them. */
  record: object;
  /** With defaults, bindings and calls filled in. Actions and checks are left out. */
  resolved: object;
}

/** Stands among the resolved props for one that holds children. */
export interface Slot {
  readonly '~slot': true;
}

/** The type argument of `Catalog` and `CompiledCatalog`. */
export interface CatalogTypes {
  /** By name, its `ComponentTypes`, or `unknown` if only the name is known. */
  components: object;
  /** What any record may have beside `id`, `component`, `weight` and `accessibility`. */
  commonProps: object;
  protocolVersion: string | undefined;
}

/** A catalog that may have any component. */
export interface UnknownTypes {
  components: Record<string, unknown>;
  commonProps: object;
  protocolVersion: undefined;
}

/** A document that gives its own components, and nothing else. */
export interface OwnTypes<Components extends object> {
  components: Components;
  commonProps: object;
  protocolVersion: undefined;
}

/** A document or a compiled catalog that has types. */
export interface Typed<Types extends CatalogTypes> {
  /** Never set. */
  readonly '~types'?: Types;
}

/** `{}` has no components, and `object` may have any. A string is assignable only to the first. */
type Named<Components> = [keyof Components] extends [never]
  ? string extends Components
    ? object
    : Record<string, unknown>
  : {[Name in keyof Components]: unknown};

/** A document that is imported as JSON, or written in place, tells the names of its components. */
type NamesIn<Document> = Document extends {components: infer Components}
  ? Named<Components>
  : 'components' extends keyof Document
    ? Record<string, unknown>
    : object;

/** The types of what `defineCatalog` takes as its `schema`. */
export type TypesOfSchema<Schema> = [Schema] extends [never]
  ? OwnTypes<object>
  : unknown extends Schema
    ? UnknownTypes
    : '~types' extends keyof Schema
      ? Extract<Schema['~types'], CatalogTypes>
      : OwnTypes<NamesIn<Schema>>;

/** A document of which nothing is known may have declared any component anew. */
type Overridden<Base, Own> = string extends keyof Own ? Own : Omit<Base, keyof Own> & Own;

type Narrowed<Components, Names> = string extends Names
  ? Components
  : Pick<Components, Names & keyof Components>;

/** `Own` on top of `Base`, with only the components in `Names`. */
export interface CombinedTypes<
  Base extends CatalogTypes,
  Own extends CatalogTypes,
  Names = string,
> {
  components: Narrowed<Overridden<Base['components'], Own['components']>, Names> & object;
  commonProps: Base['commonProps'] & Own['commonProps'];
  protocolVersion: Own['protocolVersion'] extends string
    ? Own['protocolVersion']
    : Base['protocolVersion'];
}

/** One object type in place of an intersection, so that the compiler's errors show its members. */
export type Flat<Members> = {[Name in keyof Members]: Members[Name]} & {};
