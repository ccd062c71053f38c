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

/** A blank's `ch` has to be that of the cells. */
const CELL_FONT = 'font-size: var(--_cell-font-size, 1em)';

export type TableColumn = Omit<Cell, 'words'>;

interface Track {
  /** Its share of the free width. */
  readonly grow: number;
  /** In `ch`. Undefined where pictures set the width. */
  readonly least: number | undefined;
}

/** A heading of words stands over buttons or pictures, and does not change what the column is. */
export function widen(column: TableColumn, cell: TableColumn): TableColumn {
  const kind = cell.kind === 'words' ? column.kind : cell.kind;
  const weight = column.weight || cell.weight;
  const fits = cell.room.least <= column.room.least && cell.room.most <= column.room.most;
  if (fits && kind === column.kind && weight === column.weight) return column;
  return {kind, room: widest(column.room, cell.room), weight};
}

const sum = (numbers: readonly number[]): number => numbers.reduce((all, one) => all + one, 0);
const comfortOf = ({least, most}: Room): number => Math.max(least, Math.min(most, COMFORTABLE));
const hasWeights = (columns: readonly TableColumn[]): boolean =>
  columns.some(({weight}) => weight > 0);
const isFieldColumn = ({kind}: TableColumn): boolean => kind === 'field' || kind === 'shortField';
const isTypedIn = (column: TableColumn): boolean =>
  isFieldColumn(column) || column.kind === 'stepper';
const hasKind = (columns: readonly TableColumn[], wanted: Cell['kind']): boolean =>
  columns.some(({kind}) => kind === wanted);

/** The column that says what each line is about, or -1. */
export const nameIndexOf = (columns: readonly TableColumn[]): number =>
  columns.findIndex(({kind, room}) => (kind === 'words' || kind === 'block') && room.most > TINY);

/** A lone block, such as a title over its details, takes the free width as if it had a weight. */
function withImpliedWeight(columns: readonly TableColumn[]): readonly TableColumn[] {
  const blocks = columns.filter(({kind}) => kind === 'block');
  if (blocks.length !== 1 || hasWeights(columns)) return columns;
  return columns.map((column) => (column === blocks[0] ? {...column, weight: 1} : column));
}

/** Shares come in coarse steps, so that an arriving line seldom moves them. */
function tracksFor(columns: readonly TableColumn[], isCentred: boolean): Track[] {
  const isGrid = isCentred || columns.every(({kind}) => kind === 'block');
  const nameIndex = nameIndexOf(columns);
  const hasFields = columns.some(isFieldColumn);
  const textFieldShare = hasKind(columns, 'shortField') ? 3 : 1;
  // Words after a field, such as a line's amount, are not its name.
  const isNamed = !columns.slice(0, nameIndex).some(isFieldColumn);
  return columns.map(({kind, room, weight}, index) => {
    const least = hasFields ? comfortOf(room) : room.least;
    if (weight || kind === 'shortField') return {grow: weight || 1, least};
    if (kind === 'field') return {grow: textFieldShare, least};
    if (kind === 'picture') return {grow: 0, least: undefined};
    if (kind === 'stepper' || (kind === 'control' && isBrief(room))) {
      return {grow: 0, least: room.most};
    }
    if (hasWeights(columns)) return {grow: 0, least: comfortOf(room)};
    if (isGrid) return {grow: 1, least};
    if (index === 0 && nameIndex > 0) return {grow: 0, least};
    return {grow: (isNamed && index === nameIndex) || !isBrief(room) ? 2 : 1, least};
  });
}

function flexOf({grow, least}: Track): string {
  return least === undefined ? 'none' : `${grow} 0 ${grow ? 0 : least}ch`;
}

/** Three columns get smaller type on a phone only to fit at all, and more of them to read well. */
function isDense(columns: readonly TableColumn[], tracks: readonly Track[]): boolean {
  const widths = columns.map(({room}, index) =>
    columns.length > 3 ? comfortOf(room) : (tracks[index].least ?? 0),
  );
  const isMediaObject = hasKind(columns, 'picture') && columns.length <= 4;
  const mayShrink = !isMediaObject && !columns.some(isTypedIn);
  return mayShrink && sum(widths) + GAP * (columns.length - 1) > PHONE_WIDTH;
}

/** `places` holds the column of each cell, for a line that lacks some. */
export function tableLayout(
  given: readonly TableColumn[],
  justify: string,
  places: readonly number[] = [...given.keys()],
): Layout {
  const isCentred = (justify === 'spaceAround' || justify === 'spaceEvenly') && !hasWeights(given);
  const columns = isCentred ? given : withImpliedWeight(given);
  const tracks = tracksFor(columns, isCentred);
  const traits = ['table'];
  if (isCentred) traits.push('centred');
  if (isDense(columns, tracks)) traits.push('dense');
  if (columns.filter(isFieldColumn).length > 1) traits.push('fields');
  const last = columns.length - 1;
  // Wrapping at the start would leave a picture alone on a line, or a tick box in place of a button.
  const isFramed = columns[0].kind === 'control' && columns[last].kind === 'control';
  const isBackwards = !isFramed && !hasKind(columns, 'picture');
  if (isBackwards) traits.push('backwards');
  const isPushedToEnd = justify === 'spaceBetween' || hasWeights(columns);
  const mayBeFlush = places.includes(last) && !columns[last].weight && !isTypedIn(columns[last]);
  if (isPushedToEnd && mayBeFlush) traits.push('flush');

  let sizes = '';
  const blanks: string[] = [];
  for (const [index, track] of tracks.entries()) {
    const position = places.indexOf(index) + 1;
    const order = isBackwards ? -index : index;
    const flex = flexOf(track);
    const least = `${track.least ?? 0}ch`;
    if (position) {
      sizes += `--_order-${position}: ${order}; --_flex-${position}: ${flex}; --_least-${position}: ${least};`;
    } else {
      blanks.push(`order: ${order}; flex: ${flex}; min-width: ${least}; ${CELL_FONT}`);
    }
  }
  return {name: traits.join(' '), sizes, blanks: blanks.length ? blanks : undefined};
}
