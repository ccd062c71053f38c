import {emit} from '../../contract.js';

/** Browsers cannot make an element much larger. Beyond it, an unbuilt row stands for less room. */
const LARGEST_EXTENT_PX = 15_000_000;
/** Rows are built this far beyond each edge of the view. */
const BUILD_MARGIN_PX = 600;
/** The window moves when a spacer comes this near to the view. */
const WAKE_MARGIN_PX = BUILD_MARGIN_PX / 2;
/** The room for a row until one has been measured. */
const GUESSED_PITCH_PX = 48;
const FIRST_ROWS = 32;
const FEWEST_ROWS = 16;
const MOST_ROWS = 200;

type ListElement = HTMLElement & {direction: string};

/** Positions along the list, in pixels from the edge of the viewport at which the list starts. */
interface Measures {
  builtFrom: number;
  builtTo: number;
  viewEnd: number;
}

function makeSpacer(): HTMLElement {
  const spacer = document.createElement('div');
  spacer.style.flexShrink = '0';
  spacer.style.setProperty('overflow-anchor', 'none');
  return spacer;
}

/**
 * Keeps the rows in view built, between two spacers that stand for the rest. It wakes when a spacer
 * comes near the view, so it works whichever ancestor scrolls, and costs nothing in between.
 */
export class ListWindow {
  /** The number of rows, built or not. */
  count = 0;
  readonly #list: ListElement;
  readonly #root: ShadowRoot;
  readonly #spacerBefore = makeSpacer();
  readonly #spacerAfter = makeSpacer();
  readonly #observer: IntersectionObserver;
  /** The rows from `#start` up to `#end` are built. */
  #start = 0;
  #end = FIRST_ROWS;
  /**
   * The room that a row takes. It is not measured again while scrolling, or positions would move.
   */
  #measuredPitch: number | undefined;
  /** Added to the first spacer, since rows that left at the top were not exactly one pitch tall. */
  #correction = 0;

  constructor(list: ListElement, root: ShadowRoot) {
    this.#list = list;
    this.#root = root;
    // A list that has outgrown being built whole keeps its height, and so stays about in place.
    if (list.direction === 'vertical' && list.childElementCount > MOST_ROWS) {
      this.#measuredPitch = list.offsetHeight / list.childElementCount;
    }
    root.prepend(this.#spacerBefore);
    root.append(this.#spacerAfter);
    const margin = `${WAKE_MARGIN_PX}px`;
    const options = {root: document, rootMargin: margin, scrollMargin: margin};
    this.#observer = new IntersectionObserver((entries) => this.#onIntersection(entries), options);
  }

  setCount(count: number): void {
    this.count = count;
    this.moveTo(this.#start);
  }

  /** Follows the surface, which has moved the window with its rows, or back from past the end. */
  moveTo(start: number): void {
    const length = this.#end - this.#start;
    this.#start = Math.min(start, this.count - length);
    this.#end = this.#start + length;
    this.#sizeSpacers();
    this.watch();
  }

  /** An observer reports once when it starts, so this also checks the window at the next frame. */
  watch(): void {
    this.pause();
    this.#observer.observe(this.#spacerBefore);
    this.#observer.observe(this.#spacerAfter);
  }

  pause(): void {
    this.#observer.disconnect();
  }

  /** Forgets the size of a row, as when the list changes its direction. */
  remeasure(): void {
    this.#measuredPitch = undefined;
    this.moveTo(this.#start);
  }

  remove(): void {
    this.pause();
    this.#spacerBefore.remove();
    this.#spacerAfter.remove();
  }

  showRow(index: number): void {
    const isBuilt = index >= this.#start && index < this.#end;
    if (!isBuilt) this.#request(index - FIRST_ROWS / 2, index + FIRST_ROWS / 2);
  }

  /** The room that an unbuilt row stands for. */
  get #pitch(): number {
    return Math.min(this.#measuredPitch ?? GUESSED_PITCH_PX, LARGEST_EXTENT_PX / this.count);
  }

  #rowsIn(spacer: Element): number {
    return spacer === this.#spacerBefore ? this.#start : this.count - this.#end;
  }

  #onIntersection(entries: IntersectionObserverEntry[]): void {
    this.#followView();
    // The observer reports only changes, and scrolling on within a spacer would be none.
    const isNearUnbuiltRows = entries.some(
      ({isIntersecting, target}) => isIntersecting && this.#rowsIn(target) !== 0,
    );
    if (isNearUnbuiltRows) this.watch();
  }

  #measure(): Measures {
    const before = this.#spacerBefore.getBoundingClientRect();
    const after = this.#spacerAfter.getBoundingClientRect();
    if (this.#list.direction !== 'horizontal') {
      return {builtFrom: before.bottom, builtTo: after.top, viewEnd: innerHeight};
    }
    const viewEnd = innerWidth;
    if (this.#list.matches(':dir(rtl)')) {
      return {builtFrom: viewEnd - before.left, builtTo: viewEnd - after.right, viewEnd};
    }
    return {builtFrom: before.right, builtTo: after.left, viewEnd};
  }

  #followView(): void {
    const {builtFrom, builtTo, viewEnd} = this.#measure();
    const rowSize = (builtTo - builtFrom) / (this.#end - this.#start);
    const isLaidOut = rowSize > 0;
    if (!isLaidOut) return;
    // With no rows above, a new pitch moves nothing that is in view.
    const isAtTop = this.#start === 0 && builtFrom > -BUILD_MARGIN_PX;
    if (this.#measuredPitch === undefined || isAtTop) {
      this.#measuredPitch = rowSize;
      this.#sizeSpacers();
    }

    const coversView = builtFrom < -WAKE_MARGIN_PX && builtTo > viewEnd + WAKE_MARGIN_PX;
    if (coversView) return;
    const rowAt = (position: number): number => {
      if (position < builtFrom) return this.#start + (position - builtFrom) / this.#pitch;
      if (position > builtTo) return this.#end + (position - builtTo) / this.#pitch;
      return this.#start + (position - builtFrom) / rowSize;
    };
    this.#request(rowAt(-BUILD_MARGIN_PX), rowAt(viewEnd + BUILD_MARGIN_PX));
  }

  /** Moves the window over rows `first` to `last`, which may be fractions or outside the list. */
  #request(first: number, last: number): void {
    const rowsNeeded = Math.ceil(Math.min(last, this.count) - Math.max(first, 0)) + 1;
    const length = Math.min(Math.max(rowsNeeded, FEWEST_ROWS), MOST_ROWS);
    const start = this.#startFor(first, last, length);
    const end = start + length;
    if (start === this.#start && end === this.#end) return;
    if (!CSS.supports('overflow-anchor:none')) this.#holdStill(start, end);
    this.#start = start;
    this.#end = end;
    emit(this.#list, 'a2ui-range', {start, end});
    this.#sizeSpacers();
    this.watch();
  }

  /** The window is centred on the wanted rows, unless they reach an end of the list. */
  #startFor(first: number, last: number, length: number): number {
    const latestStart = Math.max(0, this.count - length);
    if (last >= this.count) return latestStart;
    if (first <= 0) return 0;
    const centred = Math.floor((first + last - length) / 2);
    return Math.max(0, Math.min(centred, latestStart));
  }

  /**
   * Safari has no scroll anchoring. So the middle row is the anchor here, and the first spacer
   * makes up for how far it moves when the window becomes `start` to `end`.
   */
  #holdStill(start: number, end: number): void {
    const middle = Math.floor((this.#end - this.#start) / 2);
    const anchorIndex = this.#start + middle;
    const keepsAnchor = start <= anchorIndex && anchorIndex < end;
    if (start === 0 || !keepsAnchor) {
      this.#correction = 0;
      return;
    }
    const rows = this.#root.querySelector('slot')?.assignedElements() ?? [];
    const anchor = rows[middle];
    if (!(anchor instanceof HTMLElement)) return;
    const formerTop = anchor.offsetTop;
    requestAnimationFrame(() => {
      if (anchor.isConnected) this.#correction += formerTop - anchor.offsetTop;
      this.#sizeSpacers();
    });
  }

  #sizeSpacers(): void {
    this.#sizeSpacer(this.#spacerBefore, this.#correction);
    this.#sizeSpacer(this.#spacerAfter, 0);
    // An ordered list goes on counting from the rows that are not built.
    this.#spacerBefore.style.counterIncrement = `item ${this.#start}`;
  }

  #sizeSpacer(spacer: HTMLElement, correction: number): void {
    const rows = this.#rowsIn(spacer);
    const size = rows === 0 ? 0 : Math.max(0, rows * this.#pitch + correction);
    spacer.style.flexBasis = `${size}px`;
  }
}
