import type {Value} from '../../util/json.js';
import type {Keys, Path} from '../../util/pointer.js';

/** What relative paths start from: a template's item, or the root of the data. */
export interface Scope {
  readonly item: Value;
  /** The scope that holds the template, the template's path, and the item's key and position there. None at the root. */
  readonly outer?: Scope;
  readonly template?: Path;
  readonly key?: string;
  readonly index?: number;
}

/** A path as seen from the root. */
export function absoluteKeys(path: Path, scope: Scope): Keys {
  if (path.absolute || !scope.outer) return path.keys;
  return [...absoluteKeys(scope.template!, scope.outer), scope.key!, ...path.keys];
}

export const CURRENT_ITEM: Path = {absolute: false, keys: []};
