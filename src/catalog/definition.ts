import type {Syntax} from '../protocol/syntax.js';
import type {Json} from '../util/json.js';

/** What a place in a record means, beyond whether it is valid. */
export interface Shape {
  /**
   * `child`, `children` and `action` are the protocol's own types. The others are what a binding or
   * a call there is turned into; `value` stays as it is.
   */
  type?: 'child' | 'children' | 'action' | 'string' | 'number' | 'boolean' | 'strings' | 'value';
  /** It is a URL, or a list of them. */
  url?: true;
  /** It is a URL, or there may be one inside it. */
  hasUrls?: true;
  /** The name of the shape that it repeats, where a schema refers to itself. */
  def?: string;
  default?: Json;
  props?: Record<string, Shape>;
  items?: Shape;
}

/** The shape of one key of an object. The agent chooses the key, so only own ones count. */
export function propShape({props}: Shape, key: string): Shape | undefined {
  return props && Object.hasOwn(props, key) ? props[key] : undefined;
}

export interface SchemaError {
  instancePath: string;
  keyword: string;
  params: Record<string, unknown>;
}

/** An ajv validator. It asks `this` what a binding or a call looks like. */
export interface Validator {
  (this: Syntax, data: unknown): boolean;
  errors?: SchemaError[] | null;
}

/**
 * What is known of a component's props, a function's arguments or the theme, apart from its
 * validator.
 */
export interface Facts {
  props: Record<string, Shape>;
  required: string[];
  /** It takes no other keys. */
  closed?: true;
  /** It takes `checks`. */
  checkable?: true;
  returnType?: string;
  requiresUserActivation?: true;
  allowedCallers?: string;
  allowedParents?: string[];
  allowedChildren?: string[];
}

/**
 * Each prop has its own validator, because most props of most components have the same few schemas.
 */
export interface Definition extends Facts {
  validators: Record<string, Validator>;
  /** For constraints that span several props. */
  whole?: Validator;
}

/** A catalog document, as loosely as other projects publish them. */
export interface CatalogDocument {
  catalogId?: string;
  $id?: string;
  protocolVersion?: string;
  instructions?: string;
  components?: object;
  functions?: object;
  theme?: object;
  $defs?: object;
}

/** The helpers that generated validators call. */
export interface Runtime {
  equal(a: unknown, b: unknown): boolean;
  length(text: string): number;
  pattern(source: string): {test(text: string): boolean};
  /** The formats that no regular expression can check. */
  formats: Record<string, (text: string) => boolean>;
}

/** Makes a definition on first use. */
export type Compile = (runtime: Runtime) => Definition;

/**
 * A document with its validators: what `a2ui compile` writes, or what the compiler makes at run
 * time.
 */
export interface CompiledCatalog {
  readonly compiled: 1;
  readonly document: CatalogDocument;
  readonly components: Readonly<Record<string, Compile>>;
  readonly functions: Readonly<Record<string, Compile>>;
  readonly theme?: Compile;
}
