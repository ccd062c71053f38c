import {isBlank, toNumber, toText} from '../../../src/util/coerce.js';
import {toMoment} from '../../../src/util/dates/moment.js';
import {toDecimals} from '../../../src/util/format-number.js';
import {getOwn, type Value} from '../../../src/util/json.js';
import {clockFormat, formatPlain, formatValue, type ValueFormat} from '../../base/format-value.js';
import {cellOf, readLabelledKey, sampleOf, type LabelledKey} from '../../base/rows.js';
import {tableLabel} from './table-labels.js';

const ALIGNMENTS = ['start', 'center', 'end'] as const;
const NUMBER_FORMATS = ['number', 'currency', 'percent', 'compact'];
const DATE_FORMATS = ['date', 'datetime'];

export interface Column extends LabelledKey, ValueFormat {
  align: (typeof ALIGNMENTS)[number];
  sortable: boolean;
}

function isNumberFormat(format = ''): boolean {
  return NUMBER_FORMATS.includes(format);
}

export function isDateFormat(format = ''): boolean {
  return DATE_FORMATS.includes(format);
}

function impliedFormat({currency, decimals}: ValueFormat): string | undefined {
  if (currency) return 'currency';
  return decimals === undefined ? undefined : 'number';
}

function holdsOnlyNumbers(rows: readonly Value[], key: string): boolean {
  const cells = sampleOf(rows).map((row) => cellOf(row, key));
  const filled = cells.filter((cell) => !isBlank(cell));
  return filled.length > 0 && filled.every((cell) => typeof cell === 'number');
}

/** Reads an entry of `columns`, and fills in from the rows what it leaves out. */
export function readColumn(entry: Value, rows: readonly Value[]): Column {
  const setting = (name: string): string | undefined => toText(getOwn(entry, name)) || undefined;
  const {key, label} = readLabelledKey(entry);
  const currency = setting('currency');
  const decimals = toDecimals(getOwn(entry, 'decimals'));
  const format = setting('format') ?? impliedFormat({currency, decimals});
  const isNumeric = format ? isNumberFormat(format) : holdsOnlyNumbers(rows, key);
  const usualAlign = isNumeric ? 'end' : 'start';
  const align = ALIGNMENTS.find((name) => name === setting('align')) ?? usualAlign;
  const sortable = getOwn(entry, 'sortable') !== false;
  return {key, label, format, currency, decimals, align, sortable};
}

/** A value that does not suit the column's format shows as written. */
export function cellText(row: Value, column: Column, locale: string): string {
  const {key, format} = column;
  const cell = cellOf(row, key);
  if (typeof cell === 'boolean') return tableLabel(locale, cell ? 'yes' : 'no');
  const number = isNumberFormat(format) ? toNumber(cell) : undefined;
  if (number !== undefined) return formatValue(number, column, locale);
  const showing = {timeZone: undefined, showsTime: format === 'datetime'};
  const moment = isDateFormat(format) ? toMoment(cell, showing) : undefined;
  if (moment) {
    const timeStyle = format === 'datetime' ? 'short' : undefined;
    return clockFormat(locale, {dateStyle: 'medium', timeStyle}).format(moment.clock);
  }
  if (typeof cell === 'number' && format !== 'text') return formatPlain(cell, locale);
  return Array.isArray(cell) ? cell.map(toText).join(', ') : toText(cell);
}
