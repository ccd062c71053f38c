// The widths of a table's columns. Every line gets the same ones, whatever it holds, so lines match
// across containers, in a window of rows, and where the browser skips those out of view.
import type {Layout} from './layout.js';
import {isBrief, type Room, widest} from './room.js';
import type {Cell} from './table-line.js';

// These are in `ch`.
/** The room for a rank or a bullet. */
const TINY = 4;
/** A column reads comfortably with this much on a line. */
const COMFORTABLE = 14;
const GAP = 1.25;
/** About what fits across a Card on a phone. */
const PHONE_WIDTH = 28.5;

export type TableColumn = Omit<Cell, 'words'>;

interface Track {
  /** Its share of the free width. */
  readonly grow: number;
  /** In `ch`. Undefined where pictures set the width. */
  readonly least: number | undefined;
}

/** A line that lacks cells, of which the one at `spanIndex` covers the columns left over. */
interface ShortLine {
  readonly cellCount: number;
  readonly spanIndex: number;
}

/** A heading of words stands over buttons or pictures, and does not change what the column is. */
export const widen = (column: TableColumn, cell: TableColumn): TableColumn => ({
  kind: cell.kind === 'words' ? column.kind : cell.kind,
  room: widest(column.room, cell.room),
  weight: column.weight || cell.weight,
});

const sum = (numbers: readonly number[]): number => numbers.reduce((all, one) => all + one, 0);
const comfortOf = ({least, most}: Room): number => Math.max(least, Math.min(most, COMFORTABLE));
const hasWeights = (columns: readonly TableColumn[]): boolean =>
  columns.some(({weight}) => weight > 0);

/** A lone block, such as a title over its details, takes the free width as if it had a weight. */
function withImpliedWeight(columns: readonly TableColumn[]): readonly TableColumn[] {
  const blocks = columns.filter(({kind}) => kind === 'block');
  if (blocks.length !== 1 || hasWeights(columns)) return columns;
  return columns.map((column) => (column === blocks[0] ? {...column, weight: 1} : column));
}

/** Shares come in coarse steps, so that an arriving line seldom moves them. */
function tracksFor(columns: readonly TableColumn[], isCentred: boolean): Track[] {
  const isGrid = isCentred || columns.every(({kind}) => kind === 'block');
  const nameIndex = columns.findIndex(
    ({kind, room}) => (kind === 'words' || kind === 'block') && room.most > TINY,
  );
  return columns.map(({kind, room, weight}, index) => {
    if (weight) return {grow: weight, least: room.least};
    if (kind === 'picture') return {grow: 0, least: undefined};
    if (kind === 'control' && isBrief(room)) return {grow: 0, least: room.most};
    if (hasWeights(columns)) return {grow: 0, least: comfortOf(room)};
    if (isGrid) return {grow: 1, least: room.least};
    if (index === 0 && nameIndex > 0) return {grow: 0, least: room.least};
    return {grow: index === nameIndex || !isBrief(room) ? 2 : 1, least: room.least};
  });
}

/** The sizes of the cell at `position`, counted from 1, which covers these tracks. */
function sizesOfCell(position: number, tracks: readonly Track[]): string {
  if (tracks.length === 1 && tracks[0].least === undefined) return `--_flex-${position}: none;`;
  const leastOf = (some: readonly Track[]): string => {
    const width = `${sum(some.map(({least = 0}) => least))}ch`;
    return tracks.length > 1 ? `calc(${width} + ${tracks.length - 1} * var(--_cell-gap))` : width;
  };
  const grow = sum(tracks.map((track) => track.grow));
  const basis = leastOf(tracks.filter((track) => !track.grow));
  return `--_flex-${position}: ${grow} 0 ${basis}; --_least-${position}: ${leastOf(tracks)};`;
}

/** Three columns get smaller type on a phone only to fit at all, and more of them to read well. */
function isDense(columns: readonly TableColumn[], tracks: readonly Track[]): boolean {
  const widths = columns.map(({room}, index) =>
    columns.length > 3 ? comfortOf(room) : (tracks[index].least ?? 0),
  );
  const isMediaObject = columns.some(({kind}) => kind === 'picture') && columns.length <= 4;
  return !isMediaObject && sum(widths) + GAP * (columns.length - 1) > PHONE_WIDTH;
}

export function tableLayout(
  given: readonly TableColumn[],
  justify: string,
  {cellCount, spanIndex}: ShortLine = {cellCount: given.length, spanIndex: 0},
): Layout {
  const isCentred = (justify === 'spaceAround' || justify === 'spaceEvenly') && !hasWeights(given);
  const columns = isCentred ? given : withImpliedWeight(given);
  const tracks = tracksFor(columns, isCentred);
  const traits = ['table'];
  if (isCentred) traits.push('centred');
  if (isDense(columns, tracks)) traits.push('dense');
  const isPushedToEnd = justify === 'spaceBetween' || hasWeights(columns);
  const hasLastColumn = spanIndex < cellCount - 1;
  if (isPushedToEnd && hasLastColumn && !columns.at(-1)?.weight) traits.push('flush');

  let sizes = '';
  for (let index = 0; index < cellCount; index++) {
    const span = index === spanIndex ? columns.length - cellCount + 1 : 1;
    sizes += sizesOfCell(index + 1, tracks.splice(0, span));
  }
  return {name: traits.join(' '), sizes};
}
