import {toBoolean, toText} from '../../util/coerce.js';
import {equal, getOwn, type Value} from '../../util/json.js';
import {type Keys, overlap, type Path, valueAt} from '../../util/pointer.js';
import {absoluteKeys, type Scope} from '../data/scope.js';
import type {Evaluator} from '../expressions/evaluator.js';
import {bindingOf} from '../expressions/expression.js';
import {asFault} from '../expressions/faults.js';
import {GateReader, type Place} from './gates.js';
import {type Check, hasChecks, isInputGroup, NONE, type Plan, propOf, traitsOf} from './plan.js';
import {type Requirement, requirementOf} from './requirement.js';
import {applyRule, type Input, type ValueProblem} from './value-rules.js';
import {type Route, STEPS_PER_VISIT, type Visitor, walk, type Walkable} from './walk.js';

/** A check that does not pass. */
export interface Failure {
  /** Blank if neither the check nor its result has one. */
  readonly message: string;
  /** What is wrong, if it is a built-in rule that fails. Whoever shows it has the words. */
  readonly problem?: ValueProblem;
  /** What the check asks for, if it has no message and is one of the specification's. */
  readonly requirement?: Requirement;
  /** A warning or a hint shows, but holds nothing back. */
  readonly isError: boolean;
}

/** An input whose checks fail, and the way to it. */
export interface FailingInput {
  readonly plan: Plan;
  readonly scope: Scope;
  readonly route: Route;
}

/** What an action sends. */
export interface Carried {
  /** The paths that its context reads. The inputs there must pass every check. */
  readonly paths: readonly Keys[];
  /** It submits the data model, so all other inputs must be of their kind and within bounds. */
  readonly isWholeModel: boolean;
}

const MILD_SEVERITIES = ['warning', 'info'];

export function hasError(failures: readonly Failure[]): boolean {
  return failures.some(({isError}) => isError);
}

function runCheck(check: Check, scope: Scope, evaluator: Evaluator): Failure | undefined {
  const result = evaluator.evaluate(check.condition, scope);
  if (toBoolean(result)) return undefined;
  const message = check.message ?? toText(getOwn(result, 'message'));
  return {
    message,
    ...(!message && {requirement: requirementOf(check.condition)}),
    isError: !MILD_SEVERITIES.includes(toText(getOwn(result, 'severity'))),
  };
}

function inputOf(
  plan: Plan,
  scope: Scope,
  evaluator: Evaluator,
  local?: ReadonlyMap<string, Value>,
): Input {
  const read: Input['read'] = (trait) => {
    const name = traitsOf(plan)?.[trait];
    const prop = propOf(plan, name);
    return local?.get(name ?? '') ?? (prop && evaluator.evaluate(prop.expression, scope));
  };
  return {plan, evaluator, read};
}

/**
 * The failing checks of one component. `local` holds what was entered in its unbound props. A check
 * that cannot be computed is reported, and blocks nothing.
 */
export function runChecks(
  plan: Plan,
  scope: Scope,
  evaluator: Evaluator,
  local?: ReadonlyMap<string, Value>,
): readonly Failure[] {
  const failures: Failure[] = [];
  const attempt = (run: () => Failure | undefined): void => {
    try {
      const failure = run();
      if (failure) failures.push(failure);
    } catch (error) {
      evaluator.report(asFault(error));
    }
  };
  for (const check of plan.checks ?? NONE) attempt(() => runCheck(check, scope, evaluator));
  for (const rule of plan.rules ?? NONE) {
    attempt(() => {
      const problem = applyRule(rule, inputOf(plan, scope, evaluator, local));
      return problem && {message: '', problem, isError: true};
    });
  }
  return failures.length ? failures : NONE;
}

/** The bound props that an input is about: its value, or else those that its checks read. */
export function inputBindings(plan: Plan): Path[] {
  const valueName = traitsOf(plan)?.value;
  const props = plan.props.filter(({name}) => valueName === undefined || name === valueName);
  const paths = props.flatMap(({expression}) => bindingOf(expression) ?? []);
  const {checkedPaths} = plan;
  if (valueName !== undefined || !checkedPaths) return paths;
  return paths.filter((path) => checkedPaths.some(({keys}) => overlap(keys, path.keys)));
}

/** The paths that an input writes to, as seen from the root. */
export function inputPaths(plan: Plan, scope: Scope): Keys[] {
  return inputBindings(plan).map((path) => absoluteKeys(path, scope));
}

/** The paths that an action must carry for an input's checks to count. A group goes by its checks. */
export function guardedPaths(plan: Plan, scope: Scope): Keys[] {
  if (!isInputGroup(plan)) return inputPaths(plan, scope);
  return (plan.checkedPaths ?? NONE).map((path) => absoluteKeys(path, scope));
}

/** Whether an input is bound at, above or below one of `paths`. */
function isBoundWithin(plan: Plan, scope: Scope, paths: readonly Keys[]): boolean {
  return guardedPaths(plan, scope).some((keys) => paths.some((read) => overlap(keys, read)));
}

/** An input without the agent's own checks, which go by an action's context alone. */
export function withValueRulesOnly(plan: Plan): Plan {
  return {...plan, checks: undefined, rules: plan.rules?.filter((rule) => rule !== 'pattern')};
}

/** An input, with the checks that it must pass for an action. Undefined if that does not carry it. */
export function asCarried(plan: Plan, scope: Scope, carried: Carried): Plan | undefined {
  if (isBoundWithin(plan, scope, carried.paths)) return plan;
  const isInModel = carried.isWholeModel && inputBindings(plan).length > 0;
  return isInModel ? withValueRulesOnly(plan) : undefined;
}

/** Where to look for failing inputs. */
export interface Search {
  readonly carried: Carried;
  /** The agent's data. In a row that is filtered out, only what the person changed is checked. */
  readonly given: Value;
  /** The scope of the root, if that is a part of a surface. */
  readonly scope?: Scope;
}

/**
 * The inputs, in reading order, that an action carries and that have a failing check. It walks
 * records and data, so it finds those on another tab and in rows that are not built.
 */
export function findFailingInputs(
  surface: Walkable,
  {carried, given, scope: start}: Search,
  evaluator: Evaluator,
): FailingInput[] {
  const found: FailingInput[] = [];
  if (!carried.paths.length && !carried.isWholeModel) return found;
  const gates = new GateReader(evaluator);
  const isChanged = (keys: Keys): boolean =>
    !equal(valueAt(evaluator.root, keys), valueAt(given, keys));
  const counts = (place: Place): boolean => {
    const standing = gates.standingOf(place);
    if (standing !== 'filtered') return standing === 'open';
    return guardedPaths(place.plan, place.scope).some(isChanged);
  };
  const enter: Visitor['enter'] = (vertex, scope, route, gate) => {
    const {plan} = vertex;
    evaluator.budget.spend(STEPS_PER_VISIT);
    const isChecked = plan && hasChecks(plan) && plan.role !== 'button';
    const input = isChecked && asCarried(plan, scope, carried);
    if (input) {
      evaluator.componentId = plan.id;
      if (counts({plan, scope, gate}) && hasError(runChecks(input, scope, evaluator))) {
        found.push({plan, scope, route: [...route]});
      }
    }
    return vertex.hasChecks || vertex.hasTemplates;
  };
  walk(surface, evaluator.root, {enter}, start);
  return found;
}
