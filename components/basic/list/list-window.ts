import {emit} from '../../contract.js';

/** Browsers cannot make an element much larger. Beyond it, a row that is not built stands for less room. */
const LARGEST_EXTENT = 15_000_000;
/** Rows are built this far beyond each edge of the view. */
const MARGIN = 600;
const MOST_ROWS = 200;
const FIRST_ROWS = 32;

/**
 * Keeps the rows in view built, between two spacers that stand for the rest. It wakes when a spacer comes near the
 * view, so it works whichever ancestor scrolls, and costs nothing in between.
 */
export class ListWindow {
  count = 0;
  readonly #list: HTMLElement & {direction: string};
  readonly #spacers = [document.createElement('div'), document.createElement('div')];
  readonly #observer: IntersectionObserver;
  #start = 0;
  #end = FIRST_ROWS;
  /** The room that a row which is not built stands for. It stays the same while one scrolls, so that positions stay put. */
  #pitch: number | undefined;
  /** What the rows that left at the top were taller than the room that stands for them. */
  #slack = 0;

  constructor(list: HTMLElement & {direction: string}) {
    this.#list = list;
    // A list that has outgrown being built whole keeps its height, and so about its place.
    if (list.direction === 'vertical' && list.childElementCount > MOST_ROWS)
      this.#pitch = list.offsetHeight / list.childElementCount;
    for (const {style} of this.#spacers)
      Object.assign(style, {flexShrink: 0, overflowAnchor: 'none'});
    list.shadowRoot!.prepend(this.#spacers[0]);
    list.shadowRoot!.append(this.#spacers[1]);
    const margin = `${MARGIN / 2}px`;
    this.#observer = new IntersectionObserver((entries) => this.#onSighting(entries), {
      root: document,
      rootMargin: margin,
      scrollMargin: margin,
    } as IntersectionObserverInit);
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
    for (const spacer of this.#spacers) this.#observer.observe(spacer);
  }

  pause(): void {
    this.#observer.disconnect();
  }

  reset(): void {
    this.#pitch = undefined;
    this.moveTo(this.#start);
  }

  remove(): void {
    this.pause();
    for (const spacer of this.#spacers) spacer.remove();
  }

  showRow(index: number): void {
    if (index < this.#start || index >= this.#end)
      this.#request(index - FIRST_ROWS / 2, index + FIRST_ROWS / 2);
  }

  #onSighting(entries: IntersectionObserverEntry[]): void {
    this.#follow();
    // Scrolling on within a spacer that is already near the view would be no change for the observer to report.
    if (
      entries.some(
        ({isIntersecting, target}) =>
          isIntersecting && (target === this.#spacers[0] ? this.#start : this.count - this.#end),
      )
    )
      this.watch();
  }

  #follow(): void {
    const isHorizontal = this.#list.direction === 'horizontal';
    const isMirrored = isHorizontal && this.#list.matches(':dir(rtl)');
    const [before, after] = this.#spacers.map((spacer) => spacer.getBoundingClientRect());
    // Positions run from the edge of the viewport at which the list starts.
    const [from, to] = !isHorizontal
      ? [before.bottom, after.top]
      : isMirrored
        ? [innerWidth - before.left, innerWidth - after.right]
        : [before.right, after.left];
    const built = this.#end - this.#start;
    const rowSize = (to - from) / built;
    if (!(rowSize > 0)) return;
    // At the top nothing lies above, so no position changes with it.
    if (this.#pitch === undefined || (!this.#start && from > -MARGIN)) {
      this.#pitch = rowSize;
      this.#sizeSpacers();
    }

    const extent = isHorizontal ? innerWidth : innerHeight;
    if (from < -MARGIN / 2 && to > extent + MARGIN / 2) return;
    const rowAt = (position: number): number =>
      position < from
        ? this.#start + (position - from) / this.#step
        : position > to
          ? this.#end + (position - to) / this.#step
          : this.#start + (position - from) / rowSize;
    this.#request(rowAt(-MARGIN), rowAt(extent + MARGIN));
  }

  get #step(): number {
    return Math.min(this.#pitch ?? 48, LARGEST_EXTENT / this.count);
  }

  #request(first: number, last: number): void {
    const length = Math.min(
      Math.max(Math.ceil(Math.min(last, this.count) - Math.max(first, 0)) + 1, FIRST_ROWS / 2),
      MOST_ROWS,
    );
    const wanted =
      last >= this.count ? this.count : first <= 0 ? 0 : Math.floor((first + last - length) / 2);
    const start = Math.max(0, Math.min(wanted, this.count - length));
    if (start === this.#start && start + length === this.#end) return;
    if (!CSS.supports('overflow-anchor:none')) this.#holdStill(start, start + length);
    [this.#start, this.#end] = [start, start + length];
    emit(this.#list, 'a2ui-range', {start, end: this.#end});
    this.#sizeSpacers();
    this.watch();
  }

  /** Safari has no scroll anchoring, so the first spacer makes up for rows that come and go above the view. */
  #holdStill(start: number, end: number): void {
    const middle = (this.#end - this.#start) >> 1;
    const row = this.#list.shadowRoot!.querySelector('slot')!.assignedElements()[
      middle
    ] as HTMLElement;
    const top = row?.offsetTop;
    if (!start || start > this.#start + middle || end <= this.#start + middle) this.#slack = 0;
    else
      requestAnimationFrame(() => {
        if (row?.isConnected) this.#slack += top - row.offsetTop;
        this.#sizeSpacers();
      });
  }

  #sizeSpacers(): void {
    [this.#start, this.count - this.#end].forEach((rows, index) => {
      this.#spacers[index].style.flexBasis =
        `${rows && Math.max(0, rows * this.#step + (index ? 0 : this.#slack))}px`;
    });
    this.#spacers[0].style.counterIncrement = `item ${this.#start}`;
  }
}
