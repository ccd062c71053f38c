import type {DateReader} from '../../../src/util/dates/format-date.js';
import {foldText} from '../../../src/util/fold-text.js';
import {equal, type Value} from '../../../src/util/json.js';
import type {Slice} from '../../../src/util/scheduler.js';
import {cellText} from './cell-text.js';
import type {TableData} from './table-data.js';

/** Texts that are kept beyond the present rows, since those that a filter hides may come back. */
const MOST_SPARE_TEXTS = 50_000;

/** Formatted numbers and times have spaces that no keyboard types. */
const SPACES = /\p{Zs}+/gu;

/** Finds rows by what their cells show. Writing that out is slow, so it is kept for each row. */
export class RowSearch {
  readonly #texts = new Map<Value, string>();
  #data?: TableData;
  #reader: DateReader = {locale: ''};
  /** How many of the rows have their text. */
  #preparedCount = 0;

  /** Writes the rows' texts until the slice is over. Returns whether all are written. */
  prepare(data: TableData, reader: DateReader, slice?: Slice): boolean {
    if (data !== this.#data) this.#start(data, reader);
    while (this.#preparedCount < data.rows.length) {
      const row = data.rows[this.#preparedCount++];
      if (this.#texts.has(row)) continue;
      const cells = data.columns.map((column) => cellText(row, column, reader));
      this.#texts.set(row, foldText(cells.join('\n')).replace(SPACES, ' '));
      if (slice?.isOver) return false;
    }
    return true;
  }

  /**
   * Those of `indexes` whose rows hold the query. If none does, its words may stand apart, as in
   * "lamp shipped".
   */
  filter(
    indexes: readonly number[],
    query: string,
    data: TableData,
    reader: DateReader,
  ): readonly number[] {
    const words = foldText(query).match(/\S+/g);
    if (!words) return indexes;
    this.prepare(data, reader);
    const holding = (parts: readonly string[]): number[] =>
      indexes.filter((index) =>
        parts.every((part) => this.#texts.get(data.rows[index])?.includes(part)),
      );
    const exact = holding([words.join(' ')]);
    return exact.length || words.length === 1 ? exact : holding(words);
  }

  #start(data: TableData, reader: DateReader): void {
    const showsAlike = equal(data.columns, this.#data?.columns) && equal(reader, this.#reader);
    if (!showsAlike || this.#texts.size > data.rows.length + MOST_SPARE_TEXTS) this.#texts.clear();
    this.#data = data;
    this.#reader = reader;
    this.#preparedCount = 0;
  }
}
