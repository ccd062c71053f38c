// The sum or the average of a column.
import {toText} from '../../../src/util/coerce.js';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import {divideEvenly, sumExactly, toExact, type Exact} from '../../../src/util/decimal.js';
import type {Value} from '../../../src/util/json.js';
import {currencyOf, readNumbers} from '../../../src/util/amounts.js';
import {formatPlain, formatValue} from '../../base/format-value.js';
import {formatProgress} from '../tone/progress-value.js';
import {cellIn, isNumberFormat, progressIn, type Column} from './column.js';

export interface Total {
  kind: NonNullable<Column['total']>;
  text: string;
}

/** A column's cells, as they count. */
export interface Terms {
  /** Undefined for a cell with no figure, and NaN for one with a figure that cannot be added. */
  values: readonly (Exact | undefined)[];
  /** The one that its cells are written with, or blank. */
  currency: string;
}

export const TOTAL_LABELS = {sum: 'columnSum', average: 'columnAverage'} as const;

const NO_TOTAL = '–';
const DIGIT = /\p{Nd}/u;

export function readTerms(rows: readonly Value[], column: Column, locale: string): Terms {
  const cells = rows.map((row) => cellIn(row, column));
  const values = readNumbers(cells, column.format, locale).map(
    (number, index) => toExact(number) ?? (DIGIT.test(toText(cells[index])) ? NaN : undefined),
  );
  const first = cells.find((cell, index) => typeof cell === 'string' && values[index]);
  return {values, currency: currencyOf(toText(first))};
}

function formatTotal(total: Exact, column: Column, currency: string, locale: string): string {
  const fraction = progressIn(total, column);
  if (fraction !== undefined) return formatProgress(fraction, locale);
  if (isNumberFormat(column.format)) return formatValue(total, column, locale);
  if (currency) return formatValue(total, {currency}, locale);
  if (column.total === 'average') return formatValue(total, {}, locale);
  return typeof total === 'number' ? formatPlain(total, locale) : total;
}

function compute(terms: readonly Exact[], kind: Total['kind']): Exact | undefined {
  // A total that left out an amount in another currency, or with another unit, would be wrong.
  if (terms.includes(NaN)) return undefined;
  const sum = sumExactly(terms);
  return kind === 'sum' || sum === undefined ? sum : divideEvenly(sum, terms.length);
}

/** The total of the terms at `indexes`. Undefined for a column that asks for none. */
export function totalOf(
  {values, currency}: Terms,
  indexes: readonly number[],
  column: Column,
  {locale}: DateReader,
): Total | undefined {
  const kind = column.total;
  if (!kind) return undefined;
  const terms = indexes.map((index) => values[index]).filter((term) => term !== undefined);
  const total = terms.length ? compute(terms, kind) : undefined;
  return {
    kind,
    text: total === undefined ? NO_TOTAL : formatTotal(total, column, currency, locale),
  };
}

/** What the first column calls the row of totals. Undefined if it has a total of its own. */
export function kindOfRow(totals: readonly (Total | undefined)[]): Total['kind'] | undefined {
  if (totals[0]) return undefined;
  return totals.some((total) => total?.kind === 'sum') ? 'sum' : 'average';
}
