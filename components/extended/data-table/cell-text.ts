import {toNumber, toText} from '../../../src/util/coerce.js';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import {shownClockOf} from '../../../src/util/dates/shown-clock.js';
import type {Value} from '../../../src/util/json.js';
import {clockFormat, formatPlain, formatValue} from '../../base/format-value.js';
import {cellIn, isDateFormat, isNumberFormat, type Column} from './column.js';
import {tableLabel} from './table-labels.js';
import {nameOffset} from './times.js';

function numberText(cell: Value, column: Column, locale: string): string | undefined {
  if (typeof cell === 'number') return formatValue(cell, column, locale);
  if (typeof cell !== 'string' || toNumber(cell) === undefined) return undefined;
  const isGrouped = column.groupsWithPoints && cell.includes('.');
  return isGrouped ? undefined : formatValue(cell, column, locale);
}

function dateText(cell: Value, column: Column, {locale, timeZone}: DateReader): string | undefined {
  const showing = {timeZone, showsTime: column.format === 'datetime'};
  const clock = shownClockOf(cell, showing);
  if (clock === undefined) return undefined;
  const timeStyle = showing.showsTime ? 'short' : undefined;
  const text = clockFormat(locale, {dateStyle: 'medium', timeStyle}).format(clock);
  return column.namesOffsets ? `${text} ${nameOffset(cell, showing)}`.trimEnd() : text;
}

function formattedText(cell: Value, column: Column, reader: DateReader): string | undefined {
  if (isNumberFormat(column.format)) return numberText(cell, column, reader.locale);
  return isDateFormat(column.format) ? dateText(cell, column, reader) : undefined;
}

/** A value that does not suit the column's format shows as written. */
export function cellText(row: Value, column: Column, reader: DateReader): string {
  const cell = cellIn(row, column);
  if (typeof cell === 'boolean') return tableLabel(reader.locale, cell ? 'yes' : 'no');
  const formatted = formattedText(cell, column, reader);
  if (formatted !== undefined) return formatted;
  if (typeof cell === 'number' && column.format !== 'text') return formatPlain(cell, reader.locale);
  return Array.isArray(cell) ? cell.map(toText).join(', ') : toText(cell);
}
