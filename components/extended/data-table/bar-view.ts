// What stands around a table's box: its title, its search, and the counts.
import {html, nothing, type TemplateResult} from 'lit';
import {ignoreEnter} from '../../../src/util/dom/submit-key.js';
import type {TickCounts} from './selecting.js';
import {tableLabel} from './table-labels.js';

export interface BarView {
  title: string;
  /** The table's accessible name. */
  name: string;
  locale: string;
  rowCount: number;
  /** Set while a search is made. */
  matchCount?: number;
  ticks: TickCounts;
  /** Set if it has a search box. */
  onSearch?(query: string): void;
}

type CountLabel = 'someRows' | 'someColumns' | 'matchingRows' | 'selectedRows';

function countText(label: CountLabel, shown: number, total: number, locale: string): string {
  const counts = {shown: shown.toLocaleString(locale), total: total.toLocaleString(locale)};
  return tableLabel(locale, label, counts);
}

/** Says that only some rows or columns show, if that is so. */
export function renderNote(
  label: CountLabel,
  {shown, total}: {shown: number; total: number},
  locale: string,
): TemplateResult | typeof nothing {
  if (shown === total) return nothing;
  return html`<div class="note">${countText(label, shown, total, locale)}</div>`;
}

/** Rows that are out of sight are still sent. Under the table, this has room and moves no row. */
export function renderHiddenTicks({ticked, hidden}: TickCounts, locale: string): TemplateResult {
  const counts = {count: ticked.toLocaleString(locale), hidden: hidden.toLocaleString(locale)};
  const note = html`<div class="note hidden-ticks">
    <bdi>${tableLabel(locale, 'hiddenSelectedRows', counts)}</bdi>
  </div>`;
  return html`<div aria-live="polite" aria-atomic="true">${hidden ? note : nothing}</div>`;
}

function renderSearch({name, locale, onSearch}: BarView): TemplateResult {
  const word = tableLabel(locale, 'searchRows');
  return html`<div class="search">
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <circle cx="11" cy="11" r="6.5" />
      <path d="m16 16 4.5 4.5" />
    </svg>
    <input
      class="control"
      part="table-search"
      type="search"
      autocomplete="off"
      placeholder=${word}
      aria-label="${word}: ${name}"
      @input=${({target}: {target: HTMLInputElement}) => onSearch?.(target.value)}
      @keydown=${ignoreEnter}
    />
  </div>`;
}

function statusOf({rowCount, matchCount, ticks, locale}: BarView): TemplateResult[] {
  const counts = [
    matchCount !== undefined && countText('matchingRows', matchCount, rowCount, locale),
    ticks.ticked > 0 && countText('selectedRows', ticks.ticked, ticks.total, locale),
  ];
  return counts.filter(Boolean).map((text) => html`<div><bdi>${text}</bdi></div> `);
}

/** With no title or search to stand beside, a count would push the rows away, so it is only spoken. */
export function renderBar(view: BarView): TemplateResult {
  const {title, onSearch} = view;
  return html`<div class=${title || onSearch ? 'bar' : 'visually-hidden'}>
    <div class="title" part="table-title" ?hidden=${!title}>${title}</div>
    ${onSearch ? renderSearch(view) : nothing}
    <div class="status" part="table-status" aria-live="polite" aria-atomic="true">
      ${statusOf(view)}
    </div>
  </div>`;
}
