import {absoluteKeys, type Scope} from '../../engine/data/scope.js';
import {argumentOf, targetOf} from '../../engine/expressions/call-rules.js';
import {Evaluator} from '../../engine/expressions/evaluator.js';
import {type Expression, literal} from '../../engine/expressions/expression.js';
import type {Surface} from '../../engine/surface.js';
import type {Keys} from '../../util/pointer.js';
import {scopesOf} from './action-scopes.js';
import type {Instance} from './instances.js';

/** A local action that writes a value to one place in the data. */
export interface Setter {
  readonly keys: Keys;
  readonly value: Expression;
  readonly scope: Scope;
  /** The component that has it. */
  readonly instance: Instance;
}

export function settersOf(instances: readonly Instance[], surface: Surface): Setter[] {
  const evaluator = new Evaluator(surface, {locale: 'en', root: surface.data.value});
  const reader = {surface, evaluator, isUndecided: () => true};
  return instances.flatMap((instance) =>
    [...(instance.plan.actions ?? [])].flatMap(([actionKey, action]) => {
      const target = 'call' in action && targetOf(action.call);
      if (!target) return [];
      const value = argumentOf(action.call, 'value') ?? literal(undefined);
      const scopes = scopesOf(instance, actionKey, reader);
      return scopes.map((scope) => ({keys: absoluteKeys(target, scope), value, scope, instance}));
    }),
  );
}
