import {headlessExtendedCatalog} from '../../../catalogs/extended/headless.js';
import {headlessCatalogs} from '../../../catalogs/headless.js';
import type {Catalog} from '../../catalog/catalog.js';
import {EngineCore} from '../../engine/core.js';
import type {Plan} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {allVersions} from '../../engine/versions/all.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import type {A2uiError} from '../../protocol/errors.js';
import {readInput} from '../../protocol/framing/read-input.js';
import {getOwn, isObject, type JsonObject, type Value} from '../../util/json.js';
import type {ClientOptions} from './options.js';

/** What a surface has been through, which its present state does not tell. */
export interface SurfacePast {
  /** Every id that was ever the root or a child. */
  readonly namedIds: Set<string>;
  /** Every record that it has had, replaced ones included. */
  readonly plans: Set<Plan>;
}

export interface AppliedMessage {
  surfaceId: string;
  /** Undefined if the message deleted its surface, or there is none. */
  surface: Surface | undefined;
  /** The id of each record in the message, in order. */
  recordIds: Value[];
  errors: A2uiError[];
}

export function builtInCatalogs(): Catalog[] {
  return [headlessExtendedCatalog, ...headlessCatalogs];
}

/** In every version, a message has one object as its body. */
export function bodyOf(message: unknown): JsonObject | undefined {
  return isObject(message) ? Object.values(message).find(isObject) : undefined;
}

function recordIdsIn(message: unknown): Value[] {
  const records = bodyOf(message)?.components;
  return Array.isArray(records) ? records.map((record) => getOwn(record, 'id')) : [];
}

/**
 * The agent's copy of what a client shows. It runs on the client's engine, leniently, so that one
 * pass finds every fault.
 */
export class ClientMirror {
  readonly engine: EngineCore;
  readonly #pasts = new WeakMap<Surface, SurfacePast>();

  constructor({catalogs = builtInCatalogs(), sent = [], limits}: ClientOptions = {}) {
    this.engine = new EngineCore({catalogs, limits, lenient: true}, allVersions);
    for (const message of readInput(sent, this.engine.limits)) this.apply(message);
    this.engine.makesRepairs = false;
  }

  pastOf(surface: Surface): SurfacePast {
    let past = this.#pasts.get(surface);
    if (!past) {
      past = {namedIds: new Set(), plans: new Set()};
      this.#pasts.set(surface, past);
    }
    return past;
  }

  /** Takes a parsed message, which it may keep and change, or the `Fault` that stands for one. */
  apply(message: unknown): AppliedMessage {
    const surfaceId = surfaceIdOf(message);
    const recordIds = recordIdsIn(message);
    const {errors} = this.engine.apply(message);
    const surface = this.engine.surfaces.get(surfaceId);
    if (surface) this.#remember(surface, recordIds);
    return {surfaceId, surface, recordIds, errors};
  }

  #remember(surface: Surface, recordIds: readonly Value[]): void {
    const {namedIds, plans} = this.pastOf(surface);
    const {rootId} = surface.settings;
    if (rootId !== undefined) namedIds.add(rootId);
    for (const id of recordIds) {
      const plan = typeof id === 'string' ? surface.records.get(id) : undefined;
      if (!plan || plans.has(plan)) continue;
      plans.add(plan);
      for (const edge of plan.edges) {
        for (const childId of edge.ids) namedIds.add(childId);
      }
    }
  }
}
