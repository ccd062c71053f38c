import {withNamedCells} from '../../engine/data/named-cells.js';
import {Rows} from '../../engine/data/rows.js';
import {absoluteKeys, type Scope} from '../../engine/data/scope.js';
import type {Evaluator} from '../../engine/expressions/evaluator.js';
import {bindingOf} from '../../engine/expressions/expression.js';
import {type EventAction, type Prop, propOf, traitsOf} from '../../engine/records/plan.js';
import {invalid, quote} from '../../protocol/errors.js';
import type {A2uiAction} from '../../protocol/messages.js';
import type {Value} from '../../util/json.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import {isNestedAction} from '../validation/expressions.js';
import type {Instance} from '../validation/instances.js';

/** One action of a record, and every place where that record shows. */
export interface ActionSource {
  /** Its key in `Plan.actions`. */
  readonly actionKey: string;
  readonly declared: EventAction;
  readonly instances: readonly Instance[];
}

/** The actions on a surface that a client's may be. Throws a `Fault` if there is none. */
export function findSources(action: A2uiAction, shown: readonly Instance[]): ActionSource[] {
  const {sourceComponentId: id, name} = action;
  const instances = shown.filter(({plan}) => plan.id === id);
  if (!instances.length) {
    throw invalid('/sourceComponentId', `The surface does not show a component ${quote(id)}.`);
  }
  const sources = [...(instances[0].plan.actions ?? [])].flatMap(([actionKey, declared]) =>
    'name' in declared && declared.name === name ? [{actionKey, declared, instances}] : [],
  );
  if (!sources.length) throw invalid('/name', `${quote(id)} raises no action ${quote(name)}.`);
  return sources;
}

function rowScopes(list: Value, keys: Keys, outer: Scope): Scope[] {
  if (!Array.isArray(list)) return [];
  const rows = new Rows(list, {absolute: true, keys}, outer);
  return list.map((_, index) => rows.scopeAt(index));
}

/**
 * The scopes in which one instance may have raised an action. An action inside a prop, such as a
 * table's, may read an item of any list that the component has.
 */
export function scopesOf(
  {plan, scope}: Instance,
  actionKey: string,
  evaluator: Evaluator,
): Scope[] {
  if (!isNestedAction(actionKey)) return [scope];
  const rowsOf = ({name, expression}: Prop): Scope[] => {
    const path = bindingOf(expression);
    if (path) {
      const keys = absoluteKeys(path, scope);
      return rowScopes(valueAt(evaluator.root, keys), keys, scope);
    }
    const holdsTheAction = actionKey.startsWith(`${name}/`);
    if (expression.kind !== 'literal' || holdsTheAction) return [];
    // A literal list has no place in the data, so its rows get a made-up one.
    return rowScopes(expression.value, [plan.id, name], scope);
  };
  const columnsProp = propOf(plan, traitsOf(plan)?.columns);
  const columns = columnsProp && evaluator.attempt(columnsProp.expression, scope);
  const rows = plan.props.flatMap(rowsOf);
  return [...rows.map((row) => ({...row, item: withNamedCells(row.item, columns)})), scope];
}
