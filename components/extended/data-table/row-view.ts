// The markup of one row.
import {html, nothing, type TemplateResult} from 'lit';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import {mayMisplaceNumbers} from '../../../src/util/number-runs.js';
import {clip} from '../../base/format-value.js';
import {labelText} from '../../base/label-text.js';
import {describeSendState, renderSendMark} from '../../base/send-mark.js';
import type {ButtonState} from '../../contract.js';
import {cellText} from './cell-text.js';
import type {Column} from './column.js';
import type {ShownRow} from './shown-rows.js';
import {tableLabel} from './table-labels.js';

export interface RowView {
  columns: readonly Column[];
  reader: DateReader;
  /** On screen each cell has one line, and may be cut off. */
  isWindowed: boolean;
  isPrinted: boolean;
  actions: readonly {label?: string}[];
  buttonStates: readonly ButtonState[];
  isDisabled: boolean;
  onActivate(prop: string, row: ShownRow): void;
}

/** A longer text is styled as prose, which may wrap. */
export const LONGEST_LABEL = 24;
/** In a windowed table a longer text may be cut off, so it is repeated in a tooltip. */
const LONGEST_UNCUT_TEXT = 36;
const LONGEST_TOOLTIP = 2000;
/** `aria-rowindex` counts from 1, and the header is the first row. */
const FIRST_ROW_INDEX = 2;
/** Digits and signs, with no letter or mark to give them a direction, such as a phone number. */
const FIGURES = /^[^\p{L}\p{M}\p{So}\p{Bidi_Control}]+$/u;
/** Such as "P-1000", which a browser would break after its hyphen. */
const CODE = /^[!-~]+$/;

export const actionProp = (actionIndex: number): string => `rowActions/${actionIndex}/action`;

export function nameAction(label: string | undefined, rowName: string, locale: string): string {
  return `${label || tableLabel(locale, 'rowActions')}: ${clip(rowName)}`;
}

function renderCell(
  text: string,
  {align, format = 'text', namesOffsets}: Column,
  view: RowView,
): TemplateResult {
  const mayBeCut = view.isWindowed && text.length > LONGEST_UNCUT_TEXT;
  const shown = mayBeCut ? clip(text, view.isPrinted ? LONGEST_TOOLTIP : undefined) : text;
  const isFigures = FIGURES.test(shown);
  // What `Intl` has written is in the right order already.
  const content =
    format === 'text' && !isFigures && mayMisplaceNumbers(shown) ? labelText(shown) : shown;
  const isProse = text.length > (isFigures || namesOffsets ? LONGEST_UNCUT_TEXT : LONGEST_LABEL);
  return html`<td
    class="${align} ${isProse ? 'prose' : ''} ${CODE.test(shown) ? 'code' : ''}"
    part="table-cell"
    title=${mayBeCut ? clip(text, LONGEST_TOOLTIP) : nothing}
  >
    <bdi class=${isFigures ? 'figures' : nothing}>${content}</bdi>
  </td>`;
}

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
  const texts = columns.map((column) => cellText(shown.row, column, reader));
  return html`<tr class="row" part="table-row" aria-rowindex=${shown.position + FIRST_ROW_INDEX}>
    ${columns.map((column, index) => renderCell(texts[index], column, view))}
    ${actions.length ? renderActions(shown, texts[0], view) : nothing}
  </tr>`;
}
