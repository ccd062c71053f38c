import type {Surface} from './surface.js';

/** The id under which input that names no surface is noted. */
export const NO_SURFACE = '';

/**
 * Remembers which input was rejected, and so decides where a fallback shows in place of nothing.
 */
export class Fallbacks {
  readonly #surfaces = new WeakSet<Surface>();
  /** The ids that rejected messages named although no such surface exists. */
  readonly #absentIds = new Set<string>();
  readonly #mostIds: number;

  constructor(mostIds: number) {
    this.#mostIds = mostIds;
  }

  get absentIds(): ReadonlySet<string> {
    return this.#absentIds;
  }

  /** `surface` is the one of that id, if it exists. */
  note(surfaceId: string, surface: Surface | undefined): void {
    if (surface) this.#surfaces.add(surface);
    else if (this.#absentIds.size < this.#mostIds) this.#absentIds.add(surfaceId);
  }

  /** Whether a surface has nothing to show, and a message for it was rejected. */
  standsInFor(surface: Surface): boolean {
    return !surface.root && this.#surfaces.has(surface);
  }

  /**
   * A surface of this id was created or deleted, so what failed before no longer matters. But in
   * v0.8 any message creates a surface, without a root, and that is no fresh start.
   */
  forget(surfaceId: string, created?: Surface): void {
    const hasFailed = this.#absentIds.has(surfaceId) || this.#absentIds.has(NO_SURFACE);
    if (hasFailed && created && created.settings.rootId === undefined) this.#surfaces.add(created);
    this.#absentIds.delete(surfaceId);
    this.#absentIds.delete(NO_SURFACE);
  }

  forgetAbsent(): void {
    this.#absentIds.clear();
  }
}
