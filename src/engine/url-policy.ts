import {propShape, type Shape} from '../catalog/definition.js';
import {Fault, quote} from '../protocol/errors.js';
import {isObject, type Json} from '../util/json.js';
import type {UrlKind} from '../util/url-kind.js';

export interface UrlUse {
  /** A link waits for a click. Media is requested as soon as it shows. */
  kind: UrlKind;
  surfaceId: string;
}

/**
 * Narrows what the default policy allows: http and https, `mailto:` and `tel:` links, and
 * `data:image/` and `blob:` media.
 */
export interface UrlPolicy {
  /** Gives the address to use instead, or nothing to refuse it. It sees only allowed URLs. */
  rewrite?(url: URL, use: UrlUse): URL | string | null | undefined | false;
  /** Lets media be requested although its URL is computed from what the person typed. */
  allowTyped?(url: URL, use: UrlUse): boolean;
}

export interface UrlRequest extends UrlUse {
  readonly text: string;
  /** What a relative URL is resolved against. */
  readonly base: string | undefined;
  /** It is computed from what the person typed. */
  readonly isTyped: boolean;
}

const ALLOWED: Record<UrlKind, RegExp> = {
  link: /^(https?|mailto|tel):/,
  media: /^(https?:|blob:|data:image\/)/i,
};

/** The address to use, or undefined. Throws a `Fault` for a scheme that is never allowed. */
export function applyUrlPolicy(policy: UrlPolicy, request: UrlRequest): string | undefined {
  const {text, base, isTyped, kind, surfaceId} = request;
  if (!text.trim() || !URL.canParse(text, base)) return undefined;
  const url = new URL(text, base);
  if (!ALLOWED[kind].test(url.href)) {
    const purpose = kind === 'link' ? 'a link' : 'media';
    throw new Fault('URL_REFUSED', `A ${quote(url.protocol)} URL is not allowed for ${purpose}.`);
  }
  const use = {kind, surfaceId};
  const wouldSendTyping = isTyped && kind === 'media' && url.protocol.startsWith('http');
  if (wouldSendTyping && !policy.allowTyped?.(url, use)) return undefined;
  const address = policy.rewrite ? policy.rewrite(url, use) : url;
  return address ? String(address) : undefined;
}

/** A schema does not say whether a URL is followed or loaded. Media has the stricter rules. */
function kindOf(propName: string, url: string): UrlKind {
  return /href|link/i.test(propName) || /^(mailto|tel):/i.test(url) ? 'link' : 'media';
}

/** A copy of a prop's value, with each URL in it replaced. */
export function mapUrls(
  value: Json,
  shape: Shape | undefined,
  name: string,
  replace: (url: string, kind: UrlKind) => string,
): Json {
  if (!shape?.hasUrls) return value;
  if (typeof value === 'string' && shape.url) return replace(value, kindOf(name, value));
  if (Array.isArray(value)) {
    const itemShape = shape.items?.hasUrls ? shape.items : shape;
    return value.map((item) => mapUrls(item, itemShape, name, replace));
  }
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      mapUrls(inner, propShape(shape, key), key, replace),
    ]),
  );
}
