import type {Fields, Tolerate} from './fields.js';
import type {Json, JsonObject, Value} from './json.js';
import type {Reply} from './messages.js';
import type {Keys} from './pointer.js';

export interface SurfaceSettings {
  readonly surfaceId: string;
  /** As the agent wrote it. Replies use the same. */
  readonly version: string;
  readonly catalogId: string | undefined;
  readonly theme?: JsonObject;
  readonly sendDataModel?: boolean;
  /** The record at the top. Nothing shows without it. */
  readonly rootId: string | undefined;
}

/** The canonical form: every message of every version is a list of these, applied as one. */
export type Operation =
  | {kind: 'create'; settings: SurfaceSettings}
  | {kind: 'records'; records: readonly Json[]}
  | {kind: 'write'; keys: Keys; value: Value}
  | {kind: 'delete'};

/** How a version spells what is inside a record. */
export interface Syntax {
  readonly keys: {readonly path: string; readonly call: string; readonly checks: string; readonly accessibility: string};
  readonly call: Fields;
  readonly check: Fields;
  readonly event: Fields;
  readonly accessibility: Fields;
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
