import {clamp} from '../../../src/util/clamp.js';

/** Browsers round scroll positions, so a card that is off by less than this share is in place. */
const TOLERANCE = 0.02;

/** Scrolls a track of equally wide cards by whole cards. Scroll snapping does the fine placing. */
export class CardScroller {
  readonly #track: Element;
  readonly #parent: Element;
  /** The card that it is on the way to. A second press counts from there. */
  #destination: number | undefined;

  /** The cards are the children of `parent`. */
  constructor(track: Element, parent: Element) {
    this.#track = track;
    this.#parent = parent;
    const forgetDestination = (): void => {
      this.#destination = undefined;
    };
    for (const type of ['scrollend', 'pointerdown', 'wheel', 'focusin']) {
      track.addEventListener(type, forgetDestination, {passive: true});
    }
  }

  /** How many whole cards fit beside the edge of the one before them. */
  get pageSize(): number {
    const {scrollPaddingLeft, columnGap} = getComputedStyle(this.#track);
    const room = this.#track.clientWidth - parseFloat(scrollPaddingLeft) + parseFloat(columnGap);
    return Math.max(1, Math.floor(room / this.#pitch));
  }

  /** A negative count goes back. It stops at either end. */
  moveBy(cardCount: number): void {
    const {scrollLeft, scrollWidth, clientWidth} = this.#track;
    const firstCardAt = (offset: number): number => Math.ceil(offset / this.#pitch - TOLERANCE);
    const origin = this.#destination ?? firstCardAt(Math.abs(scrollLeft));
    this.#destination = clamp(origin + cardCount, 0, firstCardAt(scrollWidth - clientWidth));
    this.#scrollTo(this.#destination, 'auto');
  }

  /** Unlike `scrollIntoView`, it never scrolls the page. */
  show(card: Element): void {
    const view = this.#track.getBoundingClientRect();
    const {left, right} = card.getBoundingClientRect();
    if (left >= view.left && right <= view.right) return;
    this.#scrollTo([...this.#parent.children].indexOf(card), 'instant');
  }

  #scrollTo(index: number, behavior: ScrollBehavior): void {
    const direction = this.#track.matches(':dir(rtl)') ? -1 : 1;
    this.#track.scrollTo({left: direction * index * this.#pitch, behavior});
  }

  /** The distance from one card to the next. */
  get #pitch(): number {
    const {gridTemplateColumns, columnGap} = getComputedStyle(this.#track);
    return parseFloat(gridTemplateColumns) + parseFloat(columnGap);
  }
}
