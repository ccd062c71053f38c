// Which fields of its rows a table, a chart or a choice reads.
import {type Plan, traitsOf} from '../../engine/records/plan.js';
import {chooseKeys} from '../../util/chart-keys.js';
import {isContainer, isObject, type Json, type Value} from '../../util/json.js';
import {fieldsOfOption} from '../../util/options.js';
import {isIndex} from '../../util/pointer.js';
import {keyOfEntry, keysOfRows, sampleOf} from '../../util/row-cells.js';

/** A prop of a column, or of a component with columns, that holds the name of a field. */
const NAMES_FIELD = /^key$|Key$/;
/** The reader's language is not known here. It only bears on amounts that are written as text. */
const LOCALE = 'en';

export interface RowFields {
  /** The prop that names each field. Some row must have it. */
  readonly named: ReadonlyMap<string, string>;
  /** These are read where a row has them. */
  readonly optional: readonly string[];
}

function fieldsNamedIn(entry: Json): string[] {
  const values = isObject(entry)
    ? Object.entries(entry).flatMap(([key, value]) => (NAMES_FIELD.test(key) ? value : []))
    : [entry];
  return values.filter((value) => typeof value === 'string');
}

/** A chart chooses its `xKey` and its `series` from its rows, where it is not given them. */
function isChart(plan: Plan): boolean {
  return traitsOf(plan)?.columns === 'series' && 'xKey' in (plan.entry?.definition().props ?? {});
}

function withOnly(keys: readonly string[], row: Value): Value {
  if (Array.isArray(row)) return row.map((cell, at) => (keys.includes(`${at}`) ? cell : null));
  if (!isObject(row)) return row;
  return Object.fromEntries(Object.entries(row).filter(([key]) => keys.includes(key)));
}

function fieldsChosenByChart({record = {}}: Plan, series: Value, all: readonly Value[]): string[] {
  const xKey = typeof record.xKey === 'string' ? record.xKey : undefined;
  if (xKey && Array.isArray(series) && series.length) return [];
  const options = {locale: LOCALE, isScatter: record.type === 'scatter'};
  const chosenIn = (rows: readonly Value[]): string[] => {
    const chosen = chooseKeys({xKey, series}, rows, options);
    const keys = [chosen.xKey, chosen.nameKey, ...chosen.seriesEntries.map(keyOfEntry)];
    return keys.filter((key) => key !== undefined);
  };
  const rows = sampleOf(all.filter(isContainer));
  const chosen = chosenIn(rows);
  // The client chooses again from what it is sent, and one of its rules goes by the first key.
  const [xOfClient] = chosenIn(rows.map((row) => withOnly(['id', ...chosen], row)));
  const first = keysOfRows(rows).filter((key) => key !== 'id');
  return xOfClient === chosen[0] ? chosen : [...chosen, ...first.slice(0, 1)];
}

/** Undefined if all may be read. `columns` is the value of the prop with that trait. */
export function fieldsOfRows(
  plan: Plan,
  columns: Value,
  rows: readonly Value[],
): RowFields | undefined {
  const {record = {}, entry} = plan;
  const traits = traitsOf(plan);
  const listed = Array.isArray(columns) ? columns : [];
  if (!traits?.columns || !(listed.length || isChart(plan))) return undefined;
  const named = new Map<string, string>();
  for (const field of listed.flatMap(fieldsNamedIn)) named.set(field, traits.columns);
  const optional = traits.edits.map((prop) => record[prop]);
  if (isChart(plan)) optional.push(...fieldsChosenByChart(plan, columns, rows));
  // The cells of a row that is a list are in the order of the columns.
  const isByPlace = !isChart(plan) || ![...named.keys()].every(isIndex);
  if (isByPlace && rows.some(Array.isArray)) optional.push(...Object.keys(listed));

  for (const prop of Object.keys(entry?.definition().props ?? {})) {
    const field = record[prop];
    if (NAMES_FIELD.test(prop) && typeof field === 'string') named.set(field, prop);
  }
  return {named, optional: optional.filter((field) => typeof field === 'string')};
}

/** Undefined unless they are the specification's options, with a value and a label. */
export function fieldsOfOptions(plan: Plan, items: readonly Value[]): RowFields | undefined {
  const prop = traitsOf(plan)?.options ?? '';
  const names = Object.keys(plan.entry?.definition().props[prop]?.items?.props ?? {});
  if (names.sort().join() !== 'label,value') return undefined;
  const [first] = items;
  const lacksValue = isObject(first) && !('value' in first) && !('id' in first);
  return {
    named: new Map(lacksValue ? [['value', prop]] : []),
    optional: [...new Set(items.flatMap(fieldsOfOption))],
  };
}
