/**
 * The direction in which a stack's children follow one another. Its measures grow in that
 * direction, so code that uses them is the same for each.
 */
export interface Axis {
  readonly isVertical: boolean;
  /** The distance from the edge of the viewport at which the axis starts. */
  startOf(box: DOMRect): number;
  endOf(box: DOMRect): number;
  viewportSize(): number;
  /** How far `scroller` is from its start. */
  scrolledBy(scroller: Element): number;
  /** How far it can be. */
  scrollRange(scroller: Element): number;
  scrollBy(scroller: Element, distance: number): void;
}

export const DOWN: Axis = {
  isVertical: true,
  startOf: ({top}) => top,
  endOf: ({bottom}) => bottom,
  viewportSize: () => innerHeight,
  scrolledBy: ({scrollTop}) => scrollTop,
  scrollRange: ({scrollHeight, clientHeight}) => scrollHeight - clientHeight,
  scrollBy: (scroller, top) => scroller.scrollBy({top, behavior: 'instant'}),
};

export const RIGHTWARD: Axis = {
  isVertical: false,
  startOf: ({left}) => left,
  endOf: ({right}) => right,
  viewportSize: () => innerWidth,
  scrolledBy: ({scrollLeft}) => scrollLeft,
  scrollRange: ({scrollWidth, clientWidth}) => scrollWidth - clientWidth,
  scrollBy: (scroller, left) => scroller.scrollBy({left, behavior: 'instant'}),
};

export const LEFTWARD: Axis = {
  ...RIGHTWARD,
  startOf: ({right}) => innerWidth - right,
  endOf: ({left}) => innerWidth - left,
  scrolledBy: ({scrollLeft}) => -scrollLeft,
  scrollBy: (scroller, distance) => RIGHTWARD.scrollBy(scroller, -distance),
};

/** Where the part of its content that `scroller` shows starts and ends. */
export function viewOf(scroller: Element, axis: Axis): {start: number; end: number} {
  if (scroller === document.scrollingElement) return {start: 0, end: axis.viewportSize()};
  const box = scroller.getBoundingClientRect();
  return {start: axis.startOf(box), end: axis.endOf(box)};
}

let hasScrollAnchoring: boolean | undefined;

/**
 * Whether the browser keeps what is in view still when something before it changes size. None does
 * so sideways, and Safari not at all.
 */
export function isAnchoredByBrowser({isVertical}: Axis): boolean {
  hasScrollAnchoring ??= CSS.supports('overflow-anchor', 'auto');
  return isVertical && hasScrollAnchoring;
}
