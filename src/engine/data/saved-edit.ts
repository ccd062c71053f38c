import type {Value} from '../../util/json.js';
import type {Keys} from '../../util/pointer.js';

/** One of the person's values as JSON. This is a stored format. */
export interface SavedEdit {
  keys: Keys;
  isTyped: boolean;
}

export interface SaveOptions {
  /** The snapshot that goes with them holds the drafts. */
  readonly drafts: boolean;
  /** Blanks what is obscured in a value that stands at `keys`. Each saved value goes through it. */
  hide(value: Value, keys: Keys): Value;
}
