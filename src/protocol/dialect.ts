import type {Fields, Tolerate} from './fields.js';
import type {Json, JsonObject, Value} from '../util/json.js';
import type {Reply} from './messages.js';
import type {Keys} from '../util/pointer.js';

export interface SurfaceSettings {
  readonly surfaceId: string;
  /** As the agent wrote it. Replies use the same. */
  readonly version: string;
  readonly catalogId: string | undefined;
  readonly theme?: JsonObject;
  readonly sendDataModel?: boolean;
  readonly metadata?: JsonObject;
  /** The record at the top. Nothing shows without it. */
  readonly rootId: string | undefined;
}

/** What only one version has, and that therefore brings its own code. It is given the engine's `Transaction`. */
export interface Step {
  kind: 'step';
  run(transaction: unknown): void;
}

/** The canonical form: every message of every version is a list of these, applied as one. */
export type Operation =
  | {kind: 'create'; settings: SurfaceSettings}
  | {kind: 'records'; records: readonly Json[]}
  | {kind: 'write'; keys: Keys; value: Value}
  | {kind: 'delete'}
  | Step;

/** How a version spells what is inside a record. */
export interface Syntax {
  readonly keys: {readonly path: string; readonly call: string};
  readonly call: Fields;
  readonly check: Fields;
  readonly event: Fields;
  readonly accessibility: Fields;
  /** A call may be `@index`, a dynamic value may be a literal object, and an untyped argument null. */
  readonly hasIndex?: boolean;
  readonly hasObjectValues?: boolean;
  /** What a key of a record means, unless it is one of the component's own props. */
  roleOf(
    key: string,
    record: JsonObject,
    props: object,
  ): 'checks' | 'accessibility' | 'none' | undefined;
  /** The key that names a record's catalog, if it has one. `declares` tells the default catalog's own props. */
  catalogKey?(record: JsonObject, declares: (prop: string) => boolean): string | undefined;
  /** The key that one in a literal object stands for. */
  dataKey?(key: string, pointer: string): string;
  isBinding(value: unknown): value is JsonObject;
  isCall(value: unknown): value is JsonObject;
}

/** What `snapshot()` writes of one surface. */
export interface SurfaceContent {
  readonly settings: SurfaceSettings;
  /** Each list becomes a message of its own. */
  readonly recordLists: readonly JsonObject[][];
  readonly writes: readonly {keys: Keys; value: Value}[];
}

/** One version of the protocol: the only place that knows its spellings. */
export interface Dialect {
  /** The versions that it reads, newest first. */
  readonly versions: readonly string[];
  readonly syntax: Syntax;
  /** The ids under which a catalog can be used in this version. */
  catalogIds(catalog: {
    readonly ids: readonly string[];
    readonly protocolVersion: string;
  }): readonly string[];
  claims(message: JsonObject): boolean;
  /** Throws a `Fault` if the message is malformed. */
  read(message: JsonObject, tolerate: Tolerate): Operation[];
  writeSurface(content: SurfaceContent): JsonObject[];
  writeReply(reply: Reply, version: string): JsonObject;
  /** The transport metadata that lists the catalogs. */
  writeCapabilities(capabilities: JsonObject): JsonObject;
  /** The transport metadata that carries data models, by surface id. */
  writeDataModels(surfaces: JsonObject, version: string): JsonObject;
}
