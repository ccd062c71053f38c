import {toBoolean, toText} from '../../util/coerce.js';
import type {Fault} from '../../protocol/errors.js';
import {getOwn, type Value} from '../../util/json.js';
import {type Keys, overlap} from '../../util/pointer.js';
import type {Evaluator} from '../expressions/evaluator.js';
import {bindingOf} from '../expressions/expression.js';
import {hasChecks, isButton, NONE, type Plan} from './plan.js';
import {absoluteKeys, type Scope} from '../data/scope.js';
import type {Surface} from '../surface.js';
import {type Route, walk} from './walk.js';

export interface Failure {
  /** Blank if neither the check nor its result has one. */
  readonly message: string;
  /** A warning or a hint shows, but holds nothing back. */
  readonly isError: boolean;
}

/** An input whose checks fail, and the way to it. */
export interface FailingInput {
  readonly plan: Plan;
  readonly scope: Scope;
  readonly route: Route;
  readonly failures: readonly Failure[];
}

/** The failing checks of one component. A check that cannot be computed is reported, and blocks nothing. */
export function runChecks(
  plan: Plan,
  scope: Scope,
  evaluator: Evaluator,
  localValue?: Value,
): readonly Failure[] {
  const failures: Failure[] = [];
  const attempt = (check: () => void): void => {
    try {
      check();
    } catch (error) {
      evaluator.report(error as Fault);
    }
  };
  for (const {condition, message} of plan.checks ?? NONE) {
    attempt(() => {
      const result = evaluator.evaluate(condition, scope);
      if (toBoolean(result)) return;
      failures.push({
        message: message ?? toText(getOwn(result, 'message')),
        isError: !/^(warning|info)$/.test(toText(getOwn(result, 'severity'))),
      });
    });
  }
  if (plan.pattern !== undefined) {
    attempt(() => {
      const prop = plan.props.find(({name}) => name === 'value');
      const text = toText(localValue ?? (prop && evaluator.evaluate(prop.expression, scope)));
      if (text && !evaluator.matches(plan.pattern!, text))
        failures.push({message: '', isError: true});
    });
  }
  return failures.length ? failures : NONE;
}

/** The paths that an input writes to: that of `value`, or without such a prop, those of its props that its checks read, if it has any. */
export function inputPaths(plan: Plan, scope: Scope): Keys[] {
  const hasValue = plan.entry?.definition().props.value !== undefined;
  return plan.props.flatMap(({name, expression}) => {
    const path = (!hasValue || name === 'value') && bindingOf(expression);
    return path &&
      (hasValue || (plan.checkedPaths?.some(({keys}) => overlap(keys, path.keys)) ?? true))
      ? [absoluteKeys(path, scope)]
      : [];
  });
}

export function isBoundWithin(plan: Plan, scope: Scope, paths: readonly Keys[]): boolean {
  return inputPaths(plan, scope).some((keys) => paths.some((read) => overlap(keys, read)));
}

/**
 * The inputs, in reading order, that are bound at, above or below one of `paths` and have a failing check. It walks
 * records and data, so it finds those on a hidden tab and in rows that are not built.
 */
export function findFailingInputs(
  surface: Surface,
  paths: readonly Keys[],
  evaluator: Evaluator,
): FailingInput[] {
  const found: FailingInput[] = [];
  if (!paths.length) return found;
  walk(
    surface,
    evaluator,
    (vertex) => vertex.hasChecks,
    (plan, scope, route) => {
      if (!hasChecks(plan) || isButton(plan) || !isBoundWithin(plan, scope, paths)) return;
      evaluator.componentId = plan.id;
      const failures = runChecks(plan, scope, evaluator);
      if (failures.some(({isError}) => isError))
        found.push({plan, scope, failures, route: [...route]});
    },
  );
  return found;
}
