import {getOwn, type Json, type Value} from '../../util/json.js';
import {isIndex} from '../../util/pointer.js';

/**
 * A table's row that is a list, with each cell also under the key of its column, so that a row's
 * action can read `{path: "town"}`. It is still a list, and JSON leaves the names out.
 */
export function withNamedCells(row: Value, columns: Value): Value {
  if (!Array.isArray(row) || !Array.isArray(columns)) return row;
  const named: Json[] = [...row];
  columns.slice(0, row.length).forEach((column, index) => {
    const key = getOwn(column, 'key') ?? column;
    const isFree = typeof key === 'string' && !Object.hasOwn(named, key) && !isIndex(key);
    if (isFree) Object.defineProperty(named, key, {value: row[index]});
  });
  return named;
}
