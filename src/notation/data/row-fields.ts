// Which fields of its rows a table, a chart or a choice reads.
import {type Plan, traitsOf} from '../../engine/records/plan.js';
import {isObject, type Json, type Value} from '../../util/json.js';

/** A prop of a column, or of a component with columns, that holds the name of a field. */
const NAMES_FIELD = /^key$|Key$/;
/** What `readOptions` looks at. */
const OPTION_FIELDS = ['value', 'id', 'label', 'name', 'title'];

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

/** Undefined if all may be read. `columns` is the value of the prop with that trait. */
export function fieldsOfRows(plan: Plan, columns: Value, firstRow: Value): RowFields | undefined {
  const {record = {}, entry} = plan;
  const traits = traitsOf(plan);
  if (!traits?.columns || !Array.isArray(columns) || !columns.length) return undefined;
  const named = new Map<string, string>();
  for (const field of columns.flatMap(fieldsNamedIn)) named.set(field, traits.columns);
  const optional = traits.edits.map((prop) => record[prop]);

  for (const prop of Object.keys(entry?.definition().props ?? {})) {
    if (!NAMES_FIELD.test(prop)) continue;
    const field = record[prop];
    const cells = isObject(firstRow) ? Object.entries(firstRow) : [];
    // A chart that is given no key for its labels takes the first that holds text.
    const [byDefault] = cells.find(([, cell]) => typeof cell === 'string') ?? cells[0] ?? [];
    if (typeof field === 'string') named.set(field, prop);
    else optional.push(byDefault);
  }
  return {named, optional: optional.filter((field) => typeof field === 'string')};
}

/** Undefined unless they are the specification's options, with a value and a label. */
export function fieldsOfOptions(plan: Plan, firstItem: Value): RowFields | undefined {
  const prop = traitsOf(plan)?.options ?? '';
  const names = Object.keys(plan.entry?.definition().props[prop]?.items?.props ?? {});
  if (names.sort().join() !== 'label,value') return undefined;
  const lacksValue = isObject(firstItem) && !('value' in firstItem) && !('id' in firstItem);
  return {named: new Map(lacksValue ? [['value', prop]] : []), optional: OPTION_FIELDS};
}
