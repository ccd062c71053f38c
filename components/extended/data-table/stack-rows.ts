/** With more, one stacked row would fill the box. */
export const MOST_STACKED_COLUMNS = 10;
const WIDEST_PHONE_PX = 480;

export const mayStack = (scroller: HTMLElement, headings: readonly HTMLElement[]): boolean =>
  scroller.offsetWidth <= WIDEST_PHONE_PX && headings.length <= MOST_STACKED_COLUMNS;

/**
 * Shows each row as a title over labelled values. A value keeps the width of its column, so every
 * row breaks into lines at the same places. Call it while the table is laid out in columns.
 */
export function stackRows(scroller: HTMLElement, headings: readonly HTMLElement[]): void {
  const widths = headings.map(({offsetWidth}) => offsetWidth);
  widths.forEach((width, index) => scroller.style.setProperty(`--_column-${index}`, `${width}px`));
  const tickWidth = scroller.querySelector<HTMLElement>('thead .tick')?.offsetWidth ?? 0;
  const lineWidth = widths.slice(1).reduce((sum, width) => sum + width, tickWidth);
  // Values that need several lines go in twos, which then stand under each other.
  scroller.style.setProperty('--_share', lineWidth > scroller.clientWidth ? '34%' : '0%');
  scroller.classList.add('stacks');
}
