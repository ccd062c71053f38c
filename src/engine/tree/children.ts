import {equal} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';
import {type Edge, NONE, type Plan, traitsOf} from '../records/plan.js';
import type {Group, TreeNode} from './node.js';
import {type NodeFactory, RowGroup} from './row-group.js';
import {SpareNodes} from './spare-nodes.js';

/** By edge and position, the former child that stays there, if any. */
type KeptChildren<View> = readonly (readonly (TreeNode<View> | undefined)[])[];

/** The ids that an edge lists. A template lists none. */
const listedIds = (edge: Edge | undefined): readonly string[] =>
  edge && !edge.template ? edge.ids : NONE;

/** Gives nodes their children, and keeps each child's node wherever its record has moved. */
export class Children<View> {
  readonly #factory: NodeFactory<View>;
  readonly #spare: SpareNodes<View>;

  constructor(factory: NodeFactory<View>) {
    this.#factory = factory;
    this.#spare = new SpareNodes(factory);
  }

  /** Makes a node's groups those of a new plan. */
  regroup(node: TreeNode<View>, plan: Plan): void {
    const former = node.groups;
    const kept = former.length ? this.#keep(former, plan) : NONE;
    node.groups = plan.edges.map((edge, index) =>
      edge.template
        ? this.#rowGroup(node, edge, edge.template)
        : this.#listedGroup(node, edge, kept[index] ?? NONE),
    );
    for (const group of former) {
      if (!(group instanceof RowGroup) || node.groups.includes(group)) continue;
      for (const row of group.nodes) this.#factory.remove(row);
    }
    this.#factory.state.changes.rearrange(node);
  }

  /** Brings a node's templates in step with the data. Returns whether its window has changed. */
  updateRows(node: TreeNode<View>): boolean {
    let windowed: RowGroup<View> | undefined;
    for (const group of node.groups) {
      if (!(group instanceof RowGroup)) continue;
      group.update();
      if (group.windowedCount) windowed = group;
    }
    const {rowCount, firstRow} = node;
    node.rowCount = windowed?.windowedCount;
    node.firstRow = windowed?.windowStart;
    return rowCount !== node.rowCount || firstRow !== node.firstRow;
  }

  /** Takes a node's children away. Until `removeUnclaimed`, another parent may take them in. */
  release(node: TreeNode<View>): void {
    for (const {nodes} of node.groups) {
      for (const child of nodes) this.#spare.add(child);
    }
    node.groups = NONE;
  }

  removeUnclaimed(): void {
    this.#spare.removeRest();
  }

  #listedGroup(node: TreeNode<View>, edge: Edge, kept: KeptChildren<View>[number]): Group<View> {
    const nodes = edge.ids.map(
      (id, index) =>
        kept[index] ?? this.#spare.take(id, node) ?? this.#factory.add(id, node.scope, node),
    );
    return {slot: edge.slot, nodes};
  }

  #rowGroup(node: TreeNode<View>, {slot, ids: [id]}: Edge, path: Path): Group<View> {
    const isSame = (group: Group<View>): boolean =>
      group instanceof RowGroup &&
      group.slot === slot &&
      group.template.id === id &&
      equal(group.template.path, path);
    const isList = traitsOf(node.plan)?.isList ?? this.#factory.state.renderer.keepsWindow(node);
    const isLazy = isList && slot === '';
    return node.groups.find(isSame) ?? new RowGroup(this.#factory, node, {slot, id, path, isLazy});
  }

  /** Finds the former children that a new plan has too. The others become spare. */
  #keep(former: readonly Group<View>[], {edges}: Plan): KeptChildren<View> {
    const listed = former.map((group) => (group instanceof RowGroup ? NONE : group.nodes));
    const displaced = new Map<string, TreeNode<View>[]>();
    listed.forEach((nodes, edgeIndex) => {
      const ids = listedIds(edges[edgeIndex]);
      nodes.forEach((child, index) => {
        if (ids[index] === child.id) return;
        const namesakes = displaced.get(child.id);
        if (namesakes) namesakes.push(child);
        else displaced.set(child.id, [child]);
      });
    });
    const kept = edges.map((edge, edgeIndex) =>
      listedIds(edge).map((id, index) => {
        const inPlace = listed[edgeIndex]?.[index];
        return inPlace?.id === id ? inPlace : displaced.get(id)?.shift();
      }),
    );
    for (const children of displaced.values()) {
      for (const child of children) this.#spare.add(child);
    }
    return kept;
  }
}
