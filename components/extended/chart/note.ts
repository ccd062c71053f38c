import type {ChartData} from './chart-data.js';
import {chartLabel} from './chart-labels.js';

/** Says what the drawing leaves out, one line for each thing. */
export function notesOn(data: ChartData, type: string, locale: string): string[] {
  const {series, seriesCount, xs, unplacedCount} = data;
  const unread = series.reduce((sum, {unreadCount}) => sum + unreadCount, 0);
  const count = unread.toLocaleString(locale);
  const notes = unread ? [chartLabel(locale, 'unreadValues', {count})] : [];
  if (type === 'pie' || type === 'doughnut') {
    if (!series[0]?.values.some((value) => value < 0)) return notes;
    const hasTotal = type === 'doughnut' && series[0].values.some((value) => value > 0);
    return [...notes, chartLabel(locale, hasTotal ? 'negativesInTotal' : 'noNegatives')];
  }
  const countNote = (key: 'someSeries' | 'somePoints', shown: number, total: number): string[] => {
    const counts = {shown: shown.toLocaleString(locale), total: total.toLocaleString(locale)};
    return shown < total ? [chartLabel(locale, key, counts)] : [];
  };
  return [
    ...notes,
    ...countNote('someSeries', series.length, seriesCount),
    ...countNote('somePoints', xs.length, xs.length + unplacedCount),
  ];
}
