import {isBlank, toNumber, toText} from '../../../src/util/coerce.js';
import {toDecimals} from '../../../src/util/format-number.js';
import {getOwn, isObject, type Value} from '../../../src/util/json.js';
import {isLongInteger} from '../../../src/util/long-integer.js';
import {isIndex} from '../../../src/util/pointer.js';
import {groupsWithPoints} from '../../../src/util/amounts.js';
import type {ValueFormat} from '../../base/format-value.js';
import {cellOf, sampleOf} from '../../../src/util/row-cells.js';
import {readLabelledKey, type LabelledKey} from '../../base/rows.js';
import {impliedMax} from '../tone/progress-value.js';
import {hasSeveralOffsets} from './times.js';

const ALIGNMENTS = ['start', 'center', 'end'] as const;
const NUMBER_FORMATS = ['number', 'currency', 'percent', 'compact'];
const DATE_FORMATS = ['date', 'datetime', 'time'];
const TOTALS = ['sum', 'average'] as const;
const CHECKS = new Map<Value, boolean>([
  ...[true, 1, 'true', 'yes'].map((cell) => [cell, true] as const),
  ...[false, 0, 'false', 'no'].map((cell) => [cell, false] as const),
]);

/** Where a column's cells are in the rows. */
export interface CellAddress {
  key: string;
  /** In a row that is a list. Without one, the key is the index. */
  position?: number;
}

export interface Column extends LabelledKey, ValueFormat, CellAddress {
  align: (typeof ALIGNMENTS)[number];
  sortable: boolean;
  total?: (typeof TOTALS)[number];
  /** For badges: the tone of each value. */
  tones?: Value;
  /** For bars: the value that fills one. */
  max?: number;
  /** For links: where the addresses are, unless the cells are those. */
  link?: CellAddress;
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

/** The address of a link's cell, or blank. */
export function addressIn(row: Value, column: Column): string {
  const address = cellIn(row, column.link ?? column);
  return typeof address === 'string' ? address.trim() : '';
}

/** Undefined for a cell that says neither yes nor no. */
export function readCheck(cell: Value): boolean | undefined {
  return CHECKS.get(typeof cell === 'string' ? cell.toLowerCase() : cell);
}

/** How full a cell's bar is. Undefined for a cell that has none. */
export function progressIn(cell: Value, {max}: Column): number | undefined {
  if (max === undefined) return undefined;
  const value = toNumber(cell);
  return value === undefined ? undefined : value / max;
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

function impliedFormat({currency, decimals, unit}: ValueFormat): string | undefined {
  if (currency) return 'currency';
  return decimals !== undefined || unit ? 'number' : undefined;
}

function holdsOnlyNumbers(cells: readonly Value[]): boolean {
  const filled = cells.filter((cell) => !isBlank(cell));
  const isNumber = (cell: Value): boolean => typeof cell === 'number' || isLongInteger(cell);
  return filled.length > 0 && filled.every(isNumber);
}

function usualAlign(format: string | undefined, cells: readonly Value[]): Column['align'] {
  if (format === 'check') return 'center';
  const isNumeric = format ? isNumberFormat(format) : holdsOnlyNumbers(cells);
  return isNumeric ? 'end' : 'start';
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
  const addressOf = (key: string): CellAddress => ({
    key,
    position: isInOrder && keys.includes(key) ? keys.indexOf(key) : undefined,
  });
  return entries.map((entry, index) => {
    const setting = (name: string): string | undefined => toText(getOwn(entry, name)) || undefined;
    const address = {key: keys[index], position: isInOrder ? index : undefined};
    const linkKey = setting('linkKey');
    const cellsOf = (some: readonly Value[]): Value[] => some.map((row) => cellIn(row, address));
    const cells = cellsOf(sample);
    const texts = cells.filter((cell) => typeof cell === 'string');
    const currency = setting('currency');
    const decimals = toDecimals(getOwn(entry, 'decimals'));
    const unit = setting('unit');
    const format = setting('format') ?? impliedFormat({currency, decimals, unit});
    return {
      ...address,
      label: names[index].label,
      format,
      currency,
      decimals,
      unit,
      total: TOTALS.find((name) => name === setting('total')),
      tones: getOwn(entry, 'tones'),
      max: format === 'progress' ? impliedMax(cells) : undefined,
      link: linkKey === undefined ? undefined : addressOf(linkKey),
      align: ALIGNMENTS.find((name) => name === setting('align')) ?? usualAlign(format, cells),
      sortable: getOwn(entry, 'sortable') !== false,
      groupsWithPoints: isNumberFormat(format) && groupsWithPoints(texts, locale),
      namesOffsets:
        (format === 'datetime' || format === 'time') && hasSeveralOffsets(cellsOf(rows)),
    };
  });
}
