import {causeOf, Fault} from '../../protocol/errors.js';
import type {A2uiAction} from '../../protocol/messages.js';
import {toText} from '../../util/coerce.js';
import {clone} from '../../util/json.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import type {Agent} from '../channel.js';
import type {Scope} from '../data/scope.js';
import type {Evaluator} from '../expressions/evaluator.js';
import type {Call} from '../expressions/expression.js';
import {failed, PendingValue} from '../expressions/faults.js';
import {hasError, isBoundWithin} from '../records/checks.js';
import {checksGuardAction, type EventAction} from '../records/plan.js';
import type {TreeNode} from '../tree/node.js';
import type {Tree} from '../tree/tree.js';
import type {CheckMessages} from './check-messages.js';
import {boundKeys} from './editing.js';

/** One press of something that has an action. It is tried again after it has had to wait. */
export interface Press<View> {
  readonly node: TreeNode<View>;
  /** The prop that holds the action. By default, `action`. */
  readonly prop?: string;
  /** The list item that relative paths read, such as a table's row: a prop name, then keys. */
  readonly item?: readonly (string | number)[];
  /** It comes from a real click or key press. */
  readonly isGesture: boolean;
  /** On the clock of `performance.now()`. */
  readonly time: number;
}

/** A press is held back when an input that its action carries is not ready. Any other is over. */
export type PressOutcome = 'over' | 'heldBack';

const WHOLE_MODEL: readonly Keys[] = [[]];

function scopeOf<View>({node, item}: Press<View>): Scope {
  if (!item?.length) return node.scope;
  const [name, ...keys] = item.map(String);
  // A list that is not bound has no path, so it gets one that no data has.
  const listKeys = boundKeys(node, name) ?? [node.id, name];
  const itemKeys = [...listKeys, ...keys];
  return {
    item: valueAt(node.valueOfProp(name), keys),
    outer: node.scope,
    template: {absolute: true, keys: itemKeys.slice(0, -1)},
    key: itemKeys[itemKeys.length - 1],
    index: Number(keys.at(-1)),
  };
}

/** Turns presses into actions: it resolves their context, holds them back, or sends them. */
export class Actions<View> {
  readonly #tree: Tree<View>;
  readonly #messages: CheckMessages<View>;
  /** The values that are on their way, such as uploads, each with its input. */
  readonly #pendingValues = new Map<Promise<unknown>, TreeNode<View>>();

  constructor(tree: Tree<View>, messages: CheckMessages<View>) {
    this.#tree = tree;
    this.#messages = messages;
  }

  /** A value of this input is on its way, and an action that carries it must wait. */
  awaitValue(input: TreeNode<View>, until: Promise<unknown>): void {
    const forget = (): boolean => this.#pendingValues.delete(until);
    this.#pendingValues.set(until, input);
    input.markInput();
    Promise.resolve(until).then(forget, forget);
  }

  press(press: Press<View>): PressOutcome {
    this.#tree.flush();
    const {node, prop, time} = press;
    const {plan} = node;
    const action = plan?.actions?.get(prop ?? 'action');
    if (!plan || !action || node.isRemoved || node.isBusy) return 'over';
    if (checksGuardAction(plan) && hasError(node.failures)) {
      this.#messages.show(node);
      return 'over';
    }
    const evaluator = this.#tree.state.newEvaluator({componentId: node.id, raisedAt: time});
    try {
      if (!('call' in action)) return this.#raise(press, action, evaluator);
      this.#call(press, action.call, evaluator);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (error instanceof PendingValue) void this.#pressAfter(press, error.until);
      else evaluator.report(error);
    }
    return 'over';
  }

  #call(press: Press<View>, call: Call, evaluator: Evaluator): void {
    const tree = this.#tree;
    if (!press.isGesture) {
      throw failed(`"${call.name}" runs only as the action of a real click or key press.`);
    }
    evaluator.act(call, scopeOf(press), {
      write: (keys, value) => tree.surface.edit({keys, value: clone(value), isTyped: true}),
      open(url) {
        const address = tree.resolveUrl(press.node, url, 'link');
        if (address) tree.state.renderer.open(address);
      },
    });
  }

  #raise(press: Press<View>, event: EventAction, evaluator: Evaluator): PressOutcome {
    const {surface, renderer} = this.#tree.state;
    const carried: Keys[] = [];
    evaluator.reads = carried;
    const action = this.#resolve(press, event, evaluator);
    if (this.#waitsForValue(press, carried) || this.#hasFailingInput(press, carried)) {
      return 'heldBack';
    }
    surface.data.markSent(surface.settings.sendDataModel ? WHOLE_MODEL : carried);
    this.#messages.submitted();
    renderer.withdrawRetry();
    const {agent} = surface;
    const isWanted = renderer.raise(clone(action));
    if (isWanted && agent) void this.#send(press, action, agent);
    return 'over';
  }

  #resolve(press: Press<View>, event: EventAction, evaluator: Evaluator): A2uiAction {
    const scope = scopeOf(press);
    const context = Object.fromEntries(
      event.context.map(([key, expression]) => [key, evaluator.member(expression, scope) ?? null]),
    );
    const userMessage = toText(event.userMessage && evaluator.evaluate(event.userMessage, scope));
    return {
      name: event.name,
      surfaceId: this.#tree.surface.id,
      sourceComponentId: press.node.id,
      timestamp: new Date().toISOString(),
      context: clone(context),
      ...(userMessage && {userMessage}),
    };
  }

  #waitsForValue(press: Press<View>, carried: readonly Keys[]): boolean {
    for (const [until, input] of this.#pendingValues) {
      const {plan, scope} = input;
      if (input.isRemoved || !plan || !isBoundWithin(plan, scope, carried)) continue;
      void this.#pressAfter(press, until, () => {
        if (!input.isRemoved) this.#tree.state.renderer.reveal(input, press.node);
      });
      return true;
    }
    return false;
  }

  #hasFailingInput({node}: Press<View>, carried: readonly Keys[]): boolean {
    const input = this.#messages.showFailing(carried);
    if (input) this.#tree.state.renderer.reveal(input, node);
    return input !== undefined;
  }

  async #pressAfter(
    press: Press<View>,
    until: Promise<unknown> | undefined,
    onFailure?: () => void,
  ): Promise<void> {
    try {
      await this.#whileBusy(press.node, () => until);
    } catch {
      onFailure?.();
      return;
    }
    this.press(press);
  }

  async #send(press: Press<View>, action: A2uiAction, agent: Agent): Promise<void> {
    const {surface, renderer} = this.#tree.state;
    try {
      await this.#whileBusy(press.node, () => agent.send(surface.spell({action}), {action}));
    } catch (error) {
      const message = `The action "${action.name}" was not sent: ${causeOf(error)}`;
      surface.owner.report({code: 'SEND_FAILED', surfaceId: surface.id, path: '', message});
      if (!press.node.isRemoved) renderer.offerRetry(() => this.press(press));
    }
  }

  async #whileBusy(node: TreeNode<View>, work: () => Promise<unknown> | undefined): Promise<void> {
    node.isBusy = true;
    this.#tree.showState(node);
    try {
      await work();
    } finally {
      node.isBusy = false;
      this.#tree.showState(node);
    }
  }
}
