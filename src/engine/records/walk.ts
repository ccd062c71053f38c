import {getOwn} from '../../util/json.js';
import {type Keys, startsWith, valueAt} from '../../util/pointer.js';
import type {Evaluator} from '../expressions/evaluator.js';
import type {Plan} from './plan.js';
import type {Vertex} from './record-graph.js';
import {itemsOf, keyFinder} from './rows.js';
import {absoluteKeys, type Scope} from '../data/scope.js';
import type {Surface} from '../surface.js';

/** The way to a component: at each level, the index of the edge, and of the child or row. */
export type Route = readonly (readonly [edge: number, child: number])[];

/** A visit costs more than a step of evaluation. */
export const STEPS_PER_VISIT = 4;

/**
 * Visits, in reading order, each place where a record shows, built or not. It enters only the vertices that
 * `isWanted` and those that lead to templates. The route is valid only during the call. Of a template that `within`
 * leads into, only that row is visited, and it has no place in the route.
 */
export function walk(
  surface: Surface,
  evaluator: Evaluator,
  isWanted: (vertex: Vertex) => boolean,
  visit: (plan: Plan, scope: Scope, route: Route) => void,
  within?: Keys,
): void {
  const route: [number, number][] = [];

  function enter(id: string, scope: Scope): void {
    const vertex = surface.records.vertex(id);
    evaluator.spend(STEPS_PER_VISIT);
    if (!vertex?.plan || !(vertex.hasTemplates || isWanted(vertex))) return;
    visit(vertex.plan, scope, route);
    vertex.plan.edges.forEach(({ids, template}, edge) => {
      const source =
        template && valueAt(template.absolute ? evaluator.root : scope.item, template.keys);
      const keys = within && template && absoluteKeys(template, scope);
      if (keys && within.length > keys.length && startsWith(within, keys)) {
        const key = within[keys.length];
        const item = getOwn(source, key);
        if (item !== undefined) enter(ids[0], {item, outer: scope, template, key});
        return;
      }
      const keyAt = keyFinder(source);
      (template ? itemsOf(source) : ids).forEach((item, index) => {
        route.push([edge, index]);
        if (!template) enter(item as string, scope);
        else if (item !== undefined)
          enter(ids[0], {item, outer: scope, template, key: keyAt(index), index});
        route.pop();
      });
    });
  }

  if (surface.root) enter(surface.root.id, {item: evaluator.root});
}
