import {firstWhere} from '../../util/first-where.js';
import type {Rows} from '../data/rows.js';

/**
 * A row has an index in the data, and a position among the rows that show. The two differ once an
 * item has been removed from an array, since that leaves a hole, or the list is filtered or sorted.
 * A window counts in positions.
 */
export class RowPositions {
  readonly count: number;
  /** The index at each position. Undefined if there are no holes. */
  readonly #indexes: readonly number[] | undefined;
  readonly #rows: Rows;

  constructor(rows: Rows) {
    const {source, order} = rows;
    this.#rows = rows;
    if (order || (Array.isArray(source) && (source as unknown[]).includes(undefined))) {
      this.#indexes = rows.indexes();
    }
    this.count = this.#indexes?.length ?? rows.length;
  }

  indexAt(position: number): number {
    return this.#indexes?.[position] ?? position;
  }

  positionOf(index: number): number {
    const indexes = this.#indexes;
    if (!indexes || this.#rows.order) return this.#rows.rankOf(index);
    return firstWhere(indexes.length, (position) => indexes[position] >= index);
  }
}
