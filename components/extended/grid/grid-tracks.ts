// Says in CSS how many columns a Grid has at any width, so that nothing is measured.
import {evenLineLengths, MOST_IN_A_LINE, widthInLines} from '../../basic/row/even-lines.js';
import {isImage, isPlaceholder, isStatCard} from '../../basic/row/kinds.js';
import {leastPanelWidth} from '../../basic/row/panels.js';
import {isBrief, MOST_CHILDREN, roomFor} from '../../basic/row/room.js';

/** Two of these fit in a Card on a phone. */
const HALF_A_PHONE = '8rem';
/** A StatCard's figure shrinks to fit, so its length does not count. */
const ROOMY_STAT = '10.5rem';

export interface Cells {
  cells: readonly HTMLElement[];
  /** The most in a line. */
  columns?: number;
  /** They are the rows of a template, whose number may change. */
  areRows: boolean;
}

function lineLengths({cells, columns, areRows}: Cells, areStats: boolean): number[] {
  // A list that is filtered down to one row keeps the size of its cells.
  const count = Math.max(cells.length, areRows ? (columns ?? 1) : 1);
  // Three in two columns leave one alone, but that is what was asked for. Three figures
  // under each other would fill a phone.
  return evenLineLengths(count, columns === 2 || areStats, columns ?? MOST_IN_A_LINE);
}

/** Where three StatCards go two and one for want of room, the last takes its whole line. */
export const fillsLastLine = ({cells, columns}: Cells): boolean =>
  cells.length === 3 && cells.every(isStatCard) && (columns ?? 3) >= 3;

const hasPicture = (cell: Element): boolean =>
  isImage(cell) || [...cell.querySelectorAll('*')].some(isImage);

/** The declarations for the box that holds the cells. */
export function gridTracks(grid: Cells): string {
  const sample = grid.cells.slice(0, MOST_CHILDREN).filter((cell) => !isPlaceholder(cell));
  const rooms = sample.map(roomFor);
  const areBrief = rooms.every(isBrief);
  const least = leastPanelWidth(rooms, areBrief);
  const areStats = sample.every(isStatCard);
  const floor = sample.some(hasPicture) ? HALF_A_PHONE : '0px';
  const width = widthInLines(lineLengths(grid, areStats), (length) => {
    if (!areStats) return `max(${least}, ${floor})`;
    return length === 2 ? HALF_A_PHONE : ROOMY_STAT;
  });
  const knownHeight = areBrief ? '1fr' : 'var(--_prose-height)';
  // A chart or a form would make every other line as tall as its own.
  const height = rooms.includes(undefined) ? 'auto' : knownHeight;
  return `--_cell-width: ${width}; --_cell-height: ${height}`;
}
