import type {ReactiveController, ReactiveElement} from 'lit';

/** The first column is pinned only if this share of the box is left for the others to scroll in. */
const LEAST_FREE_SHARE = 0.28;

function wrapToFit(scroller: HTMLElement, mayWrap: boolean): void {
  const {classList, scrollTop, scrollLeft} = scroller;
  const overflows = (): boolean => scroller.scrollWidth > scroller.clientWidth;
  classList.remove('wraps');
  if (!mayWrap || !overflows()) return;
  classList.add('wraps');
  if (overflows()) classList.remove('wraps');
  // Trying it out may have cut the scrolling short.
  if (scroller.scrollTop !== scrollTop || scroller.scrollLeft !== scrollLeft) {
    scroller.scrollTo(scrollLeft, scrollTop);
  }
}

/**
 * Deals with a table that is wider than its box. Its words wrap if it then fits. Else a row's buttons
 * and tick box stay in view with its first column. It measures, and the styles do the rest. A
 * container query would keep the table from asking for room.
 */
export class PinnedColumns implements ReactiveController {
  readonly #host: ReactiveElement;
  #resizeObserver?: ResizeObserver;
  #hadActions = false;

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
    // Text that wraps changes the sizes observed, which is an error inside the observer's call.
    this.#resizeObserver ??= new ResizeObserver(() => requestAnimationFrame(() => this.#measure()));
    for (const box of this.#host.renderRoot.querySelectorAll('.scroller, table')) {
      this.#resizeObserver.observe(box);
    }
    const hasActions = this.#host.renderRoot.querySelector('th.actions') !== null;
    if (hasActions !== this.#hadActions) this.#measure();
  }

  #measure(): void {
    const scroller = this.#host.renderRoot.querySelector<HTMLElement>('.scroller');
    const first = scroller?.querySelector('th');
    if (!scroller?.clientWidth || !first) return;
    const {style, classList} = scroller;
    const actions = scroller.querySelector<HTMLElement>('th.actions');
    const tick = scroller.querySelector<HTMLElement>('thead .tick');
    this.#hadActions = actions !== null;
    // A window's rows must all have one height.
    wrapToFit(scroller, !actions && !scroller.querySelector('.windowed'));
    const room = scroller.clientWidth;
    style.setProperty('--_room', actions && `${room}px`);
    style.setProperty('--_actions', actions && `${actions.offsetWidth}px`);
    const isTooWide = Boolean(actions ?? tick) && scroller.scrollWidth > room;
    const firstWidth = first.offsetWidth + (tick?.offsetWidth ?? 0);
    const free = room - firstWidth - (actions?.offsetWidth ?? 0);
    const pinsFirst = isTooWide && free >= room * LEAST_FREE_SHARE;
    classList.toggle('pins-actions', isTooWide && actions !== null);
    classList.toggle('pins-first', pinsFirst);
    style.setProperty('--_first', pinsFirst ? `${firstWidth}px` : null);
  }
}
