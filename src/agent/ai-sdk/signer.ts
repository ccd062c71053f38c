import {createHash, createHmac, timingSafeEqual} from 'node:crypto';
import {isObject} from '../../util/json.js';

const SHORTEST_SECRET = 32;

function withSortedKeys(_: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}

/** The same for the same JSON, since a database may give an object's keys back in another order. */
export function digestOf(value: unknown): string {
  return createHash('sha256')
    .update(JSON.stringify(value ?? null, withSortedKeys))
    .digest('base64url');
}

/** Vouches for what goes to one user's browser and comes back. Stored signatures need this recipe. */
export class Signer {
  readonly #secret: string;
  readonly #user: string | null;

  constructor(secret: unknown, user: unknown) {
    if (typeof secret !== 'string' || secret.length < SHORTEST_SECRET) {
      throw new TypeError(
        `"secret" must be a random text of at least ${SHORTEST_SECRET} characters, such as "openssl rand -hex 32" gives. It signs the UI, so that a browser cannot alter it.`,
      );
    }
    // As text, every object would be the same user.
    if (!['undefined', 'string', 'number'].includes(typeof user)) {
      throw new TypeError('"user" must be an id: a string or a number.');
    }
    this.#secret = secret;
    this.#user = user === undefined ? null : String(user);
  }

  sign(content: readonly unknown[]): string {
    return createHmac('sha256', this.#secret)
      .update(digestOf([this.#user, content]))
      .digest('base64url');
  }

  hasSigned(content: readonly unknown[], signature: unknown): boolean {
    const given = Buffer.from(typeof signature === 'string' ? signature : '');
    const expected = Buffer.from(this.sign(content));
    return given.length === expected.length && timingSafeEqual(given, expected);
  }
}
