// Equal boxes in lines that are about equally full, as CSS that holds at any width.

export const MOST_IN_A_LINE = 12;

/** How many may share a line so that the lines are about equally full, from most to fewest. */
export function evenLineLengths(
  count: number,
  mayLeaveOneAlone: boolean,
  most = MOST_IN_A_LINE,
): number[] {
  const lengths: number[] = [];
  for (let length = Math.min(count, most); length > 0; length--) {
    const isEven = Math.ceil(count / Math.ceil(count / length)) === length;
    const leavesOneOfThree = count === 3 && length === 2;
    if (isEven && (mayLeaveOneAlone || !leavesOneOfThree)) lengths.push(length);
  }
  return lengths;
}

/** The width of each of `length` boxes that fill a line. The slack absorbs rounding. */
const shareOf = (length: number): string =>
  `(100% + var(--_space)) / ${length} - var(--_space) - 0.05px`;

/** `width` where `length` boxes in a line would each have less than `least`, and else zero. */
export const whenTooNarrowFor = (length: number, least: string, width: string): string =>
  `clamp(0px, (${least} - (${shareOf(length)})) * 9999, ${width})`;

/** A box's width, in the longest of these lines that leaves it the least width for that length. */
export function widthInLines(
  lengths: readonly number[],
  leastIn: (length: number) => string,
): string {
  const widths = lengths.map((length, index) => {
    const longer = lengths[index - 1];
    return longer ? whenTooNarrowFor(longer, leastIn(longer), shareOf(length)) : shareOf(length);
  });
  return `max(${widths.join()})`;
}
