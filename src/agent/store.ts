import {createHash} from 'node:crypto';
import {Keyv} from 'keyv';

/** The part of a `Keyv` that is used. */
export interface Store {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown, ttl?: number): Promise<unknown>;
}

const MOST_IN_MEMORY = 1000;

/** A plain `Map` would grow without end. This one forgets the entry that was written longest ago. */
class BoundedMap extends Map<string, unknown> {
  override set(key: string, value: unknown): this {
    this.delete(key);
    if (this.size >= MOST_IN_MEMORY) this.delete(this.keys().next().value!);
    return super.set(key, value);
  }
}

export const memoryStore = (): Store => new Keyv({store: new BoundedMap()});

export const storeKey = (prefix: string, ...parts: unknown[]): string =>
  `${prefix}:${createHash('sha256').update(JSON.stringify(parts)).digest('hex')}`;
