import {
  childrenOf,
  isButton,
  isCard,
  isColumn,
  isField,
  isImage,
  isMark,
  isText,
  weightOf,
} from './kinds.js';
import type {LayoutRow} from './layout.js';
import {isBrief, isFigure, type Room, roomFor, wordsOf} from './room.js';

export const MOST_COLUMNS = 8;
/** Two are a label and its value. */
const FEWEST_COLUMNS = 3;
const FIELD_ROOM: Room = {least: 15, most: 15};

export interface Cell {
  /** A picture keeps its size, and a control has no use for more room. A block is a Column. */
  readonly kind: 'words' | 'block' | 'control' | 'picture';
  readonly words: string;
  readonly room: Room;
  readonly weight: number;
}

/** A Row, read as a line of a table. */
export interface Line {
  readonly row: LayoutRow;
  readonly cells: readonly Cell[];
  /** It has enough cells to make a table with another like it. */
  readonly isFull: boolean;
}

function kindOf(element: Element, {least, most}: Room): Cell['kind'] {
  if (isImage(element)) return 'picture';
  if (isButton(element) || (isMark(element) && least === most)) return 'control';
  return isColumn(element) ? 'block' : 'words';
}

/** Undefined for what no table holds, such as a chart. */
function readCell(element: HTMLElement): Cell | undefined {
  const room = isField(element) ? FIELD_ROOM : roomFor(element);
  if (!room) return undefined;
  return {kind: kindOf(element, room), words: wordsOf(element), room, weight: weightOf(element)};
}

/** Tells from its children's kinds alone whether a Row could make a table. */
export function couldBeFull(children: readonly HTMLElement[]): boolean {
  if (children.length < FEWEST_COLUMNS || children.length > MOST_COLUMNS) return false;
  const cells = children.filter((child) => !isMark(child));
  const wordCells = cells.filter((child) => !isButton(child) && !isField(child));
  return cells.length >= FEWEST_COLUMNS && wordCells.length > 1 && !cells.some(isCard);
}

export function readLine(row: LayoutRow): Line {
  const children = childrenOf(row);
  const isGathered = row.justify === 'center' || row.justify === 'end';
  const isCandidate = !isGathered && couldBeFull(children);
  const hasText = children.some(isText);
  const isWorthReading = isCandidate || (hasText && children.length < MOST_COLUMNS);
  const cells = isWorthReading ? children.map(readCell) : [];
  if (cells.includes(undefined)) return {row, cells: [], isFull: false};
  const known = cells.filter((cell) => cell !== undefined);
  // Columns of prose are panels.
  const isFull = isCandidate && (hasText || known.every(({room}) => isBrief(room)));
  return {row, cells: known, isFull};
}

/** Weights may be missing on either side, as they often are over a button, but may not differ. */
export function areAlike(one: Line, other: Line): boolean {
  if (one.cells.length !== other.cells.length) return false;
  return one.cells.every(({weight}, index) => {
    const otherWeight = other.cells[index].weight;
    return !weight || !otherWeight || weight === otherWeight;
  });
}

/** What is left of "$1,200.00" without its number. */
const unitOf = ({words}: Cell): string => words.replace(/[\p{Nd}\s.,+−-]/gu, '');

/** The part of a line that its last cell takes, if weights decide that. */
function lastShareOf({cells}: Line): number | undefined {
  if (!cells.every(({weight}) => weight)) return undefined;
  return cells[cells.length - 1].weight / cells.reduce((sum, {weight}) => sum + weight, 0);
}

/**
 * Whether a short line ends in a figure for the last column of `above`. One whose figure suits only
 * the column where it stands is a line that has yet to arrive in full.
 */
export function isTotal(line: Line, above: Line): boolean {
  const {cells} = line;
  if (cells.length < 2 || cells.length >= above.cells.length) return false;
  const figure = cells[cells.length - 1];
  const lastAbove = above.cells[above.cells.length - 1];
  if (!isFigure(figure.words) || !isFigure(lastAbove.words)) return false;
  const suits = (cell: Cell): boolean => isFigure(cell.words) && unitOf(cell) === unitOf(figure);
  const isArriving = suits(above.cells[cells.length - 1]) && !suits(lastAbove);
  const share = lastShareOf(line);
  const keepsItsShare = share === undefined || share === lastShareOf(above);
  return !isArriving && keepsItsShare;
}
