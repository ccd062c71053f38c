// How Chart and DataTable name the keys of their rows.
import {toText} from '../../src/util/coerce.js';
import {getOwn, type Value} from '../../src/util/json.js';
import {keyOfEntry} from '../../src/util/row-cells.js';
import {clip, headingOf} from './format-value.js';

/** A key of the rows and what to call it: a table's column, or a chart's series. */
export interface LabelledKey {
  key: string;
  label: string;
}

/** Reads an entry of `columns` or `series`. */
export function readLabelledKey(entry: Value): LabelledKey {
  const key = keyOfEntry(entry);
  const label = clip(toText(getOwn(entry, 'label')));
  return {key, label: label || headingOf(clip(key))};
}
