import {firstWhere} from '../first-where.js';
import {focusedInTreeOf} from './focus.js';

type Parent = ParentNode & Node & {moveBefore?(node: Node, child: Node | null): void};

/** In place of a child's old position: it is new, or must move whatever the others do. */
const NO_POSITION = -1;

/** The indexes of the longest subsequence of positions that rises. Those children need not move. */
function longestRisingRun(positions: number[]): Set<number> {
  /** For each length of run, the index that ends such a run at the lowest position so far. */
  const ends: number[] = [];
  /** For each index, the one before it in its run. */
  const predecessors: (number | undefined)[] = [];
  positions.forEach((position, index) => {
    if (position === NO_POSITION) return;
    const length = firstWhere(ends.length, (each) => positions[ends[each]] >= position);
    predecessors[index] = ends[length - 1];
    ends[length] = index;
  });
  const run = new Set<number>();
  for (let index = ends.at(-1); index !== undefined; index = predecessors[index]) run.add(index);
  return run;
}

/**
 * Makes the commonest change, which only adds children in one place. Returns false for any other.
 */
function insertInOnePlace(
  parent: Parent,
  current: readonly Element[],
  wanted: readonly Element[],
): boolean {
  const addedCount = wanted.length - current.length;
  if (addedCount < 0) return false;
  let start = 0;
  while (start < current.length && current[start] === wanted[start]) start++;
  for (let index = start; index < current.length; index++) {
    if (current[index] !== wanted[index + addedCount]) return false;
  }
  for (let index = start; index < start + addedCount; index++) {
    parent.insertBefore(wanted[index], current[start] ?? null);
  }
  return true;
}

/** Removes the children that are not wanted. Returns the old position of each wanted one. */
function removeUnwanted(
  parent: Parent,
  current: readonly Element[],
  wanted: readonly Element[],
): number[] {
  const positions = new Map(current.map((child, index) => [child, index]));
  const oldPositions = wanted.map((child) => positions.get(child) ?? NO_POSITION);
  for (const child of wanted) positions.delete(child);
  for (const child of positions.keys()) {
    if (child.parentNode === parent) child.remove();
  }
  return oldPositions;
}

function indexOfFocusedChild(parent: Parent, children: readonly Element[]): number {
  const focused = focusedInTreeOf(parent);
  if (!focused || !parent.contains(focused)) return -1;
  return children.findIndex((child) => child.contains(focused));
}

/** Makes sure that the child at `pinned` stays, by moving every child that has to get past it. */
function pin(oldPositions: number[], pinned: number): number[] {
  return oldPositions.map((position, index) => {
    const wasBefore = position < oldPositions[pinned];
    const willBeBefore = index < pinned;
    return wasBefore === willBeBefore ? position : NO_POSITION;
  });
}

/**
 * Turns the children `current` into `wanted` with the fewest moves. The child that holds the focus
 * never moves. The others keep their state if the browser can move them without removing them.
 */
export function arrange(
  parent: Parent,
  current: readonly Element[],
  wanted: readonly Element[],
): void {
  if (insertInOnePlace(parent, current, wanted)) return;
  const oldPositions = removeUnwanted(parent, current, wanted);
  const focused = indexOfFocusedChild(parent, wanted);
  const staying = longestRisingRun(focused < 0 ? oldPositions : pin(oldPositions, focused));
  for (let index = wanted.length - 1; index >= 0; index--) {
    if (staying.has(index)) continue;
    const child = wanted[index];
    const next = wanted[index + 1] ?? null;
    const isMove = oldPositions[index] !== NO_POSITION;
    if (isMove && parent.moveBefore && parent.isConnected) parent.moveBefore(child, next);
    else parent.insertBefore(child, next);
  }
}
