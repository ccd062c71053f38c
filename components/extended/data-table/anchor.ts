// Chooses the row that stays where it is on screen while others come and go.
import type {RowKey, ShownRow} from './shown-rows.js';

export interface Anchor {
  key: RowKey;
  /** Its place among the new rows. */
  position: number;
  /** The pixels from the top of the box down to it. */
  offset: number;
  isUnderPointer: boolean;
  /** The box was scrolled, so it had its full height. */
  wasScrolled: boolean;
}

/** The rows that are built, as data and as elements, and the box that they scroll in. */
export interface BuiltRows {
  rows: readonly ShownRow[];
  elements: readonly HTMLElement[];
  scroller: HTMLElement;
}

/** The rows that still have a neighbour of theirs. The view must not chase one that is re-sorted. */
function findSettled(rows: readonly ShownRow[], positions: Map<RowKey, number>): Set<RowKey> {
  const before = rows.map(({key}) => key).filter((key) => positions.has(key));
  const after = [...positions].sort(([, a], [, b]) => a - b).map(([key]) => key);
  const ranks = new Map(after.map((key, rank) => [key, rank]));
  const isSettled = (key: RowKey, index: number): boolean => {
    const rank = ranks.get(key) ?? index;
    return before[index - 1] === after[rank - 1] || before[index + 1] === after[rank + 1];
  };
  return new Set(before.filter(isSettled));
}

/**
 * The row under the pointer, else the one with the focus, else the first in view. A table at its top
 * has no first row to hold, so that new rows show there. Call it before the elements are changed.
 */
export function chooseAnchor(
  {rows, elements, scroller}: BuiltRows,
  positions: Map<RowKey, number>,
  hasPointer: boolean,
): Anchor | undefined {
  const {scrollTop, clientHeight} = scroller;
  const settled = findSettled(rows, positions);
  const inView = elements.filter(({offsetTop, offsetHeight}, index) => {
    const isInView = offsetTop + offsetHeight > scrollTop && offsetTop < scrollTop + clientHeight;
    return isInView && settled.has(rows[index].key);
  });
  const hovered = inView.find((element) => hasPointer && element.matches(':hover'));
  const focused = inView.find((element) => element.matches(':focus-within'));
  const element = hovered ?? focused ?? (scrollTop > 0 ? inView.at(0) : undefined);
  if (!element) return undefined;
  const {key} = rows[elements.indexOf(element)];
  return {
    key,
    position: positions.get(key) ?? 0,
    offset: element.offsetTop - scrollTop,
    isUnderPointer: element === hovered,
    wasScrolled: scrollTop > 0,
  };
}
