export interface RowWindow {
  start: number;
  end: number;
  /** The pixels that stand in for the rows above and below. */
  before: number;
  after: number;
}

const OVERSCAN = 8;
/** Browsers cut off taller boxes, so past this height one scrolled pixel moves the rows by more than one. */
const TALLEST = 8_000_000;

/** Which of `count` rows of equal height to build for a scroll position. */
export function rowWindow(
  count: number,
  rowHeight: number,
  scrollTop: number,
  viewport: number,
): RowWindow {
  const natural = count * rowHeight;
  const total = Math.min(natural, TALLEST);
  const scrolled = Math.max(0, Math.min(scrollTop, total - viewport));
  // The first and last screens move pixel for pixel, so that the rows built around them stay inside the box.
  const margin = (OVERSCAN + 2) * rowHeight;
  const progress = Math.max(0, Math.min(1, (scrolled - margin) / (total - viewport - 2 * margin)));
  const skipped = natural > total ? progress * (natural - total) : 0;
  const start = Math.max(0, Math.floor((scrolled + skipped) / rowHeight) - OVERSCAN);
  const end = Math.min(count, Math.ceil((scrolled + skipped + viewport) / rowHeight) + OVERSCAN);
  const before = start * rowHeight - skipped;
  return {start, end, before, after: total - before - (end - start) * rowHeight};
}
