import {headlessExtendedCatalog} from '../../../catalogs/extended/headless.js';
import type {Catalog} from '../../catalog/catalog.js';
import {EngineCore} from '../../engine/core.js';
import type {Plan} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import type {A2uiError} from '../../protocol/errors.js';
import {getOwn, isObject, type JsonObject, type Value} from '../../util/json.js';
import type {Limits} from '../../protocol/limits.js';
import type {Input} from '../../protocol/messages.js';
import {readInput} from '../../protocol/framing/read-input.js';
import {headlessCatalogs} from '../../../catalogs/headless.js';
import {allVersions} from '../../engine/versions/all.js';

export interface MirrorOptions {
  /** By default, the basic catalog of each version and the extended catalog. */
  catalogs?: readonly Catalog[];
  /** The messages that the client has had before. */
  sent?: Input;
  limits?: Partial<Limits>;
}

/** What a surface has been through, which its present state does not tell. */
export interface Past {
  /** Every id that was ever the root or a child. */
  readonly named: Set<string>;
  /** Every record that it has had, replaced ones included. */
  readonly plans: Set<Plan>;
}

export interface Applied {
  surfaceId: string;
  surface: Surface | undefined;
  /** The id of each record in the message, in order. */
  ids: Value[];
  errors: A2uiError[];
}

/** More than a report can list, so that it knows when there are too many. */
const MOST_ERRORS_PER_MESSAGE = 501;

export const builtInCatalogs = (): Catalog[] => [headlessExtendedCatalog, ...headlessCatalogs];

/** Every version has one body in a message, and lists records under its `components`. */
export function bodyOf(message: unknown): JsonObject | undefined {
  return isObject(message) ? Object.values(message).find(isObject) : undefined;
}

/** The agent's copy of what a client shows. It runs on the client's engine, leniently, so that one pass finds every fault. */
export class ClientMirror {
  readonly engine: EngineCore;
  readonly #pasts = new WeakMap<Surface, Past>();

  constructor({catalogs = builtInCatalogs(), sent = [], limits}: MirrorOptions = {}) {
    this.engine = new EngineCore({catalogs, limits, lenient: true}, allVersions);
    for (const message of readInput(sent, this.engine.limits)) this.apply(message);
  }

  pastOf(surface: Surface): Past {
    if (!this.#pasts.has(surface)) this.#pasts.set(surface, {named: new Set(), plans: new Set()});
    return this.#pasts.get(surface)!;
  }

  /** Takes a parsed message of its own, or the `Fault` that stands for one. */
  apply(message: unknown): Applied {
    const surfaceId = surfaceIdOf(message);
    const records = bodyOf(message)?.components;
    const ids = Array.isArray(records) ? records.map((record) => getOwn(record, 'id')) : [];
    const errors = this.engine.apply(message).errors.slice(0, MOST_ERRORS_PER_MESSAGE);
    const surface = this.engine.surfaces.get(surfaceId);
    if (surface) {
      const {named, plans} = this.pastOf(surface);
      if (surface.settings.rootId !== undefined) named.add(surface.settings.rootId);
      for (const id of ids) {
        const plan = typeof id === 'string' ? surface.records.get(id) : undefined;
        if (!plan || plans.has(plan)) continue;
        plans.add(plan);
        for (const edge of plan.edges) for (const child of edge.ids) named.add(child);
      }
    }
    return {surfaceId, surface, ids, errors};
  }
}
