import {html, type TemplateResult} from 'lit';
import {renderFigure, renderWithFigures} from '../../base/figures.js';
import {formatValue, numberWriter} from '../../base/format-value.js';
import type {Series} from './chart-data.js';
import {colorClass} from './plot.js';
import type {Wedge} from './wedges.js';

const SMALLEST_ALIGNED_SHARE = 0.001;

/** A patch of colour and what it stands for. */
export function renderKey({color, label}: {color: number; label: string}): TemplateResult {
  return html`<i class=${colorClass(color)}></i><span>${renderWithFigures(label)}</span>`;
}

/** Shares line up with one decimal. A smaller one than that shows as it does in the tooltip. */
function formatShare(share: number, locale: string): string {
  if (share < SMALLEST_ALIGNED_SHARE) return formatValue(share, {format: 'percent'}, locale);
  const digits = {minimumFractionDigits: 1, maximumFractionDigits: 1};
  return numberWriter(locale, {style: 'percent', ...digits})(share);
}

export function renderPieLegend(wedges: Wedge[], locale: string): TemplateResult {
  const entries = wedges.map((wedge) => {
    const share = renderFigure(formatShare(wedge.share, locale));
    return html`<li class="entry">${renderKey(wedge)}<b>${share}</b></li>`;
  });
  return html`<ul class="legend" part="chart-legend">
    ${entries}
  </ul>`;
}

/** Each entry is a button that switches its series off and on. */
export function renderSeriesLegend(
  series: Series[],
  switchedOff: readonly string[],
  toggle: (key: string) => void,
): TemplateResult {
  const entries = series.map(
    (entry) =>
      html`<button
        type="button"
        class="entry"
        aria-pressed=${!switchedOff.includes(entry.key)}
        @click=${() => toggle(entry.key)}
      >
        ${renderKey(entry)}
      </button>`,
  );
  return html`<div class="legend" part="chart-legend">${entries}</div>`;
}
