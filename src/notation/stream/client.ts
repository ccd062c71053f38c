import type {Catalog} from '../../catalog/catalog.js';
import {EngineCore} from '../../engine/core.js';
import {snapshotOf} from '../../engine/snapshot.js';
import type {Surface} from '../../engine/surface.js';
import {allVersions} from '../../engine/versions/all.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {copyMessage, readInput} from '../../protocol/framing/read-input.js';
import type {Input} from '../../protocol/messages.js';
import {clone, isObject, type JsonObject} from '../../util/json.js';
import type {Objection} from '../answer.js';
import type {EarlierSurface} from '../compile/finisher.js';
import {Target} from '../compile/target.js';
import {deletion, messagesBetween, type SurfaceState} from './surface-messages.js';

/** A surface as it was before the answer touched it. */
interface Original {
  readonly surface: Surface;
  readonly state: SurfaceState;
  readonly snapshot: JsonObject[];
}

export function contentOf({records, data}: Surface): EarlierSurface {
  const plans = new Map(records.plans().map((plan) => [plan.id, plan]));
  return {plans, data: isObject(data.given) ? clone(data.given) : {}};
}

export function stateOf({plans, data}: EarlierSurface): SurfaceState {
  return {records: new Map([...plans].map(([id, plan]) => [id, plan.record ?? plan.source])), data};
}

/** A strict client's engine, which takes each message before the real one does. */
export class Client {
  readonly #engine: EngineCore;
  /** By the id of each surface that the answer has touched. A new one has no original. */
  readonly #originals = new Map<string, Original | undefined>();

  constructor(catalogs: readonly Catalog[], sent: Input = []) {
    this.#engine = new EngineCore({catalogs, lenient: true}, allVersions);
    for (const message of readInput(sent, this.#engine.limits)) this.#engine.apply(message);
    this.#engine.isLenient = false;
  }

  get surfaces(): ReadonlyMap<string, Surface> {
    return this.#engine.surfaces;
  }

  /** What it has against some messages. It keeps those that it can apply. */
  objectionsTo(messages: readonly object[]): Objection[] {
    return messages.flatMap((message, index) => {
      const {errors} = this.#engine.apply(copyMessage(message, this.#engine.limits));
      return errors.map(({message, path}) => ({message, path, index}));
    });
  }

  /** Applies messages up to the first that it refuses, and gives copies of those that it took. */
  take(messages: readonly JsonObject[]): JsonObject[] {
    const refused = messages.findIndex((message) => {
      this.#noteOriginal(surfaceIdOf(message));
      return this.objectionsTo([message]).length > 0;
    });
    return clone(refused < 0 ? [...messages] : messages.slice(0, refused));
  }

  /** The messages that take back all that it has taken. */
  withdraw(): JsonObject[] {
    const messages = [...this.#originals].flatMap(([id, original]) => {
      const surface = this.surfaces.get(id);
      if (surface?.catalog && surface === original?.surface) {
        const now = stateOf(contentOf(surface));
        return messagesBetween(now, original.state, id, new Target(surface.catalog));
      }
      const deletions = surface ? [deletion(id, surface.settings.version)] : [];
      return [...deletions, ...(original?.snapshot ?? [])];
    });
    this.objectionsTo(messages);
    this.#originals.clear();
    return clone(messages);
  }

  #noteOriginal(id: string): void {
    if (this.#originals.has(id)) return;
    const surface = this.surfaces.get(id);
    this.#originals.set(
      id,
      surface && {
        surface,
        state: stateOf(contentOf(surface)),
        snapshot: snapshotOf(surface, {drafts: false}),
      },
    );
  }
}
