import {runInSlices, type Job, type Slice} from '../../../src/util/scheduler.js';

// A text that is still unfinished after a long stretch of work pauses until it is near the view.
// The stretch must be long by both measures, so that a page that was busy with something else does
// not pause texts that have had no turn yet.
const WAITED_MS_BEFORE_PAUSE = 1500;
const DRAWN_MS_BEFORE_PAUSE = 400;
/** One screen's worth in every direction counts as near the view. */
const NEAR_THE_VIEW = '100%';

/** How long all texts together have spent drawing, since the page loaded. */
let totalDrawnMs = 0;

const pausedTasks = new WeakMap<Element, DrawTask>();
let viewObserver: IntersectionObserver | undefined;

function resumeThoseInView(entries: IntersectionObserverEntry[]): void {
  for (const {target, isIntersecting} of entries) {
    if (isIntersecting) pausedTasks.get(target)?.request();
  }
}

/** The drawing that follows one request, and any more requests that come before it is over. */
interface Run {
  readonly requestedAt: number;
  readonly drawnMsAtRequest: number;
  readonly done: Promise<void>;
}

function hasTakenLong({requestedAt, drawnMsAtRequest}: Run): boolean {
  return (
    totalDrawnMs - drawnMsAtRequest > DRAWN_MS_BEFORE_PAUSE &&
    performance.now() - requestedAt > WAITED_MS_BEFORE_PAUSE
  );
}

/** Decides when one element draws its Markdown. The time itself comes from the shared scheduler. */
export class DrawTask {
  readonly #element: HTMLElement;
  readonly #draw: Job;
  #run?: Run;

  constructor(element: HTMLElement, draw: Job) {
    this.#element = element;
    this.#draw = draw;
  }

  /** Resolves once the drawing is finished or paused. Undefined if none is under way. */
  get pending(): Promise<void> | undefined {
    return this.#run?.done;
  }

  /** Drawing starts in a microtask, so that several changes in a row cost one draw. */
  request(): void {
    if (this.#run) return;
    this.#unpause();
    const run: Run = {
      requestedAt: performance.now(),
      drawnMsAtRequest: totalDrawnMs,
      done: Promise.resolve().then(() => runInSlices((slice) => this.#takeTurn(run, slice))),
    };
    this.#run = run;
  }

  cancel(): void {
    this.#unpause();
    this.#run = undefined;
  }

  /** Returns whether the run is over. */
  #takeTurn(run: Run, slice: Slice): boolean {
    const isCancelled = run !== this.#run;
    if (isCancelled) return true;
    if (hasTakenLong(run)) this.#pause();
    else if (!this.#drawSome(slice)) return false;
    if (run === this.#run) this.#run = undefined;
    return true;
  }

  /** Returns whether there is no more to draw. An error ends the drawing of this text only. */
  #drawSome(slice: Slice): boolean {
    const start = performance.now();
    try {
      return this.#draw(slice);
    } catch (error) {
      reportError(error);
      return true;
    } finally {
      totalDrawnMs += performance.now() - start;
    }
  }

  #pause(): void {
    pausedTasks.set(this.#element, this);
    // The styles give it a height, or all the empty elements would be near the view at once.
    this.#element.setAttribute('data-waiting', '');
    viewObserver ??= new IntersectionObserver(resumeThoseInView, {rootMargin: NEAR_THE_VIEW});
    viewObserver.observe(this.#element);
  }

  #unpause(): void {
    const wasPaused = pausedTasks.delete(this.#element);
    if (!wasPaused) return;
    viewObserver?.unobserve(this.#element);
    this.#element.removeAttribute('data-waiting');
  }
}
