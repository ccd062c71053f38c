import {clamp} from '../../../src/util/clamp.js';

/** The rows that are built: from `start` up to, but not including, `end`. */
export interface RowWindow {
  start: number;
  end: number;
  /** The pixels that stand in for the rows above and below. */
  before: number;
  after: number;
}

export interface ScrollState {
  rowHeight: number;
  scrollTop: number;
  viewportHeight: number;
}

/** The rows built beyond each edge of the view. */
const OVERSCAN = 8;
/** The scrolling at each end of a very tall table in which no pixels are skipped. */
const EXACT_ROWS = OVERSCAN + 2;
/** Browsers cut off taller boxes. Past this, one scrolled pixel moves the rows by more than one. */
const TALLEST_BOX = 8_000_000;

export function allRows(count: number): RowWindow {
  return {start: 0, end: count, before: 0, after: 0};
}

/** The scroll position at which the view starts `top` pixels below the first of `count` rows. */
export function scrollTopFor(
  count: number,
  top: number,
  {rowHeight, viewportHeight}: Omit<ScrollState, 'scrollTop'>,
): number {
  const fullHeight = count * rowHeight;
  if (fullHeight <= TALLEST_BOX) return top;
  const margin = EXACT_ROWS * rowHeight;
  const progress = clamp((top - margin) / (fullHeight - viewportHeight - 2 * margin), 0, 1);
  return top - progress * (fullHeight - TALLEST_BOX);
}

/** Which of `count` rows of equal height to build for a scroll position. */
export function rowsInView(count: number, state: ScrollState): RowWindow {
  const {rowHeight, viewportHeight} = state;
  const fullHeight = count * rowHeight;
  const boxHeight = Math.min(fullHeight, TALLEST_BOX);
  const scrollRange = boxHeight - viewportHeight;
  const scrollTop = clamp(state.scrollTop, 0, scrollRange);
  // Both ends move pixel for pixel, so that the rows built around them stay inside the box.
  const margin = EXACT_ROWS * rowHeight;
  const progress = clamp((scrollTop - margin) / (scrollRange - 2 * margin), 0, 1);
  const skipped = fullHeight > boxHeight ? progress * (fullHeight - boxHeight) : 0;
  const top = scrollTop + skipped;
  const start = Math.max(0, Math.floor(top / rowHeight) - OVERSCAN);
  const end = Math.min(count, Math.ceil((top + viewportHeight) / rowHeight) + OVERSCAN);
  const before = start * rowHeight - skipped;
  return {start, end, before, after: boxHeight - before - (end - start) * rowHeight};
}
