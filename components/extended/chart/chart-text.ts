// What a chart says in words: its labels, and the text alternative to its drawing.
import {html, type TemplateResult} from 'lit';
import {formatValue, type ValueFormat} from '../../base/format-value.js';
import {defineLabels} from '../../base/labels.js';
import type {ChartData} from './chart-data.js';

export const chartLabel = defineLabels({
  en: {
    lineChart: 'Line chart',
    areaChart: 'Area chart',
    barChart: 'Bar chart',
    pieChart: 'Pie chart',
    doughnutChart: 'Doughnut chart',
    noData: 'No data to show',
    otherSlices: 'Other',
    total: 'Total',
    chartKeys: 'Use the arrow keys to read each value.',
    seriesRange: '{series}: lowest {low} ({lowAt}), highest {high} ({highAt}).',
    someSeries: 'Showing {shown} of {total} series',
    noNegatives: 'Negative values are not shown',
  },
  de: {
    lineChart: 'Liniendiagramm',
    areaChart: 'Flächendiagramm',
    barChart: 'Säulendiagramm',
    pieChart: 'Kreisdiagramm',
    doughnutChart: 'Ringdiagramm',
    noData: 'Keine Daten',
    otherSlices: 'Sonstige',
    total: 'Gesamt',
    chartKeys: 'Die Pfeiltasten führen durch die Werte.',
    seriesRange: '{series}: Minimum {low} ({lowAt}), Maximum {high} ({highAt}).',
    someSeries: '{shown} von {total} Datenreihen',
    noNegatives: 'Negative Werte werden nicht gezeigt',
  },
  es: {
    lineChart: 'Gráfico de líneas',
    areaChart: 'Gráfico de áreas',
    barChart: 'Gráfico de barras',
    pieChart: 'Gráfico circular',
    doughnutChart: 'Gráfico de anillo',
    noData: 'No hay datos',
    otherSlices: 'Otros',
    total: 'Total',
    chartKeys: 'Usa las flechas para leer cada valor.',
    seriesRange: '{series}: mínimo {low} ({lowAt}), máximo {high} ({highAt}).',
    someSeries: '{shown} de {total} series',
    noNegatives: 'No se muestran los valores negativos',
  },
  fr: {
    lineChart: 'Graphique en courbes',
    areaChart: 'Graphique en aires',
    barChart: 'Graphique à barres',
    pieChart: 'Graphique en secteurs',
    doughnutChart: 'Graphique en anneau',
    noData: 'Aucune donnée',
    otherSlices: 'Autres',
    total: 'Total',
    chartKeys: 'Utilisez les flèches pour lire chaque valeur.',
    seriesRange: '{series} : minimum {low} ({lowAt}), maximum {high} ({highAt}).',
    someSeries: '{shown} séries sur {total}',
    noNegatives: 'Les valeurs négatives ne sont pas affichées',
  },
});

/** Nobody listens to a longer table. The summary and the arrow keys remain. */
const MOST_ROWS = 60;

export function summarize(
  {series, nameOf}: ChartData,
  format: ValueFormat,
  locale: string,
): string {
  return series
    .flatMap(({label, values}) => {
      let low = values.findIndex((value) => !Number.isNaN(value));
      let high = low;
      if (low < 0) return [];
      values.forEach((value, index) => {
        if (value < values[low]) low = index;
        if (value > values[high]) high = index;
      });
      return chartLabel(locale, 'seriesRange', {
        series: label,
        low: formatValue(values[low], format, locale),
        lowAt: nameOf(low),
        high: formatValue(values[high], format, locale),
        highAt: nameOf(high),
      });
    })
    .join(' ');
}

export function renderValueTable(
  {xs, series, nameOf}: ChartData,
  name: string,
  format: ValueFormat,
  locale: string,
): TemplateResult | undefined {
  if (xs.length > MOST_ROWS) return undefined;
  return html`<div class="visually-hidden">
    <table aria-label=${name}>
      <tr>
        <td></td>
        ${series.map(({label}) => html`<th scope="col">${label}</th>`)}
      </tr>
      ${Array.from(
        xs,
        (_, index) =>
          html`<tr>
            <th scope="row">${nameOf(index) || index + 1}</th>
            ${series.map(({values}) => html`<td>${Number.isNaN(values[index]) ? '' : formatValue(values[index], format, locale)}</td>`)}
          </tr>`,
      )}
    </table>
  </div>`;
}
