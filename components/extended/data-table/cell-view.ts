// The markup of one cell.
import {html, nothing, type TemplateResult} from 'lit';
import {toText} from '../../../src/util/coerce.js';
import type {DateReader} from '../../../src/util/dates/format-date.js';
import {getOwn, type Value} from '../../../src/util/json.js';
import {mayMisplaceNumbers} from '../../../src/util/number-runs.js';
import {clip} from '../../base/format-value.js';
import {labelText} from '../../base/label-text.js';
import {toTone} from '../../base/tone.js';
import {renderBadge} from '../tone/badge-view.js';
import {renderProgressBar} from '../tone/progress-view.js';
import {cellText, valueText} from './cell-text.js';
import {cellIn, progressIn, readCheck, type Column} from './column.js';
import {renderLink, type ResolveLink} from './link-view.js';

export interface CellView {
  columns: readonly Column[];
  reader: DateReader;
  /** On screen each cell has one line, and may be cut off. */
  isWindowed: boolean;
  isPrinted: boolean;
  resolveLink: ResolveLink;
}

/** A longer text is styled as prose, which may wrap. */
export const LONGEST_LABEL = 24;
/** In a windowed table a longer text may be cut off, so it is repeated in a tooltip. */
const LONGEST_UNCUT_TEXT = 36;
const LONGEST_TOOLTIP = 2000;
const MOST_BADGES = 20;
/** Digits and signs, with no letter or mark to give them a direction, such as a phone number. */
const FIGURES = /^[^\p{L}\p{M}\p{So}\p{Bidi_Control}]+$/u;
/** Such as "P-1000", which a browser would break after its hyphen. */
const CODE = /^[!-~]+$/;

/** A list gives a badge for each item. */
function renderBadges(cell: Value, column: Column, {reader}: CellView): TemplateResult {
  const values = Array.isArray(cell) ? cell : [cell];
  const badges = values.slice(0, MOST_BADGES).map((value) => {
    const text = valueText(value, column, reader);
    const tone = toTone(getOwn(column.tones, toText(value)));
    return text ? renderBadge(text, tone, undefined) : nothing;
  });
  return html`<div class="badges">${badges}${values.length > MOST_BADGES ? '…' : nothing}</div>`;
}

/** The bar tells a screen reader its value, so the figure beside it is only for the eye. */
function renderProgress(fraction: number, text: string, name: string, locale: string): unknown {
  return html`<div class="progress">
    ${renderProgressBar({fraction, name}, locale)}<bdi aria-hidden="true">${text}</bdi>
  </div>`;
}

function renderCheck(isChecked: boolean, text: string): TemplateResult {
  return html`<svg class="check ${isChecked ? 'yes' : ''}" viewBox="0 0 24 24" aria-hidden="true">
      <path d=${isChecked ? 'm5 12.5 4.5 4.5L19 7.5' : 'm8 8 8 8m0-8-8 8'} /></svg
    ><span class="visually-hidden">${text}</span>`;
}

/** Undefined for a cell that shows as words. */
function renderDrawn(cell: Value, text: string, column: Column, view: CellView): unknown {
  if (column.format === 'badge') return renderBadges(cell, column, view);
  const fraction = progressIn(cell, column);
  if (fraction !== undefined) {
    return renderProgress(fraction, text, column.label || text, view.reader.locale);
  }
  const isChecked = column.format === 'check' ? readCheck(cell) : undefined;
  return isChecked === undefined ? undefined : renderCheck(isChecked, text);
}

export function renderCell(row: Value, column: Column, view: CellView): TemplateResult {
  const {align, label, format = 'text', namesOffsets} = column;
  const classes = `${align} ${column === view.columns[0] ? 'first' : ''}`;
  const text = cellText(row, column, view.reader);
  const drawn = renderDrawn(cellIn(row, column), text, column, view);
  if (drawn) {
    return html`<td class=${classes} part="table-cell" data-label=${label}>${drawn}</td>`;
  }

  const mayBeCut = view.isWindowed && text.length > LONGEST_UNCUT_TEXT;
  const shown = mayBeCut ? clip(text, view.isPrinted ? LONGEST_TOOLTIP : undefined) : text;
  const isFigures = FIGURES.test(shown);
  // What `Intl` has written is in the right order already.
  const words =
    format === 'text' && !isFigures && mayMisplaceNumbers(shown) ? labelText(shown) : shown;
  const content = format === 'link' ? renderLink(words, row, column, view.resolveLink) : words;
  const isProse = text.length > (isFigures || namesOffsets ? LONGEST_UNCUT_TEXT : LONGEST_LABEL);
  const isCode = CODE.test(shown);
  const isWords = (format === 'text' || format === 'link') && !isFigures && !isCode;
  return html`<td
    class="${classes} ${isProse ? 'prose' : ''} ${isCode ? 'code' : ''} ${isWords ? 'words' : ''}"
    part="table-cell"
    data-label=${label}
    title=${mayBeCut ? clip(text, LONGEST_TOOLTIP) : nothing}
  >
    <bdi class=${isFigures ? 'figures' : nothing}>${content}</bdi>
  </td>`;
}
