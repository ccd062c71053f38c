import {withNamedCells} from '../../engine/data/named-cells.js';
import {Rows} from '../../engine/data/rows.js';
import {absoluteKeys, type Scope} from '../../engine/data/scope.js';
import {listPathOf} from '../../engine/expressions/call-rules.js';
import type {Evaluator} from '../../engine/expressions/evaluator.js';
import {type Prop, propOf, traitsOf} from '../../engine/records/plan.js';
import type {Surface} from '../../engine/surface.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import {isItemAction, keysReadBy} from './expressions.js';
import type {Instance} from './instances.js';

export interface ListReader {
  readonly surface: Surface;
  readonly evaluator: Evaluator;
  /** Whether the person may have changed the value at a path. */
  isUndecided(keys: Keys): boolean;
}

/** The items that a prop may show. Of a filter that the person steers, that is the whole list. */
export function possibleRows({plan, scope}: Instance, prop: Prop, reader: ListReader): Rows {
  const {evaluator, surface, isUndecided} = reader;
  const {name, expression} = prop;
  const path = listPathOf(expression);
  // A list that is not in the data has no place there, so its rows get a made-up one.
  const keys = path ? absoluteKeys(path, scope) : [plan.id, name];
  const list = path ? valueAt(evaluator.root, keys) : evaluator.attempt(expression, scope);
  const isPicked = path !== undefined && expression.kind === 'call';
  const all = new Rows(Array.isArray(list) || isPicked ? list : [], {absolute: true, keys}, scope);
  if (!isPicked || keysReadBy(expression, scope, surface).some(isUndecided)) return all;
  return all.inOrder(evaluator.attemptRows(expression, scope).indexes());
}

/**
 * The scopes in which one instance may have raised an action. An action inside a prop, such as a
 * table's, may read an item of its `rows`, or without that trait of any list that it has.
 */
export function scopesOf(instance: Instance, actionKey: string, reader: ListReader): Scope[] {
  const {plan, scope} = instance;
  if (!isItemAction(plan, actionKey)) return [scope];
  const traits = traitsOf(plan);
  const mayHoldRows = ({name}: Prop): boolean =>
    traits?.rows === undefined ? !actionKey.startsWith(`${name}/`) : name === traits.rows;
  const columnsProp = propOf(plan, traits?.columns);
  const columns = columnsProp && reader.evaluator.attempt(columnsProp.expression, scope);
  const rowScopes = plan.props.filter(mayHoldRows).flatMap((prop) => {
    const rows = possibleRows(instance, prop, reader);
    return rows.indexes().map((index) => ({
      ...rows.scopeAt(index),
      item: withNamedCells(rows.itemAt(index), columns),
    }));
  });
  return traits?.rows === undefined ? [...rowScopes, scope] : rowScopes;
}
