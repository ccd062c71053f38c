import {Fault, quote} from '../protocol/errors.js';
import type {UrlKind} from '../util/url-kind.js';
import {isWebUrl, type OriginList, type TrustedOrigins} from './trusted-origins.js';

export interface UrlUse {
  /** A link waits for a click. Media is requested as soon as it shows. */
  kind: UrlKind;
  surfaceId: string;
}

/**
 * Adjusts the default policy, which allows http and https, `mailto:` and `tel:` links, and
 * `data:image/` and `blob:` media.
 */
export interface UrlPolicy {
  /** Media loads from these by itself, and a link to them may hold typed text. */
  trustedOrigins?: OriginList;
  /**
   * Gives the address to use instead, or nothing to refuse it. It sees only allowed URLs. It is
   * the origin of the address that it gives which must be trusted.
   */
  rewrite?(url: URL, use: UrlUse): URL | string | null | undefined | false;
  /** Trusts one address, after `rewrite`, as if its origin were among `trustedOrigins`. */
  trusts?(url: URL, use: UrlUse): boolean;
  /** Treats media like any other, although its URL is computed from what the person typed. */
  allowTyped?(url: URL, use: UrlUse): boolean;
}

/** What an engine's options say of URLs. */
export interface UrlSettings {
  readonly urlPolicy: UrlPolicy;
  readonly trustedOrigins: TrustedOrigins;
}

/**
 * The most private thing that went into a URL. One that is `revealed` is the agent's, but shows
 * only because of what was typed, which a request for it would give away.
 */
export type UrlContent = 'agent' | 'revealed' | 'typed' | 'obscured';

export interface UrlRequest extends UrlUse {
  readonly text: string;
  readonly content: UrlContent;
}

/** A URL that is used only once the person agrees. */
export interface HeldUrl {
  readonly kind: UrlKind;
  readonly address: string;
  /** The address before `rewrite`, which may give another one each time. */
  readonly original: string;
  /** Whom it goes to: a host with its port, or the recipient of a `mailto:` or `tel:` link. */
  readonly host: string;
}

/** What becomes of a URL. With neither member, it is refused. */
export interface Verdict {
  /** The address to use now. */
  readonly address?: string;
  readonly held?: HeldUrl;
}

/** The place on a page where URLs are used. */
export interface Site {
  /** What relative URLs are resolved against. */
  readonly baseUrl: string | undefined;
  /** Whether it has the page's own origin, or one that an element names. */
  trusts(url: URL): boolean;
  /** Whether the person has agreed to load this media. */
  hasReleased(media: HeldUrl): boolean;
}

export const REFUSED: Verdict = {};

const ALLOWED: Record<UrlKind, RegExp> = {
  link: /^(https?|mailto|tel):/,
  media: /^(https?:|blob:|data:image\/)/i,
};

function checkScheme(url: URL, kind: UrlKind): void {
  if (ALLOWED[kind].test(url.href)) return;
  const purpose = kind === 'link' ? 'a link' : 'media';
  throw new Fault('URL_REFUSED', `A ${quote(url.protocol)} URL is not allowed for ${purpose}.`);
}

/** Whether it could carry off something that the person has not chosen to send. */
function needsTrust(target: URL, {kind, content}: UrlRequest): boolean {
  return kind === 'media' ? isWebUrl(target) : content !== 'agent';
}

/** Throws a `Fault` for a scheme that is never allowed. */
export function judgeUrl(request: UrlRequest, settings: UrlSettings, site: Site): Verdict {
  const {text, content, kind, surfaceId} = request;
  const {urlPolicy, trustedOrigins} = settings;
  if (content === 'obscured' || !text.trim() || !URL.canParse(text, site.baseUrl)) return REFUSED;
  const url = new URL(text, site.baseUrl);
  checkScheme(url, kind);
  const original = url.href;
  const use = {kind, surfaceId};
  const wouldSendTyping = content === 'typed' && kind === 'media' && isWebUrl(url);
  if (wouldSendTyping && !urlPolicy.allowTyped?.(url, use)) return REFUSED;

  const rewritten = urlPolicy.rewrite ? urlPolicy.rewrite(url, use) : url;
  if (!rewritten) return REFUSED;
  const address = String(rewritten);
  const target = rewritten instanceof URL ? rewritten : new URL(address, site.baseUrl);
  const isFree = !needsTrust(target, request) || trustedOrigins.has(target) || site.trusts(target);
  if (isFree || urlPolicy.trusts?.(target, use)) return {address};
  if (kind === 'media' && content === 'revealed') return REFUSED;
  const host = target.host || target.pathname || target.protocol;
  const held = {kind, address, original, host};
  return kind === 'media' && site.hasReleased(held) ? {address} : {held};
}
