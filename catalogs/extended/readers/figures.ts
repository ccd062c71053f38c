// The components that show figures.
import {clip, formatValue, type ValueFormat} from '../../../components/base/format-value.js';
import {type ChartSource, readChartData} from '../../../components/extended/chart/chart-data.js';
import {chartLabel} from '../../../components/extended/chart/chart-labels.js';
import {isRound, toChartType} from '../../../components/extended/chart/chart-type.js';
import {notesOn} from '../../../components/extended/chart/note.js';
import {summarize} from '../../../components/extended/chart/summary.js';
import {amountOf, type Stat, unitAfter} from '../../../components/extended/stat-card/amount.js';
import {
  formatChange,
  shownTrend,
  wordForTrend,
} from '../../../components/extended/stat-card/change.js';
import {formatProgress, fractionOf} from '../../../components/extended/tone/progress-value.js';
import type {View} from '../../../src/markdown/view.js';
import {toText} from '../../../src/util/coerce.js';
import type {Value} from '../../../src/util/json.js';
import {heading, joined, labelled, line, strong, tableOf, tableRow} from '../../reading/blocks.js';
import type {Host} from '../../reading/contract.js';
import {moreThanShown} from '../../reading/labels.js';

export const NO_VALUE = '–';

interface ChartProps extends ChartSource, ValueFormat {
  type?: Value;
  title?: string;
  yLabel?: string;
}

export function readChart(host: Host<ChartProps>): View[] {
  const {props, locale, timeZone, maxRows} = host;
  const type = toChartType(props.type);
  const whole = readChartData(props, type, {locale, timeZone});
  const data = isRound(type) ? {...whole, series: whole.series.slice(0, 1)} : whole;
  const {xs, xName, series, nameOf} = data;
  const kind = chartLabel(locale, `${type}Chart`);
  const title = [...heading(props.title || host.name), ...line(labelled(kind, props.yLabel))];
  const summary = summarize(data, {format: props, locale});
  if (!summary) return [...title, ...line(chartLabel(locale, 'noData'))];
  const rows = Array.from({length: Math.min(xs.length, maxRows)}, (_, index) => {
    const figures = series.map(({exactAt}) => [formatValue(exactAt(index), props, locale)]);
    return tableRow([[nameOf(index) || String(index + 1)], ...figures]);
  });
  const columns = series.map(({label}) => ({label, align: 'end'}));
  const more = moreThanShown(xs.length, host);
  return [
    ...title,
    ...tableOf([{label: type === 'scatter' ? '' : xName}, ...columns], rows),
    ...line(more),
    ...line(more && summary),
    ...notesOn(data, type, locale).flatMap((note) => line(note)),
  ];
}

interface StatProps extends Stat {
  label?: string;
  change?: Value;
  trend?: Value;
  description?: string;
}

export function readStatCard({props, locale}: Host<StatProps>): View[] {
  const {label, value, change, description} = props;
  const figure = amountOf(props, locale) ?? clip(toText(value));
  const trend = shownTrend(props);
  const amount = typeof change === 'number' ? formatChange(change, trend, locale) : toText(change);
  const shown = labelled(label, strong(figure ? figure + unitAfter(props) : NO_VALUE));
  const note = joined(' ', trend && wordForTrend(trend, locale), clip(amount), description);
  return line(shown, note.length > 0 && ['(', ...note, ')']);
}

export function readProgress({props, name, locale}: Host): View[] {
  const fraction = fractionOf(props);
  const amount = fraction === undefined ? '…' : formatProgress(fraction, locale);
  return line(labelled(toText(props.label) || name, amount));
}
