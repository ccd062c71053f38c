import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import {toText} from '../../../src/util/coerce.js';
import {getOwn, type Value} from '../../../src/util/json.js';
import {emit, type Accessibility} from '../../contract.js';
import {defineLabels} from '../../base/labels.js';
import {baseStyles, buttonStyles} from '../../styles/styles.js';
import {localeOf} from '../../base/surface-of.js';
import {
  cellOf,
  columnOf,
  formatCell,
  isSmall,
  keysOfRows,
  sampleOf,
  sortRows,
  type Column,
} from '../../base/columns.js';
import {dataTableStyles} from './data-table.styles.js';
import {clip} from '../../base/format-value.js';
import {inTurn} from '../../base/in-turn.js';
import {rowWindow, type RowWindow} from './row-window.js';
import {wideStyles} from '../../styles/wide.styles.js';

const label = defineLabels({
  en: {
    table: 'Table',
    noRows: 'No rows',
    rowActions: 'Actions',
    yes: 'Yes',
    no: 'No',
    someColumns: 'Showing {shown} of {total} columns',
  },
  de: {
    table: 'Tabelle',
    noRows: 'Keine Zeilen',
    rowActions: 'Aktionen',
    yes: 'Ja',
    no: 'Nein',
    someColumns: '{shown} von {total} Spalten',
  },
  es: {
    table: 'Tabla',
    noRows: 'No hay filas',
    rowActions: 'Acciones',
    yes: 'Sí',
    no: 'No',
    someColumns: '{shown} de {total} columnas',
  },
  fr: {
    table: 'Tableau',
    noRows: 'Aucune ligne',
    rowActions: 'Actions',
    yes: 'Oui',
    no: 'Non',
    someColumns: '{shown} colonnes sur {total}',
  },
});

const MOST_COLUMNS = 100;
const SAMPLED_CELLS = 2000;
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
  static override styles = [baseStyles, buttonStyles, wideStyles, dataTableStyles];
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
    busy: {type: Boolean},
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
  busy?: boolean;

  private locale = '';
  private list: readonly Value[] = [];
  private shown: Column[] = [];
  private columnCount = 0;
  /** Indexes into `list`, when it is sorted. */
  private order?: number[];
  /** For a windowed table, each column's longest text. It holds the column's width while rows come and go. */
  private widest?: string[];
  private view: RowWindow = {start: 0, end: 0, before: 0, after: 0};
  private rowHeight = 44;
  private scrolled = 0;
  private resizes?: ResizeObserver;

  private get scroller(): HTMLElement {
    return this.renderRoot.querySelector('.scroller')!;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // Also reports a table that was hidden or moved, which loses its scroll position without a scroll event.
    (this.resizes ??= new ResizeObserver(() => this.measure())).observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes?.disconnect();
  }

  protected override scheduleUpdate(): Promise<void> | void {
    return inTurn(() => this.performUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    const locale = localeOf(this);
    const isNewData = changed.has('rows') || changed.has('columns') || locale !== this.locale;
    this.locale = locale;
    if (isNewData) this.readData();
    if (isNewData || changed.has('sortBy') || changed.has('sortDirection')) {
      const column =
        this.sortBy &&
        (this.shown.find(({key}) => key === this.sortBy) ?? columnOf(this.sortBy, this.list));
      this.order = column
        ? sortRows(this.list, column, this.sortDirection === 'desc', locale)
        : undefined;
    }
    const count = this.list.length;
    this.view = this.widest ? this.windowInView() : {start: 0, end: count, before: 0, after: 0};
  }

  private readData(): void {
    this.list = Array.isArray(this.rows) ? this.rows : [];
    const entries =
      Array.isArray(this.columns) && this.columns.length ? this.columns : keysOfRows(this.list);
    this.columnCount = entries.length;
    this.shown = entries.slice(0, MOST_COLUMNS).map((entry) => columnOf(entry, this.list));
    if (!this.shown.length) this.list = [];
    const sample = isSmall(this.list, this.shown)
      ? undefined
      : sampleOf(this.list, Math.ceil(SAMPLED_CELLS / this.shown.length));
    this.widest =
      sample &&
      this.shown.map((column) =>
        sample
          .map((row) => clip(this.textOf(row, column)))
          .reduce((longest, text) => (text.length > longest.length ? text : longest)),
      );
  }

  private windowInView(): RowWindow {
    return rowWindow(
      this.list.length,
      this.rowHeight,
      this.scrolled,
      this.height ?? DEFAULT_HEIGHT,
    );
  }

  private measure(): void {
    if (!this.widest || !this.hasUpdated) return;
    this.scrolled = this.scroller.scrollTop;
    const style = getComputedStyle(this.renderRoot.querySelector('.row') ?? this);
    // A computed height, unlike a bounding box, ignores the transform of a modal that is opening.
    const rowHeight = parseFloat(style.height);
    if (Math.abs(rowHeight - this.rowHeight) > 0.5 && rowHeight > 0) this.rowHeight = rowHeight;
    const {start, end, before, after} = this.windowInView();
    const {view} = this;
    if (start !== view.start || end !== view.end || before !== view.before || after !== view.after)
      this.requestUpdate();
  }

  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    const {style} = this.scroller;
    style.setProperty('max-height', `${this.height ?? DEFAULT_HEIGHT}px`);
    for (const side of ['before', 'after'] as const) {
      this.renderRoot
        .querySelector<HTMLElement>(`.${side}`)!
        .style.setProperty('height', `${this.view[side]}px`);
    }
    // A button's row was moved or has gone. The keyboard stays in the table.
    if (focused && !this.shadowRoot!.activeElement)
      (focused.isConnected ? (focused as HTMLElement) : this.scroller).focus({preventScroll: true});
  }

  protected override updated(changed: PropertyValues): void {
    if (changed.size) this.measure();
  }

  private sort({key}: Column): void {
    this.sortDirection = this.sortBy === key && this.sortDirection !== 'desc' ? 'desc' : 'asc';
    this.sortBy = key;
    this.scroller.scrollTop = this.scrolled = 0;
    // A disabled surface takes no input, but its table can still be read in any order.
    if (!this.disabled) emit(this, 'a2ui-input', {sortBy: key, sortDirection: this.sortDirection});
  }

  private activate(action: number, index: number): void {
    // If new rows are still waiting their turn, the index may be another record's by now.
    const current =
      this.rows === this.list
        ? index
        : Array.isArray(this.rows)
          ? this.rows.indexOf(this.list[index]!)
          : -1;
    if (current >= 0)
      emit(this, 'a2ui-activate', {prop: `rowActions/${action}/action`, item: ['rows', current]});
  }

  private textOf(row: Value, column: Column): string {
    const cell = cellOf(row, column.key);
    return typeof cell === 'boolean'
      ? label(this.locale, cell ? 'yes' : 'no')
      : formatCell(cell, column, this.locale);
  }

  private renderHeader(column: Column): TemplateResult {
    const sorted =
      column.key !== this.sortBy
        ? nothing
        : this.sortDirection === 'desc'
          ? 'descending'
          : 'ascending';
    return html`<th scope="col" class=${column.align} part="table-header" aria-sort=${sorted}>
      ${
        column.sortable && column.label
          ? html` <button type="button" @click=${() => this.sort(column)}>
              <span>${column.label}</span
              ><svg viewBox="0 0 24 24" aria-hidden="true"><path d="M12 19V5M6 11l6-6 6 6" /></svg>
            </button>`
          : column.label
      }
    </th>`;
  }

  private renderCell(text: string, column: Column): TemplateResult {
    const isCut = this.widest && text.length > 36;
    return html`<td
      class="${column.align} ${text.length > 24 ? 'prose' : ''}"
      part="table-cell"
      title=${isCut ? clip(text, 2000) : nothing}
    >
      <bdi>${isCut ? clip(text) : text}</bdi>
    </td>`;
  }

  private renderRow(index: number, position: number): TemplateResult {
    const texts = this.shown.map((column) => this.textOf(this.list[index], column));
    return html`<tr class="row" part="table-row" aria-rowindex=${position + 2}>
      ${this.shown.map((column, at) => this.renderCell(texts[at], column))}
      ${
        this.rowActions?.length
          ? html`<td class="actions" part="table-cell">
              ${this.rowActions.map(
                (action, at) =>
                  html` <button
                    type="button"
                    class="button borderless"
                    part="table-action"
                    ?disabled=${this.disabled}
                    aria-label="${action.label || label(this.locale, 'rowActions')}: ${clip(texts[0])}"
                    @click=${() => this.activate(at, index)}
                  >
                    ${action.label}
                  </button>`,
              )}
            </td>`
          : nothing
      }
    </tr>`;
  }

  private renderRows(): unknown {
    const {start, end} = this.view;
    const indexes = Array.from(
      {length: end - start},
      (_, offset) => this.order?.[start + offset] ?? start + offset,
    );
    // A focused button must stay with its record when rows are added above it.
    const ids = indexes.map((index) =>
      toText(getOwn(this.list[index], 'id') ?? getOwn(this.list[index], 'key') ?? this.list[index]),
    );
    const keys: unknown[] = new Set(ids).size === ids.length ? ids : indexes;
    return repeat(
      indexes,
      (_, offset) => keys[offset],
      (index, offset) => this.renderRow(index, start + offset),
    );
  }

  protected override render(): TemplateResult {
    const {locale, shown, widest, accessibility} = this;
    const name = accessibility?.label || this.title || label(locale, 'table');
    return html` <div class="title" part="table-title" ?hidden=${!this.title}>${this.title}</div>
      <div
        class="scroller"
        part="table"
        tabindex="0"
        role="group"
        aria-label=${name}
        @scroll=${this.measure}
      >
        <table
          class=${widest ? 'windowed' : ''}
          ?hidden=${!shown.length}
          aria-label=${name}
          aria-rowcount=${this.list.length + 1}
          aria-description=${accessibility?.description || nothing}
          aria-busy=${this.busy ? 'true' : nothing}
        >
          <thead>
            <tr aria-rowindex="1">
              ${shown.map((column) => this.renderHeader(column))}
              ${
                this.rowActions?.length
                  ? html` <th scope="col" part="table-header">
                      <span class="visually-hidden">${label(locale, 'rowActions')}</span>
                    </th>`
                  : nothing
              }
            </tr>
          </thead>
          <tbody>
            <tr class="before" aria-hidden="true">
              ${widest?.map((text) => html`<td>${text}</td>`)}
            </tr>
            ${this.renderRows()}
            <tr class="after" aria-hidden="true"></tr>
          </tbody>
        </table>
        <div class="empty" part="table-empty" ?hidden=${this.list.length > 0}>
          ${this.emptyText || label(locale, 'noRows')}
        </div>
      </div>
      ${
        this.columnCount > shown.length
          ? html`
              <div class="note">
                ${label(locale, 'someColumns', {shown: shown.length, total: this.columnCount.toLocaleString(locale)})}
              </div>
            `
          : nothing
      }`;
  }
}
