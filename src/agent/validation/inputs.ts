import {absoluteKeys} from '../../engine/data/scope.js';
import {bindingOf} from '../../engine/expressions/expression.js';
import {type Plan, type Prop, traitsOf} from '../../engine/records/plan.js';
import type {Keys} from '../../util/pointer.js';
import type {Instance} from './instances.js';

/** A place in the data that a person can change. */
export interface Field extends Instance {
  readonly prop: Prop;
  readonly keys: Keys;
}

export function isInput(plan: Plan): boolean {
  return plan.role === 'input';
}

export function fieldsOf(instances: readonly Instance[]): Field[] {
  return instances.flatMap(({plan, scope}) => {
    const edits = traitsOf(plan)?.edits ?? [];
    return plan.props.flatMap((prop) => {
      const path = edits.includes(prop.name) ? bindingOf(prop.expression) : undefined;
      return path ? [{plan, scope, prop, keys: absoluteKeys(path, scope)}] : [];
    });
  });
}
