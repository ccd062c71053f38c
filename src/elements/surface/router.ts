import type {Channel} from '../../engine/channel.js';
import type {EngineCore} from '../../engine/core.js';
import {surfaceIdOf} from '../../protocol/envelope.js';
import {fireError, fireMessage, fireWarning} from '../events.js';
import {elementOf} from './element-channel.js';
import {WarningWatcher} from './warning-watcher.js';

/** A surface element, as the router sees it. */
export interface Outlet extends HTMLElement {
  readonly surfaceId: string | undefined;
  readonly updateComplete: Promise<unknown>;
  requestUpdate(): void;
}

const routers = new WeakMap<EngineCore, SurfaceRouter>();

/** Among the elements that share an engine, decides which shows a surface and fires its events. */
export class SurfaceRouter {
  /** The connected surface elements. */
  readonly outlets = new Set<Outlet>();
  /** The connected providers, and the element that made the engine. */
  readonly owners = new Set<HTMLElement>();
  readonly warnings: WarningWatcher;
  /** The ids that have an outlet of their own. Undefined when it must be worked out again. */
  #claimedIds: Set<string | undefined> | undefined;
  #isUpdateScheduled = false;

  static of(core: EngineCore): SurfaceRouter {
    const router = routers.get(core) ?? new SurfaceRouter(core);
    routers.set(core, router);
    return router;
  }

  private constructor(core: EngineCore) {
    const isOnPage = (): boolean =>
      this.outlets.size > 0 || [...this.owners].some((owner) => owner.isConnected);
    this.warnings = new WarningWatcher(core, isOnPage);
    core.subscribe({
      onError: (error, channel) => {
        const target = this.#targetFor(error.surfaceId, channel);
        if (target) fireError(target, error);
      },
      onWarning: (warning, channel) => {
        // The element that took the input may have left since, and another show the surface.
        const isPresent = elementOf(channel)?.isConnected;
        const target = this.#targetFor(warning.surfaceId, isPresent ? channel : undefined);
        if (target) fireWarning(target, warning);
      },
      onMessage: (message) => {
        const target = this.#targetFor(surfaceIdOf(message), undefined);
        if (target) fireMessage(target, message);
      },
      onSurfaces: () => this.#updateOutlets(),
    });
  }

  /** Adds an outlet, or notes that its `surfaceId` has changed. */
  add(outlet: Outlet): void {
    this.outlets.add(outlet);
    this.warnings.resume();
    this.#claimedIds = undefined;
    this.#updateOutlets();
  }

  delete(outlet: Outlet): void {
    this.outlets.delete(outlet);
    this.#claimedIds = undefined;
    this.#updateOutlets();
  }

  shows(outlet: Outlet, surfaceId: string): boolean {
    if (outlet.surfaceId) return outlet.surfaceId === surfaceId;
    this.#claimedIds ??= new Set([...this.outlets].map((other) => other.surfaceId || undefined));
    return !this.#claimedIds.has(surfaceId);
  }

  /** Once for any number of changes, or a thousand surfaces and outlets would make a million. */
  #updateOutlets(): void {
    if (this.#isUpdateScheduled) return;
    this.#isUpdateScheduled = true;
    queueMicrotask(() => {
      this.#isUpdateScheduled = false;
      for (const outlet of this.outlets) outlet.requestUpdate();
    });
  }

  /** The surface's own outlet, if events bubble from there to the element that took the input. */
  #targetFor(surfaceId: string, channel: Channel | undefined): HTMLElement | undefined {
    const sender = elementOf(channel);
    const outlet = [...this.outlets].find(
      (each) => this.shows(each, surfaceId) && (!sender || sender.contains(each)),
    );
    return outlet ?? sender ?? [...this.owners, ...this.outlets].at(0);
  }
}
