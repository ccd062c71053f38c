import {isObject, keysOf, type Value} from '../../util/json.js';
import {NONE, type Plan} from './plan.js';

/** A list that can keep a window builds all of its rows up to this many. */
export const MOST_ROWS_BUILT = 2000;
export const MOST_ROWS_IN_WINDOW = 200;

/** What a template iterates over: an array, or the values of a map. A removed array item is undefined and gets no row. */
export function itemsOf(source: Value): readonly Value[] {
  return Array.isArray(source)
    ? source
    : isObject(source)
      ? keysOf(source).map((key) => source[key])
      : NONE;
}

/** The key of each item, by its index. */
export function keyFinder(source: Value): (index: number) => string {
  const keys = isObject(source) ? keysOf(source) : undefined;
  return (index) => keys?.[index] ?? String(index);
}

/** Whether its element can show a window of rows. Where there are no elements, as on a server, a List is taken to. */
export function isLazy({entry, type}: Plan): boolean {
  const element = entry?.implementation?.element;
  if (!element) return type === 'List';
  const elementClass =
    typeof element === 'string' ? globalThis.customElements?.get(element) : element;
  return elementClass !== undefined && 'rowCount' in elementClass.prototype;
}
