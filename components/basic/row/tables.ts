// Finds the Rows that are used as a table: like ones that follow each other down the page, perhaps
// with Dividers between, with a heading outside the List of the others, or with totals below.
import {childrenOf, isCard, isDivider, isRow, isStack} from './kinds.js';
import type {Layout, LayoutRow} from './layout.js';
import {isFigure, type Room} from './room.js';
import {type TableColumn, tableLayout, widen} from './table-columns.js';
import {areAlike, isTotal, type Line, readLine} from './table-line.js';

/** This many Rows are read anew each time. The others are read when their children change. */
const ROWS_REREAD = 50;

interface Table {
  readonly lines: Line[];
  readonly totals: Line[];
  /** A last line that lacks cells, as it does while it streams in. */
  arriving?: Line;
}

const knownLines = new WeakMap<Element, Line>();
/** A column never narrows again, so it holds still while values change or a window scrolls. */
const formerRooms = new WeakMap<Element, readonly Room[]>();

/** Whether the Rows inside it go on from those before it. */
function passesRowsOn(element: Element): boolean {
  const child = element.firstElementChild;
  if (isCard(element)) return child !== null && isRow(child);
  return isStack(element) && !element.hasAttribute('data-direction');
}

/** The outermost element whose Rows could make a table with this one. */
export function tableScopeOf(row: Element): Element {
  let scope = row;
  while (scope.parentElement && passesRowsOn(scope.parentElement)) scope = scope.parentElement;
  return scope;
}

export function forgetLine(row: Element): void {
  knownLines.delete(row);
}

/** The Rows in `scope` from top to bottom, with `undefined` where something else comes between. */
function rowsIn(scope: Element, rows: (LayoutRow | undefined)[] = []): (LayoutRow | undefined)[] {
  if (isRow(scope)) rows.push(scope as LayoutRow);
  else if (passesRowsOn(scope)) for (const child of childrenOf(scope)) rowsIn(child, rows);
  else if (!isDivider(scope)) rows.push(undefined);
  return rows;
}

function lineOf(row: LayoutRow, index: number): Line {
  const known = index < ROWS_REREAD ? undefined : knownLines.get(row);
  const line = known ?? readLine(row);
  if (!known) knownLines.set(row, line);
  return line;
}

/** A Column that centres its Rows, or puts them at its end, leaves them no common edge. */
function spansItsParent({row}: Line): boolean {
  const align = row.parentElement?.dataset.align ?? 'start';
  return align === 'start' || row.justify.startsWith('space');
}

/** Lines such as "4.5 · Italian" or "Apples - Qty: 3" are phrases, joined by the same sign. */
function arePhrases(lines: readonly Line[]): boolean {
  const joint = lines[0].cells[1].words;
  const isSign = /^[\p{P}\p{Sm}]|:$/u.test(joint) && !isFigure(joint);
  return isSign && lines.every(({cells}) => cells[1].words === joint);
}

/** Whether `line` ends its container, and begins as `above` does. */
function isArriving(line: Line, above: Line): boolean {
  const start = {...above, cells: above.cells.slice(0, line.cells.length)};
  return !line.row.nextElementSibling && areAlike(start, line);
}

/** Returns false if the line is no part of the table. */
function addLine(table: Table, line: Line): boolean {
  const above = table.lines[table.lines.length - 1];
  if (!line.cells.length || line.row.justify !== above.row.justify) return false;
  if (areAlike(above, line)) table.lines.push(line);
  else if (table.lines.length < 2 || table.arriving) return false;
  else if (isTotal(line, above)) table.totals.push(line);
  else if (!table.totals.length && isArriving(line, above)) table.arriving = line;
  else return false;
  return true;
}

function findTables(lines: readonly (Line | undefined)[]): Table[] {
  const tables: Table[] = [];
  let open: Table | undefined;
  for (const line of lines) {
    if (!line || !spansItsParent(line)) {
      open = undefined;
    } else if (!open || !addLine(open, line)) {
      open = line.isFull ? {lines: [line], totals: []} : undefined;
      if (open) tables.push(open);
    }
  }
  return tables.filter((table) => table.lines.length > 1 && !arePhrases(table.lines));
}

function columnsOf({lines, totals}: Table): TableColumn[] {
  const columns: TableColumn[] = [...lines[0].cells];
  const fit = (room: Room, index: number): void => {
    columns[index] = widen(columns[index], {...columns[index], room});
  };
  for (const {cells} of lines) {
    for (const [index, cell] of cells.entries()) columns[index] = widen(columns[index], cell);
  }
  for (const {cells} of totals) fit(cells[cells.length - 1].room, columns.length - 1);
  for (const rooms of new Set(lines.map(({row}) => formerRooms.get(row)))) {
    if (rooms?.length === columns.length) rooms.forEach(fit);
  }
  return columns;
}

function layOut(table: Table, layouts: Map<Element, Layout>): void {
  const {lines, totals, arriving} = table;
  const {justify} = lines[0].row;
  const columns = columnsOf(table);
  const rooms = columns.map(({room}) => room);
  const layout = tableLayout(columns, justify);
  for (const {row} of lines) {
    formerRooms.set(row, rooms);
    layouts.set(row, layout);
  }
  for (const line of arriving ? [arriving] : totals) {
    const cellCount = line.cells.length;
    const spanIndex = line === arriving ? cellCount - 1 : 0;
    layouts.set(line.row, tableLayout(columns, justify, {cellCount, spanIndex}));
  }
}

/**
 * Lines up the tables in `scope`, and lets go of Rows that are no longer in one. Returns false if
 * it has no two Rows in succession, so that no words could make a table there.
 */
export function lineUpTables(scope: Element): boolean {
  const rows = rowsIn(scope);
  const hasPair = rows.some((row, index) => row && rows[index + 1]);
  const lines = hasPair ? rows.map((row, index) => row && lineOf(row, index)) : [];
  const layouts = new Map<Element, Layout>();
  for (const table of findTables(lines)) layOut(table, layouts);
  for (const row of rows) row?.setTableLayout(layouts.get(row));
  return hasPair;
}
