import {focusedElement} from '../../../src/util/dom/focus.js';
import {type Axis, isAnchoredByBrowser} from '../../base/axis.js';
import {OUTSIDE_WINDOW} from '../../base/row-marks.js';
import type {Absorb} from '../../base/scroll-anchor.js';
import {emit} from '../../contract.js';
import {PrintedWindow} from './printed-window.js';
import {windowStyles} from './list.styles.js';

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

interface WindowOptions {
  readonly root: ShadowRoot;
  axis(): Axis;
  /** Keeps the rows in view still, through a change that is about to be made. */
  holdStill(absorb: Absorb): void;
}

/** Positions along the list, in pixels from the edge of the viewport at which the list starts. */
interface Measures {
  builtFrom: number;
  builtTo: number;
  viewEnd: number;
}

function makeSpacer(): HTMLElement {
  const spacer = document.createElement('div');
  spacer.className = 'spacer';
  return spacer;
}

/**
 * Keeps the rows in view built, between two spacers that stand for the rest. It wakes when a spacer
 * comes near the view, so it works whichever ancestor scrolls, and costs nothing in between.
 */
export class ListWindow {
  /** The number of rows, built or not. */
  count = 0;
  readonly #list: HTMLElement;
  readonly #options: WindowOptions;
  readonly #spacerBefore = makeSpacer();
  readonly #spacerAfter = makeSpacer();
  readonly #printed: PrintedWindow;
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

  constructor(list: HTMLElement, options: WindowOptions) {
    this.#list = list;
    this.#options = options;
    this.#printed = new PrintedWindow(list, () => ({
      first: this.#start + 1,
      last: this.#end,
      count: this.count,
    }));
    // A list that has outgrown being built whole keeps its height, and so stays about in place.
    if (list.childElementCount > MOST_ROWS) {
      const length = options.axis().isVertical ? list.scrollHeight : list.scrollWidth;
      this.#measuredPitch = length / list.childElementCount || undefined;
    }
    const {root} = options;
    if (!root.adoptedStyleSheets.includes(windowStyles.styleSheet!)) {
      root.adoptedStyleSheets.push(windowStyles.styleSheet!);
    }
    root.prepend(this.#printed.note, this.#spacerBefore);
    root.append(this.#spacerAfter);
    const margin = `${WAKE_MARGIN_PX}px`;
    const reach = {root: document, rootMargin: margin, scrollMargin: margin};
    this.#observer = new IntersectionObserver((entries) => this.#onIntersection(entries), reach);
    if (list.isConnected) this.connect();
  }

  get start(): number {
    return this.#start;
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
    this.#watch();
  }

  connect(): void {
    this.#watch();
    this.#printed.connect();
    this.#list.addEventListener('keydown', this.#onKeyDown);
  }

  disconnect(): void {
    this.#observer.disconnect();
    this.#printed.disconnect();
    this.#list.removeEventListener('keydown', this.#onKeyDown);
  }

  /** Forgets the size of a row, as when the list changes its direction. */
  remeasure(): void {
    this.#measuredPitch = undefined;
    this.moveTo(this.#start);
  }

  remove(): void {
    this.disconnect();
    this.#printed.note.remove();
    this.#spacerBefore.remove();
    this.#spacerAfter.remove();
  }

  showRow(index: number): void {
    const isBuilt = index >= this.#start && index < this.#end;
    if (!isBuilt) this.#request(index - FIRST_ROWS / 2, index + FIRST_ROWS / 2);
  }

  /** Tab goes to a neighbour of the focused row, so those must be built. */
  readonly #onKeyDown = ({key}: KeyboardEvent): void => {
    if (key !== 'Tab') return;
    const position = this.#positionOutside;
    if (position === undefined) return;
    this.showRow(position);
    // Safari would scroll there only after the window had gone back to the view.
    requestAnimationFrame(() =>
      focusedElement()?.scrollIntoView({block: 'nearest', inline: 'nearest', behavior: 'instant'}),
    );
  };

  /** An observer reports once when it starts, so this also checks the window at the next frame. */
  #watch(): void {
    this.#observer.disconnect();
    this.#observer.observe(this.#spacerBefore);
    this.#observer.observe(this.#spacerAfter);
  }

  /** The position of the row that is kept outside the window because it has the focus. */
  get #positionOutside(): number | undefined {
    const row = this.#list.querySelector(`:scope > [${OUTSIDE_WINDOW}]`);
    return row ? Number(row.getAttribute(OUTSIDE_WINDOW)) : undefined;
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
    if (isNearUnbuiltRows) this.#watch();
  }

  #measure(): Measures {
    const axis = this.#options.axis();
    return {
      builtFrom: axis.endOf(this.#spacerBefore.getBoundingClientRect()),
      builtTo: axis.startOf(this.#spacerAfter.getBoundingClientRect()),
      viewEnd: axis.viewportSize(),
    };
  }

  #followView(): void {
    const {builtFrom, builtTo, viewEnd} = this.#measure();
    const rowSize = (builtTo - builtFrom) / (this.#end - this.#start);
    const isLaidOut = rowSize > 0;
    if (!isLaidOut) return;
    this.#placeRowOutside();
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

  /** Puts that row over its part of a spacer, so that typing in it scrolls to the right place. */
  #placeRowOutside(): void {
    const position = this.#positionOutside;
    if (position === undefined) return;
    const {builtFrom, builtTo} = this.#measure();
    const roomBefore = this.#start * this.#pitch + this.#correction;
    const offset =
      position < this.#start
        ? (roomBefore * position) / this.#start
        : roomBefore + builtTo - builtFrom + (position - this.#end) * this.#pitch;
    // The row's own style attribute is taken to mean a weight, so it inherits this from its slot.
    this.#options.root.querySelector('slot')?.style.setProperty('--_row-offset', `${offset}px`);
  }

  /** Moves the window over rows `first` to `last`, which may be fractions or outside the list. */
  #request(first: number, last: number): void {
    const rowsNeeded = Math.ceil(Math.min(last, this.count) - Math.max(first, 0)) + 1;
    const length = Math.min(Math.max(rowsNeeded, FEWEST_ROWS), MOST_ROWS);
    const start = this.#startFor(first, last, length);
    const end = start + length;
    if (start === this.#start && end === this.#end) return;
    if (!isAnchoredByBrowser(this.#options.axis())) this.#options.holdStill(this.#absorb);
    const keepsRows = start < this.#end && this.#start < end;
    if (start === 0 || !keepsRows) this.#correction = 0;
    this.#start = start;
    this.#end = end;
    emit(this.#list, 'a2ui-range', {start, end});
    this.#sizeSpacers();
    this.#placeRowOutside();
    this.#watch();
  }

  /** The window is centred on the wanted rows, unless they reach an end of the list. */
  #startFor(first: number, last: number, length: number): number {
    const latestStart = Math.max(0, this.count - length);
    if (last >= this.count) return latestStart;
    if (first <= 0) return 0;
    const centred = Math.floor((first + last - length) / 2);
    return Math.max(0, Math.min(centred, latestStart));
  }

  /** Scrolling would keep the rows still too, but it would stop a fling. */
  readonly #absorb: Absorb = (shift) => {
    if (this.#start === 0) return;
    this.#correction = Math.max(this.#correction - shift, -this.#start * this.#pitch);
    this.#sizeSpacers();
  };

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
