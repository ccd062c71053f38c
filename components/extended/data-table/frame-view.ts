// The table around the rows of data: its headings and its totals.
import {html, nothing, type TemplateResult} from 'lit';
import {renderFigure} from '../../base/figures.js';
import type {Column} from './column.js';
import {FIRST_ROW_INDEX} from './row-view.js';
import type {TableData} from './table-data.js';
import {tableLabel} from './table-labels.js';
import type {Arrangement, TableModel} from './table-model.js';
import {renderTickBox, type TickBox} from './tick-view.js';
import {kindOfRow, type Total, TOTAL_LABELS} from './totals.js';

export interface FrameOptions extends Omit<Arrangement, 'query'> {
  name: string;
  description?: string;
  hasActions: boolean;
  /** Set if rows can be ticked. */
  tickBox?: TickBox;
  onSort(column: Column): void;
}

interface FrameView extends FrameOptions {
  columns: readonly Column[];
  locale: string;
}

const ARROW = 'M12 19V5M6 11l6-6 6 6';
const BOTH_ARROWS = 'M7 19V5M3 9l4-4 4 4M17 5v14M13 15l4 4 4-4';

function renderHeading(column: Column, index: number, view: FrameView): TemplateResult {
  const direction = view.isDescending ? 'descending' : 'ascending';
  const isSorted = column.key === view.sortBy;
  const label = html`<bdi>${column.label}</bdi>`;
  const button = html`<button type="button" @click=${() => view.onSort(column)}>
    ${label}<svg viewBox="0 0 24 24" aria-hidden="true">
      <path d=${isSorted ? ARROW : BOTH_ARROWS} />
    </svg>
  </button>`;
  return html`<th
    scope="col"
    class="${column.align} ${index ? '' : 'first'}"
    part="table-header"
    aria-sort=${isSorted ? direction : nothing}
  >
    ${column.sortable && column.label ? button : label}
  </th>`;
}

function renderHeadings(view: FrameView): TemplateResult {
  const {columns, locale, tickBox} = view;
  const actions = html`<th scope="col" class="actions" part="table-header">
    <span class="visually-hidden">${tableLabel(locale, 'rowActions')}</span>
  </th>`;
  // As a heading, "Select all" would be read out before each row's box.
  const tick = tickBox && html`<td class="tick" part="table-header">${renderTickBox(tickBox)}</td>`;
  return html`<thead>
    <tr aria-rowindex="1">
      ${tick} ${columns.map((column, index) => renderHeading(column, index, view))}
      ${view.hasActions ? actions : nothing}
    </tr>
  </thead>`;
}

/** Unseen cells that hold the columns' widths while the rows of a window come and go. */
function renderWidths({columns, widestTexts}: TableData, {tickBox}: FrameView): unknown {
  const cells = widestTexts.map(
    (text, index) => html`<td data-format=${columns[index].format ?? nothing}>${text}</td>`,
  );
  return tickBox && cells.length ? [html`<td class="tick"></td>`, cells] : cells;
}

/** The first column names the row, if it is free. A total that this does not name has its own word. */
function renderTotals(
  totals: readonly (Total | undefined)[],
  rowIndex: number,
  {columns, locale, tickBox, hasActions}: FrameView,
): TemplateResult {
  const rowKind = kindOfRow(totals);
  const cells = columns.map((column, index) => {
    // A bar has its figure at its end.
    const align = column.format === 'progress' ? 'end' : column.align;
    const total = totals[index];
    if (index === 0 && rowKind) {
      return html`<th scope="row" class="first" part="table-total">
        ${tableLabel(locale, TOTAL_LABELS[rowKind])}
      </th>`;
    }
    const word = total && total.kind !== rowKind && tableLabel(locale, TOTAL_LABELS[total.kind]);
    return html`<td
      class="${align} ${index ? '' : 'first'}"
      part="table-total"
      data-label=${total ? column.label : nothing}
    >
      ${word ? html`<small>${word}</small>` : nothing} ${total && renderFigure(total.text)}
    </td>`;
  });
  return html`<tfoot>
    <tr aria-rowindex=${rowIndex}>
      ${tickBox ? html`<td class="tick" part="table-total"></td>` : nothing} ${cells}
      ${hasActions ? html`<td class="actions" part="table-total"></td>` : nothing}
    </tr>
  </tfoot>`;
}

export function renderTable(
  model: TableModel,
  rows: unknown,
  options: FrameOptions,
): TemplateResult {
  const {data, order, totals, reader} = model;
  const view = {...options, columns: data.columns, locale: reader.locale};
  const hasTotals = totals.length > 0 && order.length > 0;
  const afterRows = order.length + FIRST_ROW_INDEX;
  return html`<table
    class=${data.isWindowed ? 'windowed' : ''}
    ?hidden=${!data.columns.length}
    aria-label=${view.name}
    aria-rowcount=${hasTotals ? afterRows : afterRows - 1}
    aria-description=${view.description || nothing}
  >
    ${renderHeadings(view)}
    <tbody>
      <tr class="before" aria-hidden="true">
        ${renderWidths(data, view)}
      </tr>
      ${rows}
      <tr class="after" aria-hidden="true"></tr>
    </tbody>
    ${hasTotals ? renderTotals(totals, afterRows, view) : nothing}
  </table>`;
}
