import {TrustedOrigins} from '../../engine/trusted-origins.js';
import type {HeldUrl, Site} from '../../engine/url-policy.js';

/** Something that shows URLs, such as the surfaces of an element or the words in a chat. */
export interface UrlHolder {
  findHeldMedia(): HeldUrl[];
  /** What is allowed has changed. */
  reviewUrls(): void;
}

let hasExplained = false;

/** Tells the page's developer, once, why media does not show. */
export function explainWaiting({address}: HeldUrl): void {
  if (hasExplained) return;
  hasExplained = true;
  const {origin} = new URL(address, document.baseURI);
  console.warn(
    `a2ui-surface: Media from ${origin} waits until the person asks for it. If you trust that ` +
      `origin, set trusted-origins="${origin}" on the surface, the provider or the chat.`,
  );
}

/** A `<base>` element has no say in this. A page from disk has no origin that a URL could share. */
function isPageOrigin({origin}: URL): boolean {
  // A `srcdoc` frame has only the first of these, and a sandboxed one only the second.
  return origin !== 'null' && (origin === window.origin || origin === location.origin);
}

const keyOf = ({host, original}: HeldUrl): string => `${host} ${original}`;

/**
 * What one surface element, provider or chat trusts, and the media that the person has let it load.
 * The gate of a surface element inside a provider adds to the provider's, and shares its consent.
 */
export class UrlGate implements Site, UrlHolder {
  readonly holders = new Set<UrlHolder>();
  readonly #released = new Set<string>();
  #trusted = new TrustedOrigins();
  #outer: UrlGate | undefined;

  get baseUrl(): string {
    return document.baseURI;
  }

  trusts(url: URL): boolean {
    return this.#trusted.has(url) || (this.#outer?.trusts(url) ?? isPageOrigin(url));
  }

  hasReleased(media: HeldUrl): boolean {
    return this.#outer?.hasReleased(media) ?? this.#released.has(keyOf(media));
  }

  setTrusted(trusted: TrustedOrigins): void {
    this.#trusted = trusted;
    this.reviewUrls();
  }

  /** Its element is on the page, inside the provider that has the gate `outer`, or in none. */
  join(outer: UrlGate | undefined): void {
    const hasJoined = outer === this.#outer && (!outer || outer.holders.has(this));
    if (hasJoined) return;
    this.leave();
    this.#outer = outer;
    outer?.holders.add(this);
    this.reviewUrls();
  }

  /** Its element has left the page, and keeps what it shows in case it is only being moved. */
  leave(): void {
    this.#outer?.holders.delete(this);
  }

  /** Releases the addresses that wait for `host` now. A later one could hold what is said later. */
  readonly loadFrom = (host: string): void => {
    if (this.#outer) {
      this.#outer.loadFrom(host);
      return;
    }
    for (const media of this.findHeldMedia()) {
      if (media.host === host) this.#released.add(keyOf(media));
    }
    this.reviewUrls();
  };

  findHeldMedia(): HeldUrl[] {
    return [...this.holders].flatMap((holder) => holder.findHeldMedia());
  }

  reviewUrls(): void {
    for (const holder of [...this.holders]) holder.reviewUrls();
  }
}
