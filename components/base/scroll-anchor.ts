import {boxesAround, hasBox} from '../../src/util/dom/flat-tree.js';
import {firstWhere} from '../../src/util/first-where.js';
import {type Axis, isAnchoredByBrowser, viewOf} from './axis.js';

/** Enough that two neighbours are likely to outlast a change. */
const MOST_LANDMARKS = 32;
/** New children take their size over a few frames, as the browser stops skipping their runs. */
const SETTLING_FRAMES = 4;
/** Finding a place lays the page out, which a change to each of a thousand rows cannot afford. */
const MOST_HOLDS_PER_FRAME = 8;

/** A child in or just after the view, and its distance from the start of the stack. */
interface Landmark {
  readonly child: Element;
  readonly offset: number;
}

/** Takes up as much of a shift as it can, by changing the room before the children. */
export type Absorb = (shift: number) => void;

/** What was in view before a change. */
interface Place {
  readonly axis: Axis;
  readonly scroller: Element;
  readonly scrolled: number;
  readonly landmarks: readonly Landmark[];
}

let holdsInFrame = 0;

function startFrame(): void {
  holdsInFrame = 0;
}

function mayHold(): boolean {
  if (holdsInFrame === 0) requestAnimationFrame(startFrame);
  return holdsInFrame++ < MOST_HOLDS_PER_FRAME;
}

/** Keeps the children that are in view where they are, while others come and go before them. */
export class ScrollAnchor {
  readonly #stack: HTMLElement;
  #place: Place | undefined;
  #absorb: Absorb | undefined;
  #isChanging = false;
  #framesLeft = 0;

  constructor(stack: HTMLElement) {
    this.#stack = stack;
  }

  /** Call it before a change. It then scrolls by whatever `absorb` leaves of the shift. */
  hold(axis: Axis, absorb?: Absorb): void {
    if (this.#isChanging) return;
    const isWatching = this.#framesLeft > 0;
    if (!isWatching && !mayHold()) return;
    this.#settle(axis);
    if (!this.#place) return;
    this.#absorb = absorb;
    this.#isChanging = true;
    queueMicrotask(() => {
      this.#settle(axis);
      this.#isChanging = false;
    });
    this.#framesLeft = SETTLING_FRAMES;
    if (!isWatching) this.#watch(axis);
  }

  #watch(axis: Axis): void {
    requestAnimationFrame(() => {
      this.#settle(axis);
      this.#framesLeft--;
      if (this.#framesLeft > 0) this.#watch(axis);
      else this.#place = undefined;
    });
  }

  /** Makes up for what has moved since the last time, and notes where things are now. */
  #settle(axis: Axis): void {
    if (this.#place) this.#returnTo(this.#place);
    this.#place = this.#findPlace(axis);
  }

  /** Undefined while the start of the stack is in view, where new children should show. */
  #findPlace(axis: Axis): Place | undefined {
    const stack = this.#stack;
    const scroller = boxesAround(stack).find((box) => axis.scrolledBy(box) !== 0);
    if (!scroller) return undefined;
    const view = viewOf(scroller, axis);
    const origin = this.#origin(axis);
    if (origin >= view.start) return undefined;

    const children = [...stack.children].filter((child) => child.assignedSlot);
    const first = firstWhere(
      children.length,
      (index) => axis.endOf(children[index].getBoundingClientRect()) > view.start,
    );
    const landmarks = children.slice(first, first + MOST_LANDMARKS).map((child) => ({
      child,
      offset: axis.startOf(child.getBoundingClientRect()) - origin,
    }));
    const isInView = landmarks.length > 0 && origin + landmarks[0].offset < view.end;
    if (!isInView) return undefined;
    return {axis, scroller, scrolled: axis.scrolledBy(scroller), landmarks};
  }

  /** Where its content starts, also if the stack itself scrolls. */
  #origin(axis: Axis): number {
    return axis.startOf(this.#stack.getBoundingClientRect()) - axis.scrolledBy(this.#stack);
  }

  /** How far the landmarks have moved within the stack. */
  #shiftOf({axis, landmarks}: Place): number {
    const left = landmarks.filter(({child}) => child.parentNode === this.#stack);
    // One that has left its neighbour was sorted elsewhere, and the view does not run after it.
    const guide = left.find(
      ({child}, index) => child.nextElementSibling === (left[index + 1]?.child ?? null),
    );
    if (!guide || !hasBox(guide.child)) return 0;
    return axis.startOf(guide.child.getBoundingClientRect()) - this.#origin(axis) - guide.offset;
  }

  #returnTo(place: Place): void {
    const {axis, scroller} = place;
    this.#absorb?.(this.#shiftOf(place));
    const shift = this.#shiftOf(place);
    if (Math.abs(shift) < 1) return;
    const scrolled = axis.scrolledBy(scroller);
    const travel = scrolled - place.scrolled;
    const isPulledBackByEnd = travel < 0 && scrolled >= axis.scrollRange(scroller) - 1;
    // Within a change, only the browser can have scrolled.
    if (this.#isChanging || travel === 0 || isPulledBackByEnd) {
      axis.scrollBy(scroller, shift - travel);
    } else if (scrolled > 0 && !isAnchoredByBrowser(axis)) {
      // The person is scrolling, and keeps that distance.
      axis.scrollBy(scroller, shift);
    }
  }
}
