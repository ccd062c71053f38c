import {toText} from '../../../src/util/coerce.js';
import {getOwn, type Value} from '../../../src/util/json.js';
import {clip} from '../../base/format-value.js';
import {cellOf, keysOfRows, sampleOf} from '../../base/rows.js';
import {cellText, readColumn, type Column} from './column.js';

export interface TableData {
  rows: readonly Value[];
  columns: Column[];
  /** How many columns were asked for, which may be more than are shown. */
  columnCount: number;
  /** Only the rows in view are built. */
  isWindowed: boolean;
  /** If it is windowed, each column's longest text. That holds the width while rows come and go. */
  widestTexts: string[];
}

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
const MOST_CHARACTERS_BUILT_WHOLE = 200_000;

/** A small table is built whole, so that its cells can wrap and find-in-page reaches them. */
function isSmall(rows: readonly Value[], columns: Column[]): boolean {
  // Each row may have one more cell, for its actions.
  if (rows.length * (columns.length + 1) > MOST_CELLS_BUILT_WHOLE) return false;
  let characters = 0;
  for (const row of rows) {
    for (const {key} of columns) characters += toText(cellOf(row, key)).length;
    if (characters >= MOST_CHARACTERS_BUILT_WHOLE) return false;
  }
  return true;
}

function findWidestTexts(rows: readonly Value[], columns: Column[], locale: string): string[] {
  const sample = sampleOf(rows, Math.ceil(SAMPLED_CELLS / columns.length));
  return columns.map((column) => {
    const texts = sample.map((row) => clip(cellText(row, column, locale)));
    return texts.reduce((longest, text) => (text.length > longest.length ? text : longest));
  });
}

export function readTableData(props: {rows?: Value; columns?: Value}, locale: string): TableData {
  const rows = Array.isArray(props.rows) ? props.rows : [];
  const declared = Array.isArray(props.columns) ? props.columns : [];
  const entries = declared.length ? declared : keysOfRows(rows);
  if (!entries.length) return EMPTY_TABLE;
  const columns = entries.slice(0, MOST_COLUMNS).map((entry) => readColumn(entry, rows));
  const isWindowed = !isSmall(rows, columns);
  const widestTexts = isWindowed ? findWidestTexts(rows, columns, locale) : [];
  return {rows, columns, columnCount: entries.length, isWindowed, widestTexts};
}

/** Tells the rows at these indexes apart: by their ids if those are unique, else by index. */
export function identifyRows(rows: readonly Value[], indexes: number[]): (string | number)[] {
  const ids = indexes.map((index) => {
    const row = rows[index];
    return toText(getOwn(row, 'id') ?? getOwn(row, 'key') ?? row);
  });
  return new Set(ids).size === ids.length ? ids : indexes;
}
