// Keyv has no compare-and-set, and `@keyv/redis` gives a failed command as a miss or a success.
// So Keyv still names and serialises each entry, and the commands go straight to the Redis client.
import {createHash} from 'node:crypto';
import {type Backend, inTime, type Reading, type Write} from './backend.js';
import type {Store} from './store.js';

interface RedisClient {
  get(key: string): Promise<string | null>;
  eval(script: string, options: {keys: string[]; arguments: string[]}): Promise<unknown>;
}

/** The part of a `KeyvRedis` that is used. */
interface RedisAdapter {
  readonly namespace: string | undefined;
  getClient(): Promise<RedisClient>;
  createKeyPrefix(key: string, namespace?: string): string;
}

export interface RedisKeyv extends Store {
  readonly store: RedisAdapter;
  readonly opts: object;
}

/** An entry as Keyv hands it to an adapter. */
interface RawEntry {
  key: string;
  text: string;
}

const ANY_STAMP = '*';

/** Takes a stamp, a value and a lifetime. Redis runs a script with nothing in between. */
const SWAP_SCRIPT = `
  if ARGV[1] ~= '${ANY_STAMP}' and ARGV[1] ~= redis.sha1hex(redis.call('GET', KEYS[1]) or '') then
    return 0
  end
  redis.call('SET', KEYS[1], ARGV[2])
  if ARGV[3] ~= '0' then redis.call('PEXPIRE', KEYS[1], ARGV[3]) end
  return 1`;

export function isRedisKeyv(store: Store): store is RedisKeyv {
  const adapter = (store as Partial<RedisKeyv>).store;
  return typeof adapter?.getClient === 'function' && typeof adapter.createKeyPrefix === 'function';
}

/** A `Keyv` on `@keyv/redis`. A swap is atomic among all servers, even one that lands late. */
export class RedisBackend implements Backend {
  readonly #keyv: RedisKeyv;
  readonly #timeout: number;

  constructor(keyv: RedisKeyv, timeout: number) {
    this.#keyv = keyv;
    this.#timeout = timeout;
  }

  async read(key: string): Promise<Reading> {
    let text: string | null = null;
    const get = async (fullKey: string): Promise<string | null> => {
      const client = await this.#keyv.store.getClient();
      text = await client.get(this.#redisKey(fullKey));
      return text;
    };
    // Keyv deletes what has expired by this server's clock. Redis does that by its own.
    const view = this.#viewOn({get, delete: () => false});
    const value = await inTime(view.get(key), this.#timeout);
    const hash = createHash('sha1').update(text ?? '');
    return {value, stamp: hash.digest('hex')};
  }

  async write(write: Write): Promise<void> {
    await this.swap(write, ANY_STAMP);
  }

  swap(write: Write, stamp: string): Promise<boolean> {
    return inTime(this.#runSwap(write, stamp), this.#timeout);
  }

  async #runSwap(write: Write, stamp: string): Promise<boolean> {
    const {key, text} = await this.#serialise(write);
    const client = await this.#keyv.store.getClient();
    const result = await client.eval(SWAP_SCRIPT, {
      keys: [this.#redisKey(key)],
      arguments: [stamp, text, String(Math.ceil(write.ttl))],
    });
    return result === 1;
  }

  async #serialise({key, value, ttl}: Write): Promise<RawEntry> {
    const entries: RawEntry[] = [];
    const view = this.#viewOn({
      set: (fullKey: string, text: string) => entries.push({key: fullKey, text}),
    });
    await view.set(key, value, ttl);
    return entries[0];
  }

  #redisKey(fullKey: string): string {
    const adapter = this.#keyv.store;
    return adapter.createKeyPrefix(fullKey, adapter.namespace);
  }

  /** The same `Keyv`, with its prefix, hooks and serialiser, on another adapter. */
  #viewOn(adapter: object): Store {
    return Object.create(this.#keyv, {
      opts: {value: {...this.#keyv.opts, store: adapter}},
      throwOnErrors: {value: true},
    });
  }
}
