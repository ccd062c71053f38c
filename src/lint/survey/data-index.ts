import {getOwn, isObject, type Value} from '../../util/json.js';
import {EACH, type Pattern, patternText, step} from './pattern.js';

/** Finds the values at patterns. Each list is gone through once, however many fields are read. */
export class DataIndex {
  readonly root: Value;
  readonly #mapsAreLists: boolean;
  readonly #found = new Map<string, readonly Value[]>();

  /** With `mapsAreLists`, the values of an object are its items, as they are for a template. */
  constructor(root: Value, {mapsAreLists = false} = {}) {
    this.root = root;
    this.#mapsAreLists = mapsAreLists;
  }

  valuesAt(pattern: Pattern): readonly Value[] {
    const key = pattern.at(-1);
    if (key === undefined) return [this.root];
    const text = patternText(pattern);
    let values = this.#found.get(text);
    if (!values) {
      const holders = this.valuesAt(pattern.slice(0, -1));
      const asList = (holder: Value): Value => (isObject(holder) ? Object.values(holder) : holder);
      values = step(key === EACH && this.#mapsAreLists ? holders.map(asList) : holders, key);
      this.#found.set(text, values);
    }
    return values;
  }

  has(pattern: Pattern): boolean {
    const key = pattern.at(-1);
    if (typeof key !== 'string') return this.valuesAt(pattern).length > 0;
    return this.valuesAt(pattern.slice(0, -1)).some((holder) => getOwn(holder, key) !== undefined);
  }
}
