import type {Value} from '../../../src/util/json.js';
import {followRows} from './follow-rows.js';
import type {TableData} from './table-data.js';

/** Stands for one record for as long as its row is built, wherever the record moves. */
export type RowKey = symbol;

export interface ShownRow {
  key: RowKey;
  row: Value;
  /** Its place among the rows as they are sorted. */
  position: number;
  /** Its index in the list that was given, which is how the surface knows it. */
  sourceIndex: number;
}

/** A table's rows in the order shown, with a key for each that is built. */
export class ShownRows {
  #data: Pick<TableData, 'rows' | 'sourceIndexes'> = {rows: []};
  /** The indexes of the rows that show. */
  #order: readonly number[] = [];
  /** By the row's index. */
  #keys = new Map<number, RowKey>();

  /** Takes new rows or a new order. The records that stay keep their keys. */
  replace(data: TableData, order: readonly number[]): void {
    const targets = followRows([...this.#keys.keys()], this.#data.rows, data.rows);
    const keys = new Map<number, RowKey>();
    for (const [index, key] of this.#keys) {
      const target = targets.get(index);
      if (target !== undefined) keys.set(target, key);
    }
    this.#data = data;
    this.#order = order;
    this.#keys = keys;
  }

  /** Where each row that has a key is now. */
  positions(): Map<RowKey, number> {
    const positions = new Map<RowKey, number>();
    this.#order.forEach((index, position) => {
      const key = this.#keys.get(index);
      if (key) positions.set(key, position);
    });
    return positions;
  }

  /** The rows from `start` up to `end`. All others lose their keys. */
  build(start: number, end: number): ShownRow[] {
    const {rows, sourceIndexes} = this.#data;
    const formerKeys = this.#keys;
    this.#keys = new Map();
    return Array.from({length: end - start}, (_, offset) => {
      const position = start + offset;
      const index = this.#order[position];
      const key = formerKeys.get(index) ?? Symbol();
      this.#keys.set(index, key);
      return {key, row: rows[index], position, sourceIndex: sourceIndexes?.[index] ?? index};
    });
  }
}
