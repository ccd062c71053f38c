// The markup of one row.
import {html, nothing, type TemplateResult} from 'lit';
import {describeSendState, renderSendMark} from '../../base/send-mark.js';
import type {ButtonState} from '../../contract.js';
import {cellText} from './cell-text.js';
import {renderCell, type CellView} from './cell-view.js';
import {actionProp, nameAction} from './row-actions.js';
import type {ShownRow} from './shown-rows.js';
import {renderTickBox, type TickBox} from './tick-view.js';

export interface RowView extends CellView {
  actions: readonly {label?: string}[];
  buttonStates: readonly ButtonState[];
  isDisabled: boolean;
  onActivate(prop: string, row: ShownRow): void;
  /** Set if rows can be ticked. */
  tickBoxFor?(row: ShownRow, rowName: string): TickBox;
}

/** `aria-rowindex` counts from 1, and the header is the first row. */
export const FIRST_ROW_INDEX = 2;

function renderActions(row: ShownRow, rowName: string, view: RowView): TemplateResult {
  const {locale} = view.reader;
  const states = view.buttonStates.filter(({item}) => Number(item[1]) === row.sourceIndex);
  const buttons = view.actions.map(({label}, actionIndex) => {
    const prop = actionProp(actionIndex);
    const state = states.find((each) => each.prop === prop)?.state;
    return html`<button
      type="button"
      class="button borderless"
      part="table-action"
      ?disabled=${view.isDisabled}
      aria-label=${nameAction(label, rowName, locale)}
      aria-description=${describeSendState(state, locale) ?? nothing}
      aria-busy=${state === 'busy' ? 'true' : nothing}
      @click=${() => view.onActivate(prop, row)}
    >
      ${label}${renderSendMark(state, locale)}
    </button>`;
  });
  return html`<td class="actions" part="table-cell"><div>${buttons}</div></td>`;
}

export function renderRow(shown: ShownRow, view: RowView): TemplateResult {
  const {columns, reader, actions} = view;
  const name = cellText(shown.row, columns[0], reader);
  const tickBox = view.tickBoxFor?.(shown, name);
  return html`<tr class="row" part="table-row" aria-rowindex=${shown.position + FIRST_ROW_INDEX}>
    ${tickBox ? html`<td class="tick" part="table-cell">${renderTickBox(tickBox)}</td>` : nothing}
    ${columns.map((column) => renderCell(shown.row, column, view))}
    ${actions.length ? renderActions(shown, name, view) : nothing}
  </tr>`;
}
