import type {ReactiveController, ReactiveElement} from 'lit';
import type {Value} from '../../../src/util/json.js';
import {clip} from '../../base/format-value.js';
import {surfaceOf} from '../../base/surface-of.js';
import {type ComponentState, emit} from '../../contract.js';
import {Selection} from './selection.js';
import type {ShownRow} from './shown-rows.js';
import {tableLabel} from './table-labels.js';
import type {TableModel} from './table-model.js';
import type {TickBox} from './tick-view.js';

interface Host extends ReactiveElement {
  rows?: Value;
  selection?: Value;
  agentValue?: string;
  wholeList?: ComponentState['wholeList'];
  disabled?: boolean;
}

export interface TickCounts {
  readonly ticked: number;
  /** The ticked rows that the search or a `filter` hides. */
  readonly hidden: number;
  /** All rows, shown or not. */
  readonly total: number;
}

const NO_ROWS: readonly Value[] = [];

/** Connects a table's tick boxes with its `selection`. */
export class Selecting implements ReactiveController {
  readonly #host: Host;
  readonly #model: TableModel;
  readonly #selection = new Selection();
  /** The rows that show, by their indexes in the whole list. */
  #order: readonly number[] = [];

  constructor(host: Host, model: TableModel) {
    this.#host = host;
    this.#model = model;
    host.addController(this);
  }

  /** A path with no data yet gives no `selection`, but `agentValue` tells that it is bound. */
  get isOffered(): boolean {
    return this.#host.selection !== undefined || this.#host.agentValue !== undefined;
  }

  get counts(): TickCounts {
    const {count} = this.#selection;
    return {
      ticked: count,
      hidden: count - this.#selection.countAmong(this.#order),
      total: this.#host.wholeList?.rows.length ?? this.#model.data.rows.length,
    };
  }

  hostUpdate(): void {
    if (!this.isOffered) return;
    const {rows, selection, wholeList} = this.#host;
    const {order, data} = this.#model;
    const {sourceIndexes} = data;
    this.#selection.update(wholeList?.rows ?? (Array.isArray(rows) ? rows : NO_ROWS), selection);
    this.#order = order.map((index) => this.#indexInList(sourceIndexes?.[index] ?? index));
  }

  /** A disabled surface takes no input. The table is updated again when that ends. */
  hostUpdated(): void {
    if (this.#selection.isOutdated && !surfaceOf(this.#host)?.disabled) this.#write();
  }

  /** The box that stands for all rows that show, whether or not they are built. */
  boxForAll(): TickBox {
    return {
      name: tableLabel(this.#model.reader.locale, 'selectAllRows'),
      state: this.#selection.stateOf(this.#order),
      isDisabled: Boolean(this.#host.disabled) || !this.#order.length,
      onPress: () => {
        this.#selection.toggleAll(this.#order);
        this.#write();
      },
    };
  }

  boxFor({sourceIndex, position}: ShownRow, rowName: string): TickBox {
    const index = this.#indexInList(sourceIndex);
    const row = clip(rowName) || position + 1;
    return {
      name: tableLabel(this.#model.reader.locale, 'selectRow', {row}),
      state: this.#selection.isTicked(index) ? 'all' : 'none',
      isDisabled: Boolean(this.#host.disabled) || !this.#selection.canTick(index),
      onPress: ({shiftKey}) => {
        this.#selection.toggle(index, shiftKey ? this.#order : undefined);
        this.#write();
      },
    };
  }

  #indexInList(indexInRows: number): number {
    return this.#host.wholeList?.shown[indexInRows] ?? indexInRows;
  }

  #write(): void {
    const selection = this.#selection.ids;
    this.#host.selection = selection;
    emit(this.#host, 'a2ui-input', {selection});
  }
}
