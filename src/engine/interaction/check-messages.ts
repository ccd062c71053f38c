import type {Keys} from '../../util/pointer.js';
import {WorkBudget} from '../expressions/work-budget.js';
import {
  asCarried,
  type Carried,
  type FailingInput,
  findFailingInputs,
  inputPaths,
} from '../records/checks.js';
import type {TreeNode} from '../tree/node.js';
import type {Tree} from '../tree/tree.js';
import {addressOf} from '../tree/tree-state.js';

/** Only a click asks for every row of a long list to be checked, so it gets a larger budget. */
const BUDGET_FACTOR = 3;
const EVERYTHING: Carried = {paths: [[]], isWholeModel: false};

/** Decides when an input shows its failing checks: once it is left, or holds an action back. */
export class CheckMessages<View> {
  readonly #tree: Tree<View>;
  #submissionCount = 0;

  constructor(tree: Tree<View>) {
    this.#tree = tree;
  }

  show(node: TreeNode<View>): void {
    const {renderer} = this.#tree.state;
    this.#setTouched(node, true);
    if (node.isRemoved || !renderer.hasOwnFault(node)) return;
    // The data does not hold what is at fault, so a long list must keep the row.
    node.markInput();
    renderer.showOwnFault(node);
  }

  /**
   * The person has left an input. The result shows its messages, and may be called after the click
   * that took the focus. If that click submitted a valid input, it shows nothing.
   */
  leave(node: TreeNode<View>): () => void {
    const submissionCount = this.#submissionCount;
    const wasFailing = node.failures.length > 0 || this.#tree.state.renderer.hasOwnFault(node);
    return () => {
      if (wasFailing || submissionCount === this.#submissionCount) this.show(node);
    };
  }

  /** An action has gone out. If the agent answers by emptying the form, it starts afresh. */
  submitted(): void {
    this.#submissionCount++;
    this.#tree.state.heldBackBy = new Set();
    const passing = this.#tree.filter(({failures}) => failures.length === 0);
    for (const node of passing) this.#setTouched(node, false);
  }

  /**
   * Shows the messages of the failing inputs that an action carries, and returns the first. It
   * looks at `top` and all below it.
   */
  showFailing(carried: Carried, top = this.#tree.root): TreeNode<View> | undefined {
    if (!top) return undefined;
    const failing = this.#showFailingChecks(carried, top);
    const faulty = new Set(this.#findOwnFaults(carried, top));
    for (const node of faulty) this.show(node);
    if (!faulty.size) return failing;
    return top.filter((node) => node === failing || faulty.has(node)).at(0);
  }

  /** Shows what fails in one slot of a node, and takes the person there. Returns whether all pass. */
  checkSlot(node: TreeNode<View>, slot: string): boolean {
    this.#tree.flush();
    const children = node.groups.flatMap((group) => (group.slot === slot ? group.nodes : []));
    const [failing] = children.flatMap((child) => this.showFailing(EVERYTHING, child) ?? []);
    if (failing) this.#tree.state.renderer.reveal(failing, node);
    return !failing;
  }

  /** The paths of all inputs that would hold an action back. It shows nothing. */
  findFailingPaths(): Keys[] {
    const {root} = this.#tree;
    if (!root) return [];
    const failing = [
      ...this.#findFailing(EVERYTHING, root),
      ...this.#findOwnFaults(EVERYTHING, root),
    ];
    return failing.flatMap(({plan, scope}) => (plan ? inputPaths(plan, scope) : []));
  }

  #findFailing(carried: Carried, {plan, scope}: TreeNode<View>): FailingInput[] {
    const {state, surface} = this.#tree;
    const {records, data, limits} = surface;
    const evaluator = state.newEvaluator({budget: new WorkBudget(limits, BUDGET_FACTOR)});
    return findFailingInputs({records, root: plan}, {carried, given: data.given, scope}, evaluator);
  }

  #showFailingChecks(carried: Carried, top: TreeNode<View>): TreeNode<View> | undefined {
    const tree = this.#tree;
    const {state} = tree;
    const failing = this.#findFailing(carried, top);
    if (!failing.length) return undefined;
    state.heldBackBy = new Set(failing.map(({plan, scope}) => addressOf(plan.id, scope)));
    const built = top.filter((node) => node.failures.length > 0 && state.hasHeldBack(node));
    for (const node of built) this.show(node);
    return tree.reach(failing[0].route, top);
  }

  #findOwnFaults(carried: Carried, top: TreeNode<View>): TreeNode<View>[] {
    const {renderer} = this.#tree.state;
    return top
      .filter((node) => renderer.hasOwnFault(node) && node.valueOfProp('disabled') !== true)
      .filter(({plan, scope}) => plan && asCarried(plan, scope, carried));
  }

  #setTouched(node: TreeNode<View>, isTouched: boolean): void {
    if (node.isRemoved || node.isTouched === isTouched) return;
    node.isTouched = isTouched;
    this.#tree.showState(node);
  }
}
