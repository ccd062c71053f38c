// What a screen reader gets in place of the drawing.
import {html, nothing, type TemplateResult} from 'lit';
import {formatValue} from '../../base/format-value.js';
import type {ChartData} from './chart-data.js';
import type {TextOptions} from './plot.js';

type ValueOptions = Pick<TextOptions, 'format' | 'locale'>;

/** Nobody listens to a longer table. The summary and the arrow keys remain. */
const MOST_ROWS = 60;

export function renderValueTable(
  {xs, series, nameOf}: ChartData,
  name: string,
  {format, locale}: ValueOptions,
): TemplateResult | typeof nothing {
  if (xs.length > MOST_ROWS) return nothing;
  const renderRow = (index: number): TemplateResult =>
    html`<tr>
      <th scope="row">${nameOf(index) || index + 1}</th>
      ${series.map(({exactAt}) => html`<td>${formatValue(exactAt(index), format, locale)}</td>`)}
    </tr>`;
  return html`<div class="visually-hidden">
    <table aria-label=${name}>
      <tr>
        <td></td>
        ${series.map(({label}) => html`<th scope="col">${label}</th>`)}
      </tr>
      ${Array.from(xs.keys(), renderRow)}
    </table>
  </div>`;
}
