import {NotSentError, type SendResult} from '../protocol/outcome.js';
import {untilAborted} from './read-source.js';

/** Is given the turn's signal, and the way to let the next turn start before this one ends. */
type RunTurn = (signal: AbortSignal, release: () => void) => Promise<SendResult>;

/** Runs turns one after another, so that an agent gets them in order. */
export class TurnQueue {
  readonly #turns = new Set<AbortController>();
  readonly #onChange: () => void;
  #last: Promise<unknown> = Promise.resolve();

  /** `onChange` is called whenever `size` has changed. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** The turns that are under way or waiting. */
  get size(): number {
    return this.#turns.size;
  }

  async add(run: RunTurn, callerSignal?: AbortSignal): Promise<SendResult> {
    const turn = new AbortController();
    const signal = callerSignal ? AbortSignal.any([turn.signal, callerSignal]) : turn.signal;
    const earlier = this.#last;
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    // A turn that is stopped while it waits must not let the next one overtake the earlier ones.
    this.#last = released.then(() => earlier);
    this.#turns.add(turn);
    this.#onChange();
    try {
      await Promise.allSettled([untilAborted(() => earlier, signal)]);
      if (!signal.aborted) return await run(signal, release);
      const cause = new NotSentError('It was stopped while it waited for its turn.');
      return {outcome: 'notSent', isStopped: true, cause};
    } finally {
      release();
      this.#turns.delete(turn);
      this.#onChange();
    }
  }

  abortAll(): void {
    for (const turn of this.#turns) turn.abort();
  }
}

export const isAbort = (error: unknown): boolean =>
  error instanceof Error && error.name === 'AbortError';
