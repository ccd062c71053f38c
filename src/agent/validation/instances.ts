import {type Plan, NONE} from '../../engine/records/plan.js';
import {itemsOf, keyFinder} from '../../engine/records/rows.js';
import type {Scope} from '../../engine/data/scope.js';
import type {Surface} from '../../engine/surface.js';
import {overLimit} from '../../protocol/limits.js';
import {valueAt} from '../../util/pointer.js';

/** A record at one place in the tree. */
export interface Instance {
  readonly plan: Plan;
  readonly scope: Scope;
}

const STEPS_PER_INSTANCE = 20;
const SAMPLED_ROWS = 5;

/**
 * Every record that is reachable from the root, once for each row that shows it. With `sample`, a template gets only
 * its first rows, and one empty row if it has no data yet.
 */
export function instancesOf(surface: Surface, sample = false): Instance[] {
  const {records, limits, root} = surface;
  const data = surface.data.value;
  const instances: Instance[] = [];
  const seen = new Set<Plan>();

  function visit(plan: Plan | undefined, scope: Scope): void {
    if (!plan || (sample && scope.outer && scope.item === undefined && seen.has(plan))) return;
    seen.add(plan);
    if (instances.length * STEPS_PER_INSTANCE > limits.work)
      throw overLimit(limits, 'work', 'The surface has too many rows to check');
    instances.push({plan, scope});
    for (const {ids, template} of plan.edges) {
      for (const id of template ? NONE : ids) visit(records.get(id), scope);
      if (!template) continue;
      const source = valueAt(template.absolute ? data : scope.item, template.keys);
      const [items, keyAt] = [itemsOf(source), keyFinder(source)];
      (sample ? (items.length ? items.slice(0, SAMPLED_ROWS) : [undefined]) : items).forEach(
        (item, index) => {
          if (sample || item !== undefined)
            visit(records.get(ids[0]), {
              item,
              outer: scope,
              template,
              key: keyAt(index) ?? '0',
              index,
            });
        },
      );
    }
  }

  visit(root, {item: data});
  return instances;
}
