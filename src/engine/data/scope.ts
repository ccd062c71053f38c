import type {Value} from '../../util/json.js';
import {type Keys, type Path, valueAt} from '../../util/pointer.js';

/** Outside any template, relative paths start from the root of the data. */
export interface RootScope {
  readonly item: Value;
  readonly outer?: undefined;
  readonly index?: undefined;
}

/** One row of a template, where relative paths start from its item. */
export interface RowScope {
  readonly item: Value;
  /** The scope that holds the template. */
  readonly outer: Scope;
  /** The path of the list, as seen from `outer`. */
  readonly template: Path;
  /** The item's key in the list, and its position there. */
  readonly key: string;
  readonly index?: number;
}

export type Scope = RootScope | RowScope;

export const CURRENT_ITEM: Path = {absolute: false, keys: []};

/** A path as seen from the root. */
export function absoluteKeys(path: Path, scope: Scope): Keys {
  if (path.absolute || !scope.outer) return path.keys;
  return [...absoluteKeys(scope.template, scope.outer), scope.key, ...path.keys];
}

/** The value at a path, in a scope of the data `root`. */
export function valueIn(root: Value, scope: Scope, path: Path): Value {
  return valueAt(path.absolute ? root : scope.item, path.keys);
}

/** The same row, with its item taken from other data. */
export function scopeIn(root: Value, scope: Scope): Scope {
  return {...scope, item: valueAt(root, absoluteKeys(CURRENT_ITEM, scope))};
}
