import type {ReactiveController, ReactiveElement} from 'lit';

/** The first column is pinned only if this share of the box is left for the others to scroll in. */
const LEAST_FREE_SHARE = 0.28;

/**
 * Keeps a row's buttons in view with its first column when the table is wider than its box. It
 * measures, and the styles do the rest. A container query would keep the table from asking for room.
 */
export class PinnedColumns implements ReactiveController {
  readonly #host: ReactiveElement;
  #resizeObserver?: ResizeObserver;
  #hasMeasured = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#host.hasUpdated) this.hostUpdated();
  }

  hostDisconnected(): void {
    this.#resizeObserver?.disconnect();
  }

  hostUpdated(): void {
    const heading = this.#host.renderRoot.querySelector('th.actions');
    if (!heading && !this.#hasMeasured) return;
    // Buttons that wrap change the sizes observed, which is an error inside the observer's call.
    this.#resizeObserver ??= new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
    for (const box of this.#host.renderRoot.querySelectorAll('.scroller, table')) {
      this.#resizeObserver.observe(box);
    }
    if (!heading || !this.#hasMeasured) this.#measure();
  }

  #measure(): void {
    const scroller = this.#host.renderRoot.querySelector<HTMLElement>('.scroller');
    const first = scroller?.querySelector('th');
    if (!scroller?.clientWidth || !first) return;
    const {style, classList, clientWidth: room} = scroller;
    const actions = scroller.querySelector<HTMLElement>('th.actions');
    this.#hasMeasured = actions !== null;
    style.setProperty('--_room', actions && `${room}px`);
    style.setProperty('--_actions', actions && `${actions.offsetWidth}px`);
    const isTooWide = actions !== null && scroller.scrollWidth > room;
    const free = room - first.offsetWidth - (actions?.offsetWidth ?? 0);
    const pinsFirst = isTooWide && free >= room * LEAST_FREE_SHARE;
    classList.toggle('pins-actions', isTooWide);
    classList.toggle('pins-first', pinsFirst);
    style.setProperty('--_first', pinsFirst ? `${first.offsetWidth}px` : null);
  }
}
