import type {LitElement, ReactiveController} from 'lit';

/** A page of scrolling leaves this much of the last one in view. */
const PAGE_SHARE = 0.7;

function centreOf(element: Element): number {
  const {left, width} = element.getBoundingClientRect();
  return left + width / 2;
}

/** Tells on which sides a strip that scrolls sideways has more than it shows. */
export class OverflowController implements ReactiveController {
  hasMoreBefore = false;
  hasMoreAfter = false;
  readonly #host: LitElement;
  readonly #selector: string;
  readonly #observer = new ResizeObserver(() => this.check());

  /** `selector` finds the strip in the host's shadow root. The host calls `check` as it scrolls. */
  constructor(host: LitElement, selector: string) {
    this.#host = host;
    this.#selector = selector;
    host.addController(this);
  }

  hostConnected(): void {
    this.#watch();
  }

  hostUpdated(): void {
    this.#watch();
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  check(): void {
    const strip = this.#strip;
    if (!strip) return;
    // Right to left, the position counts down from zero.
    const before = Math.abs(strip.scrollLeft);
    const hasMoreBefore = before > 1;
    const hasMoreAfter = strip.scrollWidth - strip.clientWidth - before > 1;
    if (hasMoreBefore === this.hasMoreBefore && hasMoreAfter === this.hasMoreAfter) return;
    this.hasMoreBefore = hasMoreBefore;
    this.hasMoreAfter = hasMoreAfter;
    // Not from within the observer's callback, which may not start observing again.
    requestAnimationFrame(() => this.#host.requestUpdate());
  }

  turnPage(side: 'before' | 'after'): void {
    const strip = this.#strip;
    if (!strip) return;
    const isRightward = (side === 'after') !== strip.matches(':dir(rtl)');
    strip.scrollBy({left: strip.clientWidth * (isRightward ? PAGE_SHARE : -PAGE_SHARE)});
  }

  /** Centres an item. Unlike `scrollIntoView`, it never scrolls the page. */
  bringIntoView(item: Element | undefined): void {
    const strip = this.#strip;
    if (strip && item) strip.scrollBy({left: centreOf(item) - centreOf(strip)});
  }

  get #strip(): Element | undefined {
    return this.#host.shadowRoot?.querySelector(this.#selector) ?? undefined;
  }

  /** An observer reports once when it starts, so this also checks after the next layout. */
  #watch(): void {
    this.#observer.disconnect();
    const strip = this.#strip;
    if (strip && this.#host.isConnected) this.#observer.observe(strip);
  }
}
