import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import {holdFocus} from '../../../src/util/dom/focus.js';
import {equal, getOwn, type Value} from '../../../src/util/json.js';
import {runInTurn} from '../../../src/util/scheduler.js';
import {Printing} from '../../base/printing.js';
import {sendMarkStyles} from '../../base/send-mark.js';
import {localeOf, surfaceOf} from '../../base/surface-of.js';
import {emit, type Accessibility, type ButtonState} from '../../contract.js';
import {baseStyles, buttonStyles} from '../../styles/styles.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {cellText} from './cell-text.js';
import type {Column} from './column.js';
import {dataTableStyles} from './data-table.styles.js';
import {followRows} from './follow-rows.js';
import {printableCount, printedWidth} from './paper.js';
import {PinnedColumns} from './pinned-columns.js';
import {pinnedStyles} from './pinned.styles.js';
import {printStyles} from './print.styles.js';
import {actionProp, nameAction, renderRow, type RowView} from './row-view.js';
import {allRows} from './row-window.js';
import {ShownRows, type ShownRow} from './shown-rows.js';
import {sortRows} from './sort-rows.js';
import {EMPTY_TABLE, readTableData} from './table-data.js';
import {tableLabel} from './table-labels.js';
import {Viewport} from './viewport.js';

const DEFAULT_HEIGHT = 440;

/**
 * A sortable table. Past 2,000 cells it builds only the rows in view, one line each.
 *
 * @tag a2ui-data-table
 * @csspart table-title - The title above the table.
 * @csspart table - The scrolling box.
 * @csspart table-header - A column's heading.
 * @csspart table-row - A row.
 * @csspart table-cell - A cell.
 * @csspart table-action - A row's button.
 * @csspart table-empty - The text shown when there are no rows.
 * @fires a2ui-input - `sortBy` and `sortDirection`, when a heading is pressed.
 * @fires a2ui-activate - `rowActions/N/action`, for the row's item in `rows`.
 */
export class A2uiDataTable extends LitElement {
  static tag = 'a2ui-data-table';
  static parts = [
    'table-title',
    'table',
    'table-header',
    'table-row',
    'table-cell',
    'table-action',
    'table-empty',
  ];
  static override styles = [
    baseStyles,
    buttonStyles,
    sendMarkStyles,
    wideStyles,
    dataTableStyles,
    pinnedStyles,
    printStyles,
  ];
  static override properties: PropertyDeclarations = {
    title: {attribute: false},
    columns: {attribute: false},
    rows: {attribute: false},
    rowActions: {attribute: false},
    sortBy: {},
    sortDirection: {},
    emptyText: {},
    height: {type: Number},
    accessibility: {attribute: false},
    disabled: {type: Boolean},
    buttonStates: {attribute: false},
  };

  override title = '';
  columns?: Value;
  rows?: Value;
  rowActions?: readonly {label?: string}[];
  sortBy?: string;
  sortDirection?: Value;
  emptyText?: string;
  height?: number;
  accessibility?: Accessibility;
  disabled?: boolean;
  buttonStates?: readonly ButtonState[];

  #reader: DateReader = {locale: ''};
  #data = EMPTY_TABLE;
  /** What `rows` held when it was last read. */
  #source: Value;
  readonly #shown = new ShownRows();
  #built: readonly ShownRow[] = [];
  /** The rows that are built on screen. More are built for paper. */
  #window = allRows(0);
  readonly #printing = new Printing(this, () => this.#changeMedium());
  readonly #viewport = new Viewport(this, () => this.#printing.isActive);

  constructor() {
    super();
    this.addController(new PinnedColumns(this));
  }

  /** It may be asked before the first update, so it reads the props. */
  nameButton({prop, item}: Omit<ButtonState, 'state'>): string {
    const action = this.rowActions?.find((_, index) => actionProp(index) === prop);
    const reader = this.#currentReader();
    const [column] = readTableData(this, reader).columns;
    const row = getOwn(this.rows, String(item[1]));
    const rowName = column ? cellText(row, column, reader) : '';
    return nameAction(action?.label, rowName, reader.locale);
  }

  #currentReader(): DateReader {
    return {locale: localeOf(this), timeZone: surfaceOf(this)?.timeZone};
  }

  /** A template can repeat a table thousands of times, and the page must go on responding. */
  protected override scheduleUpdate(): Promise<void> | undefined {
    return runInTurn(() => this.performUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    const reader = this.#currentReader();
    const isNewData = changed.has('rows') || changed.has('columns') || !equal(reader, this.#reader);
    const isNewOrder = changed.has('sortBy') || changed.has('sortDirection');
    this.#reader = reader;
    this.#source = this.rows;
    if (isNewData) this.#data = readTableData(this, reader);
    if (isNewData || isNewOrder) this.#shown.replace(this.#data, this.#sortedOrder());
    if (isNewData && !isNewOrder) this.#viewport.hold(this.#built, () => this.#shown.positions());
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    const above = focused && changed.has('rows') ? this.#viewport.rowsAbove(focused) : undefined;
    const {rows, isWindowed} = this.#data;
    const height = this.height ?? DEFAULT_HEIGHT;
    this.#window = this.#viewport.plan({count: rows.length, isWindowed, height});
    const {start, end} = this.#printing.isActive
      ? allRows(printableCount(this.#data))
      : this.#window;
    this.#built = this.#shown.build(start, end);
    super.update(changed);
    if (this.#printing.isActive) {
      const width = printedWidth(this.#data, this.#reader);
      this.#viewport.scroller.style.setProperty('--_printed-width', String(width));
    }
    this.#viewport.settle(this.#built);
    if (focused instanceof HTMLElement && !this.shadowRoot?.activeElement) {
      this.#returnFocus(focused, above);
    }
  }

  protected override updated(changed: PropertyValues): void {
    // An update that `measure` asked for changes no property, so this cannot loop.
    if (changed.size && this.#data.isWindowed) this.#viewport.measure();
  }

  /**
   * A button loses the focus when its row moves or goes. The keyboard then goes on from the row in its
   * place. That row's button would let a second Enter act on a record that was never chosen.
   */
  #returnFocus(focused: HTMLElement, rowsAbove: readonly HTMLElement[] | undefined): void {
    if (focused.isConnected && focused.tabIndex >= 0) focused.focus({preventScroll: true});
    else holdFocus((rowsAbove && this.#viewport.rowAfter(rowsAbove)) ?? this.#viewport.scroller);
  }

  /** The browser prints as soon as its event returns. */
  #changeMedium(): void {
    this.#viewport.restore();
    this.performUpdate();
  }

  #sortedOrder(): number[] | undefined {
    const {sortBy} = this;
    if (!sortBy) return undefined;
    const {rows, columns} = this.#data;
    const column = columns.find(({key}) => key === sortBy) ?? {key: sortBy};
    return sortRows(rows, {...this.#reader, column, isDescending: this.sortDirection === 'desc'});
  }

  #sort({key}: Column): void {
    const wasAscending = this.sortBy === key && this.sortDirection !== 'desc';
    this.sortDirection = wasAscending ? 'desc' : 'asc';
    this.sortBy = key;
    this.#viewport.scrollTo(0);
    // A disabled surface takes no input, but its table can still be read in any order.
    if (!this.disabled) emit(this, 'a2ui-input', {sortBy: key, sortDirection: this.sortDirection});
  }

  #activate(prop: string, {sourceIndex}: ShownRow): void {
    const shown = this.#source;
    const {rows} = this;
    if (!Array.isArray(shown) || !Array.isArray(rows)) return;
    // If new rows are waiting for their turn to be drawn, the index may be another row's by now.
    const index = followRows([sourceIndex], shown, rows).get(sourceIndex);
    if (index !== undefined) emit(this, 'a2ui-activate', {prop, item: ['rows', index]});
  }

  protected override render(): TemplateResult {
    const {accessibility} = this;
    const {rows, columns, columnCount, isWindowed, widestTexts} = this.#data;
    const {locale} = this.#reader;
    const name = accessibility?.label || this.title || tableLabel(locale, 'table');
    return html` <div class="title" part="table-title" ?hidden=${!this.title}>${this.title}</div>
      <div class="print-only">${this.#renderNote('someRows', this.#built.length, rows.length)}</div>
      <div
        class="scroller"
        part="table"
        tabindex="0"
        role="group"
        aria-label=${name}
        @scroll=${this.#viewport.measure}
        @pointerenter=${this.#viewport.onPointerEnter}
        @pointerleave=${this.#viewport.onPointerLeave}
      >
        <table
          class=${isWindowed ? 'windowed' : ''}
          ?hidden=${!columns.length}
          aria-label=${name}
          aria-rowcount=${rows.length + 1}
          aria-description=${accessibility?.description || nothing}
        >
          <thead>
            <tr aria-rowindex="1">
              ${columns.map((column) => this.#renderHeader(column))} ${this.#renderActionsHeader()}
            </tr>
          </thead>
          <tbody>
            <tr class="before" aria-hidden="true">
              ${widestTexts.map((text) => html`<td>${text}</td>`)}
            </tr>
            ${this.#renderRows()}
            <tr class="after" aria-hidden="true"></tr>
          </tbody>
        </table>
        <div class="empty" part="table-empty" ?hidden=${rows.length > 0}>
          ${this.emptyText || tableLabel(locale, 'noRows')}
        </div>
      </div>
      ${this.#renderNote('someColumns', columns.length, columnCount)}`;
  }

  #renderHeader(column: Column): TemplateResult {
    const direction = this.sortDirection === 'desc' ? 'descending' : 'ascending';
    const sort = column.key === this.sortBy ? direction : nothing;
    const isButton = column.sortable && column.label;
    return html`<th scope="col" class=${column.align} part="table-header" aria-sort=${sort}>
      ${isButton ? this.#renderSortButton(column) : html`<bdi>${column.label}</bdi>`}
    </th>`;
  }

  #renderSortButton(column: Column): TemplateResult {
    return html`<button type="button" @click=${() => this.#sort(column)}>
      <bdi>${column.label}</bdi
      ><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 19V5M6 11l6-6 6 6" /></svg>
    </button>`;
  }

  #renderActionsHeader(): TemplateResult | typeof nothing {
    if (!this.rowActions?.length) return nothing;
    return html`<th scope="col" class="actions" part="table-header">
      <span class="visually-hidden">${tableLabel(this.#reader.locale, 'rowActions')}</span>
    </th>`;
  }

  #renderRows(): unknown {
    const view: RowView = {
      columns: this.#data.columns,
      reader: this.#reader,
      isWindowed: this.#data.isWindowed,
      isPrinted: this.#printing.isActive,
      actions: this.rowActions ?? [],
      buttonStates: this.buttonStates ?? [],
      isDisabled: Boolean(this.disabled),
      onActivate: (prop, row) => this.#activate(prop, row),
    };
    // Paper has no use for buttons, but one that has the focus must outlast the printing.
    const {start, end} = this.#window;
    const paperView = {...view, actions: []};
    return repeat(
      this.#built,
      ({key}) => key,
      (row) => renderRow(row, row.position >= start && row.position < end ? view : paperView),
    );
  }

  #renderNote(
    label: 'someRows' | 'someColumns',
    shown: number,
    total: number,
  ): TemplateResult | typeof nothing {
    if (shown === total) return nothing;
    const {locale} = this.#reader;
    const counts = {shown: shown.toLocaleString(locale), total: total.toLocaleString(locale)};
    return html`<div class="note">${tableLabel(locale, label, counts)}</div>`;
  }
}
