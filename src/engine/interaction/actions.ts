import {Fault} from '../../protocol/errors.js';
import {equal, type Value} from '../../util/json.js';
import {type Keys, overlap, valueAt} from '../../util/pointer.js';
import {targetOf} from '../expressions/call-rules.js';
import {PendingValue} from '../expressions/faults.js';
import {hasError, inputPaths} from '../records/checks.js';
import {type Action, checksGuardAction, type Plan} from '../records/plan.js';
import {submitsModel} from '../records/submits-model.js';
import {findObscuredPaths} from '../secrets.js';
import {type ButtonPlace, isSameButton, isSameRow, type Submission} from '../sending/submission.js';
import type {TreeNode} from '../tree/node.js';
import type {Tree} from '../tree/tree.js';
import {ChangeActions} from './change-actions.js';
import type {CheckMessages} from './check-messages.js';
import {runFunctionAction} from './function-action.js';
import {Outbox} from './outbox.js';
import {PendingValues} from './pending-values.js';
import {DEFAULT_ACTION_PROP, itemIn, placeOf, type Press, scopeOf} from './press.js';
import {resolveAction} from './resolve-action.js';
import type {SendDisplay} from './send-display.js';

/**
 * A press is `heldBack` when an input that its action carries fails, and `waiting` while the value of
 * one is on its way. A `local` one has only written data or shown its own checks. Any other is `over`.
 */
export type PressOutcome = 'over' | 'local' | 'waiting' | 'heldBack';

/** Something that a press must wait for before its action can be resolved. */
interface Wait<View> {
  readonly until: Promise<unknown> | undefined;
  /** The paths that the action is known to read. */
  readonly paths: readonly Keys[];
  /** The input whose value is on its way, if that is the reason. */
  readonly input?: TreeNode<View>;
}

/** Turns presses into actions: it holds them back, or resolves them for the outbox. */
export class Actions<View> {
  readonly pendingValues = new PendingValues<View>();
  readonly changes: ChangeActions<View>;
  readonly outbox: Outbox<View>;
  readonly #tree: Tree<View>;
  readonly #messages: CheckMessages<View>;

  constructor(tree: Tree<View>, messages: CheckMessages<View>, display: SendDisplay<View>) {
    this.#tree = tree;
    this.#messages = messages;
    this.changes = new ChangeActions(tree, (press) => this.#pressUnlessBusy(press));
    this.outbox = new Outbox(tree, display);
  }

  press(press: Press<View>): PressOutcome {
    this.#tree.flush();
    const {node, prop = DEFAULT_ACTION_PROP} = press;
    const {plan} = node;
    const action = plan?.actions?.get(prop);
    if (!plan || !action || this.#isGone(press) || this.#isBusy(press)) return 'over';
    if (press.isChange) return this.#isReady(press, plan) ? this.#act(press, action) : 'over';
    this.outbox.withdrawRemark();
    if (checksGuardAction(plan) && hasError(node.failures)) {
      this.#messages.show(node);
      return 'local';
    }
    return this.#act(press, action);
  }

  #pressUnlessBusy(press: Press<View>): boolean {
    const isBusy = !this.#isGone(press) && this.#isBusy(press);
    if (!isBusy) this.press(press);
    return !isBusy;
  }

  /** A change may itself take its input off the screen, as a tick does in a list of open tasks. */
  #isGone({node, scope}: Press<View>): boolean {
    if (!node.isRemoved) return false;
    return !scope || node.plan !== this.#tree.surface.records.get(node.id);
  }

  /** Whether an input has a value that is worth telling of. */
  #isReady(press: Press<View>, plan: Plan): boolean {
    const {node} = press;
    const {state} = this.#tree;
    if (!node.isRemoved && !node.isHidden) {
      return !hasError(node.failures) && !state.renderer.hasOwnFault(node);
    }
    const unready = [...state.hiddenPaths(), ...this.#messages.findFailingPaths()];
    return !inputPaths(plan, scopeOf(press)).some((own) =>
      unready.some((keys) => overlap(keys, own)),
    );
  }

  /** The person has not sent the form when one input changes, so what fails or is obscured stays. */
  #withheldFrom({isChange}: Press<View>): readonly Keys[] {
    const {surface, state} = this.#tree;
    const hidden = state.hiddenPaths();
    if (!isChange) return hidden;
    const obscured = findObscuredPaths(surface, surface.data.value);
    return [...hidden, ...obscured, ...this.#messages.findFailingPaths()];
  }

  #isBusy(press: Press<View>): boolean {
    const {surface} = this.#tree;
    const place = placeOf(press, surface);
    const isHere = (other: ButtonPlace): boolean =>
      isSameButton(other, place) && isSameRow(other, place);
    const isBusy = surface.submissions.isBusy(place) || [...this.outbox.waiting].some(isHere);
    place.row.release();
    return isBusy;
  }

  #act(press: Press<View>, action: Action): PressOutcome {
    const tree = this.#tree;
    const evaluator = tree.state.newEvaluator({componentId: press.node.id, raisedAt: press.time});
    const paths: Keys[] = [];
    evaluator.reads = paths;
    try {
      if (!('call' in action)) {
        const withheld = this.#withheldFrom(press);
        const resolved = resolveAction(tree.surface, press, action, {evaluator, withheld});
        return this.#raise(press, resolved, paths);
      }
      runFunctionAction(tree, press, action.call, evaluator);
      if (targetOf(action.call)) return 'local';
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (error instanceof PendingValue) void this.#pressAfter(press, {until: error.until, paths});
      else evaluator.report(error);
    }
    return 'over';
  }

  #raise(
    press: Press<View>,
    resolved: Omit<Submission, 'place'>,
    paths: readonly Keys[],
  ): PressOutcome {
    const {surface, renderer} = this.#tree.state;
    if (press.isChange) {
      const values = resolved.shareable;
      this.outbox.submit({...resolved, values, place: placeOf(press, surface)}, press);
      return 'over';
    }
    const {plan} = press.node;
    const carried = {paths, isWholeModel: plan !== undefined && submitsModel(plan, surface)};
    const pending = this.pendingValues.find(carried);
    if (pending) {
      void this.#pressAfter(press, {...pending, paths});
      return 'waiting';
    }
    const failing = this.#messages.showFailing(carried);
    if (failing) {
      renderer.reveal(failing, press.node);
      return 'heldBack';
    }
    this.#messages.submitted();
    this.changes.cancel();
    this.outbox.submit({...resolved, place: placeOf(press, surface)}, press);
    return 'over';
  }

  /** The press is made again after the wait, unless it would no longer mean the same. */
  async #pressAfter(press: Press<View>, {until, paths, input}: Wait<View>): Promise<void> {
    const tree = this.#tree;
    const {node} = press;
    const place = placeOf(press, tree.surface);
    const meaning = this.#agentValues(paths);
    const hasArrived = await this.outbox.wait(place, until);
    tree.flush();
    const item = press.item ? itemIn(node, place) : [];
    place.row.release();
    if (hasArrived && item && equal(meaning, this.#agentValues(paths))) {
      this.press({...press, item});
      return;
    }
    this.outbox.remark({kind: 'notSent', node});
    if (!hasArrived && input && !input.isRemoved) tree.state.renderer.reveal(input, node);
  }

  #agentValues(paths: readonly Keys[]): Value[] {
    const data = this.#tree.surface.data.withoutDrafts;
    return paths.map((keys) => valueAt(data, keys));
  }
}
