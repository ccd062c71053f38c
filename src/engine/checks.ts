import {toBoolean, toText} from '../protocol/coerce.js';
import type {Fault} from '../protocol/errors.js';
import {getOwn, type Value} from '../protocol/json.js';
import {type Keys, overlap, valueAt} from '../protocol/pointer.js';
import type {Evaluator} from './evaluator.js';
import {bindingOf} from './expression.js';
import {hasChecks, isButton, NONE, type Plan} from './plan.js';
import {itemsOf, keyFinder} from './rows.js';
import {absoluteKeys, type Scope} from './scope.js';
import type {Surface} from './surface.js';

export interface Failure {
  /** Blank if neither the check nor its result has one. */
  readonly message: string;
  /** A warning or a hint shows, but holds nothing back. */
  readonly isError: boolean;
}

/** An input whose checks fail, and the way to it: at each level, the index of the edge and of the child or row. */
export interface FailingInput {
  readonly plan: Plan;
  readonly scope: Scope;
  readonly route: readonly (readonly [edge: number, child: number])[];
  readonly failures: readonly Failure[];
}

/** The failing checks of one component. A check that cannot be computed is reported, and blocks nothing. */
export function runChecks(plan: Plan, scope: Scope, evaluator: Evaluator, localValue?: Value): readonly Failure[] {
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
      failures.push({message: message ?? toText(getOwn(result, 'message')), isError: !/^(warning|info)$/.test(toText(getOwn(result, 'severity')))});
    });
  }
  if (plan.pattern !== undefined) {
    attempt(() => {
      const prop = plan.props.find(({name}) => name === 'value');
      const text = toText(localValue ?? (prop && evaluator.evaluate(prop.expression, scope)));
      if (text && !evaluator.matches(plan.pattern!, text)) failures.push({message: '', isError: true});
    });
  }
  return failures.length ? failures : NONE;
}

/** The paths that an input writes to: that of `value`, or without such a prop, of all but its label. */
export function inputPaths(plan: Plan, scope: Scope): Keys[] {
  const hasValue = plan.entry?.definition().props.value !== undefined;
  return plan.props.flatMap(({name, expression}) => {
    const path = (hasValue ? name === 'value' : name !== 'label') && bindingOf(expression);
    return path ? [absoluteKeys(path, scope)] : [];
  });
}

/**
 * The inputs, in reading order, that are bound at, above or below one of `paths` and have a failing check. It walks
 * records and data, so it finds those on a hidden tab and in rows that are not built.
 */
export function findFailingInputs(surface: Surface, paths: readonly Keys[], evaluator: Evaluator): FailingInput[] {
  const found: FailingInput[] = [];
  const route: [number, number][] = [];
  const {records, settings: {rootId}} = surface;

  function visit(id: string, scope: Scope): void {
    const vertex = records.vertex(id);
    if (!vertex?.plan || !(vertex.hasChecks || vertex.hasTemplates)) return;
    const {plan} = vertex;
    evaluator.spend(4);
    if (hasChecks(plan) && !isButton(plan) && inputPaths(plan, scope).some((keys) => paths.some((read) => overlap(keys, read)))) {
      const failures = runChecks(plan, scope, evaluator);
      if (failures.some(({isError}) => isError)) found.push({plan, scope, failures, route: route.map(([edge, child]) => [edge, child])});
    }
    plan.edges.forEach(({ids, template}, edge) => {
      const source = template && valueAt(template.absolute ? evaluator.root : scope.item, template.keys);
      const keyAt = keyFinder(source);
      (template ? itemsOf(source) : ids).forEach((item, index) => {
        route.push([edge, index]);
        if (!template) visit(item as string, scope);
        else if (item !== undefined) visit(ids[0], {item, outer: scope, template, key: keyAt(index), index});
        route.pop();
      });
    });
  }

  if (paths.length && rootId !== undefined) visit(rootId, {item: evaluator.root});
  return found;
}
