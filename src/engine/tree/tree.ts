import {causeOf, Fault} from '../../protocol/errors.js';
import {equal, type Value} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {runChecks} from '../records/checks.js';
import {Evaluator} from '../expressions/evaluator.js';
import type {Expression} from '../expressions/expression.js';
import {hasChecks, NONE, type Plan} from '../records/plan.js';
import {isLazy} from '../records/rows.js';
import type {Scope} from '../data/scope.js';
import type {Surface} from '../surface.js';
import {Backlog} from './backlog.js';
import {type Group, type LiveScope, type Renderer, TreeNode} from './node.js';
import {PropResolver} from './prop-resolver.js';
import {RowGroup} from './row-group.js';
import {SpareNodes} from './spare-nodes.js';
import {Watchers} from './watchers.js';

/** A surface that is larger than this is built in several tasks, so that the page keeps answering. */
const MOST_NEW_VIEWS_PER_FLUSH = 4000;

/**
 * A surface resolved into nodes, and kept in step with it. Changes only schedule a flush, which compares the surface
 * with what it was at the last one. So a list of messages is painted once, and a paused tree catches up.
 */
export class Tree<View> {
  surface: Surface;
  readonly renderer: Renderer<View>;
  readonly props: PropResolver<View>;
  readonly backlog: Backlog<View> = new Backlog(this);
  root: TreeNode<View> | undefined;
  /** The row that holds it is never dropped from a window. */
  focused: TreeNode<View> | undefined;
  /** The change being flushed is the person's own edit. */
  isTyping = false;
  /** How many nodes it has ever made. */
  created = 0;
  /** Is told of each new node that has checks. */
  onCheckedNode: ((node: TreeNode<View>) => void) | undefined;
  #locale: string;
  #evaluator!: Evaluator;
  #revision = -1;
  #isFlushing = false;
  #isScheduled = false;
  #unsubscribe: (() => void) | undefined;
  readonly #scope: LiveScope<View> = {item: undefined};
  readonly #watchers = new Watchers<TreeNode<View>>();
  /** Nodes that may read any path. */
  readonly #volatile = new Set<TreeNode<View>>();
  readonly #spare = new SpareNodes(this);
  readonly #dirty: TreeNode<View>[] = [];
  readonly #disarranged: (TreeNode<View> | undefined)[] = [];
  #newViews = 0;

  constructor(surface: Surface, renderer: Renderer<View>, locale: string) {
    this.surface = surface;
    this.renderer = renderer;
    this.#locale = locale;
    this.props = new PropResolver(this);
  }

  /** Follows `surface`, which may be a rebuilt one, until `pause` is called. */
  follow(surface: Surface, locale: string): void {
    if (surface !== this.surface || locale !== this.#locale) {
      this.pause();
      [this.surface, this.#locale, this.#revision] = [surface, locale, -1];
      this.root?.visit(this.invalidate);
    }
    // An element may have destroyed itself while the surface was off the page, as those of @angular/elements do.
    if (this.isPaused)
      this.root?.visit(
        (node) => void (node.view && this.renderer.isLost?.(node) && this.rebuild(node)),
      );
    this.#unsubscribe ??= surface.subscribe(() => this.#schedule());
    this.flush();
  }

  pause(): void {
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
  }

  get isPaused(): boolean {
    return !this.#unsubscribe;
  }

  /** Some of it is still to be built, apart from the later rows of lists. */
  get isBuilding(): boolean {
    return this.backlog.nodes.size > 0 && !this.isPaused;
  }

  /** An evaluator with a budget of its own, on the data as of the last flush. */
  evaluator(componentId?: string): Evaluator {
    const evaluator = new Evaluator(this.surface, this.#locale, this.#scope.item);
    evaluator.componentId = componentId;
    return evaluator;
  }

  /** What an expression gives on other data, within the budget of the last flush. Over budget, it equals nothing. */
  evaluateOn(root: Value, expression: Expression, scope: Scope): Value {
    const evaluator = this.#evaluator;
    evaluator.root = root;
    try {
      return evaluator.evaluate(expression, scope);
    } catch {
      return NaN;
    } finally {
      evaluator.root = this.#scope.item;
    }
  }

  readonly invalidate = (node: TreeNode<View>): void => {
    if (!node.isDirty) this.#dirty.push(node);
    node.isDirty = true;
  };

  /** Brings the views up to date, and then makes `change` to the tree itself. */
  flush(change?: () => void): void {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    this.#isScheduled = false;
    try {
      const {
        records,
        records: {revision},
        data: {value},
        settings: {rootId},
      } = this.surface;
      this.#watchers.compare(this.#scope.item, value, this.invalidate);
      this.#volatile.forEach(this.invalidate);
      this.#scope.item = value;
      this.#evaluator = this.evaluator();
      this.#newViews = 0;
      if (this.root?.id !== rootId) {
        if (this.root) this.remove(this.root);
        this.root = rootId === undefined ? undefined : this.add(rootId, this.#scope, undefined);
        this.rearrange(undefined);
      } else if (this.#revision !== revision) {
        this.root?.visit(
          (node) =>
            void ((node.isDirty || node.plan !== records.get(node.id)) && this.#update(node)),
        );
      }
      this.#revision = revision;
      this.#spare.removeRest();
      // Parents first, since they may remove or move what is below them. The list grows as rows get new items.
      for (const node of this.#dirty.sort((a, b) => a.depth - b.depth))
        if (node.isDirty && !node.isRemoved) this.#update(node);
      this.#dirty.length = 0;
      change?.();
      this.#spare.removeRest();
      for (const node of this.#disarranged.splice(0))
        if (!node || (node.isDisarranged && !node.isRemoved)) this.#arrange(node);
    } finally {
      this.#isFlushing = false;
    }
    this.renderer.flushed();
    this.backlog.schedule();
  }

  flushIfScheduled(): void {
    if (this.#isScheduled && !this.isPaused) this.flush();
  }

  /** A paused tree is not told of changes, so it may be behind too. */
  catchUp(): void {
    if (this.#isScheduled || this.isPaused) this.flush();
  }

  /** Gives a node a new view. */
  rebuild(node: TreeNode<View>): void {
    node.standIn = 'failed';
    this.invalidate(node);
    this.#schedule();
  }

  /** Makes a node with all that is below it. */
  add(id: string, scope: LiveScope<View>, parent: TreeNode<View> | undefined): TreeNode<View> {
    const node = new TreeNode(id, scope, parent);
    this.created++;
    this.#update(node);
    if (node.isDisarranged) this.#arrange(node);
    return node;
  }

  remove(top: TreeNode<View>): void {
    top.visit((node) => {
      node.isRemoved = true;
      this.#watch(node, false);
      this.#release(node);
    });
  }

  rearrange(node: TreeNode<View> | undefined): void {
    if (!node?.isDisarranged) this.#disarranged.push(node);
    if (node) node.isDisarranged = true;
  }

  /** Runs something that calls into a node's element. If that throws, the node alone becomes a placeholder. */
  guard(node: TreeNode<View>, call: () => void): void {
    try {
      call();
    } catch (error) {
      this.fail(node, error);
    }
  }

  fail(node: TreeNode<View>, error: unknown): void {
    if (node.isRemoved || node.standIn) return;
    if (!this.#isFlushing) return this.flush(() => this.fail(node, error));
    this.surface.reportOnce(
      node.id,
      new Fault('COMPONENT_FAILED', `The element for ${node.plan!.type} failed: ${causeOf(error)}`),
    );
    this.#clear(node);
    node.standIn = 'failed';
    node.view = this.renderer.create(node);
  }

  #arrange(node: TreeNode<View> | undefined): void {
    if (node) node.isDisarranged = false;
    this.renderer.arrange(node);
  }

  #schedule(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => this.flushIfScheduled());
  }

  #watch(node: TreeNode<View>, isOn: boolean): void {
    const {scope} = node;
    for (const {absolute, keys} of node.plan?.reads ?? NONE) {
      if (absolute || !scope.outer) this.#watchers[isOn ? 'add' : 'delete'](keys, node);
      else if (isOn) (scope.readers ??= new Set()).add(node);
      else scope.readers?.delete(node);
    }
    if (!isOn) this.#volatile.delete(node);
  }

  #release(node: TreeNode<View>): void {
    this.props.release(node);
    // An element that goes away in the middle of a composition never ends it.
    if (node === this.focused) this.focused = this.surface.data.composing = undefined;
  }

  /** Drops its view and its children. */
  #clear(node: TreeNode<View>): void {
    for (const {nodes} of node.groups) for (const child of nodes) this.#spare.add(child);
    this.#release(node);
    [node.groups, node.failures, node.isTouched] = [NONE, NONE, false];
    node.view = node.local = node.accessibility = node.rowCount = undefined;
    this.rearrange(node.parent);
  }

  #update(node: TreeNode<View>): void {
    node.isDirty = false;
    const previous = node.plan;
    const plan = this.surface.records.get(node.id);
    if (plan && !previous) {
      if (this.#newViews >= MOST_NEW_VIEWS_PER_FLUSH) return void this.backlog.nodes.add(node);
      this.#newViews += plan.size;
    }
    const isNew = !previous || node.standIn !== undefined || plan?.entry !== previous.entry;
    if (plan !== previous) {
      this.#watch(node, false);
      if (previous && isNew) this.#clear(node);
      else if (!previous) this.rearrange(node.parent);
      node.plan = plan;
      this.#watch(node, true);
    } else if (node.standIn === 'failed') {
      this.#clear(node);
    } else if (node.standIn) {
      return;
    }
    if (!plan) return;

    try {
      if (isNew) {
        node.standIn = plan.entry?.implementation ? undefined : 'missing';
        node.view = this.renderer.create(node);
        if (node.standIn) return;
      }
      if (isNew || plan !== previous) this.props.replan(node, isNew ? undefined : previous);
      const hasNewState = this.#evaluate(node, plan);
      if (plan.edges.length || node.groups.length)
        this.#updateChildren(node, plan, isNew || plan !== previous);
      if (isNew && hasChecks(plan)) this.onCheckedNode?.(node);
      if (isNew || plan !== previous || hasNewState) this.renderer.setState(node);
    } catch (error) {
      this.fail(node, error);
    }
  }

  /** Sets the props that changed. Returns whether its checks or its accessibility did. */
  #evaluate(node: TreeNode<View>, plan: Plan): boolean {
    const evaluator = this.#evaluator;
    const {failures, accessibility} = node;
    evaluator.isVolatile = false;
    evaluator.componentId = node.id;
    this.props.update(node, evaluator);
    node.accessibility = plan.accessibility && evaluator.attempt(plan.accessibility, node.scope);
    node.failures = hasChecks(plan)
      ? runChecks(plan, node.scope, evaluator, node.local?.get('value'))
      : NONE;
    if (evaluator.isVolatile) this.#volatile.add(node);
    else if (this.#volatile.size) this.#volatile.delete(node);
    return !equal(failures, node.failures) || !equal(accessibility, node.accessibility);
  }

  #updateChildren(node: TreeNode<View>, plan: Plan, hasNewPlan: boolean): void {
    if (hasNewPlan) this.#regroup(node, plan);
    const {rowCount, firstRow} = node;
    node.rowCount = node.firstRow = undefined;
    for (const group of node.groups) {
      if (!(group instanceof RowGroup)) continue;
      group.update(
        valueAt(group.template.absolute ? this.#scope.item : node.scope.item, group.template.keys),
      );
      if (group.windowedCount) [node.rowCount, node.firstRow] = [group.windowedCount, group.start];
    }
    if (rowCount !== node.rowCount || firstRow !== node.firstRow) this.renderer.setState(node);
  }

  /** By edge and position, the former children that a new plan has too. The others become spare. */
  #keep(former: readonly Group<View>[], plan: Plan): (readonly (TreeNode<View> | undefined)[])[] {
    const moved = new Map<string, TreeNode<View>[]>();
    const groups = former.map((group) => (group instanceof RowGroup ? NONE : group.nodes));
    groups.forEach((nodes, edge) => {
      const ids = plan.edges[edge]?.template ? NONE : (plan.edges[edge]?.ids ?? NONE);
      nodes.forEach((child, index) => {
        if (ids[index] !== child.id && !moved.get(child.id)?.push(child))
          moved.set(child.id, [child]);
      });
    });
    const kept = plan.edges.map(({ids, template}, edge) =>
      template
        ? NONE
        : ids.map((id, index) =>
            groups[edge]?.[index]?.id === id ? groups[edge][index] : moved.get(id)?.shift(),
          ),
    );
    for (const children of moved.values()) for (const child of children) this.#spare.add(child);
    return kept;
  }

  /** Children keep their nodes wherever they now are among the slots of their parent. */
  #regroup(node: TreeNode<View>, plan: Plan): void {
    const former = node.groups;
    const kept = former.length ? this.#keep(former, plan) : undefined;
    node.groups = plan.edges.map(({slot, ids, template}, edge): Group<View> => {
      if (!template)
        return {
          slot,
          nodes: ids.map(
            (id, index) =>
              kept?.[edge][index] ?? this.#spare.take(id, node) ?? this.add(id, node.scope, node),
          ),
        };
      const same = former.find(
        (rows) =>
          rows instanceof RowGroup &&
          rows.slot === slot &&
          rows.id === ids[0] &&
          equal(rows.template, template),
      );
      return same ?? new RowGroup(this, node, slot, ids[0], template, !slot && isLazy(plan));
    });
    for (const group of former)
      if (group instanceof RowGroup && !node.groups.includes(group))
        for (const row of group.nodes) this.remove(row);
    this.rearrange(node);
  }
}
