import type {DateReader} from '../../../src/util/dates/format-date.js';
import {equal, type Value} from '../../../src/util/json.js';
import type {Slice} from '../../../src/util/scheduler.js';
import {RowSearch} from './search.js';
import {EMPTY_TABLE, readRows, readTableData, withRows} from './table-data.js';
import {totalOf, type Total} from './totals.js';
import {WholeList} from './whole-list.js';

export interface TableSource {
  rows?: Value;
  columns?: Value;
}

export interface Arrangement {
  sortBy?: string;
  isDescending: boolean;
  query: string;
}

/** What a table shows: its rows read, sorted, searched and added up, each only when it must be. */
export class TableModel {
  reader: DateReader = {locale: ''};
  data = EMPTY_TABLE;
  /** The indexes of the rows that show, in order. */
  order: readonly number[] = [];
  /** By column. Empty if none has a total. */
  totals: readonly (Total | undefined)[] = [];

  #source: TableSource = {};
  #whole = new WholeList(EMPTY_TABLE, this.reader);
  /** For each row, its index in the whole list. */
  #places: readonly number[] = [];
  /** Undefined once the rows have changed. */
  #arrangement?: Arrangement;
  readonly #search = new RowSearch();

  read({rows, columns}: TableSource, reader: DateReader): void {
    const readsAlike = equal(columns, this.#source.columns) && equal(reader, this.reader);
    if (readsAlike && rows === this.#source.rows) return;
    this.#source = {rows, columns};
    this.#arrangement = undefined;
    this.reader = reader;
    const given = readRows(rows);
    const places = readsAlike ? this.#whole.placesOf(given.rows) : undefined;
    this.data = places ? withRows(this.#whole.data, given) : readTableData(this.#source, reader);
    if (!places) this.#whole = new WholeList(this.data, reader);
    this.#places = places ?? [...this.data.rows.keys()];
  }

  /** Does some of the slow part of a search. Returns whether `arrange` will now be quick. */
  prepareSearch(slice: Slice): boolean {
    return this.#search.prepare(this.data, this.reader, slice);
  }

  /** Returns whether anything has changed since the last time. */
  arrange(arrangement: Arrangement): boolean {
    if (equal(arrangement, this.#arrangement)) return false;
    this.#arrangement = arrangement;
    const {data, reader} = this;
    this.order = this.#search.filter(this.#sorted(arrangement), arrangement.query, data, reader);
    this.totals = data.columns.some(({total}) => total) ? this.#addUp() : [];
    return true;
  }

  #sorted({sortBy, isDescending}: Arrangement): readonly number[] {
    if (!sortBy) return [...this.#places.keys()];
    const indexes = new Int32Array(this.#whole.data.rows.length).fill(-1);
    this.#places.forEach((place, index) => {
      indexes[place] = index;
    });
    const order = this.#whole.orderBy(sortBy, isDescending);
    return order.map((place) => indexes[place]).filter((index) => index >= 0);
  }

  #addUp(): (Total | undefined)[] {
    const places = this.order.map((index) => this.#places[index]);
    return this.data.columns.map(
      (column) => column.total && totalOf(this.#whole.termsOf(column), places, column, this.reader),
    );
  }
}
