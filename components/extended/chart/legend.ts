import {html, type TemplateResult} from 'lit';
import {formatValue} from '../../base/format-value.js';
import type {Series} from './chart-data.js';
import type {Wedge} from './pie-plot.js';
import {colorClass} from './plot.js';

/** A patch of colour and what it stands for. */
export function renderKey({color, label}: {color: number; label: string}): TemplateResult {
  return html`<i class=${colorClass(color)}></i><span>${label}</span>`;
}

export function renderPieLegend(wedges: Wedge[], locale: string): TemplateResult {
  const entries = wedges.map((wedge) => {
    const share = formatValue(wedge.share, {format: 'percent', decimals: 1}, locale);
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
