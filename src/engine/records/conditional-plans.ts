import type {Keys} from '../../util/pointer.js';
import {targetOf} from '../expressions/call-rules.js';
import {inputPaths} from './checks.js';
import {hasChecks, literalOf, type Plan, propOf, takesInput} from './plan.js';
import type {RecordGraph} from './record-graph.js';
import type {Walkable} from './walk.js';

const known = new WeakMap<RecordGraph, {revision: number; ids: ReadonlySet<string>}>();

const childIdsOf = ({edges}: Plan): string[] => edges.flatMap(({ids}) => ids);

function mayBeDisabled(plan: Plan): boolean {
  const isDecided = !propOf(plan, 'disabled') || literalOf(plan, 'disabled') !== undefined;
  return !isDecided && takesInput(plan) && hasChecks(plan);
}

/** As they are written, without a row's place in front. */
function pathsWrittenBy(plan: Plan): Keys[] {
  const targets = [...(plan.actions?.values() ?? [])].flatMap(
    (action) => ('call' in action && targetOf(action.call)) || [],
  );
  const own = takesInput(plan) ? inputPaths(plan, {item: undefined}) : [];
  return [...own, ...targets.map(({keys}) => keys)];
}

function parentsById(plans: readonly Plan[]): Map<string, Set<string>> {
  const parents = new Map<string, Set<string>>();
  for (const plan of plans) {
    for (const id of childIdsOf(plan)) {
      parents.set(id, (parents.get(id) ?? new Set<string>()).add(plan.id));
    }
  }
  return parents;
}

function findConditional(records: RecordGraph): Set<string> {
  const plans = records.plans();
  const conditional = new Set(plans.filter(({visible}) => visible));
  for (const plan of conditional) {
    for (const child of childIdsOf(plan).flatMap((id) => records.get(id) ?? [])) {
      conditional.add(child);
    }
  }
  const inputs = [...[...conditional].filter(takesInput), ...plans.filter(mayBeDisabled)];
  if (!inputs.length) return new Set();

  // Two paths can lead to the same place only if they end alike.
  const ends = new Set(inputs.flatMap(pathsWrittenBy).map((keys) => keys.at(-1)));
  const writers = plans.filter((plan) =>
    pathsWrittenBy(plan).some((keys) => ends.has(keys.at(-1))),
  );
  const ids = new Set(writers.map(({id}) => id));
  const parents = parentsById(plans);
  for (const id of ids) parents.get(id)?.forEach((parent) => ids.add(parent));
  return ids;
}

/**
 * The ids of the inputs that a condition may hide or disable, of the records that may write to the
 * same paths, and of all above them. A keystroke then walks no list that has none of them.
 */
export function conditionalPlansOf({records}: Walkable): ReadonlySet<string> {
  const {revision} = records;
  const last = known.get(records);
  if (last?.revision === revision) return last.ids;
  const ids = findConditional(records);
  known.set(records, {revision, ids});
  return ids;
}
