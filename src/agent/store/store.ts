import {createHash} from 'node:crypto';
import {Keyv} from 'keyv';
import {DAY} from '../../util/dates/units.js';

/** The part of a `Keyv` that is used. */
export interface Store {
  get(key: string): Promise<unknown>;
  set(key: string, value: unknown, ttl?: number): Promise<unknown>;
}

/** @internal */
export const DEFAULT_TTL = DAY;
const MOST_IN_MEMORY = 1000;

/** A map that makes room by forgetting the entry that was written longest ago. */
class BoundedMap extends Map<string, unknown> {
  override set(key: string, value: unknown): this {
    this.delete(key);
    if (this.size >= MOST_IN_MEMORY) {
      const [oldest] = this.keys();
      this.delete(oldest);
    }
    return super.set(key, value);
  }
}

/** @internal */
export function memoryStore(): Store {
  return new Keyv({store: new BoundedMap()});
}

/**
 * What is stored is found again by this key, so its recipe must not change.
 * @internal
 */
export function storeKey(prefix: string, identity: readonly unknown[]): string {
  const hash = createHash('sha256').update(JSON.stringify(identity)).digest('hex');
  return `${prefix}:${hash}`;
}
