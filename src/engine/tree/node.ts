import type {Value} from '../../util/json.js';
import type {A2uiAction} from '../../protocol/messages.js';
import type {Path} from '../../util/pointer.js';
import type {Failure} from '../records/checks.js';
import {NONE, type Plan} from '../records/plan.js';
import type {Scope} from '../data/scope.js';

/** A scope that follows its item, and knows who reads it. */
export interface LiveScope<View> extends Scope {
  item: Value;
  template?: Path;
  key?: string;
  index?: number;
  readers?: Set<TreeNode<View>>;
}

/** The children in one slot. */
export interface Group<View> {
  readonly slot: string;
  readonly nodes: readonly TreeNode<View>[];
  /** Whether a child is kept only for what it holds, and is not to be shown. */
  isAway?(node: TreeNode<View>): boolean;
}

/** One place where a record shows. A record in a template, or with several parents, has several. */
export class TreeNode<View> {
  /** Undefined until its record arrives. */
  plan: Plan | undefined;
  view: View | undefined;
  /** What its view was last given, in the order of the plan's props. */
  values: Value[] = NONE as never;
  /** In the order of the plan's edges. */
  groups: readonly Group<View>[] = NONE;
  accessibility: Value;
  failures: readonly Failure[] = NONE;
  /** What the person put into props that are not bound. */
  local: Map<string, Value> | undefined;
  /** Set while its rows are too many to build: their number, and the first that is built. */
  rowCount: number | undefined;
  firstRow: number | undefined;
  isDirty = false;
  isDisarranged = false;
  /** It has been left, or has held an action back, so its messages show. */
  isTouched = false;
  isBusy = false;
  /** The person put something in it, or below it, that the data model does not have. */
  holdsInput = false;
  /** Its view is a placeholder: because its type has no element, or because that threw. */
  standIn: 'missing' | 'failed' | undefined;
  isRemoved = false;
  depth: number;

  constructor(
    readonly id: string,
    readonly scope: LiveScope<View>,
    public parent: TreeNode<View> | undefined,
  ) {
    this.depth = parent ? parent.depth + 1 : 0;
  }

  /** This node and all below it, parents first. */
  visit(callback: (node: TreeNode<View>) => void): void {
    callback(this);
    for (const {nodes} of this.groups) for (const child of nodes) child.visit(callback);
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

/** Draws a tree. `create`, `set` and `setState` may throw, which takes down only that node. */
export interface Renderer<View> {
  /** Its element has left its place, and must be made again. */
  isLost?(node: TreeNode<View>): boolean;
  /** A view for the node's plan, or a placeholder if it has a `standIn`. */
  create(node: TreeNode<View>): View;
  set(node: TreeNode<View>, name: string, value: Value): void;
  /** Its weight, accessibility, failures, row count, or being touched or busy may have changed. */
  setState(node: TreeNode<View>): void;
  /** Its children or their views have changed. Without a node, the root's view has. */
  arrange(node: TreeNode<View> | undefined): void;
  /** It is about to get another parent. */
  willMove(node: TreeNode<View>): void;
  /** A round of changes is complete. */
  flushed(): void;
  /** Whether its view shows a fault that no check can see. */
  hasOwnFault(node: TreeNode<View>): boolean;
  /** Brings a field into view and focuses it, because it keeps the action of `source` from going out. */
  reveal(field: TreeNode<View>, source: TreeNode<View>): void;
  /** Announces an action. False keeps it from the agent. */
  raise(action: A2uiAction): boolean;
  /** Shows that an action could not be sent, or without `retry` takes that notice away. */
  offerRetry(retry?: () => void): void;
  open(url: string): void;
  /** Runs `task` once the browser has had its turn. */
  defer(task: () => void): void;
  /** What relative URLs are resolved against. */
  readonly baseUrl: string | undefined;
}
