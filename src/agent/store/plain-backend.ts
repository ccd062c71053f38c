import {type Backend, inTime, type Reading, type Write} from './backend.js';
import {Lanes} from './lanes.js';
import type {Store} from './store.js';

/** What a `Keyv` has besides. */
interface KeyvLike extends Store {
  throwOnErrors?: boolean;
  on?(event: 'error', listener: (error: unknown) => void): unknown;
}

/** All the executors of a process share these, since they may share a store. */
const swaps = new Lanes();

/** By default, a `Keyv` gives a failed read as a miss. This view leaves its settings alone. */
function throwingView(store: KeyvLike): Store {
  if (store.throwOnErrors !== false) return store;
  return Object.create(store, {throwOnErrors: {value: true}});
}

/** Any store with `get` and `set`. A swap is atomic only within this process. */
export class PlainBackend implements Backend {
  readonly #store: Store;
  readonly #timeout: number;
  /** The newest write of each key that has an overdue one. */
  readonly #newestWrites = new Map<string, Write>();
  /** Some of Keyv's adapters tell of a failure only by an event. */
  #lastFailure: {cause: unknown} | undefined;

  constructor(store: KeyvLike, timeout: number) {
    this.#store = throwingView(store);
    this.#timeout = timeout;
    store.on?.('error', (cause) => {
      this.#lastFailure = {cause};
    });
  }

  async read(key: string): Promise<Reading> {
    const failureBefore = this.#lastFailure;
    const stored = await inTime(this.#store.get(key), this.#timeout);
    if (stored !== undefined) {
      const stamp = JSON.stringify(stored);
      return {value: JSON.parse(stamp), stamp};
    }
    if (this.#lastFailure !== failureBefore) throw this.#lastFailure?.cause;
    return {value: undefined, stamp: ''};
  }

  async write(write: Write): Promise<void> {
    const {key, value, ttl} = write;
    const failureBefore = this.#lastFailure;
    if (this.#newestWrites.has(key)) this.#newestWrites.set(key, write);
    const writing = Promise.resolve(this.#store.set(key, value, ttl));
    const result = await inTime(writing, this.#timeout).catch((error: unknown) => {
      void this.#undoIfOvertaken(write, writing);
      throw error;
    });
    if (this.#lastFailure !== failureBefore) throw this.#lastFailure?.cause;
    if (result === false) throw new Error('The store refused a write.');
  }

  swap(write: Write, stamp: string): Promise<boolean> {
    return swaps.run(write.key, async () => {
      const current = await this.read(write.key);
      if (current.stamp !== stamp) return false;
      await this.write(write);
      return true;
    });
  }

  /** A write that was given up may still land, on top of a newer one. */
  async #undoIfOvertaken(overdue: Write, writing: Promise<unknown>): Promise<void> {
    const {key} = overdue;
    this.#newestWrites.set(key, overdue);
    await Promise.allSettled([writing]);
    const restoring = swaps.run(key, async () => {
      const newest = this.#newestWrites.get(key) ?? overdue;
      this.#newestWrites.delete(key);
      if (newest !== overdue) await this.write(newest);
    });
    // The failure that began this has been reported.
    await Promise.allSettled([restoring]);
  }
}
