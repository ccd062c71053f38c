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
import {getOwn, type Value} from '../../../src/util/json.js';
import {runInTurn, runLater} from '../../../src/util/scheduler.js';
import {Printing} from '../../base/printing.js';
import {localeOf, surfaceOf} from '../../base/surface-of.js';
import {emit, type Accessibility, type ButtonState, type ComponentState} from '../../contract.js';
import {renderBar, renderHiddenTicks, renderNote} from './bar-view.js';
import {cellText} from './cell-text.js';
import type {Column} from './column.js';
import {followRows} from './follow-rows.js';
import {renderTable} from './frame-view.js';
import {printableCount, printedWidth} from './paper.js';
import {actionProp, nameAction} from './row-actions.js';
import {renderRow, type RowView} from './row-view.js';
import {allRows} from './row-window.js';
import {Selecting} from './selecting.js';
import {ShownRows, type ShownRow} from './shown-rows.js';
import {tableStyles} from './styles.js';
import {readTableData} from './table-data.js';
import {tableLabel} from './table-labels.js';
import {TableModel} from './table-model.js';
import {Viewport} from './viewport.js';
import {WidthFitter} from './width-fitter.js';

const DEFAULT_HEIGHT = 440;
const STACKED_HEIGHT = 560;

/**
 * A table that can be sorted, searched and ticked. Past 2,000 cells it builds only the rows in view, one line each.
 * On a phone, a row that does not fit is stacked as a title over labelled values.
 *
 * @tag a2ui-data-table
 * @csspart table-title - The title above the table.
 * @csspart table-search - The search box.
 * @csspart table-status - How many rows match, and how many are ticked.
 * @csspart table - The scrolling box.
 * @csspart table-header - A column's heading.
 * @csspart table-row - A row.
 * @csspart table-cell - A cell.
 * @csspart table-tick - A tick box.
 * @csspart badge - A cell's badge.
 * @csspart progress-bar - A cell's bar.
 * @csspart link - A cell's link.
 * @csspart table-total - A cell of the row of totals.
 * @csspart table-action - A row's button.
 * @csspart table-empty - The text shown when there are no rows.
 * @fires a2ui-input - `sortBy` and `sortDirection`, when a heading is pressed, and `selection`.
 * @fires a2ui-activate - `rowActions/N/action`, for the row's item in `rows`.
 */
export class A2uiDataTable extends LitElement {
  static tag = 'a2ui-data-table';
  static parts = [
    'table-title',
    'table-search',
    'table-status',
    'table',
    'table-header',
    'table-row',
    'table-cell',
    'table-tick',
    'badge',
    'progress-bar',
    'link',
    'table-total',
    'table-action',
    'table-empty',
  ];
  static override styles = tableStyles;
  static override properties: PropertyDeclarations = {
    title: {attribute: false},
    columns: {attribute: false},
    rows: {attribute: false},
    selection: {attribute: false},
    agentValue: {attribute: false},
    wholeList: {attribute: false},
    searchable: {type: Boolean},
    rowActions: {attribute: false},
    sortBy: {},
    sortDirection: {},
    emptyText: {},
    height: {type: Number},
    accessibility: {attribute: false},
    disabled: {type: Boolean},
    buttonStates: {attribute: false},
    query: {state: true},
  };

  override title = '';
  columns?: Value;
  rows?: Value;
  selection?: Value;
  agentValue?: string;
  wholeList?: ComponentState['wholeList'];
  searchable?: boolean;
  rowActions?: readonly {label?: string}[];
  sortBy?: string;
  sortDirection?: Value;
  emptyText?: string;
  height?: number;
  accessibility?: Accessibility;
  disabled?: boolean;
  buttonStates?: readonly ButtonState[];

  private query = '';

  readonly #model = new TableModel();
  readonly #selecting = new Selecting(this, this.#model);
  /** What `rows` held when it was last read. */
  #source: Value;
  readonly #shown = new ShownRows();
  #built: readonly ShownRow[] = [];
  /** The rows that are built on screen. More are built for paper. */
  #window = allRows(0);
  readonly #printing = new Printing(this, () => this.#changeMedium());
  readonly #viewport = new Viewport(this, () => this.#printing.isActive);
  readonly #fitter = new WidthFitter(this, this.#viewport.measure);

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
    if (!this.query) return runInTurn(() => this.performUpdate());
    // A first search writes out every row, which must not hold up the typing.
    return runLater((slice) => {
      this.#model.read(this, this.#currentReader());
      const isReady = this.#model.prepareSearch(slice);
      if (isReady) this.performUpdate();
      return isReady;
    });
  }

  protected override willUpdate(changed: PropertyValues): void {
    const model = this.#model;
    if (!this.searchable) this.query = '';
    const {sortBy, query} = this;
    this.#source = this.rows;
    model.read(this, this.#currentReader());
    if (!model.arrange({sortBy, isDescending: this.sortDirection === 'desc', query})) return;
    this.#shown.replace(model.data, model.order);
    const isNewOrder = ['sortBy', 'sortDirection', 'query'].some((name) => changed.has(name));
    if (!isNewOrder) this.#viewport.hold(this.#built, () => this.#shown.positions());
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    const above = focused && changed.has('rows') ? this.#viewport.rowsAbove(focused) : undefined;
    const {data, order, reader} = this.#model;
    const height = this.height ?? (this.#fitter.isStacked ? STACKED_HEIGHT : DEFAULT_HEIGHT);
    this.#window = this.#viewport.plan({count: order.length, isWindowed: data.isWindowed, height});
    const {start, end} = this.#printing.isActive
      ? allRows(printableCount(order.length, data))
      : this.#window;
    this.#built = this.#shown.build(start, end);
    super.update(changed);
    if (this.#printing.isActive) {
      const width = printedWidth(data, reader);
      this.#viewport.scroller.style.setProperty('--_printed-width', String(width));
    }
    this.#viewport.settle(this.#built);
    if (focused instanceof HTMLElement && !this.shadowRoot?.activeElement) {
      this.#returnFocus(focused, above);
    }
  }

  protected override updated(changed: PropertyValues): void {
    // An update that `measure` asked for changes no property, so this cannot loop.
    if (changed.size && this.#model.data.isWindowed) this.#viewport.measure();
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

  #search(query: string): void {
    this.query = query;
    this.#viewport.scrollTo(0);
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
    const {data, order, reader} = this.#model;
    const {locale} = reader;
    const name = this.accessibility?.label || this.title || tableLabel(locale, 'table');
    const ticks = this.#selecting.counts;
    const bar = renderBar({
      title: this.title,
      name,
      locale,
      rowCount: data.rows.length,
      matchCount: this.query.trim() ? order.length : undefined,
      ticks,
      onSearch: this.searchable ? (query) => this.#search(query) : undefined,
    });
    const emptyText = data.rows.length
      ? tableLabel(locale, 'noMatchingRows')
      : this.emptyText || tableLabel(locale, 'noRows');
    return html`${bar}
      <div class="print-only">
        ${renderNote('someRows', {shown: this.#built.length, total: order.length}, locale)}
      </div>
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
        ${this.#renderTable(name)}
        <div class="empty" part="table-empty" ?hidden=${order.length > 0}>${emptyText}</div>
      </div>
      ${renderNote('someColumns', {shown: data.columns.length, total: data.columnCount}, locale)}
      ${this.#selecting.isOffered ? renderHiddenTicks(ticks, locale) : nothing}`;
  }

  #renderTable(name: string): TemplateResult {
    return renderTable(this.#model, this.#renderRows(), {
      name,
      description: this.accessibility?.description,
      sortBy: this.sortBy,
      isDescending: this.sortDirection === 'desc',
      hasActions: Boolean(this.rowActions?.length),
      tickBox: this.#selecting.isOffered ? this.#selecting.boxForAll() : undefined,
      onSort: (column) => this.#sort(column),
    });
  }

  #renderRows(): unknown {
    const {data, reader} = this.#model;
    const selecting = this.#selecting;
    const view: RowView = {
      columns: data.columns,
      reader,
      isWindowed: data.isWindowed,
      isPrinted: this.#printing.isActive,
      actions: this.rowActions ?? [],
      buttonStates: this.buttonStates ?? [],
      isDisabled: Boolean(this.disabled),
      onActivate: (prop, row) => this.#activate(prop, row),
      resolveLink: (url, options) => surfaceOf(this)?.resolveUrl(url, 'link', this, options),
      tickBoxFor: selecting.isOffered ? (row, name) => selecting.boxFor(row, name) : undefined,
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
}
