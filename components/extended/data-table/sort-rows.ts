import {isBlank, toNumber, toText} from '../../../src/util/coerce.js';
import {toMoment} from '../../../src/util/dates/moment.js';
import type {Value} from '../../../src/util/json.js';
import {cellOf} from '../../base/rows.js';
import {isDateFormat, type Column} from './column.js';

export interface SortOptions {
  column: Column;
  isDescending: boolean;
  locale: string;
}

/**
 * Returns the indexes of the rows in sorted order. Numbers or dates come first, then text and then
 * blanks, whichever the direction. Ties keep their order.
 */
export function sortRows(rows: readonly Value[], options: SortOptions): number[] {
  const {column, isDescending, locale} = options;
  const isDate = isDateFormat(column.format);
  const amounts = new Float64Array(rows.length);
  const numericRows: number[] = [];
  const blankRows: number[] = [];
  // Comparing text is slow, so each distinct text takes part once.
  const rowsByText = new Map<string, number[]>();
  for (let index = 0; index < rows.length; index++) {
    const cell = cellOf(rows[index], column.key);
    const amount = isDate
      ? toMoment(cell, {timeZone: undefined, showsTime: true})?.instant
      : toNumber(cell);
    if (amount !== undefined) {
      amounts[index] = amount;
      numericRows.push(index);
    } else if (isBlank(cell)) {
      blankRows.push(index);
    } else {
      const text = toText(cell);
      const sameText = rowsByText.get(text);
      if (sameText) sameText.push(index);
      else rowsByText.set(text, [index]);
    }
  }

  const sign = isDescending ? -1 : 1;
  const {compare} = new Intl.Collator(locale, {numeric: true});
  numericRows.sort((a, b) => sign * (amounts[a] - amounts[b]));
  const texts = [...rowsByText.keys()].sort((a, b) => sign * compare(a, b));
  const textRows = texts.flatMap((text) => rowsByText.get(text) ?? []);
  return numericRows.concat(textRows, blankRows);
}
