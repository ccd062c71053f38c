import {quote} from '../protocol/errors.js';

/** Origins such as `https://cdn.example`, in a list or with spaces between them. `*` is any. */
export type OriginList = string | readonly string[];

const ANY_ORIGIN = '*';
/** The URL parser also takes a comma or a star as part of a name, which no real host has. */
const HOST_NAME = /^([\w.-]+|\[[\da-f:]+\])$/;

export const isWebUrl = ({protocol}: URL): boolean => protocol === 'https:' || protocol === 'http:';

function originOf(entry: unknown): string | undefined {
  if (entry === ANY_ORIGIN) return entry;
  if (typeof entry !== 'string' || !URL.canParse(entry)) return undefined;
  const url = new URL(entry);
  const isOnlyOrigin = url.href === `${url.origin}/`;
  return isWebUrl(url) && isOnlyOrigin && HOST_NAME.test(url.hostname) ? url.origin : undefined;
}

function entriesOf(list: OriginList): readonly unknown[] {
  return typeof list === 'string' ? list.split(/\s+/).filter(Boolean) : [list].flat();
}

/** The origins that a page has named. Scheme, host and port must all match. */
export class TrustedOrigins {
  /** Says which entries are not origins. Those trust nothing, and the others still count. */
  readonly problem: string | undefined;
  readonly #origins: ReadonlySet<string | undefined>;

  constructor(list: OriginList = []) {
    const entries = entriesOf(list);
    this.#origins = new Set(entries.map(originOf));
    const faulty = entries.filter((entry) => !originOf(entry));
    if (!faulty.length) return;
    this.problem =
      `takes "*" or origins such as "https://cdn.example", with spaces between them and with ` +
      `no path or wildcard. It cannot use ${faulty.map(quote).join(', ')}.`;
  }

  has({origin}: URL): boolean {
    return this.#origins.has(ANY_ORIGIN) || this.#origins.has(origin);
  }
}
