// Data of any shape, for a component that says nothing of how it shows it.
import {cellText} from '../../components/extended/data-table/cell-text.js';
import {readTableData} from '../../components/extended/data-table/table-data.js';
import {factText} from '../../components/extended/facts/fact-text.js';
import type {View} from '../../src/markdown/view.js';
import {isObject, type Value} from '../../src/util/json.js';
import {labelled, line, tableOf, tableRow} from './blocks.js';
import type {Host} from './contract.js';
import {moreThanShown} from './labels.js';

export {headingOf} from '../../components/base/format-value.js';

/** Records are a table, and anything else is a line. */
export function readData(label: string, value: Value, host: Host): View[] {
  const {locale, maxRows, traits, props} = host;
  if (!Array.isArray(value)) {
    const text = factText(value, locale);
    return text ? line(labelled(label, text)) : [];
  }
  const shown = value.slice(0, maxRows);
  const more = moreThanShown(value.length, host);
  if (!shown.some(isObject)) {
    return shown.length ? line(labelled(label, factText(shown, locale), more)) : [];
  }
  const named = value === props[traits.rows ?? ''] ? props[traits.columns ?? ''] : undefined;
  const {rows, columns} = readTableData({rows: shown, columns: named}, host);
  const lines = rows.map((row) => tableRow(columns.map((column) => [cellText(row, column, host)])));
  return columns.length ? [...line(label), ...tableOf(columns, lines), ...line(more)] : [];
}
