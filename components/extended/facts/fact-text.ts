import {toText} from '../../../src/util/coerce.js';
import {isObject, keysOf, type Value} from '../../../src/util/json.js';
import {formatPlain, headingOf} from '../../base/format-value.js';
import {tableLabel} from '../data-table/table-labels.js';

/** Any value in words. Blank for one that is missing or empty. */
export function factText(value: Value, locale: string): string {
  if (typeof value === 'boolean') return tableLabel(locale, value ? 'yes' : 'no');
  if (typeof value === 'number') return formatPlain(value, locale);
  if (Array.isArray(value)) {
    const items = value.map((item) => factText(item, locale)).filter(Boolean);
    return items.join(value.some(isObject) ? '\n' : ', ');
  }
  if (!isObject(value)) return toText(value).trim();
  const members = keysOf(value).map((key) => [headingOf(key), factText(value[key], locale)]);
  return members
    .filter(([, text]) => text)
    .map((member) => member.join(': '))
    .join(', ');
}
