import {toStrings} from '../../util/coerce.js';
import {causeOf, Fault} from '../../protocol/errors.js';
import {clone, equal, getOwn, type JsonObject, type Value} from '../../util/json.js';
import type {A2uiAction} from '../../protocol/messages.js';
import {type Keys, toPointer, valueAt} from '../../util/pointer.js';
import {
  type FailingInput,
  findFailingInputs,
  inputPaths,
  isBoundWithin,
} from '../records/checks.js';
import {type Evaluator, Waiting} from '../expressions/evaluator.js';
import {bindingOf, type Call} from '../expressions/expression.js';
import {type Action, isButton} from '../records/plan.js';
import {absoluteKeys, CURRENT_ITEM, type Scope} from '../data/scope.js';
import type {TreeNode} from './node.js';
import {RowGroup} from './row-group.js';
import type {Tree} from './tree.js';

export interface Activation {
  prop?: string;
  item?: readonly (string | number)[];
}

const placeOf = (id: string, scope: Scope): string =>
  `${id} ${toPointer(absoluteKeys(CURRENT_ITEM, scope))}`;

/** What a person does to a tree: edits, leaving a field, and actions. */
export class Interaction<View> {
  readonly #tree: Tree<View>;
  readonly #pending = new Map<Promise<unknown>, TreeNode<View>>();
  /** The places of the inputs that last held an action back, for those whose rows are built later. */
  #flagged = new Set<string>();
  #raised = 0;

  constructor(tree: Tree<View>) {
    this.#tree = tree;
    tree.onCheckedNode = (node) =>
      void (node.isTouched ||=
        this.#flagged.size > 0 && this.#flagged.has(placeOf(node.id, node.scope)));
  }

  /** Writes each value to the path that its prop is bound to. An unbound prop keeps it locally. */
  input(node: TreeNode<View>, values: Record<string, unknown>): void {
    const tree = this.#tree;
    tree.catchUp();
    for (const [name, given] of Object.entries(values)) {
      if (
        node.isRemoved ||
        node.standIn ||
        !Object.hasOwn(node.plan!.entry!.definition().props, name)
      )
        continue;
      const value = clone(given) as Value;
      const keys = this.#boundKeys(node, name);
      if (keys && this.#write(node, keys, value)) {
        node.local?.delete(name);
      } else if (!node.local?.has(name) || !equal(node.local.get(name), value)) {
        (node.local ??= new Map()).set(name, value);
        node.markInput();
        if (!node.plan!.props.some((prop) => prop.name === name))
          tree.guard(node, () => tree.renderer.set(node, name, value));
        tree.invalidate(node);
      }
    }
    tree.isTyping = true;
    tree.flush();
    tree.isTyping = false;
  }

  /** While a field is in IME composition, the agent's writes leave it alone. */
  compose(node: TreeNode<View>, isComposing: boolean): void {
    const {data} = this.#tree.surface;
    this.#tree.flush();
    const [keys] = isComposing && !node.isRemoved ? inputPaths(node.plan!, node.scope) : [];
    data.composing = keys;
    if (keys) this.#write(node, keys, valueAt(data.value, keys), true);
  }

  /** Gives an element its values again, after an edit that is not taken. */
  restore(node: TreeNode<View>): void {
    const tree = this.#tree;
    tree.guard(node, () =>
      node.values.forEach((value, index) =>
        tree.renderer.set(node, node.plan!.props[index].name, value),
      ),
    );
  }

  /** The person has left a field. The result shows its messages, unless it was valid and has been submitted since. */
  leave(node: TreeNode<View>): () => void {
    const [raised, wasFailing] = [this.#raised, node.failures.length > 0];
    return () => void ((raised === this.#raised || wasFailing) && this.touch(node));
  }

  touch(node: TreeNode<View>, isTouched = true): void {
    if (node.isRemoved || node.isTouched === isTouched) return;
    node.isTouched = isTouched;
    this.#showState(node);
  }

  /** A value of this node is on its way. */
  wait(node: TreeNode<View>, until: Promise<unknown>): void {
    const done = (): void => void this.#pending.delete(until);
    this.#pending.set(until, node);
    node.markInput();
    Promise.resolve(until).then(done, done);
  }

  setRange(node: TreeNode<View>, start: number, end: number): void {
    this.#tree.flush(() => {
      for (const rows of node.groups)
        if (rows instanceof RowGroup && rows.windowedCount && !node.isRemoved)
          rows.setRange(start, end);
      node.firstRow = start;
    });
  }

  /** Returns whether it was held back. `time` is that of the click, which stays the same while the action waits for something. */
  activate(
    node: TreeNode<View>,
    activation: Activation,
    isGesture: boolean,
    time = performance.now(),
  ): boolean | void {
    this.#tree.flush();
    const action = node.plan?.actions?.get(activation.prop ?? 'action');
    if (!action || node.isRemoved || node.isBusy) return;
    if (isButton(node.plan!) && node.failures.some(({isError}) => isError)) return this.touch(node);
    const again = (): void => void this.activate(node, activation, isGesture, time);
    const evaluator = this.#tree.evaluator(node.id);
    evaluator.actionTime = time;
    try {
      const scope = this.#scopeOf(node, activation.item);
      if ('call' in action) this.#call(node, action.call, scope, evaluator, isGesture);
      else return this.#raise(node, action, scope, evaluator, again);
    } catch (error) {
      if (error instanceof Waiting) void this.#whileBusy(node, async () => error.until).then(again);
      else if (error instanceof Fault) evaluator.report(error);
      else throw error;
    }
  }

  #boundKeys({plan, scope}: TreeNode<View>, name: string): Keys | undefined {
    const prop = plan!.props.find((candidate) => candidate.name === name);
    const path = prop && bindingOf(prop.expression);
    return path && absoluteKeys(path, scope);
  }

  /** False if the path cannot take it. */
  #write(node: TreeNode<View>, keys: Keys, value: Value, evenIfSame = false): boolean {
    const {surface} = this.#tree;
    const options = node.values[node.plan!.props.findIndex(({name}) => name === 'options')];
    const isOffered = (choice: string): boolean =>
      Array.isArray(options) && options.some((option) => getOwn(option, 'value') === choice);
    const isChoice =
      typeof value === 'boolean' ||
      node.plan!.type === 'Slider' ||
      (Array.isArray(value) && toStrings(value).every(isOffered));
    try {
      if (evenIfSame || !equal(valueAt(surface.data.value, keys), value))
        surface.edit(keys, value, !isChoice);
      return true;
    } catch (fault) {
      surface.reportOnce(node.id, fault as Fault);
      return false;
    }
  }

  /** The node's own scope, or that of an item in one of its props, such as a table's row. */
  #scopeOf(node: TreeNode<View>, item: Activation['item']): Scope {
    if (!item?.length) return node.scope;
    const [name, ...keys] = item.map(String);
    const value = node.values[node.plan!.props.findIndex((prop) => prop.name === name)];
    const list = [...(this.#boundKeys(node, name) ?? [node.id, name]), ...keys];
    return {
      item: valueAt(value, keys),
      outer: node.scope,
      template: {absolute: true, keys: list.slice(0, -1)},
      key: list.at(-1),
      index: Number(keys.at(-1)),
    };
  }

  #call(
    node: TreeNode<View>,
    call: Call,
    scope: Scope,
    evaluator: Evaluator,
    isGesture: boolean,
  ): void {
    const {surface, props, renderer} = this.#tree;
    if (!isGesture)
      throw new Fault(
        'EXPRESSION_FAILED',
        `"${call.name}" runs only as the action of a real click or key press.`,
      );
    evaluator.call(call, scope, {
      write: (keys, value) => surface.edit(keys, clone(value), true),
      open(url) {
        const address = props.resolveUrl(node, url, 'link');
        if (address) renderer.open(address);
      },
    });
  }

  #raise(
    node: TreeNode<View>,
    {name, context, userMessage}: Exclude<Action, {call: Call}>,
    scope: Scope,
    evaluator: Evaluator,
    again: () => void,
  ): true | undefined {
    const {surface, renderer, root} = this.#tree;
    const reads: Keys[] = (evaluator.reads = []);
    const values = Object.fromEntries(
      context.map(([key, expression]) => [key, evaluator.member(expression, scope) ?? null]),
    );
    const said =
      userMessage &&
      (evaluator.evaluate({kind: 'coerced', to: 'string', inner: userMessage}, scope) as string);
    if (this.#waitsFor(node, reads, again) || this.#holdsBack(node, reads)) return true;

    const action: A2uiAction = {
      name,
      surfaceId: surface.id,
      sourceComponentId: node.id,
      timestamp: new Date().toISOString(),
      context: clone(values as JsonObject),
      ...(said && {userMessage: said}),
    };
    surface.data.markSent(surface.settings.sendDataModel ? [[]] : reads);
    // If the agent answers by emptying the form, its fields start afresh.
    this.#raised++;
    this.#flagged.clear();
    root?.visit((other) => void (other.failures.length || this.touch(other, false)));
    renderer.offerRetry();
    const agent = surface.origin?.agent;
    if (!renderer.raise(clone(action)) || !agent) return;
    this.#whileBusy(node, async () =>
      agent.send(surface.dialect.writeReply({action}, surface.settings.version), {action}, surface),
    ).catch((error: unknown) => {
      surface.engine.report({
        code: 'SEND_FAILED',
        surfaceId: surface.id,
        path: '',
        message: `The action "${name}" was not sent: ${causeOf(error)}`,
      });
      if (!node.isRemoved) renderer.offerRetry(again);
    });
  }

  #waitsFor(node: TreeNode<View>, reads: readonly Keys[], again: () => void): boolean {
    const awaited = [...this.#pending].find(
      ([, other]) => !other.isRemoved && isBoundWithin(other.plan!, other.scope, reads),
    );
    if (!awaited) return false;
    const [until, field] = awaited;
    this.#whileBusy(node, () => until).then(
      again,
      () => void (field.isRemoved || this.#tree.renderer.reveal(field, node)),
    );
    return true;
  }

  #holdsBack(source: TreeNode<View>, reads: readonly Keys[]): boolean {
    const tree = this.#tree;
    const evaluator = tree.evaluator();
    // This may check every row of a long list, and only a click asks for it, so it gets three times the usual budget.
    evaluator.spend(-2 * tree.surface.limits.work);
    const failing = findFailingInputs(tree.surface, reads, evaluator);
    let field = failing.length ? this.#flag(failing) : undefined;
    tree.root!.visit(
      (node) =>
        void (field ??=
          tree.renderer.hasOwnFault(node) && isBoundWithin(node.plan!, node.scope, reads)
            ? node
            : undefined),
    );
    if (field) tree.renderer.reveal(field, source);
    return field !== undefined;
  }

  /** Shows the messages of all these inputs, and gives the node of the first, built now if it was not. */
  #flag(failing: FailingInput[]): TreeNode<View> {
    const tree = this.#tree;
    this.#flagged = new Set(failing.map(({plan, scope}) => placeOf(plan.id, scope)));
    tree.root!.visit(
      (node) =>
        void (
          node.failures.length &&
          this.#flagged.has(placeOf(node.id, node.scope)) &&
          this.touch(node)
        ),
    );
    let field = tree.root!;
    tree.flush(() => {
      for (const [edge, index] of failing[0].route) {
        const group = field.groups[edge];
        if (!group) break;
        field = group instanceof RowGroup ? group.require(index) : group.nodes[index];
      }
      tree.focused = field;
    });
    return field;
  }

  async #whileBusy(node: TreeNode<View>, work: () => Promise<unknown>): Promise<void> {
    node.isBusy = true;
    this.#showState(node);
    try {
      await work();
    } finally {
      node.isBusy = false;
      this.#showState(node);
    }
  }

  #showState(node: TreeNode<View>): void {
    if (node.view && !node.standIn && !node.isRemoved)
      this.#tree.guard(node, () => this.#tree.renderer.setState(node));
  }
}
