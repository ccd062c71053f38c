import type {Value} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';
import type {Rows} from '../data/rows.js';
import type {Scope} from '../data/scope.js';
import type {Failure} from '../records/checks.js';
import {type Gate, gateOf, gateOfRow} from '../records/gates.js';
import {NONE, type Plan} from '../records/plan.js';

export interface LiveRootScope {
  item: Value;
  readonly outer?: undefined;
  readonly index?: undefined;
}

/** A row's scope that follows its item through changes, and knows which nodes read it. */
export interface LiveRowScope<View> {
  item: Value;
  key: string;
  index: number;
  readonly outer: Scope;
  readonly template: Path;
  readers: Set<TreeNode<View>> | undefined;
}

export type LiveScope<View> = LiveRootScope | LiveRowScope<View>;

/** The children in one slot. */
export interface Group<View> {
  readonly slot: string;
  readonly nodes: readonly TreeNode<View>[];
  /** Whether a child is kept only for the input that it holds, and is not to be shown. */
  isAway?(node: TreeNode<View>): boolean;
}

/** A button of a node's that is not simply ready. */
export interface ButtonState {
  /** The prop that holds its action. */
  readonly prop: string;
  /** Its row in a list that the node draws itself: a prop name, then keys. Otherwise empty. */
  readonly item: readonly (string | number)[];
  readonly state: 'busy' | 'sent' | 'failed';
}

/** One place where a record shows. A record in a template, or with several parents, has several. */
export class TreeNode<View, OwnScope extends LiveScope<View> = LiveScope<View>> {
  readonly id: string;
  readonly scope: OwnScope;
  parent: TreeNode<View> | undefined;
  depth: number;
  /** Undefined until its record arrives. */
  plan: Plan | undefined;
  view: View | undefined;
  /** What its view was last given, in the order of the plan's props. */
  values: Value[] | undefined;
  /** In the order of the plan's edges. */
  groups: readonly Group<View>[] = NONE;
  accessibility: Value;
  failures: readonly Failure[] = NONE;
  /** What the person put into props that are not bound. */
  local: Map<string, Value> | undefined;
  /** By prop, a list of the data that it was given filtered or sorted. */
  pickedRows: Map<string, Rows> | undefined;
  /** Set while its rows are too many to build: their number, and the first that is built. */
  rowCount: number | undefined;
  firstRow: number | undefined;
  /** Its `visible` does not hold, so it has no view and no children. */
  isHidden = false;
  /** Its props must be computed again. */
  isDirty = false;
  /** Its children have changed, and its view has not been told. */
  needsArranging = false;
  /** It has been left, or has held an action back, so its messages show. */
  isTouched = false;
  buttonStates: readonly ButtonState[] = NONE;
  /** The person put something in it, or below it, that the data model does not have. */
  holdsInput = false;
  /** Why its view is a placeholder: its type has no element, or that threw. */
  placeholder: 'missing' | 'failed' | undefined;
  isRemoved = false;

  constructor(id: string, scope: OwnScope, parent: TreeNode<View> | undefined) {
    this.id = id;
    this.scope = scope;
    this.parent = parent;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** What its view was last given for a prop. */
  valueOfProp(name: string | undefined): Value {
    const index = this.plan?.props.findIndex((prop) => prop.name === name);
    return index === undefined ? undefined : this.values?.[index];
  }

  /** Visits this node and all below it, parents first. */
  visit(callback: (node: TreeNode<View>) => void): void {
    callback(this);
    for (const {nodes} of this.groups) {
      for (const child of nodes) child.visit(callback);
    }
  }

  /** The nodes, among this one and all below it, that pass `test`. */
  filter(test: (node: TreeNode<View>) => boolean): TreeNode<View>[] {
    const found: TreeNode<View>[] = [];
    this.visit((node) => {
      if (test(node)) found.push(node);
    });
    return found;
  }

  /** The conditions under which it shows. */
  get gate(): Gate | undefined {
    const {parent, plan, scope} = this;
    const gate = parent?.gate;
    const isRow = parent?.plan !== undefined && scope !== parent.scope;
    const outer = isRow
      ? gateOfRow({plan: parent.plan!, scope: parent.scope, gate}, scope.index)
      : gate;
    return gateOf(plan, scope, outer);
  }

  markInput(): void {
    this.holdsInput = true;
    this.parent?.markInput();
  }

  contains(other: TreeNode<View> | undefined): boolean {
    let node = other;
    while (node && node.depth > this.depth) node = node.parent;
    return node === this;
  }
}
