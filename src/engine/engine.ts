import type {A2uiError} from '../protocol/errors.js';
import type {A2uiAction, Input} from '../protocol/messages.js';
import type {JsonObject, Value} from '../util/json.js';
import {EngineCore} from './core.js';
import {capabilitiesOf, dataModelsOf} from './metadata.js';
import type {EngineOptions} from './options.js';
import {registeredVersions} from './versions/registry.js';

export interface EngineListener {
  onError?(error: A2uiError): void;
  /** A repair of lenient mode, or a warning about a surface that an element shows. */
  onWarning?(warning: A2uiError): void;
  /** A surface was created or deleted, or a message was rejected. */
  onSurfaces?(): void;
  /** A function call, or the result of one, for an agent that no transport reaches. */
  onMessage?(message: JsonObject): void;
}

/** The component at the top of a surface. */
export interface SurfaceRoot {
  readonly id: string;
  /** Its name in the catalog, such as `Column`. */
  readonly type: string;
}

/** What a page may read of a surface. */
export interface SurfaceState {
  readonly id: string;
  /** The agent's values, with the person's edits over them. Never change it. */
  readonly data: {readonly value: Value};
  /** Undefined until its record has arrived. */
  readonly root: SurfaceRoot | undefined;
  /** Calls `listener` after each change, until the returned function is called. */
  subscribe(listener: () => void): () => void;
}

/** Holds surfaces, and applies messages to them. It knows the protocol and no DOM. */
export class Engine {
  /**
   * Elements and transports work on this. The class itself holds only what the manual documents.
   * @internal
   */
  readonly core: EngineCore;

  constructor(options: EngineOptions = {}) {
    this.core = new EngineCore(options, registeredVersions);
  }

  /** By id, in order of creation. */
  get surfaces(): ReadonlyMap<string, SurfaceState> {
    return this.core.surfaces;
  }

  /** Keeps Vue from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Engine';
  }

  /** Listens until the returned function is called. */
  subscribe(listener: EngineListener): () => void {
    return this.core.subscribe({
      onError: (error) => listener.onError?.(error),
      onWarning: (warning) => listener.onWarning?.(warning),
      onSurfaces: () => listener.onSurfaces?.(),
      onMessage: (message) => listener.onMessage?.(message),
    });
  }

  /** Applies each message in turn. It never throws: faults are reported, and returned too. */
  process(input: Input): A2uiError[] {
    return this.core.process(input);
  }

  /** The transport metadata that lists its catalogs, such as `{a2uiClientCapabilities}`. */
  capabilities(version = 'v0.9.1'): JsonObject {
    return capabilitiesOf(this.core, version);
  }

  /**
   * The transport metadata with the data of `sendDataModel` surfaces. Empty if there are none.
   * Obscured values are blank, except on the surface of the `action` that it is to go with.
   */
  clientDataModel(action?: A2uiAction): JsonObject {
    return dataModelsOf(this.core, undefined, action);
  }

  /**
   * Plain A2UI messages that rebuild every surface. Unsent edits are in them only with `drafts`.
   */
  snapshot({drafts = false} = {}): JsonObject[] {
    return this.core.snapshot({drafts});
  }
}
