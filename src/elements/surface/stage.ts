import type {Engine} from '../../engine/engine.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {fireError, fireMessage} from '../events.js';

/** A surface element, as its engine's stage sees it. */
export interface Place extends HTMLElement {
  readonly surfaceId: string | undefined;
  requestUpdate(): void;
  readonly updateComplete: Promise<unknown>;
}

/** The elements around one engine: which of them shows which surface, and which of them fires each error. */
export class Stage {
  static readonly #stages = new WeakMap<Engine, Stage>();
  /** The connected surface elements. */
  readonly places = new Set<Place>();
  /** The connected providers, and the element that made the engine. */
  readonly owners = new Set<HTMLElement>();
  /** The element whose input is being processed. */
  caller: HTMLElement | undefined;
  #claims: Set<string | undefined> | undefined;
  #isRefreshing = false;

  static of(engine: Engine): Stage {
    let stage = this.#stages.get(engine);
    if (!stage) {
      const made = (stage = new Stage());
      this.#stages.set(engine, made);
      engine.subscribe({
        onError: (error) => made.#fire(error.surfaceId, (target) => fireError(target, error)),
        onMessage: (message) =>
          made.#fire(surfaceIdOf(message), (target) => fireMessage(target, message)),
        onSurfaces: () => made.#refresh(),
      });
    }
    return stage;
  }

  /** Adds or removes a place, or notes that its `surfaceId` has changed. */
  setPlace(place: Place, isPresent: boolean): void {
    if (isPresent) this.places.add(place);
    else this.places.delete(place);
    this.#claims = undefined;
    this.#refresh();
  }

  shows(place: Place, surfaceId: string): boolean {
    this.#claims ??= new Set([...this.places].map((other) => other.surfaceId || undefined));
    return place.surfaceId ? place.surfaceId === surfaceId : !this.#claims.has(surfaceId);
  }

  /** Once for any number of changes, or a thousand surfaces in a thousand places would make a million calls. */
  #refresh(): void {
    if (this.#isRefreshing) return;
    this.#isRefreshing = true;
    queueMicrotask(() => {
      this.#isRefreshing = false;
      for (const place of this.places) place.requestUpdate();
    });
  }

  /** Fired on the surface's own place, an event also bubbles through the provider. */
  #fire(surfaceId: string, fire: (target: HTMLElement) => void): void {
    const {caller} = this;
    const place = [...this.places].find(
      (candidate) => this.shows(candidate, surfaceId) && (!caller || caller.contains(candidate)),
    );
    const target = place ?? caller ?? [...this.owners, ...this.places].at(0);
    if (target) fire(target);
  }
}
