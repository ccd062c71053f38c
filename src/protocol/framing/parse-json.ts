import type {Value} from '../../util/json.js';

/** The value that a text spells, or `undefined` if it is not JSON. */
export function parseJson(text: string): Value {
  try {
    return JSON.parse(text) as Value;
  } catch {
    return undefined;
  }
}
