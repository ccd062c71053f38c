import type {Path} from '../../util/pointer.js';
import {targetOf} from '../expressions/call-rules.js';
import {inputBindings} from './checks.js';
import {hasChecks, literalOf, type Plan, propOf, takesInput} from './plan.js';
import type {RecordGraph} from './record-graph.js';
import type {Walkable} from './walk.js';

/** By their ids, and each with all the records above it. */
export interface ConditionalPlans {
  /** The inputs that a condition may hide or disable, and what may write to the same paths. */
  readonly all: ReadonlySet<string>;
  /** Those of them that write outside the row that they are in. */
  readonly absolute: ReadonlySet<string>;
}

const known = new WeakMap<RecordGraph, {revision: number; plans: ConditionalPlans}>();

const childIdsOf = ({edges}: Plan): string[] => edges.flatMap(({ids}) => ids);

function mayBeDisabled(plan: Plan): boolean {
  const isDecided = !propOf(plan, 'disabled') || literalOf(plan, 'disabled') !== undefined;
  return !isDecided && takesInput(plan) && hasChecks(plan);
}

function pathsWrittenBy(plan: Plan): Path[] {
  const targets = [...(plan.actions?.values() ?? [])].flatMap(
    (action) => ('call' in action && targetOf(action.call)) || [],
  );
  return takesInput(plan) ? [...inputBindings(plan), ...targets] : targets;
}

function idsAtOrAbove(some: readonly Plan[], plans: readonly Plan[]): Set<string> {
  const ids = new Set(some.map(({id}) => id));
  if (!ids.size) return ids;
  const parents = new Map<string, Set<string>>();
  for (const plan of plans) {
    for (const id of childIdsOf(plan)) {
      parents.set(id, (parents.get(id) ?? new Set<string>()).add(plan.id));
    }
  }
  for (const id of ids) parents.get(id)?.forEach((parent) => ids.add(parent));
  return ids;
}

function findConditional(records: RecordGraph): ConditionalPlans {
  const plans = records.plans();
  const conditional = new Set(plans.filter(({visible}) => visible));
  for (const plan of conditional) {
    for (const child of childIdsOf(plan).flatMap((id) => records.get(id) ?? [])) {
      conditional.add(child);
    }
  }
  const inputs = [...[...conditional].filter(takesInput), ...plans.filter(mayBeDisabled)];
  // Two paths can lead to the same place only if they end alike.
  const ends = new Set(inputs.flatMap(pathsWrittenBy).map(({keys}) => keys.at(-1)));
  const rivalPaths = (plan: Plan): Path[] =>
    pathsWrittenBy(plan).filter(({keys}) => ends.has(keys.at(-1)));
  const writers = ends.size ? plans.filter((plan) => rivalPaths(plan).length > 0) : [];
  const absolute = writers.filter((plan) => rivalPaths(plan).some((path) => path.absolute));
  return {all: idsAtOrAbove(writers, plans), absolute: idsAtOrAbove(absolute, plans)};
}

/** With these, a keystroke walks no list that has nothing to set aside. */
export function conditionalPlansOf({records}: Walkable): ConditionalPlans {
  const {revision} = records;
  const last = known.get(records);
  if (last?.revision === revision) return last.plans;
  const plans = findConditional(records);
  known.set(records, {revision, plans});
  return plans;
}
