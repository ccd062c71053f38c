import type {DateReader} from '../../../src/util/dates/format-date.js';
import type {Value} from '../../../src/util/json.js';
import type {Column} from './column.js';
import {sortRows} from './sort-rows.js';
import type {TableData} from './table-data.js';
import {readTerms, type Terms} from './totals.js';

/**
 * The rows that a table last read in full, and the slow things that it has worked out about them.
 * A filter gives another part of the same rows at each keystroke, and those need none of it again.
 */
export class WholeList {
  readonly data: TableData;
  readonly #reader: DateReader;
  readonly #terms = new Map<Column, Terms>();
  #sorted?: {key: string; isDescending: boolean; order: readonly number[]};

  constructor(data: TableData, reader: DateReader) {
    this.data = data;
    this.#reader = reader;
  }

  /** The index of each of `rows`. Undefined unless all are these very rows, in the same order. */
  placesOf(rows: readonly Value[]): number[] | undefined {
    const places: number[] = [];
    for (const row of rows) {
      const place = this.data.rows.indexOf(row, (places.at(-1) ?? -1) + 1);
      if (place < 0) return undefined;
      places.push(place);
    }
    return places;
  }

  orderBy(key: string, isDescending: boolean): readonly number[] {
    if (this.#sorted?.key !== key || this.#sorted.isDescending !== isDescending) {
      const {rows, columns} = this.data;
      const column = columns.find((each) => each.key === key) ?? {key};
      const order = sortRows(rows, {...this.#reader, column, isDescending});
      this.#sorted = {key, isDescending, order};
    }
    return this.#sorted.order;
  }

  termsOf(column: Column): Terms {
    const terms = this.#terms.get(column) ?? readTerms(this.data.rows, column, this.#reader.locale);
    this.#terms.set(column, terms);
    return terms;
  }
}
