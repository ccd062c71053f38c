// Finds the Rows that are used as a table: like ones that follow each other down the page, perhaps
// with Dividers between, with a heading outside the List of the others, or with totals below.
import {childrenOf, isCard, isDivider, isRow, isStack} from './kinds.js';
import type {Layout, LayoutRow} from './layout.js';
import {isFigure} from './room.js';
import {shareSizes} from './shared-sizes.js';
import {nameIndexOf, type TableColumn, tableLayout, widen} from './table-columns.js';
import {areAlike, isGathered, lastShareOf, type Line, readLine} from './table-line.js';
import {figureColumnsOf, isBill, placeTotal, unitOf} from './totals.js';

/** This many Rows are read anew each time. The others are read when their children change. */
export const ROWS_REREAD = 50;
const LONGEST_SHORT_TABLE = 10;

interface Table {
  readonly lines: Line[];
  /** Lines that lack cells: totals, and one that is still streaming in. */
  readonly shortLines: Line[];
}

type Places = readonly number[] | undefined;

const knownLines = new WeakMap<Element, Line>();
/** A column never narrows again, so it holds still while values change or a window scrolls. */
const formerColumns = new WeakMap<Element, readonly TableColumn[]>();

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

/** Whether `line` is still getting cells, and begins as `above` does. */
function isArriving({row, cells}: Line, above: Line): boolean {
  const suits = (words: string, wordsAbove: string): boolean =>
    !isFigure(words) || unitOf(words) === unitOf(wordsAbove);
  const isLast = row.isArriving && !row.nextElementSibling;
  return (
    isLast && cells.every(({words}, index) => !index || suits(words, above.cells[index].words))
  );
}

const hasFigure = ({cells}: Line): boolean => cells.slice(1).some(({words}) => isFigure(words));

/** Returns false if the line is no part of the table. */
function addLine({lines, shortLines}: Table, line: Line): boolean {
  const above = lines[lines.length - 1];
  const {row, cells} = line;
  if (areAlike(above, line) && row.justify === above.row.justify) {
    lines.push(line);
    return true;
  }
  const isShort =
    !isGathered(row) && lines.length > 1 && cells.length > 0 && cells.length < above.cells.length;
  const belongs = isShort && (isArriving(line, above) || (hasFigure(line) && hasFigure(above)));
  if (belongs) shortLines.push(line);
  return belongs;
}

function findTables(lines: readonly (Line | undefined)[]): Table[] {
  const tables: Table[] = [];
  let open: Table | undefined;
  for (const line of lines) {
    if (!line || !spansItsParent(line)) {
      open = undefined;
    } else if (!open || !addLine(open, line)) {
      open = line.isFull ? {lines: [line], shortLines: []} : undefined;
      if (open) tables.push(open);
    }
  }
  return tables.filter((table) => table.lines.length > 1 && !arePhrases(table.lines));
}

function columnsOf(lines: readonly Line[]): TableColumn[] {
  const columns: TableColumn[] = [...lines[0].cells];
  let fitted: readonly TableColumn[] | undefined;
  const fit = (cell: TableColumn, index: number): void => {
    columns[index] = widen(columns[index], cell);
  };
  for (const {row, cells} of lines) {
    cells.forEach(fit);
    const former = formerColumns.get(row);
    if (former === fitted || former?.length !== columns.length) continue;
    former.forEach(({room}, index) => fit({...columns[index], room}, index));
    fitted = former;
  }
  return columns;
}

/** The column of each cell in each short line, where that can be told. Widens columns to fit. */
function placeShortLines({lines, shortLines}: Table, columns: TableColumn[]): Places[] {
  if (!shortLines.length) return [];
  const above = lines[lines.length - 1];
  const figures = figureColumnsOf(lines);
  const last = figures.at(-1)?.index;
  const labelColumn = Math.max(nameIndexOf(columns), 0);
  // Once a subtotal stands in the last column, the tax and the total follow it there.
  let isLastUsual: boolean | undefined = isBill(lines, figures) || undefined;
  return shortLines.map((line) => {
    if (isArriving(line, above)) return [...line.cells.keys()];
    const share = lastShareOf(line);
    const isWeightedAsLast = share !== undefined && share === lastShareOf(above);
    const usual = isLastUsual || isWeightedAsLast ? last : undefined;
    const places = placeTotal(line, figures, labelColumn, usual);
    if (!places || places[places.length - 1] >= columns.length) return undefined;
    isLastUsual ??= places.length === 2 && places[1] === last;
    for (const [position, index] of places.entries()) {
      columns[index] = widen(columns[index], {...columns[index], room: line.cells[position].room});
    }
    return places;
  });
}

/** With `container`, the table's lines inherit their sizes from that. */
function layOut(table: Table, layouts: Map<Element, Layout>, container?: Element): void {
  const {lines, shortLines} = table;
  const {justify} = lines[0].row;
  const columns = columnsOf(lines);
  const places = placeShortLines(table, columns);
  const ownLayout = tableLayout(columns, justify);
  if (container) shareSizes(container, ownLayout.sizes ?? '');
  const layout = container ? {...ownLayout, sizes: undefined} : ownLayout;
  for (const {row} of lines) {
    formerColumns.set(row, columns);
    layouts.set(row, layout);
  }
  const aside = {name: layout.name.includes('dense') ? 'aside dense' : 'aside'};
  for (const [index, {row}] of shortLines.entries()) {
    layouts.set(row, places[index] ? tableLayout(columns, justify, places[index]) : aside);
  }
}

/**
 * Lines up the tables in `scope`, and lets go of Rows that are no longer in one. Returns how many
 * lines it looked at: none if no two Rows are in succession, so that no words could make a table.
 */
export function lineUpTables(scope: Element): number {
  const rows = rowsIn(scope);
  const hasPair = rows.some((row, index) => row && rows[index + 1]);
  const lines = hasPair ? rows.map((row, index) => row && lineOf(row, index)) : [];
  const layouts = new Map<Element, Layout>();
  const tables = findTables(lines);
  const long = tables.find((table) => table.lines.length > LONGEST_SHORT_TABLE);
  for (const table of tables) layOut(table, layouts, table === long ? scope : undefined);
  for (const row of rows) row?.setTableLayout(layouts.get(row));
  return lines.length;
}
