import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import {equal, getOwn, type Value} from '../../../src/util/json.js';
import {runInTurn} from '../../../src/util/scheduler.js';
import {clip} from '../../base/format-value.js';
import {describeSendState, renderSendMark, sendMarkStyles} from '../../base/send-mark.js';
import {localeOf} from '../../base/surface-of.js';
import {emit, type Accessibility, type ButtonState} from '../../contract.js';
import {baseStyles, buttonStyles} from '../../styles/styles.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {cellText, readColumn, type Column} from './column.js';
import {dataTableStyles} from './data-table.styles.js';
import {allRows, rowsInView, type RowWindow} from './row-window.js';
import {sortRows} from './sort-rows.js';
import {EMPTY_TABLE, identifyRows, readTableData} from './table-data.js';
import {tableLabel} from './table-labels.js';

const DEFAULT_HEIGHT = 440;
/** Used until a row has been measured. */
const GUESSED_ROW_HEIGHT = 44;
/** A smaller difference in a row's height is only rounding. */
const HEIGHT_TOLERANCE = 0.5;
/** A longer text is styled as prose, which may wrap. */
const LONGEST_LABEL = 24;
/** In a windowed table a longer text may be cut off, so it is repeated in a tooltip. */
const LONGEST_UNCUT_TEXT = 36;
const LONGEST_TOOLTIP = 2000;
/** `aria-rowindex` counts from 1, and the header is the first row. */
const FIRST_ROW_INDEX = 2;

const actionProp = (actionIndex: number): string => `rowActions/${actionIndex}/action`;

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
  static override styles = [baseStyles, buttonStyles, sendMarkStyles, wideStyles, dataTableStyles];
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

  #locale = '';
  #data = EMPTY_TABLE;
  /** The indexes of the rows in the order shown, if they are sorted. */
  #order?: number[];
  #window = allRows(0);
  #rowHeight = GUESSED_ROW_HEIGHT;
  #scrollTop = 0;
  #resizeObserver?: ResizeObserver;

  nameButton({prop, item}: Omit<ButtonState, 'state'>): string {
    const action = this.rowActions?.find((_, index) => actionProp(index) === prop);
    const [column] = this.#data.columns;
    const row = getOwn(this.rows, String(item[1]));
    return this.#nameAction(action?.label, column ? clip(cellText(row, column, this.#locale)) : '');
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // A table that is hidden or moved loses its scroll position with no scroll event. This sees it.
    this.#resizeObserver ??= new ResizeObserver(() => this.#measure());
    this.#resizeObserver.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#resizeObserver?.disconnect();
  }

  /** A template can repeat a table thousands of times, and the page must go on responding. */
  protected override scheduleUpdate(): Promise<void> | undefined {
    return runInTurn(() => this.performUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    const locale = localeOf(this);
    const isNewData = changed.has('rows') || changed.has('columns') || locale !== this.#locale;
    const isNewOrder = changed.has('sortBy') || changed.has('sortDirection');
    this.#locale = locale;
    if (isNewData) this.#data = readTableData(this, locale);
    if (isNewData || isNewOrder) this.#order = this.#sortedOrder();
    this.#window = this.#wantedWindow();
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    this.#find('.scroller').style.maxHeight = `${this.height ?? DEFAULT_HEIGHT}px`;
    this.#find('.before').style.height = `${this.#window.before}px`;
    this.#find('.after').style.height = `${this.#window.after}px`;
    // A button loses the focus when its row moves or goes. The keyboard stays in the table.
    if (focused instanceof HTMLElement && !this.shadowRoot?.activeElement) {
      const target = focused.isConnected ? focused : this.#find('.scroller');
      target.focus({preventScroll: true});
    }
  }

  protected override updated(changed: PropertyValues): void {
    // An update that `#measure` asked for changes no property, so this cannot loop.
    if (changed.size) this.#measure();
  }

  /** Every render has these three elements. */
  #find(selector: '.scroller' | '.before' | '.after'): HTMLElement {
    return this.renderRoot.querySelector(selector)!;
  }

  #sortedOrder(): number[] | undefined {
    const {sortBy} = this;
    if (!sortBy) return undefined;
    const {rows, columns} = this.#data;
    const column = columns.find(({key}) => key === sortBy) ?? readColumn(sortBy, rows);
    const isDescending = this.sortDirection === 'desc';
    return sortRows(rows, {column, isDescending, locale: this.#locale});
  }

  #wantedWindow(): RowWindow {
    const {rows, isWindowed} = this.#data;
    if (!isWindowed) return allRows(rows.length);
    return rowsInView(rows.length, {
      rowHeight: this.#rowHeight,
      scrollTop: this.#scrollTop,
      viewportHeight: this.height ?? DEFAULT_HEIGHT,
    });
  }

  #measure(): void {
    if (!this.#data.isWindowed || !this.hasUpdated) return;
    this.#scrollTop = this.#find('.scroller').scrollTop;
    // A computed height, unlike a bounding box, ignores the transform of a modal that is opening.
    const style = getComputedStyle(this.renderRoot.querySelector('.row') ?? this);
    const rowHeight = parseFloat(style.height);
    const hasChanged = Math.abs(rowHeight - this.#rowHeight) > HEIGHT_TOLERANCE;
    if (rowHeight > 0 && hasChanged) this.#rowHeight = rowHeight;
    if (!equal(this.#wantedWindow(), this.#window)) this.requestUpdate();
  }

  #sort({key}: Column): void {
    const wasAscending = this.sortBy === key && this.sortDirection !== 'desc';
    this.sortDirection = wasAscending ? 'desc' : 'asc';
    this.sortBy = key;
    this.#scrollTop = 0;
    this.#find('.scroller').scrollTop = 0;
    // A disabled surface takes no input, but its table can still be read in any order.
    if (!this.disabled) emit(this, 'a2ui-input', {sortBy: key, sortDirection: this.sortDirection});
  }

  #activate(actionIndex: number, shownIndex: number): void {
    const shownRows = this.#data.rows;
    const rows: readonly Value[] = Array.isArray(this.rows) ? this.rows : [];
    // If new rows are waiting for their turn to be drawn, the index may be another row's by now.
    const index = rows === shownRows ? shownIndex : rows.indexOf(shownRows[shownIndex]);
    if (index < 0) return;
    emit(this, 'a2ui-activate', {prop: actionProp(actionIndex), item: ['rows', index]});
  }

  protected override render(): TemplateResult {
    const {accessibility} = this;
    const {rows, columns, isWindowed, widestTexts} = this.#data;
    const locale = this.#locale;
    const name = accessibility?.label || this.title || tableLabel(locale, 'table');
    return html` <div class="title" part="table-title" ?hidden=${!this.title}>${this.title}</div>
      <div
        class="scroller"
        part="table"
        tabindex="0"
        role="group"
        aria-label=${name}
        @scroll=${this.#measure}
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
      ${this.#renderNote()}`;
  }

  #renderHeader(column: Column): TemplateResult {
    const direction = this.sortDirection === 'desc' ? 'descending' : 'ascending';
    const sort = column.key === this.sortBy ? direction : nothing;
    const isButton = column.sortable && column.label;
    return html`<th scope="col" class=${column.align} part="table-header" aria-sort=${sort}>
      ${isButton ? this.#renderSortButton(column) : column.label}
    </th>`;
  }

  #renderSortButton(column: Column): TemplateResult {
    return html`<button type="button" @click=${() => this.#sort(column)}>
      <span>${column.label}</span
      ><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 19V5M6 11l6-6 6 6" /></svg>
    </button>`;
  }

  #renderActionsHeader(): TemplateResult | typeof nothing {
    if (!this.rowActions?.length) return nothing;
    return html`<th scope="col" part="table-header">
      <span class="visually-hidden">${tableLabel(this.#locale, 'rowActions')}</span>
    </th>`;
  }

  #renderRows(): unknown {
    const {start, end} = this.#window;
    const positions = Array.from({length: end - start}, (_, offset) => start + offset);
    const indexes = positions.map((position) => this.#order?.[position] ?? position);
    // With keys, a focused button stays with its row when others are added above it.
    const keys = identifyRows(this.#data.rows, indexes);
    return repeat(
      indexes,
      (_, offset) => keys[offset],
      (index, offset) => this.#renderRow(index, positions[offset]),
    );
  }

  #renderRow(index: number, position: number): TemplateResult {
    const {rows, columns} = this.#data;
    const texts = columns.map((column) => cellText(rows[index], column, this.#locale));
    return html`<tr class="row" part="table-row" aria-rowindex=${position + FIRST_ROW_INDEX}>
      ${columns.map((column, columnIndex) => this.#renderCell(texts[columnIndex], column))}
      ${this.#renderActions(index, clip(texts[0]))}
    </tr>`;
  }

  #renderCell(text: string, {align}: Column): TemplateResult {
    const mayBeCut = this.#data.isWindowed && text.length > LONGEST_UNCUT_TEXT;
    return html`<td
      class="${align} ${text.length > LONGEST_LABEL ? 'prose' : ''}"
      part="table-cell"
      title=${mayBeCut ? clip(text, LONGEST_TOOLTIP) : nothing}
    >
      <bdi>${mayBeCut ? clip(text) : text}</bdi>
    </td>`;
  }

  #renderActions(index: number, rowName: string): TemplateResult | typeof nothing {
    if (!this.rowActions?.length) return nothing;
    const locale = this.#locale;
    const states = this.buttonStates?.filter(({item}) => Number(item[1]) === index);
    const buttons = this.rowActions.map(({label}, actionIndex) => {
      const state = states?.find(({prop}) => prop === actionProp(actionIndex))?.state;
      return html` <button
        type="button"
        class="button borderless"
        part="table-action"
        ?disabled=${this.disabled}
        aria-label=${this.#nameAction(label, rowName)}
        aria-description=${describeSendState(state, locale) ?? nothing}
        aria-busy=${state === 'busy' ? 'true' : nothing}
        @click=${() => this.#activate(actionIndex, index)}
      >
        ${label}${renderSendMark(state, locale)}
      </button>`;
    });
    return html`<td class="actions" part="table-cell">${buttons}</td>`;
  }

  #nameAction(label: string | undefined, rowName: string): string {
    return `${label || tableLabel(this.#locale, 'rowActions')}: ${rowName}`;
  }

  #renderNote(): TemplateResult | typeof nothing {
    const {columns, columnCount} = this.#data;
    if (columnCount === columns.length) return nothing;
    const counts = {shown: columns.length, total: columnCount.toLocaleString(this.#locale)};
    return html`<div class="note">${tableLabel(this.#locale, 'someColumns', counts)}</div>`;
  }
}
