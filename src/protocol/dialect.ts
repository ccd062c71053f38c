import type {Json, JsonObject, Value} from '../util/json.js';
import type {Keys} from '../util/pointer.js';
import type {Reply} from './messages.js';
import type {Syntax} from './syntax.js';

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

/** A write to a surface's data. Without a value, it removes the key. */
export interface DataWrite {
  readonly keys: Keys;
  readonly value: Value;
}

/** What `snapshot()` writes of one surface. */
export interface SurfaceContent {
  readonly settings: SurfaceSettings;
  /** Each list becomes a message of its own. */
  readonly recordLists: readonly JsonObject[][];
  readonly writes: readonly DataWrite[];
}

/** How one version of the protocol spells things. The engine's `Version` says what they do. */
export interface Dialect {
  /** The version strings that it reads, newest first. */
  readonly versions: readonly string[];
  readonly syntax: Syntax;
  /** The ids under which a catalog can be used in this version. */
  catalogIds(catalog: {
    readonly ids: readonly string[];
    readonly protocolVersion: string;
  }): readonly string[];
  /** Whether a message is written in this version. */
  claims(message: JsonObject): boolean;
  /**
   * The records of a message that can be shown before it is complete. Throws if it is malformed.
   */
  previewRecords(message: JsonObject): readonly Json[];
  writeSurface(content: SurfaceContent): JsonObject[];
  writeReply(reply: Reply, version: string): JsonObject;
  /** The transport metadata that lists the catalogs. */
  writeCapabilities(capabilities: JsonObject): JsonObject;
  /** The transport metadata that carries data models, by surface id. */
  writeDataModels(surfaces: JsonObject, version: string): JsonObject;
}
