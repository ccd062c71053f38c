import type {Value} from '../../util/json.js';
import {Rows} from '../data/rows.js';
import {type RowScope, type Scope, valueIn} from '../data/scope.js';
import {type Gate, gateOf, gateOfRow, type Place} from './gates.js';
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
  enter(vertex: Vertex, scope: Scope, route: Route, gate: Gate | undefined): boolean;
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
 * a record may show, whether it is hidden, filtered out or not built. `start` is the root's scope.
 */
export function walk(
  {records, root}: Walkable,
  data: Value,
  visitor: Visitor,
  start: Scope = {item: data},
): void {
  const route: Route[number][] = [];

  function visit(id: string, scope: Scope, outer: Gate | undefined): void {
    const vertex = records.vertex(id) ?? new Vertex(id);
    const {plan} = vertex;
    const gate = gateOf(plan, scope, outer);
    if (!visitor.enter(vertex, scope, route, gate) || !plan) return;
    plan.edges.forEach((edge, index) => visitEdge({plan, scope, gate}, edge, index));
  }

  function visitEdge(parent: Place, edge: Edge, edgeIndex: number): void {
    const {plan, scope} = parent;
    const visitChild = (id: string, child: number, childScope: Scope, gate?: Gate): void => {
      route.push({edge: edgeIndex, child});
      visit(id, childScope, gate);
      route.pop();
    };
    const {ids, template} = edge;
    if (!template) {
      ids.forEach((id, index) => visitChild(id, index, scope, parent.gate));
      return;
    }
    const rows = new Rows(valueIn(data, scope, template), template, scope);
    const visitRow = (row: RowScope): void =>
      visitChild(ids[0], row.index ?? 0, row, gateOfRow(parent, row.index));
    if (visitor.visitRows) visitor.visitRows({parent: plan, edge, rows}, visitRow);
    else visitEveryRow(rows, visitRow);
  }

  if (root) visit(root.id, start, undefined);
}
