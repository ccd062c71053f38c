import type {ReactiveController, ReactiveElement} from 'lit';

/** Makes the text in one box of its host smaller, as far as it is too wide and cannot wrap. */
export class ShrinkToFit implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #selector: string;
  // Shrinking can change the size, which an observer's own callback must not do.
  readonly #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));

  /** `selector` finds the box. Its one child holds the text, and takes the smaller size. */
  constructor(host: ReactiveElement, selector: string) {
    this.#host = host;
    this.#selector = selector;
  }

  hostConnected(): void {
    this.#observer.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }

  /** New text may leave the host's size as it was. Observing anew always gives one callback. */
  hostUpdated(): void {
    this.#observer.disconnect();
    if (this.#host.isConnected) this.#observer.observe(this.#host);
  }

  #fit(): void {
    const box = this.#host.renderRoot.querySelector(this.#selector);
    const text = box?.firstElementChild;
    if (!box || !(text instanceof HTMLElement)) return;
    text.style.removeProperty('font-size');
    const {clientWidth, scrollWidth} = box;
    // Both widths are rounded, hence the spare pixel.
    if (scrollWidth > clientWidth) text.style.fontSize = `${(clientWidth - 1) / scrollWidth}em`;
  }
}
