import {clip} from '../../../components/base/format-value.js';
import {cellText} from '../../../components/extended/data-table/cell-text.js';
import {addressIn, type Column} from '../../../components/extended/data-table/column.js';
import {actionProp, nameAction} from '../../../components/extended/data-table/row-actions.js';
import {Selection} from '../../../components/extended/data-table/selection.js';
import {tableLabel} from '../../../components/extended/data-table/table-labels.js';
import {TableModel} from '../../../components/extended/data-table/table-model.js';
import {kindOfRow, TOTAL_LABELS} from '../../../components/extended/data-table/totals.js';
import type {View} from '../../../src/markdown/view.js';
import type {Value} from '../../../src/util/json.js';
import {
  button,
  heading,
  joined,
  labelled,
  line,
  strong,
  tableOf,
  tableRow,
} from '../../reading/blocks.js';
import type {Entry, Host, Reading} from '../../reading/contract.js';
import {ticked, tickMark} from '../../reading/fields.js';
import {moreThanShown} from '../../reading/labels.js';

interface TableProps {
  title?: string;
  rows?: Value;
  columns?: Value;
  selection?: Value;
  wholeList?: {rows: readonly Value[]; shown: readonly number[]};
  rowActions?: readonly {label?: string}[];
  sortBy?: string;
  sortDirection?: Value;
  emptyText?: string;
}

export class TableReading implements Reading {
  readonly #host: Host<TableProps>;
  readonly #model = new TableModel();
  readonly #selection = new Selection();

  constructor(host: Host<TableProps>) {
    this.#host = host;
  }

  get #hasTicks(): boolean {
    return this.#host.props.selection !== undefined || this.#host.given !== undefined;
  }

  update(): void {
    const {props, locale, timeZone} = this.#host;
    const {rows, wholeList, selection, sortBy, sortDirection} = props;
    this.#model.read(props, {locale, timeZone});
    this.#model.arrange({sortBy, isDescending: sortDirection === 'desc', query: ''});
    if (!this.#hasTicks) return;
    this.#selection.update(wholeList?.rows ?? (Array.isArray(rows) ? rows : []), selection);
    if (this.#selection.isOutdated) this.#host.adjust({selection: this.#selection.ids});
  }

  read(): View[] {
    const host = this.#host;
    const {props, locale, maxRows} = host;
    const {data, order} = this.#model;
    if (!order.length || !data.columns.length) {
      return [...heading(props.title), ...line(props.emptyText || tableLabel(locale, 'noRows'))];
    }
    if (this.#hasTicks) this.#offerSelectAll();
    const rows = order
      .slice(0, maxRows)
      .flatMap((index, position) => host.row(position, () => [this.#readRow(index, position)]));
    const columns = [
      ...(this.#hasTicks ? [{label: ''}] : []),
      ...data.columns,
      ...(props.rowActions?.length ? [{label: tableLabel(locale, 'rowActions')}] : []),
    ];
    const counts = {shown: data.columns.length, total: data.columnCount};
    return [
      ...heading(props.title),
      ...tableOf(columns, [...rows, ...this.#readTotals()]),
      ...line(moreThanShown(order.length, host)),
      ...line(counts.shown < counts.total && tableLabel(locale, 'someColumns', counts)),
    ];
  }

  /** `index` is among the model's rows, which have no holes. */
  #indexInProp(index: number): number {
    return this.#model.data.sourceIndexes?.[index] ?? index;
  }

  #indexInList(index: number): number {
    const inProp = this.#indexInProp(index);
    return this.#host.props.wholeList?.shown[inProp] ?? inProp;
  }

  #readRow(index: number, position: number): View {
    const host = this.#host;
    const {data, reader} = this.#model;
    const row = data.rows[index];
    const name = cellText(row, data.columns[0], reader);
    const tick = this.#hasTicks ? [[this.#readTick(index, clip(name) || position + 1)]] : [];
    const cells = data.columns.map((column) => this.#readCell(row, column));
    const buttons = (host.props.rowActions ?? []).map(({label = ''}, nth) =>
      button(host, {
        label,
        name: nameAction(label, name, host.locale),
        isDisabled: host.isDisabled,
        press: () => host.activate(actionProp(nth), ['rows', this.#indexInProp(index)]),
      }),
    );
    return tableRow([...tick, ...cells, joined(' ', ...buttons)]);
  }

  #readCell(row: Value, column: Column): View[] {
    const text = cellText(row, column, this.#model.reader);
    const url = column.format === 'link' && addressIn(row, column);
    return url ? this.#host.link(url, [text]) : [text];
  }

  #readTick(index: number, row: string | number): string {
    const host = this.#host;
    const selection = this.#selection;
    const inList = this.#indexInList(index);
    const value = selection.isTicked(inList);
    host.offer({
      label: tableLabel(host.locale, 'selectRow', {row}),
      isDisabled: host.isDisabled || !selection.canTick(inList),
      value,
      enter(entry) {
        if (ticked(entry) === value) return;
        selection.toggle(inList);
        host.enter({selection: selection.ids});
      },
    });
    return tickMark(value);
  }

  #offerSelectAll(): void {
    const host = this.#host;
    const selection = this.#selection;
    const order = this.#model.order.map((index) => this.#indexInList(index));
    const state = selection.stateOf(order);
    function enter(entry: Entry): void {
      const wanted = ticked(entry) ? 'all' : 'none';
      if (state === wanted) return;
      selection.toggleAll(order);
      // From some ticks to none takes two presses.
      if (selection.stateOf(order) !== wanted) selection.toggleAll(order);
      host.enter({selection: selection.ids});
    }
    const label = tableLabel(host.locale, 'selectAllRows');
    host.offer({label, isDisabled: host.isDisabled, value: state === 'all', enter});
  }

  #readTotals(): View[] {
    const {totals} = this.#model;
    if (!totals.length) return [];
    const {locale} = this.#host;
    const rowKind = kindOfRow(totals);
    const cells = totals.map((total, index) => {
      if (index === 0 && rowKind) return strong(tableLabel(locale, TOTAL_LABELS[rowKind]));
      if (!total) return [];
      const word = total.kind === rowKind ? '' : tableLabel(locale, TOTAL_LABELS[total.kind]);
      return strong(labelled(word, total.text));
    });
    return [tableRow(this.#hasTicks ? [[], ...cells] : cells)];
  }
}
