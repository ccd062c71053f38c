/** The members of the longest run of rising numbers, by their index. Negative ones never belong to it. */
function longestRisingRun(numbers: number[]): Set<number> {
  const ends: number[] = [];
  const before: number[] = [];
  numbers.forEach((number, index) => {
    if (number < 0) return;
    let [low, high] = [0, ends.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (numbers[ends[middle]] < number) low = middle + 1;
      else high = middle;
    }
    before[index] = ends[low - 1];
    ends[low] = index;
  });
  const run = new Set<number>();
  for (let index = ends.at(-1); index !== undefined; index = before[index]) run.add(index);
  return run;
}

type Parent = ParentNode & Node & {moveBefore?(node: Node, child: Node | null): void};

/**
 * Turns the children `current` into `wanted` with the fewest moves. The one that holds the focus never moves, and the
 * others keep their state where the browser can move them without removing them.
 */
export function arrange(
  parent: Parent,
  current: readonly Element[],
  wanted: readonly Element[],
): void {
  let same = 0;
  while (same < current.length && current[same] === wanted[same]) same++;
  // The commonest change adds children in one place.
  const added = wanted.length - current.length;
  let rest = same;
  while (rest < current.length && current[rest] === wanted[rest + added]) rest++;
  if (added >= 0 && rest === current.length) {
    for (let index = same; index < same + added; index++)
      parent.insertBefore(wanted[index], current[same] ?? null);
    return;
  }

  const positions = new Map(current.map((child, index) => [child, index]));
  const from = wanted.map((child) => positions.get(child) ?? -1);
  for (const child of wanted) positions.delete(child);
  for (const child of positions.keys()) if (child.parentNode === parent) child.remove();

  const active = (parent.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement;
  const anchor =
    active && parent.contains(active) ? wanted.findIndex((child) => child.contains(active)) : -1;
  const staying = longestRisingRun(
    anchor < 0
      ? from
      : from.map((position, index) => (index < anchor === position < from[anchor] ? position : -1)),
  );
  for (let index = wanted.length - 1; index >= 0; index--) {
    if (staying.has(index)) continue;
    const next = wanted[index + 1] ?? null;
    if (from[index] >= 0 && parent.moveBefore && parent.isConnected)
      parent.moveBefore(wanted[index], next);
    else parent.insertBefore(wanted[index], next);
  }
}
