import type {Shape} from '../catalog/definition.js';
import {Fault, quote} from '../protocol/errors.js';
import {getOwn, isObject, type Value} from '../util/json.js';

export type UrlKind = 'link' | 'media';

export interface UrlUse {
  /** A link waits for a click. Media is requested as soon as it shows. */
  kind: UrlKind;
  surfaceId: string;
}

/** Narrows what the default policy allows: http and https, `mailto:` and `tel:` links, `data:image/` and `blob:` media. */
export interface UrlPolicy {
  /** Gives the address to use instead, or nothing to refuse the URL. It sees only URLs that the default policy allows. */
  rewrite?(url: URL, use: UrlUse): URL | string | null | undefined | false;
  /** Lets media be requested although its URL is computed from what the person typed. */
  allowTyped?(url: URL, use: UrlUse): boolean;
}

const ALLOWED: Record<UrlKind, RegExp> = {
  link: /^(https?|mailto|tel):/,
  media: /^(https?:|blob:|data:image\/)/i,
};

/** The address to use, or undefined. Throws a `Fault` for a kind of URL that is never allowed. */
export function applyUrlPolicy(
  text: string,
  base: string | undefined,
  use: UrlUse,
  isTyped: boolean,
  policy: UrlPolicy,
): string | undefined {
  if (!text.trim() || !URL.canParse(text, base)) return undefined;
  const url = new URL(text, base);
  if (!ALLOWED[use.kind].test(url.href))
    throw new Fault(
      'URL_REFUSED',
      `A ${quote(url.protocol)} URL is not allowed for ${use.kind === 'link' ? 'a link' : 'media'}.`,
    );
  if (
    isTyped &&
    use.kind === 'media' &&
    url.protocol.startsWith('http') &&
    !policy.allowTyped?.(url, use)
  )
    return undefined;
  const address = policy.rewrite ? policy.rewrite(url, use) : url;
  return address ? String(address) : undefined;
}

/** A copy of a prop's value, with each URL in it replaced. */
export function mapUrls(
  value: Value,
  shape: Shape | undefined,
  name: string,
  replace: (url: string, kind: UrlKind) => string,
): Value {
  if (!shape?.hasUrls) return value;
  // A schema does not say whether a URL is followed or loaded, and the stricter guess is media.
  if (typeof value === 'string' && shape.url)
    return replace(
      value,
      /href|link/i.test(name) || /^(mailto|tel):/i.test(value) ? 'link' : 'media',
    );
  if (Array.isArray(value))
    return value.map((item) =>
      mapUrls(item, shape.items?.hasUrls ? shape.items : shape, name, replace)!,
    );
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      mapUrls(inner, getOwn(shape.props, key) as Shape | undefined, key, replace)!,
    ]),
  );
}
