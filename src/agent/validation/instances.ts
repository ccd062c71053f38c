import type {Place} from '../../engine/records/gates.js';
import type {Plan} from '../../engine/records/plan.js';
import {type Visitor, walk} from '../../engine/records/walk.js';
import type {Surface} from '../../engine/surface.js';
import {overLimit} from '../../protocol/limits.js';
import {clamp} from '../../util/clamp.js';

/** A record at one place in the tree. */
export type Instance = Place;

/** What one instance costs of the limit on work. */
const STEPS_PER_INSTANCE = 20;
const SAMPLED_ROWS = 5;

export function isInRow({scope}: Instance): boolean {
  return scope.outer !== undefined;
}

function collect(
  surface: Surface,
  isWanted: (instance: Instance) => boolean,
  visitRows?: Visitor['visitRows'],
): Instance[] {
  const {limits, data} = surface;
  const instances: Instance[] = [];
  walk(surface, data.value, {
    visitRows,
    enter({plan}, scope, _route, gate) {
      if (!plan || !isWanted({plan, scope})) return false;
      if (instances.length * STEPS_PER_INSTANCE > limits.work) {
        throw overLimit(limits, 'work', 'The surface has too many rows to check');
      }
      instances.push({plan, scope, gate});
      return true;
    },
  });
  return instances;
}

/** Every record that is reachable from the root, once for each row that may show it. */
export function instancesOf(surface: Surface): Instance[] {
  return collect(surface, () => true);
}

/** Like `instancesOf`, but a template gets only its first rows, or an empty one if it has none. */
export function sampleInstances(surface: Surface): Instance[] {
  const seen = new Set<Plan>();
  // A template that holds itself would go on making empty rows for ever.
  const isWanted = ({plan, scope}: Instance): boolean => {
    const isEmptyRow = scope.outer !== undefined && scope.item === undefined;
    if (isEmptyRow && seen.has(plan)) return false;
    seen.add(plan);
    return true;
  };
  return collect(surface, isWanted, ({rows}, visitRow) => {
    const count = clamp(rows.length, 1, SAMPLED_ROWS);
    for (let index = 0; index < count; index++) visitRow(rows.scopeAt(index));
  });
}
