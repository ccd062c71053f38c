import type {Bookmark} from '../data/bookmark.js';
import {absoluteKeys, CURRENT_ITEM, type Scope, scopeIn} from '../data/scope.js';
import {isObscured, traitsOf} from '../records/plan.js';
import type {TreeNode} from '../tree/node.js';
import type {Tree} from '../tree/tree.js';
import type {Press} from './press.js';

/** Typing and dragging count as one change once they have paused for this many milliseconds. */
const PAUSE = 400;

/** A change whose action has not been raised. Without a timer, it waits for an answer. */
interface Waiting<View> {
  readonly press: Omit<Press<View>, 'time'>;
  readonly row: Bookmark;
  timer?: ReturnType<typeof setTimeout>;
}

/** Raises the action that an input has for a change of its value: once, with the latest value. */
export class ChangeActions<View> {
  readonly #tree: Tree<View>;
  /** Returns false if the input's last action is still under way. */
  readonly #raise: (press: Press<View>) => boolean;
  readonly #waiting = new Map<TreeNode<View>, Waiting<View>>();

  constructor(tree: Tree<View>, raise: (press: Press<View>) => boolean) {
    this.#tree = tree;
    this.#raise = raise;
  }

  noteChange(node: TreeNode<View>, {isAtOnce}: {isAtOnce: boolean}): void {
    const prop = traitsOf(node.plan)?.change;
    const action = node.plan?.actions?.get(prop ?? '');
    // A password goes out only when the person sends it.
    if (!action || (!('call' in action) && isObscured(node.plan!))) return;
    this.#forget(node);
    const row = this.#tree.surface.data.follow(absoluteKeys(CURRENT_ITEM, node.scope));
    const press = {node, prop, isChange: true, isIncidental: true, isGesture: false};
    const waiting: Waiting<View> = {press, row};
    this.#waiting.set(node, waiting);
    if (isAtOnce || 'call' in action) this.#attempt(waiting);
    else waiting.timer = setTimeout(() => this.#attempt(waiting), PAUSE);
  }

  /** An answer may have come, so those that waited for one try again. */
  resume(): void {
    for (const waiting of [...this.#waiting.values()]) {
      if (waiting.timer === undefined) this.#attempt(waiting);
    }
  }

  /** The person has sent the form, so a word about a change would come too late. */
  cancel(): void {
    for (const node of this.#waiting.keys()) this.#forget(node);
  }

  #attempt({press, row}: Waiting<View>): void {
    const {node} = press;
    // Raising flushes the tree, which calls `resume`.
    if (!this.#waiting.delete(node)) return;
    const scope = node.isRemoved ? this.#scopeAt(row, node.scope) : undefined;
    if (this.#raise({...press, scope, time: performance.now()})) row.release();
    else this.#waiting.set(node, {press, row});
  }

  /** A node that is removed no longer follows its row. Undefined if the row has left the data. */
  #scopeAt({keys}: Bookmark, former: Scope): Scope | undefined {
    if (!keys || !former.outer) return keys && former;
    const template = {absolute: true, keys: keys.slice(0, -1)};
    return scopeIn(this.#tree.state.dataToShow(), {
      ...former,
      template,
      key: keys[keys.length - 1],
    });
  }

  #forget(node: TreeNode<View>): void {
    const waiting = this.#waiting.get(node);
    clearTimeout(waiting?.timer);
    waiting?.row.release();
    this.#waiting.delete(node);
  }
}
