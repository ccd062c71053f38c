import type {A2uiDateTimeInput} from '../date-time-input/date-time-input.js';
import {
  childrenOf,
  hasStepper,
  isBadge,
  isButton,
  isCard,
  isColumn,
  isDate,
  isField,
  isImage,
  isMark,
  isNumberField,
  isText,
  weightOf,
} from './kinds.js';
import type {LayoutRow} from './layout.js';
import {isBrief, type Room, roomFor, wordsOf} from './room.js';

export const MOST_COLUMNS = 8;
/** Two are a label and its value. */
const FEWEST_COLUMNS = 3;
/** In `ch`. */
const FIELD_WIDTHS = {text: 15, date: 17, dateAndTime: 27};
/** In `ch`: a NumberField's padding and buttons, and the least room for its digits. */
const NUMBER_FRAME = 10.6;
const FEWEST_DIGITS = 3;

export interface Cell {
  /**
   * A picture keeps its size, and a control has no use for more room, nor has a stepper. A short
   * field, of a number or a date, has little. A block is a Column.
   */
  readonly kind: 'words' | 'block' | 'field' | 'shortField' | 'stepper' | 'control' | 'picture';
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
  if (isNumberField(element) || isDate(element)) return 'shortField';
  if (isField(element)) return 'field';
  if (isButton(element) || isBadge(element) || (isMark(element) && least === most)) {
    return 'control';
  }
  return isColumn(element) ? 'block' : 'words';
}

function roomForNumber(field: Element & {characters?: number; unit?: string}): Room {
  const {characters = 0, unit} = field;
  const width = NUMBER_FRAME + Math.max(characters, FEWEST_DIGITS) + (unit ? unit.length + 2 : 0);
  return {least: width, most: width};
}

function roomForField(field: Element): Room {
  if (isNumberField(field)) return roomForNumber(field);
  const {enableDate, enableTime} = field as A2uiDateTimeInput;
  const kind = enableDate === enableTime ? 'dateAndTime' : 'date';
  const width = FIELD_WIDTHS[isDate(field) ? kind : 'text'];
  return {least: width, most: width};
}

function readStepper(field: Element): Cell {
  return {kind: 'stepper', words: '', room: roomForNumber(field), weight: 0};
}

/** Undefined for what no table holds, such as a chart. */
function readCell(element: HTMLElement): Cell | undefined {
  const room = isField(element) ? roomForField(element) : roomFor(element);
  if (!room) return undefined;
  return {kind: kindOf(element, room), words: wordsOf(element), room, weight: weightOf(element)};
}

function readCells(children: readonly HTMLElement[]): (Cell | undefined)[] {
  const stepper = hasStepper(children) ? children.find(isField) : undefined;
  return children.map((child) => (child === stepper ? readStepper(child) : readCell(child)));
}

/** Tells from its children's kinds alone whether a Row could make a table. */
export function couldBeFull(children: readonly HTMLElement[]): boolean {
  if (children.length < FEWEST_COLUMNS || children.length > MOST_COLUMNS) return false;
  const cells = children.filter((child) => !isMark(child));
  const values = cells.filter((child) => !isButton(child));
  const hasValues = values.length > 1 && !values.every(isField) && !values.every(isBadge);
  return cells.length >= FEWEST_COLUMNS && hasValues && !cells.some(isCard);
}

export const isGathered = ({justify}: LayoutRow): boolean =>
  justify === 'center' || justify === 'end';

export function readLine(row: LayoutRow): Line {
  const children = childrenOf(row);
  const isCandidate = !isGathered(row) && couldBeFull(children);
  const hasText = children.some(isText);
  const isWorthReading = isCandidate || (hasText && children.length < MOST_COLUMNS);
  const cells = isWorthReading ? readCells(children) : [];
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

/** The part of a line that its last cell takes, if weights decide that. */
export function lastShareOf({cells}: Line): number | undefined {
  if (!cells.every(({weight}) => weight)) return undefined;
  return cells[cells.length - 1].weight / cells.reduce((sum, {weight}) => sum + weight, 0);
}
