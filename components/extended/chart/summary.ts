import {formatValue, type ValueFormat} from '../../base/format-value.js';
import type {ChartData} from './chart-data.js';
import {chartLabel} from './chart-labels.js';

/** One sentence for each series that has a value. Blank if none has. */
export function summarize(
  {series, nameOf}: ChartData,
  {format, locale}: {format: ValueFormat; locale: string},
): string {
  const sentences = series.flatMap(({label, values, exactAt}) => {
    const first = values.findIndex((value) => !Number.isNaN(value));
    if (first < 0) return [];
    let lowest = first;
    let highest = first;
    values.forEach((value, index) => {
      if (value < values[lowest]) lowest = index;
      if (value > values[highest]) highest = index;
    });
    return chartLabel(locale, 'seriesRange', {
      series: label,
      low: formatValue(exactAt(lowest), format, locale),
      lowAt: nameOf(lowest),
      high: formatValue(exactAt(highest), format, locale),
      highAt: nameOf(highest),
    });
  });
  return sentences.join(' ');
}
