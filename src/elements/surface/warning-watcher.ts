import type {EngineCore} from '../../engine/core.js';
import {NO_SURFACE} from '../../engine/fallbacks.js';
import type {ActivityListener} from '../../engine/input-activity.js';
import type {Surface} from '../../engine/surface.js';
import type {Rule} from '../../lint/flaw.js';
import {structureFlaws} from '../../lint/structure.js';
import {warningsOf} from '../../lint/warnings.js';
import {runLater, type Slice} from '../../util/scheduler.js';

const QUIET_MS = 1000;

const rules = new Set<Rule>([structureFlaws]);

/** The entry of a2ui.js adds none, for its size. */
export function addRule(rule: Rule): void {
  rules.add(rule);
}

/** Runs the rules on the surfaces that have had input, once that has settled. */
export class WarningWatcher implements ActivityListener {
  readonly #core: EngineCore;
  readonly #isOnPage: () => boolean;
  /** The ids of the surfaces to look at. */
  readonly #changed: Set<string>;
  /** Those of them that have lost a message. */
  readonly #damaged = new Set<string>();
  /** The causes that have been told, by the identity of their surface. */
  readonly #told = new WeakMap<object, Set<string>>();
  #lastInputAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The look that is under way. It pauses after each step, and any input ends it. */
  #look: Iterator<void> | undefined;

  /** `isOnPage` tells whether there is an element to fire the events. */
  constructor(core: EngineCore, isOnPage: () => boolean) {
    this.#core = core;
    this.#isOnPage = isOnPage;
    this.#changed = new Set(core.surfaces.keys());
    core.activity.listener = this;
  }

  onMessage(surfaceId: string, isRejected: boolean): void {
    const isKnown = this.#core.surfaces.has(surfaceId);
    if (isKnown) this.#changed.add(surfaceId);
    else this.#changed.delete(surfaceId);
    if (isRejected && (isKnown || surfaceId === NO_SURFACE)) this.#damaged.add(surfaceId);
    this.#look = undefined;
    this.#lastInputAt = performance.now();
    if (!this.#timer) this.#wait(QUIET_MS);
  }

  onStreamsEnded(): void {
    this.#lastInputAt = -Infinity;
    this.#wait(0);
  }

  /** An element has come onto the page, and there may have been none to fire the events. */
  resume(): void {
    if (this.#changed.size && !this.#timer) this.#wait(QUIET_MS);
  }

  #wait(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = callWeakly(new WeakRef(this.#onTimer), milliseconds);
  }

  readonly #onTimer = (): void => {
    this.#timer = undefined;
    const timeLeft = this.#lastInputAt + QUIET_MS - performance.now();
    if (timeLeft > 0) return this.#wait(timeLeft);
    if (!this.#changed.size) this.#damaged.clear();
    if (!this.#changed.size || !this.#isOnPage()) return;
    const look = this.#lookAtChanged();
    this.#look = look;
    void runLater((slice) => this.#goOn(look, slice));
  };

  #goOn(look: Iterator<void>, slice: Slice): boolean {
    while (look === this.#look && !this.#core.activity.isStreaming) {
      if (look.next().done) break;
      if (slice.isOver) return false;
    }
    return true;
  }

  *#lookAtChanged(): Generator<void> {
    for (const id of this.#changed) {
      const surface = this.#core.surfaces.get(id);
      if (surface) yield* this.#lookAt(surface);
      this.#changed.delete(id);
    }
    this.#damaged.clear();
  }

  *#lookAt(surface: Surface): Generator<void> {
    const {id: surfaceId, identity, channel} = surface;
    const told = this.#told.get(identity) ?? new Set();
    this.#told.set(identity, told);
    const isDamaged =
      this.#damaged.has(surfaceId) ||
      this.#damaged.has(NO_SURFACE) ||
      this.#core.fallbacks.standsInFor(surface);
    for (const warning of warningsOf(surface, rules, isDamaged, told)) {
      if (warning) this.#core.warn(warning, channel);
      yield;
    }
  }
}

/** The timer keeps neither an element alive, nor a Node process that has a stand-in for the DOM. */
function callWeakly(callback: WeakRef<() => void>, delay: number): ReturnType<typeof setTimeout> {
  const timer = setTimeout(() => callback.deref()?.(), delay);
  (timer as {unref?(): void}).unref?.();
  return timer;
}
