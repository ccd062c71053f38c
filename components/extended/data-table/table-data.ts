import {toText} from '../../../src/util/coerce.js';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import type {Value} from '../../../src/util/json.js';
import {clip} from '../../base/format-value.js';
import {keysOfRows, sampleOf} from '../../../src/util/row-cells.js';
import {cellText} from './cell-text.js';
import {cellIn, readColumns, type Column} from './column.js';

export interface TableData {
  /** Without those that were removed. */
  rows: readonly Value[];
  /** If any were removed, each row's index in the list that was given. */
  sourceIndexes?: readonly number[];
  columns: Column[];
  /** How many columns were asked for, which may be more than are shown. */
  columnCount: number;
  /** Only the rows in view are built. */
  isWindowed: boolean;
  /** If it is windowed, each column's longest text. That holds the width while rows come and go. */
  widestTexts: string[];
}

type GivenRows = Pick<TableData, 'rows' | 'sourceIndexes'>;

export const EMPTY_TABLE: TableData = {
  rows: [],
  columns: [],
  columnCount: 0,
  isWindowed: false,
  widestTexts: [],
};

const MOST_COLUMNS = 100;
const SAMPLED_CELLS = 2000;
const MOST_CELLS_BUILT_WHOLE = 2000;
/** A filter must answer each keystroke at once, so it gets fewer. */
const MOST_FILTERED_CELLS_BUILT_WHOLE = 200;
const MOST_CHARACTERS_BUILT_WHOLE = 200_000;

/** A small table is built whole, so that its cells can wrap and find-in-page reaches them. */
function isSmall(rows: readonly Value[], columns: Column[], mostCells: number): boolean {
  // Each row may have one more cell, for its actions.
  if (rows.length * (columns.length + 1) > mostCells) return false;
  let characters = 0;
  for (const row of rows) {
    for (const column of columns) characters += toText(cellIn(row, column)).length;
    if (characters >= MOST_CHARACTERS_BUILT_WHOLE) return false;
  }
  return true;
}

function findWidestTexts(rows: readonly Value[], columns: Column[], reader: DateReader): string[] {
  const sample = sampleOf(rows, Math.ceil(SAMPLED_CELLS / columns.length));
  return columns.map((column) => {
    const texts = sample.map((row) => clip(cellText(row, column, reader)));
    return texts.reduce((longest, text) => (text.length > longest.length ? text : longest));
  });
}

/** A row that is removed by path leaves a hole, which a snapshot or an echo turns into null. */
export function readRows(given: Value): GivenRows {
  const source: readonly Value[] = Array.isArray(given) ? given : [];
  if (!source.includes(undefined) && !source.includes(null)) return {rows: source};
  const sourceIndexes: number[] = [];
  source.forEach((row, index) => {
    if (row !== undefined && row !== null) sourceIndexes.push(index);
  });
  return {rows: sourceIndexes.map((index) => source[index]), sourceIndexes};
}

export function readTableData(
  props: {rows?: Value; columns?: Value},
  reader: DateReader,
): TableData {
  const {rows, sourceIndexes} = readRows(props.rows);
  const declared = Array.isArray(props.columns) ? props.columns : [];
  const entries = declared.length ? declared : keysOfRows(rows);
  if (!entries.length) return EMPTY_TABLE;
  const columns = readColumns(entries.slice(0, MOST_COLUMNS), rows, reader.locale);
  const isWindowed = !isSmall(rows, columns, MOST_CELLS_BUILT_WHOLE);
  const widestTexts = isWindowed ? findWidestTexts(rows, columns, reader) : [];
  return {rows, sourceIndexes, columns, columnCount: entries.length, isWindowed, widestTexts};
}

/** The same table with only some of its rows. Its columns stay as they are. */
export function withRows(whole: TableData, {rows, sourceIndexes}: GivenRows): TableData {
  const isWindowed =
    whole.isWindowed && !isSmall(rows, whole.columns, MOST_FILTERED_CELLS_BUILT_WHOLE);
  return {
    ...whole,
    rows,
    sourceIndexes,
    isWindowed,
    widestTexts: isWindowed ? whole.widestTexts : [],
  };
}
