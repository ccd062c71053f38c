import {toNumber, toText} from '../../../src/util/coerce.js';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import {shownClockOf} from '../../../src/util/dates/shown-clock.js';
import type {Value} from '../../../src/util/json.js';
import {clockFormat, formatPlain, formatValue} from '../../base/format-value.js';
import {formatProgress} from '../tone/progress-value.js';
import {
  addressIn,
  cellIn,
  isDateFormat,
  isNumberFormat,
  progressIn,
  readCheck,
  type Column,
} from './column.js';
import {tableLabel} from './table-labels.js';
import {nameOffset, timeOfDayOf} from './times.js';

function numberText(cell: Value, column: Column, locale: string): string | undefined {
  if (typeof cell === 'number') return formatValue(cell, column, locale);
  if (typeof cell !== 'string' || toNumber(cell) === undefined) return undefined;
  const isGrouped = column.groupsWithPoints && cell.includes('.');
  return isGrouped ? undefined : formatValue(cell, column, locale);
}

function dateText(cell: Value, column: Column, {locale, timeZone}: DateReader): string | undefined {
  const showsDate = column.format !== 'time';
  const showing = {timeZone, showsTime: column.format !== 'date'};
  const clock = showsDate ? shownClockOf(cell, showing) : timeOfDayOf(cell, timeZone);
  if (clock === undefined) return undefined;
  const dateStyle = showsDate ? 'medium' : undefined;
  const timeStyle = showing.showsTime ? 'short' : undefined;
  const text = clockFormat(locale, {dateStyle, timeStyle}).format(clock);
  return column.namesOffsets ? `${text} ${nameOffset(cell, showing)}`.trimEnd() : text;
}

function formattedText(cell: Value, column: Column, reader: DateReader): string | undefined {
  if (isNumberFormat(column.format)) return numberText(cell, column, reader.locale);
  if (isDateFormat(column.format)) return dateText(cell, column, reader);
  const fraction = progressIn(cell, column);
  return fraction === undefined ? undefined : formatProgress(fraction, reader.locale);
}

/** A value that does not suit the column's format shows as written. */
export function valueText(cell: Value, column: Column, reader: DateReader): string {
  const answer = column.format === 'check' ? readCheck(cell) : cell;
  if (typeof answer === 'boolean') return tableLabel(reader.locale, answer ? 'yes' : 'no');
  const formatted = formattedText(cell, column, reader);
  if (formatted !== undefined) return formatted;
  if (typeof cell === 'number' && column.format !== 'text') return formatPlain(cell, reader.locale);
  return Array.isArray(cell) ? cell.map(toText).join(', ') : toText(cell);
}

/** What a cell says. A link with no words shows its address. */
export function cellText(row: Value, column: Column, reader: DateReader): string {
  const text = valueText(cellIn(row, column), column, reader);
  return text || (column.format === 'link' ? addressIn(row, column) : '');
}
