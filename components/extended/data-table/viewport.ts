import type {ReactiveController, ReactiveElement} from 'lit';
import {equal} from '../../../src/util/json.js';
import {chooseAnchor, type Anchor} from './anchor.js';
import {allRows, rowsInView, scrollTopFor, type RowWindow} from './row-window.js';
import type {RowKey, ShownRow} from './shown-rows.js';

/** What there is to scroll through. */
export interface Extent {
  count: number;
  isWindowed: boolean;
  /** The most pixels that the box takes. */
  height: number;
}

/** Used until a row has been measured. */
const GUESSED_ROW_HEIGHT = 44;
/** A smaller difference in a row's height is only rounding. */
const HEIGHT_TOLERANCE = 0.5;
const NO_GAPS = {above: 0, below: 0};

/** A table's scrolling box. It knows which rows to build, and holds them still when others change. */
export class Viewport implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isPrinted: () => boolean;
  #extent: Extent = {count: 0, isWindowed: false, height: 0};
  #window = allRows(0);
  #rowHeight = GUESSED_ROW_HEIGHT;
  #scrollTop = 0;
  #hasPointer = false;
  #anchor?: Anchor;
  /** Blank pixels that hold a row under the pointer where scrolling cannot. They go when it leaves. */
  #gaps = NO_GAPS;
  /** The scroll position is ours to set, and not the person's. */
  #mustScroll = false;
  #resizeObserver?: ResizeObserver;

  constructor(host: ReactiveElement, isPrinted: () => boolean) {
    this.#host = host;
    this.#isPrinted = isPrinted;
    host.addController(this);
  }

  get scroller(): HTMLElement {
    return this.#find('.scroller');
  }

  get #rowElements(): HTMLElement[] {
    return [...this.#host.renderRoot.querySelectorAll<HTMLElement>('.row')];
  }

  hostConnected(): void {
    // A table that is hidden or moved loses its scroll position with no scroll event. This sees it.
    this.#resizeObserver ??= new ResizeObserver(this.measure);
    this.#resizeObserver.observe(this.#host);
  }

  hostDisconnected(): void {
    this.#resizeObserver?.disconnect();
  }

  readonly onPointerEnter = (): void => {
    this.#hasPointer = true;
  };

  readonly onPointerLeave = (): void => {
    this.#hasPointer = false;
    if (this.#gaps !== NO_GAPS) this.scrollTo(this.scroller.scrollTop - this.#gaps.above);
  };

  /** Asks for other rows if those in view have changed. */
  readonly measure = (): void => {
    if (!this.#host.hasUpdated || this.#mustScroll || this.#isPrinted()) return;
    this.#scrollTop = this.scroller.scrollTop;
    if (!this.#extent.isWindowed) return;
    // A computed height, unlike a bounding box, ignores the transform of a modal that is opening.
    const heights = this.#rowElements.map((row) => parseFloat(getComputedStyle(row).height));
    const rowHeight = heights.length ? Math.min(...heights) : 0;
    const hasChanged = Math.abs(rowHeight - this.#rowHeight) > HEIGHT_TOLERANCE;
    if (rowHeight > 0 && hasChanged) this.#rowHeight = rowHeight;
    if (!equal(this.#wantedWindow(), this.#window)) this.#host.requestUpdate();
  };

  /** Takes effect with the next update. */
  scrollTo(top: number): void {
    this.#scrollTop = Math.max(0, top);
    this.#gaps = NO_GAPS;
    this.#mustScroll = true;
    this.#host.requestUpdate();
  }

  /** Goes back to where it was scrolled, which is lost while it is laid out for paper. */
  restore(): void {
    this.scrollTo(this.#scrollTop - this.#gaps.above);
  }

  /** The rows above the one that holds `element`. Undefined if it is in no row. */
  rowsAbove(element: Element): HTMLElement[] | undefined {
    const rows = this.#rowElements;
    const index = rows.findIndex((row) => row.contains(element));
    return index < 0 ? undefined : rows.slice(0, index);
  }

  /** The row that now follows what is left of `formerRows`, or else the nearest. */
  rowAfter(formerRows: readonly HTMLElement[]): HTMLElement | undefined {
    const rows = this.#rowElements;
    const previous = formerRows.findLast(({isConnected}) => isConnected);
    if (previous) return rows.at(rows.indexOf(previous) + 1) ?? previous;
    const {scrollTop} = this.scroller;
    return rows.find(({offsetTop}) => offsetTop >= scrollTop);
  }

  /** Notes a row to hold in place. `rows` are still on screen, and are about to move. */
  hold(rows: readonly ShownRow[], findPositions: () => Map<RowKey, number>): void {
    const isInUse = this.#hasPointer || this.#host.shadowRoot?.activeElement;
    // Looking costs a layout, which a page of many small tables must be spared.
    const mayBeScrolled = this.#scrollTop > 0 || this.#extent.isWindowed;
    if (!rows.length || !(isInUse || mayBeScrolled)) return;
    if (this.#mustScroll || this.#isPrinted()) return;
    const built = {rows, elements: this.#rowElements, scroller: this.scroller};
    this.#anchor = chooseAnchor(built, findPositions(), this.#hasPointer);
  }

  /** The rows to build in this update. */
  plan(extent: Extent): RowWindow {
    this.#extent = extent;
    if (this.#anchor) {
      const {position, offset} = this.#anchor;
      const top = this.#find('.before').offsetTop + position * this.#rowHeight - offset;
      const sizes = {rowHeight: this.#rowHeight, viewportHeight: extent.height};
      this.#scrollTop = scrollTopFor(extent.count, top, sizes);
    }
    if (this.#anchor || !extent.count) this.#gaps = NO_GAPS;
    this.#window = this.#wantedWindow();
    return this.#window;
  }

  /** Sizes and scrolls the box, once `rows` have been rendered. */
  settle(rows: readonly ShownRow[]): void {
    const anchor = this.#anchor;
    this.#anchor = undefined;
    this.#resize();
    const held = anchor && this.#rowElements[rows.findIndex(({key}) => key === anchor.key)];
    if (held) {
      const top = held.offsetTop - anchor.offset;
      if (anchor.isUnderPointer) this.#makeRoomFor(top, anchor);
      this.#scrollTop = Math.max(0, top);
    }
    if (held || this.#mustScroll) this.#applyScroll();
  }

  #applyScroll(): void {
    const {scroller} = this;
    // Setting it stops a scroll that is under way.
    if (Math.abs(scroller.scrollTop - this.#scrollTop) >= 1) scroller.scrollTop = this.#scrollTop;
    this.#mustScroll = false;
  }

  #makeRoomFor(scrollTop: number, {wasScrolled}: Anchor): void {
    const {scrollHeight, clientHeight, offsetHeight} = this.scroller;
    // A short table that gains rows shows them, and does not swell to scroll them away.
    const isOutOfReach = wasScrolled && scrollTop > scrollHeight - clientHeight;
    if (scrollTop >= 0 && !isOutOfReach) return;
    const fullHeight = this.#extent.height - (offsetHeight - clientHeight);
    const below = isOutOfReach ? scrollTop + fullHeight - scrollHeight : 0;
    this.#gaps = {above: Math.max(0, -scrollTop), below};
    this.#resize();
  }

  #resize(): void {
    this.scroller.style.maxHeight = `${this.#extent.height}px`;
    this.#find('.before').style.height = `${this.#window.before + this.#gaps.above}px`;
    this.#find('.after').style.height = `${this.#window.after + this.#gaps.below}px`;
  }

  #wantedWindow(): RowWindow {
    const {count, isWindowed, height} = this.#extent;
    if (!isWindowed) return allRows(count);
    return rowsInView(count, {
      rowHeight: this.#rowHeight,
      scrollTop: this.#scrollTop - this.#gaps.above,
      viewportHeight: height,
    });
  }

  /** Every render has these three elements. */
  #find(selector: '.scroller' | '.before' | '.after'): HTMLElement {
    return this.#host.renderRoot.querySelector(selector)!;
  }
}
