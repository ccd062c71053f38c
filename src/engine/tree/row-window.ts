import {clamp} from '../../util/clamp.js';
import {MOST_ROWS_BUILT, MOST_ROWS_IN_WINDOW, type Rows} from '../data/rows.js';
import {RowPositions} from './row-positions.js';

/** A list shows this many rows before it has asked for any. */
export const FIRST_ROWS = 32;

/** Where a built row was in the data, and where it is now. */
export interface RowMove {
  readonly from: number;
  readonly to: number;
}

/** Which rows of a long list are built. It counts the rows that show, and so skips holes. */
export class RowWindow {
  readonly positions: RowPositions;
  #start = 0;
  #length = FIRST_ROWS;

  private constructor(positions: RowPositions) {
    this.positions = positions;
  }

  /** Undefined if the rows are few enough to build them all. */
  static over(rows: Rows): RowWindow | undefined {
    // The limit on elements counts such an array as one window, however many holes it has.
    if (rows.length <= MOST_ROWS_BUILT) return undefined;
    const positions = new RowPositions(rows);
    return positions.count > MOST_ROWS_IN_WINDOW ? new RowWindow(positions) : undefined;
  }

  get start(): number {
    return this.#start;
  }

  /** The indexes of its rows in the data, in order. */
  get indexes(): number[] {
    const indexAt = (_: unknown, offset: number): number =>
      this.positions.indexAt(this.#start + offset);
    return Array.from({length: this.#length}, indexAt);
  }

  includes(index: number): boolean {
    const offset = this.positions.positionOf(index) - this.#start;
    return offset >= 0 && offset < this.#length;
  }

  /** The numbers come from an element, so they may be anything. */
  setRange(start: number, end: number): void {
    this.#length = clamp(Math.ceil(end - start) || 0, 0, MOST_ROWS_IN_WINDOW);
    this.#moveTo(Math.floor(start) || 0);
  }

  /**
   * Takes over from the window on the data as it was. A window goes with its rows, unless it is at
   * the top, where new rows should show.
   */
  follow(former: RowWindow, moves: readonly RowMove[]): void {
    this.#length = former.#length;
    if (former.#start === 0) return;
    const places = moves
      .filter(({from}) => former.includes(from))
      .map(({from, to}) => ({
        from: former.positions.positionOf(from),
        to: this.positions.positionOf(to),
      }));
    // A row that has left its neighbour was sorted elsewhere, and the window does not run after it.
    const guide = places.find(({to}, index) => places[index + 1]?.to === to + 1);
    this.#moveTo(former.#start + (guide ? guide.to - guide.from : 0));
  }

  #moveTo(start: number): void {
    this.#start = clamp(start, 0, this.positions.count - this.#length);
  }
}
