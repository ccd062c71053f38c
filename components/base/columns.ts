import {toNumber, toText} from '../../src/util/coerce.js';
import {getOwn, isContainer, keysOf, type JsonObject, type Value} from '../../src/util/json.js';
import {
  clip,
  clockFormat,
  formatPlain,
  formatValue,
  headingOf,
  toMoment,
  type ValueFormat,
} from './format-value.js';

export interface Field {
  key: string;
  label: string;
}

export interface Column extends Field, ValueFormat {
  align: string;
  sortable: boolean;
}

/** How many rows are looked at to tell what a key holds. */
const SAMPLE = 200;
const NUMERIC = ['number', 'currency', 'percent', 'compact'];
const DATES = ['date', 'datetime'];

/** Rows from all over the list, in order. */
export function sampleOf(rows: readonly Value[], size = SAMPLE): readonly Value[] {
  return rows.length <= size
    ? rows
    : Array.from(
        {length: size},
        (_, index) => rows[Math.round((index * (rows.length - 1)) / (size - 1))],
      );
}

/** A bare value counts as a row with the one key `value`. */
export function cellOf(row: Value, key: string): Value {
  return isContainer(row) ? getOwn(row, key) : key === 'value' ? row : undefined;
}

export function keysOfRows(rows: readonly Value[]): string[] {
  const keys = new Set<string>();
  for (const row of sampleOf(rows)) {
    if (isContainer(row)) for (const key of keysOf(row as JsonObject)) keys.add(key);
    else if (row !== null && row !== undefined) keys.add('value');
    if (keys.size > 10_000) break;
  }
  return [...keys];
}

/** Reads a column or a series. Bound ones have not been validated, and may be bare keys. */
export function fieldOf(entry: Value): Field {
  const key = toText(isContainer(entry) ? getOwn(entry, 'key') : entry);
  return {key, label: clip(toText(getOwn(entry, 'label'))) || headingOf(clip(key))};
}

const isBlank = (value: Value): value is null | undefined | '' =>
  value === undefined || value === null || value === '';

export function columnOf(entry: Value, rows: readonly Value[]): Column {
  const field = fieldOf(entry);
  const [format, currency, align] = ['format', 'currency', 'align'].map(
    (name) => toText(getOwn(entry, name)) || undefined,
  );
  const digits = toNumber(getOwn(entry, 'decimals'));
  const decimals = digits === undefined ? undefined : Math.max(0, Math.min(20, Math.trunc(digits)));
  const known = format ?? (currency ? 'currency' : decimals === undefined ? undefined : 'number');
  const cells = sampleOf(rows)
    .map((row) => cellOf(row, field.key))
    .filter((cell) => !isBlank(cell));
  const isNumeric = known
    ? NUMERIC.includes(known)
    : cells.length > 0 && cells.every((cell) => typeof cell === 'number');
  return {
    ...field,
    format: known,
    currency,
    decimals,
    align:
      align === 'start' || align === 'center' || align === 'end'
        ? align
        : isNumeric
          ? 'end'
          : 'start',
    sortable: getOwn(entry, 'sortable') !== false,
  };
}

/** A small table is built whole, so that its cells can wrap and find-in-page reaches them. */
export function isSmall(rows: readonly Value[], columns: Column[]): boolean {
  let characters = 200_000;
  return (
    rows.length * (columns.length + 1) <= 2000 &&
    rows.every((row) =>
      columns.every(({key}) => (characters -= toText(cellOf(row, key)).length) > 0),
    )
  );
}

/** A value that does not suit the column's format shows as written. */
export function formatCell(value: Value, column: Column, locale: string): string {
  const {format = ''} = column;
  const number = NUMERIC.includes(format) ? toNumber(value) : undefined;
  if (number !== undefined) return formatValue(number, column, locale);
  const moment = DATES.includes(format) ? toMoment(value) : undefined;
  if (moment)
    return clockFormat(locale, {
      dateStyle: 'medium',
      timeStyle: format === 'date' ? undefined : 'short',
    }).format(moment.clock);
  if (typeof value === 'number' && format !== 'text') return formatPlain(value, locale);
  return Array.isArray(value) ? value.map(toText).join(', ') : toText(value);
}

/** Row indexes in sorted order: numbers or dates, then text, then blanks, whichever the direction. Ties keep their order. */
export function sortRows(
  rows: readonly Value[],
  {key, format = ''}: Column,
  descending: boolean,
  locale: string,
): number[] {
  const amounts = new Float64Array(rows.length);
  const numbers: number[] = [];
  const blanks: number[] = [];
  // Comparing text is slow, so each distinct text takes part once.
  const texts = new Map<string, number[]>();
  const isDate = DATES.includes(format);
  for (let index = 0; index < rows.length; index++) {
    const cell = cellOf(rows[index], key);
    const amount = isDate ? toMoment(cell)?.instant : toNumber(cell);
    if (amount !== undefined) {
      amounts[index] = amount;
      numbers.push(index);
    } else if (isBlank(cell)) {
      blanks.push(index);
    } else {
      const text = toText(cell);
      if (!texts.get(text)?.push(index)) texts.set(text, [index]);
    }
  }
  const sign = descending ? -1 : 1;
  const {compare} = new Intl.Collator(locale, {numeric: true});
  numbers.sort((a, b) => sign * (amounts[a] - amounts[b]));
  return numbers.concat(
    [...texts.keys()].sort((a, b) => sign * compare(a, b)).flatMap((text) => texts.get(text)!),
    blanks,
  );
}
