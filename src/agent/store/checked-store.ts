import type {Backend} from './backend.js';
import {PlainBackend} from './plain-backend.js';
import {isRedisKeyv, RedisBackend} from './redis-backend.js';
import type {Store} from './store.js';

export interface StoreTimes {
  /** Milliseconds that an entry is kept. With 0, it is kept for ever. */
  readonly ttl: number;
  /** Milliseconds that the store may take to answer. */
  readonly timeout: number;
}

export interface Change<Result> {
  /** What the key is to hold. Without it, nothing is written. */
  readonly value?: unknown;
  readonly result: Result;
}

/** Each conflict means that another writer got through, so this many are no accident. */
const MOST_CONFLICTS = 100;

/** A store that rejects when it fails or is late, so that a miss is really a miss. */
export class CheckedStore {
  readonly #backend: Backend;
  readonly #ttl: number;

  constructor(store: Store, {ttl, timeout}: StoreTimes) {
    this.#backend = isRedisKeyv(store)
      ? new RedisBackend(store, timeout)
      : new PlainBackend(store, timeout);
    this.#ttl = ttl;
  }

  async get(key: string): Promise<unknown> {
    const {value} = await this.#backend.read(key);
    return value;
  }

  set(key: string, value: unknown, ttl = this.#ttl): Promise<void> {
    return this.#backend.write({key, value, ttl});
  }

  /** Changes an entry as one step. If another writer came between, `change` is called again. */
  async update<Result>(key: string, change: (stored: unknown) => Change<Result>): Promise<Result> {
    for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
      const reading = await this.#backend.read(key);
      const {value, result} = change(reading.value);
      if (value === undefined) return result;
      const isWritten = await this.#backend.swap({key, value, ttl: this.#ttl}, reading.stamp);
      if (isWritten) return result;
    }
    throw new Error(`An entry of the store changed under ${MOST_CONFLICTS} writes in a row.`);
  }
}
