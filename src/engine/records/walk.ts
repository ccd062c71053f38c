import type {Value} from '../../util/json.js';
import {Rows} from '../data/rows.js';
import {type RowScope, type Scope, valueIn} from '../data/scope.js';
import type {Edge, Plan} from './plan.js';
import {type RecordGraph, Vertex} from './record-graph.js';

/** A surface, as far as a walk needs it. */
export interface Walkable {
  readonly records: RecordGraph;
  readonly root: Plan | undefined;
}

/** The way to a record: at each level the index of the edge, and of the child or the row. */
export type Route = readonly {readonly edge: number; readonly child: number}[];

/** A template, with the rows that it has in one scope. */
export interface Repetition {
  readonly parent: Plan;
  readonly edge: Edge;
  readonly rows: Rows;
}

export interface Visitor {
  /** Returns whether to go on to its children. `route` is valid only during the call. */
  enter(vertex: Vertex, scope: Scope, route: Route): boolean;
  /** Chooses the rows of a template to visit. By default, all of them. */
  visitRows?(repetition: Repetition, visitRow: (scope: RowScope) => void): void;
}

/** What a visit costs of the limit on work. */
export const STEPS_PER_VISIT = 4;

export function visitEveryRow(rows: Rows, visitRow: (scope: RowScope) => void): void {
  rows.forEachIndex((index) => visitRow(rows.scopeAt(index)));
}

/**
 * The one walk of a surface's records against data. It visits, in reading order, each place where
 * a record shows, whether or not an element has been built there.
 */
export function walk({records, root}: Walkable, data: Value, visitor: Visitor): void {
  const route: Route[number][] = [];

  function visit(id: string, scope: Scope): void {
    const vertex = records.vertex(id) ?? new Vertex(id);
    const {plan} = vertex;
    if (!visitor.enter(vertex, scope, route) || !plan) return;
    plan.edges.forEach((edge, index) => visitEdge(plan, edge, index, scope));
  }

  function visitEdge(parent: Plan, edge: Edge, edgeIndex: number, scope: Scope): void {
    const visitChild = (id: string, child: number, childScope: Scope): void => {
      route.push({edge: edgeIndex, child});
      visit(id, childScope);
      route.pop();
    };
    const {ids, template} = edge;
    if (!template) {
      ids.forEach((id, index) => visitChild(id, index, scope));
      return;
    }
    const rows = new Rows(valueIn(data, scope, template), template, scope);
    const visitRow = (row: RowScope): void => visitChild(ids[0], row.index ?? 0, row);
    if (visitor.visitRows) visitor.visitRows({parent, edge, rows}, visitRow);
    else visitEveryRow(rows, visitRow);
  }

  if (root) visit(root.id, {item: data});
}
