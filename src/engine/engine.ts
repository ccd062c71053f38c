import type {Catalog} from '../catalog/catalog.js';
import {registeredCatalogs} from '../catalog/registry.js';
import type {Dialect} from '../protocol/dialect.js';
import {surfaceIdOf} from '../protocol/envelope.js';
import {
  type A2uiError,
  Fault,
  invalid,
  quote,
  toError,
  typeOf,
  withArticle,
} from '../protocol/errors.js';
import {refuse, type Tolerate} from '../protocol/fields.js';
import {clone, isObject, type JsonObject} from '../util/json.js';
import {DEFAULT_LIMITS, type Limits} from '../protocol/limits.js';
import type {Input, Reply} from '../protocol/messages.js';
import {readInput} from '../protocol/framing/read-input.js';
import {suggest} from '../protocol/suggest.js';
import {v09} from '../protocol/v0-9/dialect.js';
import {dialectOf, dialects} from '../protocol/versions.js';
import type {Agent, Origin} from './origin.js';
import {snapshotOf} from './snapshot.js';
import type {Surface} from './surface.js';
import {Transaction} from './transaction.js';
import type {UrlPolicy} from './url-policy.js';

export interface EngineOptions {
  /** The only catalogs that it accepts. By default, those registered page-wide. */
  catalogs?: readonly Catalog[];
  /** Applies what it can of a faulty message, and still reports the faults. */
  lenient?: boolean;
  /** A BCP 47 tag to use instead of the nearest `lang`. */
  locale?: string;
  limits?: Partial<Limits>;
  urlPolicy?: UrlPolicy;
  /** Lets a 1.0 binding or check send what was typed to a function of the agent's, before any action. */
  allowTypedCalls?: boolean;
}

export interface EngineListener {
  onError?(error: A2uiError): void;
  /** A surface was created or deleted, or a message was rejected. */
  onSurfaces?(): void;
  /** A function call, or the result of one, for an agent that no transport reaches. */
  onMessage?(message: JsonObject): void;
}

/** Input that is nothing but faults must not flood the page with events. */
const MOST_ERRORS_PER_INPUT = 500;

/** Holds surfaces, and applies messages to them. It knows the protocol and no DOM. */
export class Engine {
  lenient: boolean;
  readonly locale: string | undefined;
  readonly limits: Limits;
  readonly urlPolicy: UrlPolicy;
  readonly allowTypedCalls: boolean;
  /** The ids that a rejected message named although no such surface exists, and `''` for input that named none. */
  readonly failedIds = new Set<string>();
  readonly #catalogs: readonly Catalog[];
  readonly #surfaces = new Map<string, Surface>();
  readonly #listeners = new Set<EngineListener>();

  constructor({
    catalogs,
    lenient = false,
    locale,
    limits,
    urlPolicy = {},
    allowTypedCalls = false,
  }: EngineOptions = {}) {
    if (typeof urlPolicy !== 'object')
      throw new TypeError(
        '"urlPolicy" must be an object: {rewrite(url, use), allowTyped(url, use)}.',
      );
    for (const [name, limit] of Object.entries(limits ?? {})) {
      if (!(name in DEFAULT_LIMITS))
        throw new TypeError(
          `There is no limit ${quote(name)}${suggest(name, Object.keys(DEFAULT_LIMITS))}`,
        );
      if (!(limit >= 0))
        throw new TypeError(`The limit ${quote(name)} must be a number, at least 0.`);
    }
    this.#catalogs = catalogs ? [...catalogs] : registeredCatalogs;
    this.lenient = lenient;
    this.locale = locale;
    this.limits = {...DEFAULT_LIMITS, ...limits};
    this.urlPolicy = urlPolicy;
    this.allowTypedCalls = allowTypedCalls;
  }

  /** By id, in order of creation. */
  get surfaces(): ReadonlyMap<string, Surface> {
    return this.#surfaces;
  }

  get catalogs(): readonly Catalog[] {
    return this.#catalogs;
  }

  /** Keeps Vue from wrapping it in a proxy. */
  get [Symbol.toStringTag](): string {
    return 'Engine';
  }

  subscribe(listener: EngineListener): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Applies each message in turn. It never throws: faults go to the listeners, and are returned too. */
  process(input: Input, origin?: Origin): A2uiError[] {
    return this.apply(readInput(input, this.limits), origin);
  }

  /** `process` for messages that were parsed for this call, and that it may therefore keep and change. */
  apply(messages: readonly unknown[], origin?: Origin, isQuiet = false): A2uiError[] {
    const all: A2uiError[] = [];
    for (const message of messages) {
      for (const error of this.#applyMessage(message, origin)) {
        if (all.length > MOST_ERRORS_PER_INPUT) break;
        const reported =
          all.length < MOST_ERRORS_PER_INPUT
            ? error
            : {
                ...error,
                message: `This input has more than ${MOST_ERRORS_PER_INPUT} faults; the others are not reported.`,
              };
        all.push(reported);
        if (!isQuiet) this.report(reported, origin?.agent, isObject(message) ? message : undefined);
      }
    }
    return all;
  }

  /** Tells the listeners of a fault, and then the agent whose fault it is. */
  report(error: A2uiError, agent?: Agent, message?: JsonObject): void {
    for (const listener of [...this.#listeners]) listener.onError?.({...error});
    if (!agent?.report) return;
    const surface = this.#surfaces.get(error.surfaceId);
    const own = surface?.origin?.agent === agent ? surface : undefined;
    const dialect =
      own?.dialect ?? dialects.find((candidate) => message && candidate.claims(message)) ?? v09;
    const version =
      own?.settings.version ??
      dialect.versions.find((known) => known === message?.version) ??
      dialect.versions.at(-1)!;
    agent.report(dialect.writeReply({error}, version), {error});
  }

  /** Notes that there is nothing to show for an id, or for `''`, because its input failed. */
  markFailed(surfaceId: string): void {
    const surface = this.#surfaces.get(surfaceId);
    if (surface) surface.wasRejected = true;
    else if (this.failedIds.size < this.limits.surfaces) this.failedIds.add(surfaceId);
    this.#surfacesChanged();
  }

  /** Deletes the surfaces that one origin created, and returns them. */
  deleteFrom(origin: Origin): Surface[] {
    const deleted = [...this.#surfaces.values()].filter((surface) => surface.origin === origin);
    for (const {id} of deleted) this.#surfaces.delete(id);
    this.failedIds.clear();
    this.#surfacesChanged();
    return deleted;
  }

  /** The transport metadata that lists its catalogs, for one version: `{a2uiClientCapabilities: ...}`. */
  capabilities(version = 'v0.9.1', extra: JsonObject = {}): JsonObject {
    const dialect = dialectOf({version});
    return dialect.writeCapabilities({
      supportedCatalogIds: this.#catalogs.flatMap((catalog) => dialect.catalogIds(catalog)),
      ...extra,
    });
  }

  /** The transport metadata with the data of the surfaces that `agent` created with `sendDataModel`; empty if there are none. */
  clientDataModel(agent?: Agent): JsonObject {
    const sharing = [...this.#surfaces.values()].filter(
      ({settings, origin}) => settings.sendDataModel && origin?.agent === agent,
    );
    return Object.assign(
      {},
      ...dialects.map((dialect) => {
        const surfaces = sharing.filter((surface) => surface.dialect === dialect);
        const models = Object.fromEntries(
          surfaces.map(({id, data}) => [id, clone(data.value) ?? {}]),
        );
        return surfaces.length ? dialect.writeDataModels(models, surfaces[0].settings.version) : {};
      }),
    ) as JsonObject;
  }

  /** Plain A2UI messages that rebuild every surface. What was typed but not sent is in them only with `drafts`. */
  snapshot({drafts = false} = {}): JsonObject[] {
    return [...this.#surfaces.values()].flatMap((surface) => snapshotOf(surface, drafts));
  }

  /** @internal */
  findCatalog(id: string, dialect: Dialect, path: string): Catalog {
    const catalog = this.#catalogs.find((candidate) => dialect.catalogIds(candidate).includes(id));
    if (catalog) return catalog;
    const known = this.#catalogs.flatMap((candidate) => dialect.catalogIds(candidate).slice(0, 1));
    throw invalid(
      path,
      `The catalog ${quote(id)} is not registered for this version${suggest('', known)}`,
    );
  }

  /** @internal */
  setSurface(surfaceId: string, surface: Surface | undefined): void {
    if (surface) this.#surfaces.set(surfaceId, surface);
    else this.#surfaces.delete(surfaceId);
    this.failedIds.delete(surfaceId);
    this.failedIds.delete('');
    this.#surfacesChanged();
  }

  /**
   * Sends a function call or its result to `agent`, or without one to the listeners.
   * @internal
   */
  async send(message: JsonObject, reply: Reply, agent?: Agent): Promise<void> {
    if (agent) await agent.send(message, reply);
    else for (const listener of [...this.#listeners]) listener.onMessage?.(clone(message));
  }

  #surfacesChanged(): void {
    for (const listener of this.#listeners) listener.onSurfaces?.();
  }

  #applyMessage(message: unknown, origin: Origin | undefined): A2uiError[] {
    const surfaceId = surfaceIdOf(message);
    const faults: unknown[] = [];
    let transaction: Transaction | undefined;
    const tolerate: Tolerate = this.lenient ? (fault) => void faults.push(fault) : refuse;
    try {
      if (message instanceof Fault) throw message;
      if (!isObject(message))
        throw invalid('', `A message must be an object, not ${withArticle(typeOf(message))}.`);
      const dialect = dialectOf(message);
      transaction = new Transaction(this, surfaceId, dialect, origin, tolerate);
      for (const operation of dialect.read(message, tolerate)) transaction.run(operation);
    } catch (fault) {
      transaction?.rollBack();
      faults.push(fault);
      this.markFailed(surfaceId);
    }
    return faults.map((fault) => toError(fault, surfaceId, 'VALIDATION_FAILED'));
  }
}
