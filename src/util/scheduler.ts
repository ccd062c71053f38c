/**
 * One budget of time for all drawing that can wait: the later rows of lists, Markdown, players,
 * charts and tables. However many of them a surface has, they do not add up to a frozen page.
 */

import {clamp} from './clamp.js';

/** The time that is left in the current task. */
export interface Slice {
  readonly isOver: boolean;
  /** Counts time that the work will cost after it returns, such as layout. */
  charge(milliseconds: number): void;
}

/** Does some work, at least a little, and returns whether it has finished. */
export type Job = (slice: Slice) => boolean;

/** The task that brings new content gets long enough to paint an ordinary surface whole. */
const FIRST_SLICE_MS = 100;
/** A later slice aims at this, with the rendering that follows it. */
const TURN_MS = 40;
const SHORTEST_SLICE_MS = 1;
const STARTING_SLICE_MS = 4;
const LONGEST_SLICE_MS = 10;
/** Less than this is not worth a task that renews the budget. */
const NEGLIGIBLE_MS = 5;

class Budget implements Slice {
  spent = 0;
  /** When the running job began. Undefined between jobs. */
  #jobStart: number | undefined;

  constructor(readonly milliseconds: number) {}

  get isOver(): boolean {
    const running = this.#jobStart === undefined ? 0 : performance.now() - this.#jobStart;
    return this.spent + running >= this.milliseconds;
  }

  charge(milliseconds: number): void {
    this.spent += milliseconds;
  }

  run(job: Job): boolean {
    // A job that another one starts is on that one's clock.
    if (this.#jobStart !== undefined) return job(this);
    const start = performance.now();
    this.#jobStart = start;
    try {
      return job(this);
    } finally {
      this.spent += performance.now() - start;
      this.#jobStart = undefined;
    }
  }
}

interface QueuedJob {
  readonly job: Job;
  resolve(): void;
  reject(error: unknown): void;
}

const queue = new Set<QueuedJob>();
let budget = new Budget(FIRST_SLICE_MS);
/** When the previous slice began, while one follows another. */
let turnStart: number | undefined;
let channel: MessageChannel | undefined;
let isSliceRequested = false;

/** Shorter after a slow turn, as on a phone or with costly elements, and else longer. */
function nextSliceLength(now: number): number {
  if (turnStart === undefined) return STARTING_SLICE_MS;
  const fitting = budget.milliseconds * Math.min(2, TURN_MS / (now - turnStart));
  return clamp(fitting, SHORTEST_SLICE_MS, LONGEST_SLICE_MS);
}

function runSlice(): void {
  isSliceRequested = false;
  if (!queue.size) {
    budget = new Budget(FIRST_SLICE_MS);
    turnStart = undefined;
    return;
  }
  const now = performance.now();
  budget = new Budget(nextSliceLength(now));
  turnStart = now;
  requestSlice();
  for (const queued of queue) {
    queue.delete(queued);
    try {
      // Unfinished work goes to the back, so that one long job holds up no other.
      if (budget.run(queued.job)) queued.resolve();
      else queue.add(queued);
    } catch (error) {
      queued.reject(error);
    }
    if (budget.isOver) return;
  }
}

/** A message starts a task without the 4 ms that nested timers wait. */
function requestSlice(): void {
  if (isSliceRequested) return;
  isSliceRequested = true;
  if (!channel) {
    channel = new MessageChannel();
    channel.port1.onmessage = runSlice;
  }
  channel.port2.postMessage(undefined);
}

/** Runs `job` in later tasks, until it has finished or thrown. */
export function runLater(job: Job): Promise<void> {
  requestSlice();
  return new Promise((resolve, reject) => queue.add({job, resolve, reject}));
}

/** Starts `job` now if this task has time left. Returns a promise only if some of it must wait. */
export function runInSlices(job: Job): Promise<void> | undefined {
  if (budget.isOver || !budget.run(job)) return runLater(job);
  if (budget.spent > NEGLIGIBLE_MS) requestSlice();
  return undefined;
}

/** Like `runInSlices`, for work that cannot be split. */
export function runInTurn(work: () => void): Promise<void> | undefined {
  return runInSlices(() => {
    work();
    return true;
  });
}
