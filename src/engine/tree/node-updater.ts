import {causeOf, Fault} from '../../protocol/errors.js';
import {isTruthy} from '../../util/coerce.js';
import {equal} from '../../util/json.js';
import {runChecks} from '../records/checks.js';
import {hasChecks, NONE, type Plan} from '../records/plan.js';
import {Children} from './children.js';
import {Dependencies} from './dependencies.js';
import {type Group, type LiveScope, TreeNode} from './node.js';
import {PropResolver} from './prop-resolver.js';
import {type NodeFactory, RowGroup} from './row-group.js';
import type {TreeState} from './tree-state.js';

/** A surface with more than this is built in several flushes, so that the page keeps answering. */
const MOST_NEW_VIEWS_PER_FLUSH = 4000;

/** Brings one node at a time in step with its record and its data. It runs only during a flush. */
export class NodeUpdater<View> implements NodeFactory<View> {
  readonly state: TreeState<View>;
  readonly props: PropResolver<View>;
  readonly children: Children<View>;
  createdCount = 0;
  readonly #dependencies = new Dependencies<View>();
  #newViews = 0;

  constructor(state: TreeState<View>) {
    this.state = state;
    this.props = new PropResolver(state);
    this.children = new Children(this);
  }

  /** Takes the surface's data as it is now, and marks the nodes that it changes. */
  beginFlush(): void {
    const {state} = this;
    const data = state.dataToShow();
    this.#dependencies.compare(state.rootScope.item, data, state.changes.invalidate);
    this.props.markdown.beginFlush(state.rootScope.item);
    state.rootScope.item = data;
    state.evaluator = state.newEvaluator();
    this.#newViews = 0;
  }

  add<OwnScope extends LiveScope<View>>(
    id: string,
    scope: OwnScope,
    parent: TreeNode<View> | undefined,
  ): TreeNode<View, OwnScope> {
    const node = new TreeNode<View, OwnScope>(id, scope, parent);
    this.createdCount++;
    this.update(node);
    // Its children go in now, while it is off the page, where that is cheapest.
    this.state.changes.arrange(node);
    return node;
  }

  remove(top: TreeNode<View>): void {
    top.visit((node) => {
      node.isRemoved = true;
      this.#dependencies.unwatch(node);
      this.#release(node);
    });
  }

  update(node: TreeNode<View>): void {
    node.isDirty = false;
    const previous = node.plan;
    const plan = this.state.surface.records.get(node.id);
    if (plan && !previous && !this.#hasRoomFor(plan)) {
      this.state.backlog.nodes.add(node);
      return;
    }
    const {evaluator} = this.state;
    evaluator.isVolatile = false;
    evaluator.componentId = node.id;
    const hadView = previous !== undefined && !node.isHidden;
    const isHidden =
      plan?.visible !== undefined && !isTruthy(evaluator.attempt(plan.visible, node.scope));
    if (isHidden !== node.isHidden) this.#setHidden(node, isHidden);
    const staysInSight = hadView && !isHidden;
    if (staysInSight && plan === previous && node.placeholder === 'missing') return;

    const keepsView = staysInSight && !node.placeholder && plan?.entry === previous.entry;
    if (hadView && !keepsView) this.#dropView(node);
    if (plan !== previous) {
      if (previous) this.#dependencies.unwatch(node);
      else this.state.changes.rearrange(node.parent);
      node.plan = plan;
      if (plan?.reads.length) this.#dependencies.watch(node);
    }
    if (!plan) return;
    if (isHidden) {
      this.#dependencies.setVolatile(node, evaluator.isVolatile);
      return;
    }
    try {
      if (keepsView) this.#refreshView(node, plan, previous);
      else this.#createView(node, plan);
    } catch (error) {
      this.fail(node, error);
    }
  }

  /** Puts a placeholder in the place of a view that has thrown. */
  fail(node: TreeNode<View>, error: unknown): void {
    if (node.isRemoved || node.placeholder) return;
    const {surface, renderer} = this.state;
    const message = `The element for ${node.plan?.type} failed: ${causeOf(error)}`;
    surface.reportOnce(node.id, new Fault('COMPONENT_FAILED', message));
    this.#dropView(node);
    node.placeholder = 'failed';
    node.view = renderer.create(node);
  }

  #setHidden(node: TreeNode<View>, isHidden: boolean): void {
    const {changes} = this.state;
    const {parent} = node;
    node.isHidden = isHidden;
    changes.rearrange(parent);
    // A window counts only the rows that show.
    if (isHidden && parent?.rowCount !== undefined) changes.invalidate(parent);
  }

  #hasRoomFor(plan: Plan): boolean {
    if (this.#newViews >= MOST_NEW_VIEWS_PER_FLUSH) return false;
    this.#newViews += plan.size;
    return true;
  }

  #createView(node: TreeNode<View>, plan: Plan): void {
    const {renderer} = this.state;
    const canBeDrawn = renderer.isHeadless ? plan.entry : plan.entry?.mapping;
    node.placeholder = canBeDrawn ? undefined : 'missing';
    node.view = renderer.create(node);
    if (node.placeholder) return;
    this.#evaluate(node, plan);
    if (plan.edges.length) {
      this.children.regroup(node, plan);
      this.#updateRows(node);
    }
    if (hasChecks(plan) && this.state.hasHeldBack(node)) node.isTouched = true;
    renderer.setState(node);
  }

  #refreshView(node: TreeNode<View>, plan: Plan, previous: Plan): void {
    const isReplanned = plan !== previous;
    if (isReplanned) this.props.replan(node, plan, previous);
    const hasNewState = this.#evaluate(node, plan);
    const hasChildren = plan.edges.length > 0 || node.groups.length > 0;
    if (isReplanned && hasChildren) this.children.regroup(node, plan);
    const hasNewWindow = this.#updateRows(node);
    if (isReplanned || hasNewState || hasNewWindow) this.state.renderer.setState(node);
  }

  /** Returns whether its window has changed. */
  #updateRows(node: TreeNode<View>): boolean {
    const hasNewWindow = this.children.updateRows(node);
    const mayReadAnything = (group: Group<View>): boolean =>
      group instanceof RowGroup && group.isVolatile;
    if (node.groups.some(mayReadAnything)) this.#dependencies.setVolatile(node, true);
    return hasNewWindow;
  }

  /** Sets the props that changed. Returns whether its checks or its accessibility did. */
  #evaluate(node: TreeNode<View>, plan: Plan): boolean {
    const {evaluator} = this.state;
    const {scope, failures, accessibility} = node;
    this.props.update(node, plan);
    node.accessibility = plan.accessibility && evaluator.attempt(plan.accessibility, scope);
    node.failures = hasChecks(plan) ? runChecks(plan, scope, evaluator, node.local) : NONE;
    this.#dependencies.setVolatile(node, evaluator.isVolatile);
    // A message that shows is worded again, in case the language has changed.
    const showsMessages = node.isTouched && node.failures.length > 0;
    if (showsMessages) return true;
    return !equal(failures, node.failures) || !equal(accessibility, node.accessibility);
  }

  /** Forgets its view, its children and all that the person did in it. */
  #dropView(node: TreeNode<View>): void {
    this.state.changes.rearrange(node.parent);
    this.children.release(node);
    this.#release(node);
    node.view = undefined;
    node.local = undefined;
    node.accessibility = undefined;
    node.rowCount = undefined;
    node.failures = NONE;
    node.isTouched = false;
  }

  #release(node: TreeNode<View>): void {
    const {state} = this;
    this.props.release(node);
    if (node !== state.focused) return;
    state.focused = undefined;
    // An element that goes away in the middle of a composition never ends it.
    state.surface.data.composing = undefined;
  }
}
