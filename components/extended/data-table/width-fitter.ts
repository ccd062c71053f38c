import type {ReactiveController, ReactiveElement} from 'lit';
import {pinColumns} from './pin-columns.js';
import {mayStack, stackRows} from './stack-rows.js';

const overflows = ({scrollWidth, clientWidth}: HTMLElement): boolean => scrollWidth > clientWidth;

/** Trying a layout out must move neither the box's rows nor the page around it. */
function holdingStill(scroller: HTMLElement, tryLayouts: () => void): void {
  const {style, scrollTop, scrollLeft, offsetHeight} = scroller;
  style.minHeight = `${offsetHeight}px`;
  tryLayouts();
  style.minHeight = '';
  if (scroller.scrollTop !== scrollTop || scroller.scrollLeft !== scrollLeft) {
    scroller.scrollTo(scrollLeft, scrollTop);
  }
}

function wrapIfThatFits(scroller: HTMLElement): void {
  // A window's rows must all have one height.
  if (scroller.querySelector('.windowed, th.actions') || !overflows(scroller)) return;
  scroller.classList.add('wraps');
  if (overflows(scroller)) scroller.classList.remove('wraps');
}

/**
 * Deals with a table that is wider than its box. Its words wrap if it then fits. Else its rows are
 * stacked on a phone, and elsewhere it scrolls between pinned columns. It measures, and the styles
 * do the rest. A container query would keep the table from asking for room.
 */
export class WidthFitter implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onFitted: () => void;
  #resizeObserver?: ResizeObserver;
  #hadActions = false;
  /** The width and the headings at which rows were stacked. They stay so while a search thins them. */
  #stackedAt?: string;

  /** `onFitted` is called when the rows may have another height. */
  constructor(host: ReactiveElement, onFitted: () => void) {
    this.#host = host;
    this.#onFitted = onFitted;
    host.addController(this);
  }

  get isStacked(): boolean {
    return this.#stackedAt !== undefined;
  }

  hostConnected(): void {
    if (this.#host.hasUpdated) this.hostUpdated();
  }

  hostDisconnected(): void {
    this.#resizeObserver?.disconnect();
  }

  hostUpdated(): void {
    // Text that wraps changes the sizes observed, which is an error inside the observer's call.
    this.#resizeObserver ??= new ResizeObserver(() => requestAnimationFrame(() => this.#fit()));
    for (const box of this.#host.renderRoot.querySelectorAll('.scroller, table, thead')) {
      this.#resizeObserver.observe(box);
    }
    if (this.#hasActions !== this.#hadActions) this.#fit();
  }

  get #hasActions(): boolean {
    return this.#host.renderRoot.querySelector('th.actions') !== null;
  }

  #fit(): void {
    const scroller = this.#host.renderRoot.querySelector<HTMLElement>('.scroller');
    if (!scroller?.clientWidth || !scroller.querySelector('th')) return;
    this.#hadActions = this.#hasActions;
    const headings = [...scroller.querySelectorAll<HTMLElement>('thead th:not(.actions)')];
    const shape = [scroller.offsetWidth, ...headings.map((th) => th.textContent)].join();
    const wasStacked = this.isStacked;
    holdingStill(scroller, () => {
      scroller.classList.remove('wraps', 'stacks', 'pins-actions', 'pins-first');
      const staysStacked = shape === this.#stackedAt;
      if (!staysStacked) wrapIfThatFits(scroller);
      const stacks = staysStacked || (overflows(scroller) && mayStack(scroller, headings));
      this.#stackedAt = stacks ? shape : undefined;
      if (stacks) stackRows(scroller, headings);
      else pinColumns(scroller, headings[0]);
    });
    if (this.isStacked !== wasStacked) this.#host.requestUpdate();
    this.#onFitted();
  }
}
