import {isBlank, toText} from '../../../src/util/coerce.js';
import {toDecimals} from '../../../src/util/format-number.js';
import {getOwn, isObject, type Value} from '../../../src/util/json.js';
import {isLongInteger} from '../../../src/util/long-integer.js';
import {isIndex} from '../../../src/util/pointer.js';
import {groupsWithPoints} from '../../base/amounts.js';
import type {ValueFormat} from '../../base/format-value.js';
import {cellOf, readLabelledKey, sampleOf, type LabelledKey} from '../../base/rows.js';
import {hasSeveralOffsets} from './times.js';

const ALIGNMENTS = ['start', 'center', 'end'] as const;
const NUMBER_FORMATS = ['number', 'currency', 'percent', 'compact'];
const DATE_FORMATS = ['date', 'datetime'];

/** Where a column's cells are in the rows. */
export interface CellAddress {
  key: string;
  /** In a row that is a list. Without one, the key is the index. */
  position?: number;
}

export interface Column extends LabelledKey, ValueFormat, CellAddress {
  align: (typeof ALIGNMENTS)[number];
  sortable: boolean;
  /** Its numbers are written as in "1.200,50". */
  groupsWithPoints: boolean;
  /** Its times are on different clocks, so each must say which. */
  namesOffsets: boolean;
}

export function isNumberFormat(format = ''): boolean {
  return NUMBER_FORMATS.includes(format);
}

export function isDateFormat(format = ''): boolean {
  return DATE_FORMATS.includes(format);
}

/** A bare value counts as a list of one. */
export function cellIn(row: Value, {key, position}: CellAddress): Value {
  if (position === undefined || isObject(row)) return cellOf(row, key);
  if (Array.isArray(row)) return row[position];
  return position === 0 ? row : undefined;
}

/** Whether rows that are no objects fill the columns in order, since the keys find nothing there. */
function fillsInOrder(keys: readonly string[], sample: readonly Value[]): boolean {
  const lists = sample.filter((row) => Array.isArray(row));
  const isFound = (key: string): boolean => sample.some((row) => cellOf(row, key) !== undefined);
  if (!lists.length) return !keys.some(isFound);
  // Keys such as 2025 and 2026, or 1 to 3 over three cells, only look like indexes.
  const width = Math.max(...lists.map(({length}) => length));
  const indexCount = keys.filter((key) => Number(key) < width).length;
  if (!keys.every(isIndex) || indexCount === 0) return true;
  return indexCount < keys.length && keys.length === width;
}

function impliedFormat({currency, decimals}: ValueFormat): string | undefined {
  if (currency) return 'currency';
  return decimals === undefined ? undefined : 'number';
}

function holdsOnlyNumbers(cells: readonly Value[]): boolean {
  const filled = cells.filter((cell) => !isBlank(cell));
  const isNumber = (cell: Value): boolean => typeof cell === 'number' || isLongInteger(cell);
  return filled.length > 0 && filled.every(isNumber);
}

/** Reads the entries of `columns`, and fills in from the rows what they leave out. */
export function readColumns(
  entries: readonly Value[],
  rows: readonly Value[],
  locale: string,
): Column[] {
  const sample = sampleOf(rows);
  const names = entries.map(readLabelledKey);
  const keys = names.map(({key}) => key);
  const isInOrder = fillsInOrder(keys, sample);
  return entries.map((entry, index) => {
    const setting = (name: string): string | undefined => toText(getOwn(entry, name)) || undefined;
    const address = {key: keys[index], position: isInOrder ? index : undefined};
    const cellsOf = (some: readonly Value[]): Value[] => some.map((row) => cellIn(row, address));
    const cells = cellsOf(sample);
    const texts = cells.filter((cell) => typeof cell === 'string');
    const currency = setting('currency');
    const decimals = toDecimals(getOwn(entry, 'decimals'));
    const format = setting('format') ?? impliedFormat({currency, decimals});
    const isNumeric = format ? isNumberFormat(format) : holdsOnlyNumbers(cells);
    const usualAlign = isNumeric ? 'end' : 'start';
    return {
      ...address,
      label: names[index].label,
      format,
      currency,
      decimals,
      align: ALIGNMENTS.find((name) => name === setting('align')) ?? usualAlign,
      sortable: getOwn(entry, 'sortable') !== false,
      groupsWithPoints: isNumberFormat(format) && groupsWithPoints(texts, locale),
      namesOffsets: format === 'datetime' && hasSeveralOffsets(cellsOf(rows)),
    };
  });
}
